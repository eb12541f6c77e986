#include "fast/requests.hpp"

namespace podfit::fast {
namespace {

const ContainerStatus* status_of(const Container& container, const PodStatus* status) {
  if (status == nullptr) return nullptr;
  const auto found = std::ranges::find(status->containers, container.name, &ContainerStatus::name);
  return found == status->containers.end() ? nullptr : &*found;
}

ResourceList resized(const Container& container, const ContainerStatus& status, bool infeasible) {
  ResourceList figures = infeasible ? ResourceList{} : container.requests;
  for (const ResourceList* list : {&status.requests, &status.allocated}) {
    for (const auto& [name, amount] : *list) figures[name] = std::max(figures[name], amount);
  }
  return figures;
}

}  // namespace

Requests::Requests() {
  for (const std::string_view name : {resource::kCpu, resource::kMemory, resource::kPods}) add_resource(name);
}

Resource Requests::add_resource(std::string_view name) {
  sum_.resize(++width_);
  peak_.resize(width_);
  return resources_.intern(name).id;
}

template <class Visit>
void Requests::for_each_amount(const Container& container, bool resizable, const RequestOptions& options, Visit visit) {
  const auto take = [&](const std::string& name, Quantity amount) { visit(intern(name), millis(amount)); };
  if (const ContainerStatus* status = resizable ? status_of(container, options.status) : nullptr) {
    for (const auto& [name, amount] : resized(container, *status, options.status->resize_infeasible))
      take(name, amount);
    return;
  }
  for (const auto& [name, amount] : container.requests) take(name, amount);
  if (!options.limits_stand_in) return;
  for (const auto& [name, amount] : container.limits) {
    if (!container.requests.contains(name)) take(name, amount);
  }
}

Request Requests::add(const PodSpec& spec, const RequestOptions& options) {
  assert(!sealed_);
  // While the init containers run, sum_ holds the sidecars started so far.
  for (const Container& container : spec.init_containers) {
    for_each_amount(container, container.sidecar, options, [&](Resource r, Millis amount) {
      peak_[r] = std::max(peak_[r], sum_[r] + amount);
      if (container.sidecar) sum_[r] += amount;
    });
  }
  for (const Container& container : spec.containers) {
    for_each_amount(container, true, options, [&](Resource r, Millis amount) { sum_[r] += amount; });
  }
  for (Resource r{}; r < width_ && !spec.init_containers.empty(); ++r)
    sum_[r] = std::max(sum_[r], std::exchange(peak_[r], 0));
  for (const auto& [name, amount] : spec.requests) {
    if (name == resource::kCpu || name == resource::kMemory || name.starts_with(resource::kHugePagesPrefix)) {
      const Resource r = intern(name);
      sum_[r] = millis(amount);
    }
  }
  for (const auto& [name, amount] : spec.overhead) {
    const Resource r = intern(name);
    sum_[r] += millis(amount);
  }
  sum_[kPods] = kOneUnit;

  Index end = width_;
  while (sum_[end - 1] == 0) --end;
  signature_.restart();
  for (Resource r{}; r < end; ++r) signature_.add(std::exchange(sum_[r], 0));
  return rows_.intern(signature_).id;
}

void Requests::seal() {
  sealed_ = true;
  table_.assign(std::size_t{size()} * width(), 0);
  for (Request request{}; request < size(); ++request) {
    rows_[request].copy(reinterpret_cast<char*>(&table_[std::size_t{request} * width()]), std::string_view::npos);
  }
}

}  // namespace podfit::fast

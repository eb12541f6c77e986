#include "fast/requests.hpp"

#include <bit>

namespace podfit::fast {
namespace {

const ContainerStatus* status_of(const Container& container, const PodStatus* status) {
  if (status == nullptr) return nullptr;
  const auto found = std::ranges::find(status->containers, container.name, &ContainerStatus::name);
  return found == status->containers.end() ? nullptr : &*found;
}

[[gnu::noinline]] ResourceList resized(const Container& container, const ContainerStatus& status, bool infeasible) {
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

[[gnu::noinline]] Resource Requests::add_resource(std::string_view name) {
  std::vector<Millis> wider(std::size_t{size_} * (width_ + 1));
  for (std::size_t row = 0; row < size_; ++row) std::copy_n(&table_[row * width_], width_, &wider[row * (width_ + 1)]);
  table_ = std::move(wider);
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
  const Request request = intern_sum();
  for_each_resource(width_, [sum = sum_.data()](Resource r) { sum[r] = 0; });
  return request;
}

// A zero adds nothing to the hash, so that a row keeps its hash when the table widens.
Request Requests::intern_sum() {
  const Millis* sum = sum_.data();
  Word mixed = 0;
  for_each_resource(width_,
                    [&](Resource r) { mixed += std::rotl(static_cast<Word>(sum[r]), static_cast<int>(r * 23)); });
  const auto hash = static_cast<Index>(scrambled(scrambled(mixed)));
  const Index known = rows_.find(hash, [&](HashedId entry) {
    const Millis* row = &table_[std::size_t{entry.id} * width_];
    Millis differences = 0;
    for_each_resource(width_, [&](Resource r) { differences |= sum[r] ^ row[r]; });
    return differences == 0;
  });
  if (known != kNone) return Request{known};
  table_.insert(table_.end(), sum_.begin(), sum_.end());
  rows_.insert({hash, size_});
  return Request{size_++};
}

}  // namespace podfit::fast

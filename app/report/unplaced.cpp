#include "app/report/unplaced.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "app/report/words.hpp"

namespace podfit::report {
namespace {

struct Cause {
  std::uint64_t pods = 0;
  std::map<std::string, std::uint64_t> by_workload;
};

// The largest first.
std::vector<std::string> workload_list(const Cause& cause) {
  std::multimap<std::uint64_t, std::string_view, std::greater<>> ranked;
  for (const auto& [name, pods] : cause.by_workload) ranked.emplace(pods, name);
  std::vector<std::string> list;
  for (const auto& [pods, name] : ranked) {
    list.push_back(pods == 1 ? std::string(name) : fmt::format("{} ({})", name, number(pods)));
  }
  return list;
}

}  // namespace

std::string workload_name(const PodSet& set) {
  const auto owner = std::ranges::find_if(set.meta.owners, &OwnerReference::controller);
  std::string_view name = owner == set.meta.owners.end() || owner->kind == "Node" ? set.meta.name : owner->name;
  // A Deployment names its ReplicaSets after itself and the template's hash.
  if (const std::string* hash = set.shape->labels.find("pod-template-hash"); hash && name.ends_with('-' + *hash)) {
    name.remove_suffix(hash->size() + 1);
  }
  return fmt::format("{}/{}", set.meta.ns, name);
}

void add_unplaced(Document& document, std::string_view heading, const Problem& problem,
                  const std::vector<Unplaced>& pods, std::string_view (*message)(Reason), Detail detail) {
  if (pods.empty()) return;
  std::map<Reason, Cause> causes;
  for (const Unplaced& pod : pods) {
    Cause& cause = causes[pod.reason];
    ++cause.pods;
    ++cause.by_workload[workload_name(set_of(problem, pod.pod))];
  }
  document.heading(fmt::format("{}: {}", heading, counted(pods.size(), "pod")));
  for (const auto& [reason, cause] : causes) {
    document.paragraph(fmt::format("{}, {}. {}", to_string(reason), counted(cause.pods, "pod"), message(reason)));
    document.add(List{{listed(workload_list(cause), detail == Detail::Page ? 100 : 3)}});
  }
}

}  // namespace podfit::report

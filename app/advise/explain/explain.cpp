#include "app/advise/explain/explain.hpp"

#include <fmt/core.h>

#include "app/advise/explain/inquiry.hpp"
#include "app/advise/phrases.hpp"

namespace podfit::advise {
namespace {

std::vector<std::string> all_names(const Inquiry& inquiry) {
  std::vector<std::string> names;
  names.reserve(inquiry.snapshot.workloads.size() + pod_count(inquiry.problem));
  for (const Workload& workload : inquiry.snapshot.workloads) names.push_back(input::full_name(workload.meta));
  for (PodId pod = 0; pod < pod_count(inquiry.problem); ++pod) names.push_back(full_pod_name(inquiry.problem, pod));
  return names;
}

// A name alone means the one in the default namespace, or else the only one.
std::string resolve(std::string_view target, std::string_view default_namespace,
                    const std::vector<std::string>& names) {
  std::string full = target.find('/') == std::string_view::npos ? fmt::format("{}/{}", default_namespace, target)
                                                                : std::string(target);
  if (ref::contains(names, full)) return full;
  const std::string ending = fmt::format("/{}", target);
  ref::Strings matches;
  for (const std::string& name : names) {
    if (name.ends_with(ending)) matches.insert(name);
  }
  if (matches.empty()) input::fail_to_match("explain", "pod or workload", target, names);
  if (matches.size() > 1)
    throw InputError(fmt::format("explain: {} could be {}; add the namespace", target, listed(matches)));
  return *matches.begin();
}

void select_target(Inquiry& inquiry, const std::string& name) {
  for (const Workload& workload : inquiry.snapshot.workloads) {
    if (input::full_name(workload.meta) == name) inquiry.workload = &workload;
  }
  const auto is_named = [&](const Workload* w) { return w != nullptr && input::full_name(w->meta) == name; };
  for (const PodSet& set : inquiry.problem.pods) {
    const bool owned = input::full_name(set.meta) == name || is_named(inquiry.owners.workload_of(set)) ||
                       is_named(inquiry.owners.owner_of(set.meta));
    for (PodId pod = set.first; pod < set.first + set.count; ++pod) {
      inquiry.asked[pod] = owned || full_pod_name(inquiry.problem, pod) == name;
    }
  }
}

}  // namespace

Explanation explain(const Snapshot& snapshot, const Problem& problem, const Engine& engine, std::string_view target,
                    std::string_view default_namespace) {
  const Plan plan = engine.plan(problem);
  Inquiry inquiry{snapshot,
                  problem,
                  engine,
                  plan,
                  input::Owners(snapshot.workloads),
                  !target.empty(),
                  std::vector<bool>(pod_count(problem), true)};
  if (inquiry.targeted) select_target(inquiry, resolve(target, default_namespace, all_names(inquiry)));

  std::vector<Unplaced> left_over = plan.unscheduled;
  left_over.insert(left_over.end(), plan.ignored.begin(), plan.ignored.end());
  std::erase_if(left_over, [&](const Unplaced& unplaced) { return !inquiry.asked[unplaced.pod]; });

  Explanation explanation{.left_over = left_over.size(), .observations = observe(inquiry)};
  if (!left_over.empty()) explanation.causes = find_causes(inquiry, left_over);
  for (std::size_t i = 0; i < plan.placements.size(); ++i) {
    const Placement& placement = plan.placements[i];
    if (!inquiry.asked[placement.pod] || placement.node.kind() == NodeRef::Kind::Discarded) continue;
    if (++explanation.scheduled == 1 && inquiry.targeted && left_over.empty())
      explanation.route = trace_route(inquiry, i);
  }
  return explanation;
}

}  // namespace podfit::advise

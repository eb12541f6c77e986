#include "app/advise/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include "app/results/fleet.hpp"
#include "app/results/plan_warnings.hpp"
#include "input/edits/static_pools.hpp"
#include "model/wording.hpp"

namespace podfit::advise {
namespace {

SolvedSide solve(Snapshot snapshot, const results::ForecastOptions& options, const Engine& engine) {
  SolvedSide side{results::forecast(std::move(snapshot), options, engine)};
  side.owners = owners_of(side.problem, side.workloads);
  side.is_billed_by_duty = !options.literal;
  return side;
}

std::vector<NodeChange> node_changes(const SolvedSide& base, const SolvedSide& head) {
  std::map<std::tuple<std::string, std::string, std::string>, NodeChange> kinds;
  for (const auto& [side, count] : {std::pair(&base, &NodeChange::base), std::pair(&head, &NodeChange::head)}) {
    for (const ExistingNode& node : side->final_fleet().nodes) {
      const NodeChange unseen{node.pool, node.instance_type, node.capacity_type};
      NodeCount& own =
          kinds.try_emplace({node.pool, node.instance_type, node.capacity_type}, unseen).first->second.*count;
      ++own.nodes;
      own.hourly_cost += node.price.value_or(0);
    }
  }
  std::vector<NodeChange> changes;
  changes.reserve(kinds.size());
  for (auto& [key, kind] : kinds) changes.push_back(std::move(kind));
  return changes;
}

const std::string& owner_of(const SolvedSide& side, PodId pod) {
  return side.owners[&set_of(side.problem, pod) - side.problem.pods.data()];
}

std::vector<Unplaced> left_over(const Plan& plan) {
  std::vector<Unplaced> pods;
  std::ranges::merge(plan.unscheduled, plan.ignored, std::back_inserter(pods), {}, &Unplaced::pod, &Unplaced::pod);
  return pods;
}

std::vector<Unplaced> newly_unscheduled(const SolvedSide& base, const SolvedSide& head) {
  std::map<std::string_view, std::int64_t> growth;
  std::set<std::string> stuck_before;
  for (const Unplaced& unplaced : left_over(base.plan)) {
    --growth[owner_of(base, unplaced.pod)];
    stuck_before.insert(full_pod_name(base.problem, unplaced.pod));
  }
  const std::vector<Unplaced> stuck = left_over(head.plan);
  for (const Unplaced& unplaced : stuck) ++growth[owner_of(head, unplaced.pod)];
  std::vector<Unplaced> fresh;
  for (const Unplaced& unplaced : stuck) {
    if (stuck_before.contains(full_pod_name(head.problem, unplaced.pod))) continue;
    if (growth[owner_of(head, unplaced.pod)]-- > 0) fresh.push_back(unplaced);
  }
  return fresh;
}

// A larger DaemonSet, and requests for which there is no rate.
void add_unpriced_requests(const Diff& diff, std::vector<Gap>& gaps) {
  const std::vector<std::string> overfilled = results::overfilled_nodes(diff.head.fleet);
  for (const WorkloadChange& change : diff.requests.changed) {
    const std::size_t slash = change.workload.find('/');
    Gap gap{GapReason::NotPlaced, change.workload.substr(0, slash), change.workload.substr(slash + 1)};
    const bool grows = change.change.cpu > 0 || change.change.memory > 0 || change.change.accelerators > 0;
    if (!change.hourly_cost) {
      gap.message = "no node with a price can hold its requests";
    } else if (grows && gap.kind == "DaemonSet" && !overfilled.empty()) {
      gap.message = fmt::format("overfills node {}; the pods that must make way are not planned", listed(overfilled));
    }
    if (!gap.message.empty()) gaps.push_back(std::move(gap));
  }
}

// The workloads whose requests changed, by their groups' ids and by their own.
std::vector<std::string> resized_ids(const Diff& diff) {
  std::set<std::string> ids;
  for (const WorkloadChange& change : diff.requests.changed) ids.insert(change.workload);
  for (const Workload& workload : diff.head.workloads) {
    for (const PodGroup& group : workload.groups) {
      if (ids.contains(object_id(workload.kind, group_metadata(workload, group))))
        ids.insert(object_id(workload.kind, workload.meta));
    }
  }
  return {ids.begin(), ids.end()};
}

void add_shrunk_static_pools(const Snapshot& base, const Snapshot& head, std::vector<Gap>& gaps) {
  std::map<std::string_view, std::int64_t> before;
  for (const NodePool& pool : base.pools) before[pool.meta.name] = input::surplus_nodes(base, pool);
  for (const NodePool& pool : head.pools) {
    if (input::surplus_nodes(head, pool) <= before[pool.meta.name]) continue;
    gaps.push_back({GapReason::PartlyPriced, "NodePool", pool.meta.name,
                    "has more nodes than replicas, and their removal is not planned", pool.meta.source});
  }
}

std::vector<std::string> with_plan_warnings(std::vector<std::string> warnings, const SolvedSide& side) {
  std::ranges::move(results::plan_warnings(side.problem, side.plan, side.fleet), std::back_inserter(warnings));
  return warnings;
}

}  // namespace

Diff make_diff(Sides sides, const results::ForecastOptions& options, const Engine& engine) {
  Changes changes = changes_between(sides);
  add_shrunk_static_pools(sides.base.prepared, sides.head.prepared, changes.gaps);
  const std::vector<std::string> base_warnings = sides.base.prepared.warnings;
  const std::vector<std::string> head_warnings = sides.head.prepared.warnings;
  Diff diff{.base = solve(std::move(sides.base.prepared), options, engine),
            .head = solve(std::move(sides.head.prepared), options, engine),
            .deleted = changes.deleted,
            .broken = sides.broken};
  results::level_budgets(diff.base, diff.head, options, engine);
  diff.nodes = node_changes(diff.base, diff.head);
  diff.requests = price_requests(diff.base, diff.head);
  diff.newly_unscheduled = newly_unscheduled(diff.base, diff.head);

  const std::vector<std::string> resized = resized_ids(diff);
  add_unpriced_requests(diff, changes.gaps);
  diff.coverage = changed_coverage(diff.base.coverage, diff.head.coverage, changes, resized);
  diff.warnings = sort_warnings(with_plan_warnings(base_warnings, diff.base),
                                with_plan_warnings(head_warnings, diff.head), resized);
  std::ranges::move(gap_warnings(diff.coverage.gaps), std::back_inserter(diff.warnings.changed));
  std::ranges::move(changes.warnings, std::back_inserter(diff.warnings.changed));
  return diff;
}

CostBudget::CostBudget(std::string_view text) : is_percentage_(text.ends_with('%')) {
  std::string_view number = text;
  if (is_percentage_) number.remove_suffix(1);
  if (!is_percentage_ && number.starts_with('$')) number.remove_prefix(1);
  const auto [end, error] = std::from_chars(number.begin(), number.end(), limit_);
  if (error != std::errc() || end != number.end() || !std::isfinite(limit_) || limit_ < 0) {
    throw InputError(fmt::format(
        "--max-increase: expected a percentage such as 10%, or an amount per hour such as 0.5, not \"{}\"", text));
  }
}

bool CostBudget::is_exceeded(double before, double after) const {
  return round_cost(after - before) > round_cost(is_percentage_ ? before * limit_ / 100 : limit_);
}

}  // namespace podfit::advise

#include "input/edits/running_cluster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "input/clouds/selection.hpp"
#include "input/edits/pods.hpp"
#include "input/manifests/disruption.hpp"
#include "input/problem/owners.hpp"
#include "input/text/value.hpp"
#include "model/wording.hpp"

namespace podfit::input {
namespace {

NodeClaim claim_for(const Node& node) {
  return {.meta = {.name = node.meta.name, .deleting = node.meta.deleting, .source = node.meta.source},
          .labels = node.labels,
          .provider_id = node.provider_id,
          .capacity = node.capacity,
          .allocatable = node.allocatable};
}

// The pods that are neither terminal nor terminating.
class Census {
 public:
  void add(const Pod& pod, std::int64_t count) {
    if (!is_terminal(pod) && !pod.meta.deleting) add(pod.meta.ns, *pod.shape, count, pod.node_name.empty() ? 0 : count);
  }

  void add(std::string_view ns, const PodTemplate& shape, std::int64_t expected, std::int64_t healthy) {
    PodCounts& own = by_namespace_[ns][&shape];
    own = {own.expected + expected, own.healthy + healthy};
  }

  PodCounts selected_by(const DisruptionBudget& budget) {
    PodCounts pods;
    for (const auto& [shape, own] : by_namespace_[budget.meta.ns]) {
      if (selects(budget.selector, shape->labels)) pods = {pods.expected + own.expected, pods.healthy + own.healthy};
    }
    return pods;
  }

  PodsByBudget by_budget(const Cluster& cluster) {
    PodsByBudget counts;
    for (const DisruptionBudget& budget : cluster.disruption_budgets)
      counts[full_name(budget.meta)] = selected_by(budget);
    return counts;
  }

 private:
  std::map<std::string_view, std::unordered_map<const PodTemplate*, PodCounts>> by_namespace_;
};

Census census_of(const Problem& problem) {
  Census census;
  if (problem.disruption_budgets.empty()) return census;
  for (const PodSet& set : problem.pods) census.add(set, set.count);
  return census;
}

std::int64_t pods_meant(const DisruptionBudget& budget, std::string_view field, const std::string& text,
                        std::int64_t expected) {
  const std::optional<CountOrPercentage> read = parse_count_or_percentage(text);
  if (!read) {
    throw InputError(fmt::format("{}: spec.{}: {} is not a number of pods or a percentage, such as 1 or 25%",
                                 placed("PodDisruptionBudget", budget.meta), field, quote(text)));
  }
  return read->is_percentage ? (read->amount * expected + 99) / 100 : read->amount;
}

std::int64_t must_stay(const DisruptionBudget& budget, const PodCounts& pods) {
  if (!budget.max_unavailable.empty()) {
    const std::int64_t may_go = pods_meant(budget, "maxUnavailable", budget.max_unavailable, pods.expected);
    return std::max<std::int64_t>(pods.expected - may_go, 0);
  }
  if (budget.min_available.empty()) return pods.healthy;
  return pods_meant(budget, "minAvailable", budget.min_available, pods.expected);
}

}  // namespace

void assume_nodes_run(Problem& problem, std::vector<std::string>& assumptions) {
  const bool has_claims = std::ssize(problem.node_claims) > std::ranges::count_if(problem.nodes, &Node::planned);
  std::size_t adopted = 0;
  std::size_t made_ready = 0;
  for (Node& node : problem.nodes) {
    if (!node.has_conditions) {
      node.ready = node.has_conditions = true;
      ++made_ready;
    }
    if (has_claims || node.planned || !node.labels.contains(label::kNodePool) || node.provider_id.empty()) continue;
    node.labels[label::kRegistered] = "true";
    node.labels[label::kInitialized] = "true";
    problem.node_claims.push_back(claim_for(node));
    ++adopted;
  }
  if (adopted > 0) {
    assumptions.push_back(fmt::format("Karpenter manages {} with a NodePool's label; add the NodeClaims to the input",
                                      counted(adopted, "node")));
  }
  if (made_ready > 0)
    assumptions.push_back(
        fmt::format("Ready is true for {} with no conditions; add status.conditions", counted(made_ready, "node")));
}

void assume_windows_pass(const Problem& problem, std::vector<std::string>& assumptions) {
  std::vector<std::string> names;
  for (const NodePool& pool : problem.pools) {
    if (pool.disruption.ignores_schedule) names.push_back(pool.meta.name);
  }
  if (names.empty()) return;
  assumptions.push_back(
      fmt::format("the scheduled disruption budgets of NodePool {} are not active; --now gives a time", listed(names)));
}

void assume_budget_statuses(Problem& problem, std::vector<std::string>& assumptions) {
  Census census = census_of(problem);
  std::vector<std::string> lacking;
  std::vector<std::string> outdated;
  for (DisruptionBudget& budget : problem.disruption_budgets) {
    const bool lacks_status = !budget.disruptions_allowed || budget.expected_pods == 0;
    if (!lacks_status && !budget.is_outdated) continue;
    const PodCounts pods = census.selected_by(budget);
    const std::int64_t allowed = std::max<std::int64_t>(pods.healthy - must_stay(budget, pods), 0);
    budget.disruptions_allowed = static_cast<std::int32_t>(allowed);
    budget.expected_pods = static_cast<std::int32_t>(pods.expected);
    budget.is_outdated = true;
    if (pods.expected > 0) (lacks_status ? lacking : outdated).push_back(full_name(budget.meta));
  }
  const auto state = [&](const std::vector<std::string>& names, std::string_view ending) {
    if (names.empty()) return;
    assumptions.push_back(
        fmt::format("every pod on a node is healthy for PodDisruptionBudget {}{}", listed(names), ending));
  };
  state(lacking, "; add its status");
  state(outdated, ", whose status is set aside because it or its pods change");
}

BudgetHold hold_of(const DisruptionBudget& budget, const Problem& problem) {
  std::int64_t expected = 0;
  std::int64_t unhealthy = 0;
  for (const PodSet& set : problem.pods) {
    if (set.meta.ns != budget.meta.ns || is_terminal(set) || set.meta.deleting ||
        !selects(budget.selector, set.shape->labels))
      continue;
    expected += set.count;
    if (set.node_name.empty() || set.status.not_ready) unhealthy += set.count;
  }
  // Its status also counts the replicas that the input lacks, and neither counts the daemons of a node to come.
  expected = std::max<std::int64_t>({expected, budget.expected_pods.value_or(0), 1});
  return {must_stay(budget, {expected, expected}) >= expected, unhealthy};
}

PodsByBudget pods_by_budget(const Snapshot& snapshot) {
  if (snapshot.disruption_budgets.empty()) return {};
  Census census;
  for (const Pod& pod : snapshot.pods) census.add(pod, 1);
  const Owners owners(snapshot.workloads);
  const std::vector<std::vector<std::size_t>> live = live_pods_by_workload(snapshot);
  for (std::size_t i = 0; i < snapshot.workloads.size(); ++i) {
    const Workload& workload = snapshot.workloads[i];
    if (owners.owner_of(workload.meta) != nullptr) continue;
    for (const PodGroup& group : workload.groups) {
      const std::int64_t lacking =
          wanted_replicas(workload, group) - std::ssize(pods_of_group(snapshot, live[i], workload, group));
      if (lacking > 0) census.add(workload.meta.ns, *group.shape, lacking, 0);
    }
  }
  return census.by_budget(snapshot);
}

std::set<std::string> budgets_with_other_pods(const PodsByBudget& one, const PodsByBudget& other) {
  std::set<std::string> names;
  for (const auto& [name, pods] : one) {
    if (const auto found = other.find(name); found != other.end() && found->second != pods) names.insert(name);
  }
  return names;
}

std::set<std::string> budgets_with_other_pods(const Problem& one, const Problem& other) {
  return budgets_with_other_pods(census_of(one).by_budget(one), census_of(other).by_budget(other));
}

bool outdate_budgets(Cluster& cluster, const std::set<std::string>& names) {
  bool any = false;
  for (DisruptionBudget& budget : cluster.disruption_budgets) {
    if (budget.is_outdated || !names.contains(full_name(budget.meta))) continue;
    any = budget.is_outdated = true;
  }
  return any;
}

}  // namespace podfit::input

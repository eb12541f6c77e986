#include "ref/consolidate/candidates.hpp"

#include <map>

#include "ref/plan/eviction.hpp"

namespace podfit::ref {
namespace {

// A launched node's Node and NodeClaim both have its name.
std::string its_node(const ExistingNode& node) {
  return "Node/" + (node.launched() ? node.name : node.input_node->meta.name);
}

std::string its_claim(const ExistingNode& node) {
  return "NodeClaim/" + (node.launched() ? node.name : node.claim->meta.name);
}

// C7 and C24: karpenter.sh/do-not-disrupt is on its Node or, until it is registered, on its NodeClaim. A launched node
// has it from its pool's template.
bool is_annotated(const ExistingNode& node, const NodePool* pool) {
  if (node.launched()) return pool != nullptr && pool->do_not_disrupt;
  return node.registered() ? node.input_node->do_not_disrupt : node.claim->do_not_disrupt;
}

// C8: the API server would refuse to evict a pod that several budgets select, or whose one budget allows no disruption.
// Returns the first of them by name, or null if the pod may go.
const DisruptionBudget* guarding_budget(const PodInfo& pod, const Cluster& cluster) {
  const std::vector<const DisruptionBudget*> budgets = budgets_over(pod, cluster);
  if (pod.of_node || budgets.empty()) return nullptr;
  if (budgets.size() == 1 && budgets.front()->disruptions_allowed.value_or(0) != 0) return nullptr;
  return std::ranges::min(budgets, {}, [](const DisruptionBudget* budget) { return budget->meta.name; });
}

// C7: a running pod that its annotation holds or, failing that, one that a budget guards. Daemon pods count.
std::optional<Objection> why_pods_stay(const ExistingNode& node, const ClusterState& state) {
  std::vector<const PodInfo*> running = pods_on(node, state);
  std::erase_if(running, [](const PodInfo* pod) { return !is_running(*pod); });
  for (const PodInfo* pod : running) {
    if (is_held_by_annotation(*pod, *state.problem))
      return Objection{VerdictReason::PodDoNotDisrupt, object_name(*pod)};
  }
  for (const PodInfo* pod : running) {
    if (const DisruptionBudget* budget = guarding_budget(*pod, *state.problem))
      return Objection{VerdictReason::PodDisruptionBudget, "PodDisruptionBudget/" + pod->ns + '/' + budget->meta.name};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Objection> why_not_evictable(const ExistingNode& node, const ClusterState& state) {
  using enum VerdictReason;
  if (!node.managed()) return Objection{Unmanaged, its_node(node)};
  if (!node.initialised) return Objection{NotInitialized, its_claim(node)};
  if (node.state == ExistingNode::State::Deleting) return Objection{Deleting, its_claim(node)};
  const NodePool* pool = node_pool(node, *state.problem);
  if (is_annotated(node, pool))
    return Objection{NodeDoNotDisrupt, node.registered() ? its_node(node) : its_claim(node)};
  if (pool == nullptr || pool->catalog->empty()) return Objection{NoNodePool, its_node(node)};
  return why_pods_stay(node, state);
}

std::optional<Objection> why_blocked(const ExistingNode& node, const ClusterState& state) {
  using enum VerdictReason;
  if (std::optional<Objection> objection = why_not_evictable(node, state)) return objection;
  const NodePool& pool = *node_pool(node, *state.problem);
  const bool empty = is_empty(node, state);
  const bool labelled = node.labels.contains(label::kCapacityType) && node.labels.contains(label::kZone);
  if (pool.is_static) return Objection{StaticPool, object_name(pool)};
  if (!empty && node_type(node, *state.problem) == nullptr) return Objection{UnknownInstanceType, its_node(node)};
  if (!empty && !labelled) return Objection{MissingLabel, its_node(node)};
  if (!pool.disruption.consolidate_after_seconds) return Objection{ConsolidationDisabled, object_name(pool)};
  if (!empty && pool.disruption.policy == ConsolidationPolicy::WhenEmpty)
    return Objection{PolicyWhenEmpty, object_name(pool)};
  if (node.waiting || !is_started(node)) return Objection{ConsolidateAfter, its_claim(node)};
  return std::nullopt;
}

Nodes ranked_candidates(const ClusterState& state) {
  // Equals stay in the order in which they are added, which is by name.
  std::multimap<double, const ExistingNode*, std::greater<>> by_rank;
  for (const ExistingNode* node : nodes_by_name(state)) {
    if (!why_blocked(*node, state))
      by_rank.emplace(node_price(*node, *state.problem) / disruption_of(*node, state), node);
  }
  Nodes ranked;
  for (const auto& [rank, node] : by_rank) ranked.push_back(node);
  return ranked;
}

}  // namespace podfit::ref

#include "ref/consolidate/score.hpp"

#include <set>

namespace podfit::ref {
namespace {

constexpr double kLeastScore = 0.5;

Nodes those_of(const NodePool& pool, Nodes nodes, const Problem& problem) {
  std::erase_if(nodes, [&](const ExistingNode* node) { return node_pool(*node, problem) != &pool; });
  return nodes;
}

// C20: of all the nodes with the pool's label. One that is not evictable counts every resident but its daemons.
double pool_disruption(const NodePool& pool, const ClusterState& state) {
  double sum = 0;
  for (const ExistingNode* node : those_of(pool, nodes_by_name(state), *state.problem)) {
    if (!why_not_evictable(*node, state)) {
      sum += disruption_of(*node, state);
      continue;
    }
    sum += 1;
    for (const PodInfo* pod : pods_on(*node, state)) {
      if (is_resident(*pod, state) && !pod->of_daemon_set) sum += weight_of(*pod);
    }
  }
  return sum;
}

// C20: each NodeClaim goes by its own labels, whatever its Node's say. Those that are no node yet come last.
double price_of_claims(const NodePool& pool, const ClusterState& state) {
  const auto price = [&](const Labels& labels) {
    return labels.get(label::kNodePool) == pool.meta.name ? price_by_labels(labels, *state.problem) : 0;
  };
  double sum = 0;
  for (const ExistingNode* node : nodes_by_name(state)) {
    if (node->managed()) sum += price(node->launched() ? node->labels : node->claim->labels);
  }
  std::multiset<double> unlaunched;
  for (const NodeClaim& claim : state.problem->node_claims) {
    if (claim.provider_id.empty()) unlaunched.insert(price(claim.labels));
  }
  for (const double each : unlaunched) sum += each;
  return sum;
}

// C19: the fraction of the pool's price that is saved, over the fraction of its disruption that this takes. Where the
// removed nodes span pools, they share the saving by price.
double score_of(const NodePool& pool, const Nodes& removed, double saving, const ClusterState& state) {
  const Problem& problem = *state.problem;
  const double whole_price = pool_price(pool, state);
  if (whole_price == 0) return 0;
  const Nodes part = those_of(pool, removed, problem);
  const double removed_price = total_price(removed, problem);
  const bool shared = part.size() < removed.size() && removed_price > 0;
  const double share = shared ? saving * (total_price(part, problem) / removed_price) : saving;
  double disruption = 0;
  for (const ExistingNode* node : part) disruption += disruption_of(*node, state);
  return (share / whole_price) / (disruption / pool_disruption(pool, state));
}

}  // namespace

double pool_price(const NodePool& pool, const ClusterState& state) {
  if (const double price = price_of_claims(pool, state); price > 0) return price;
  Nodes nodes = those_of(pool, nodes_by_name(state), *state.problem);
  std::erase_if(nodes, [&](const ExistingNode* node) { return why_not_evictable(*node, state).has_value(); });
  return total_price(nodes, *state.problem);
}

std::optional<Objection> why_not_worthwhile(const Nodes& removed, double saving, const ClusterState& state) {
  for (const NodePool& pool : state.problem->pools) {
    if (pool.disruption.policy != ConsolidationPolicy::Balanced) continue;
    if (!those_of(pool, removed, *state.problem).empty() && score_of(pool, removed, saving, state) < kLeastScore)
      return Objection{VerdictReason::ScoreTooLow, object_name(pool)};
  }
  return std::nullopt;
}

}  // namespace podfit::ref

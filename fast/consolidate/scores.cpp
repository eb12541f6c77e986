#include "fast/consolidate/scores.hpp"

namespace podfit::fast::consolidation {

Scores::Scores(const Problem& problem, const DisruptionTable& table) : table_(table), totals_(problem.pools.size()) {
  for (Index pool = 0; pool < problem.pools.size(); ++pool) {
    if (problem.pools[pool].disruption.policy == ConsolidationPolicy::Balanced) balanced_.push_back(pool);
  }
  sum_pools();
}

// Prices are summed afresh, since taking one away from a sum would round differently.
void Scores::sum_pools() {
  if (balanced_.empty()) return;
  std::ranges::fill(totals_, Total{});
  for (const NodeId id : table_.by_name()) {
    const DisruptionInfo& node = table_[id];
    if (node.claimed.pool != kNone) totals_[node.claimed.pool].price += node.claimed.price;
    if (node.pool == kNone) continue;
    const bool evictable = !table_.blocked(id) || is_evictable(*table_.blocked(id));
    if (evictable) totals_[node.pool].evictable_price += node.price;
    totals_[node.pool].disruption += evictable ? node.disruption : node.resident_weight;
  }
  for (const ClaimPrice& claim : table_.unlaunched()) {
    if (claim.pool != kNone) totals_[claim.pool].price += claim.price;
  }
  for (Total& total : totals_) {
    if (total.price == 0) total.price = total.evictable_price;
  }
}

bool Scores::hopeless(NodeId id) const {
  const DisruptionInfo& node = table_[id];
  return totals_[node.pool].price != 0 && too_low({&id, 1}, node.price, node.price);
}

bool Scores::too_low(std::span<const NodeId> nodes, double price, double saving) const {
  constexpr double kLeastScore = 0.5;
  return std::ranges::any_of(balanced_, [&](Index pool) {
    Total part;
    std::size_t count = 0;
    for (const NodeId id : nodes) {
      if (table_[id].pool != pool) continue;
      part = {part.price + table_[id].price, part.disruption + table_[id].disruption};
      ++count;
    }
    if (count == 0) return false;
    const Total& whole = totals_[pool];
    const double share = count < nodes.size() && price != 0 ? saving * (part.price / price) : saving;
    return whole.price == 0 ||
           (share / whole.price) / (as_double(part.disruption) / as_double(whole.disruption)) < kLeastScore;
  });
}

}  // namespace podfit::fast::consolidation

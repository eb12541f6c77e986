#include "fast/consolidate/stranded_pods.hpp"

namespace podfit::fast::consolidation {

bool StrandedPods::cost_too_much(NodeId id) {
  std::vector<Request>& stranded = grown_to(stranded_, id);
  if (!stranded.empty()) return true;
  const DisruptionInfo& node = table_[id];
  const Requests& requests = cluster_.tables.requests;
  sum_.assign(requests.width(), 0);
  for (const MovablePod& pod : node.movable) {
    const Request request = cluster_.batch.members[pod.member].request;
    if (pod.on_drain != MovablePod::OnDrain::Displaced || cluster_.room.fits_elsewhere(request, node.slot)) continue;
    stranded.push_back(request);
    accumulate(sum_, requests[request]);
  }
  if (!stranded.empty() && cheaper_type_holds(sum_, node.price)) stranded.clear();
  return !stranded.empty();
}

// A new node admits no offering that its pool's template does not.
bool StrandedPods::cheaper_type_holds(Amounts requests, double price) {
  return std::ranges::any_of(cluster_.pools().ordered(), [&](const Pool& pool) {
    if (pool.fit == nullptr) return false;
    const auto [cheaper, is_new] = cheaper_.try_emplace({pool.index, price});
    if (is_new) {
      const Finisher::PriceOrder& order = cluster_.finisher().price_order(*pool.catalog, pool.fresh);
      pool.base.for_each([&, &types = cheaper->second](Type type) {
        if (order.prices[type] < price) types.set(type);
      });
    }
    pool.fit->select_fitting(cheaper->second, pool.base, requests, types_);
    return !types_.empty();
  });
}

void StrandedPods::catch_up() {
  if (std::exchange(pools_seen_, cluster_.pools_version()) != cluster_.pools_version()) {
    stranded_.clear();
    cheaper_.clear();
  }
  for (; nodes_seen_ < cluster_.existing.end_id(); ++nodes_seen_) {
    const auto has_room = [&](Request request) { return cluster_.room.fits(request, nodes_seen_); };
    for (std::vector<Request>& stranded : stranded_) {
      if (std::ranges::any_of(stranded, has_room)) stranded.clear();
    }
  }
}

}  // namespace podfit::fast::consolidation

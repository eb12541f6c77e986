// C19 and C20: whether a saving is worth its disruption to the pools whose policy is Balanced.
#pragma once

#include <optional>

#include "ref/consolidate/candidates.hpp"

namespace podfit::ref {

// C20: the price of the pool's NodeClaims, in any state or, if that is 0, of its evictable nodes.
double pool_price(const NodePool& pool, const ClusterState& state);

// C19: objects if a Balanced pool with one of the removed nodes gains too little from this saving.
std::optional<Objection> why_not_worthwhile(const Nodes& removed, double saving, const ClusterState& state);

}  // namespace podfit::ref

// What is still open about a new node (U13). A plan names the cheapest launch, but the cloud may choose another.
#pragma once

#include "app/report/node_table.hpp"
#include "model/plan.hpp"

namespace podfit::report {

// Its zone is "any zone", or "any of 2 zones", unless its requirements leave one.
NodeKind kind_of(const Problem& problem, const NewNode& node);

Alternatives alternatives_of(const Problem& problem, const NewNode& node);

}  // namespace podfit::report

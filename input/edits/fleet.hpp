#pragma once

#include <string>
#include <vector>

#include "model/plan.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

// The existing nodes of a prepared snapshot, priced from its catalogue by their labels (U12).
Fleet price_fleet(const Snapshot& snapshot);

// A warning for each NodeClaim that has no Node yet and receives pods (U5).
std::vector<std::string> starting_node_warnings(const Problem& problem, const Plan& plan);

}  // namespace podfit::input

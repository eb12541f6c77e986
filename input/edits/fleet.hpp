#pragma once

#include <string>
#include <vector>

#include "model/plan.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

// The existing nodes of a prepared snapshot, priced from its catalogue by their labels (U12).
Fleet price_fleet(const Snapshot& snapshot);

// About NodeClaims that receive pods but have no Node yet (U5), and pods that a deleting node keeps (P20).
std::vector<std::string> plan_warnings(const Problem& problem, const Plan& plan, const Fleet& fleet);

}  // namespace podfit::input

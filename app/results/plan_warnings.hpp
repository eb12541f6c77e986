// Where a plan and its bill may differ from what the cluster will do.
#pragma once

#include <string>
#include <vector>

#include "model/fleet.hpp"
#include "model/plan.hpp"

namespace podfit::results {

// A sentence if the node is held and yet its pool has terminationGracePeriod, or else nothing.
std::string grace_period_note(const ExistingNode& node, const Cluster& cluster);

// About NodeClaims that receive pods but have no Node yet (U5), pods that a deleting node keeps (P20), preemption,
// overfilled nodes, and node groups that could grow.
std::vector<std::string> plan_warnings(const Problem& problem, const Plan& plan, const Fleet& fleet);

}  // namespace podfit::results

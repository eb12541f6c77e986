// Rounds: carrying out a run's decisions, so that the pods left over get another run in the cluster that results.
#pragma once

#include "ref/plan/run.hpp"

namespace podfit::ref {

// Adds the run's nodes and placements to the plan and to the world, and makes the plan's unscheduled pods those of this
// run. The run is spent afterwards. Returns whether it placed a pod on a node that was kept.
bool carry_out(const Run& run, std::uint32_t round, World& world, Plan& plan);

}  // namespace podfit::ref

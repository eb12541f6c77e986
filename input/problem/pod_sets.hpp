#pragma once

#include <vector>

#include "input/problem/pod_defaults.hpp"
#include "model/problem.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

// The snapshot's pods, which it takes, and the replicas that its workloads lack, with defaults and claims.
// For an estimate, it adds to the snapshot the claims that a StatefulSet's replicas lack (E27).
std::vector<PodSet> make_pod_sets(Snapshot& snapshot, Purpose purpose);

}  // namespace podfit::input

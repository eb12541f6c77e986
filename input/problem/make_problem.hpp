// Snapshot to Problem: defaults (P3, K4), workloads counted, and the promises of model/problem.hpp enforced.
// Input that would break one throws InputError.
#pragma once

#include "model/problem.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

Problem make_problem(Snapshot snapshot, const PlanSettings& settings);
Problem make_problem(Snapshot snapshot, const EstimateSettings& settings);

}  // namespace podfit::input

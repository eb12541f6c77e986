// Snapshot to Problem: defaults (P3, K4), workloads counted, and the promises of model/problem.hpp enforced.
// Input that would break one throws InputError.
#pragma once

#include "model/problem.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

Problem make_problem(Snapshot snapshot, const PlanSettings& settings);
Problem make_problem(Snapshot snapshot, const EstimateSettings& settings);

// The class of a claim that names none (P3), or null.
const StorageClass* default_storage_class(const std::vector<StorageClass>& classes);

}  // namespace podfit::input

// The checker: replays a result and names each hard rule that it breaks. It shares no logic with either engine.
//
// It judges validity, not whether an engine would have chosen the same. A result may hold any indices at all.
// docs/check.md lists the codes and what is allowed.
#pragma once

#include "model/estimate.hpp"
#include "model/finding.hpp"
#include "model/plan.hpp"

namespace podfit::check {

// The settings that count are the result's own, not the Problem's.
Findings check(const Problem& problem, const Plan& plan);
Findings check(const Problem& problem, const Estimate& estimate);

}  // namespace podfit::check

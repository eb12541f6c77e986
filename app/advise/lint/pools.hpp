#pragma once

#include "model/finding.hpp"
#include "model/plan.hpp"
#include "ref/kubernetes.hpp"

namespace podfit::advise {

// The node labels that the input's pods and workloads mention, normalised.
struct KeysInUse {
  ref::Strings spread;
  ref::Strings selected;
};

void lint_pools(Findings& findings, const Problem& problem, const Plan& plan, const KeysInUse& keys);

}  // namespace podfit::advise

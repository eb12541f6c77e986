// Which pods a plan must account for (P18 to P21).
#pragma once

#include <vector>

#include "check/plan/hosts.hpp"

namespace podfit::check {

// Each has an entry for every PodSet.
struct Batch {
  Batch(const Problem& problem, const PlanSettings& settings, const Profiles& profiles, const Hosts& hosts);

  std::vector<bool> waiting;  // pending or displaced
  std::vector<bool> staying;  // a pod that is bound, and that topology goes on counting there
};

}  // namespace podfit::check

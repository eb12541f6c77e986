#pragma once

#include "model/estimate.hpp"
#include "model/plan.hpp"

namespace podfit {

// An engine's two pure functions, for code that takes the solver as a parameter.
struct Engine {
  Plan (*plan)(const Problem&);
  Estimate (*estimate)(const Problem&);
};

}  // namespace podfit

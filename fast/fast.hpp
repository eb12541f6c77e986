// The equivalence-class engine: the reference engine's answers, on every input.
#pragma once

#include "fast/stats.hpp"
#include "model/engine.hpp"

namespace podfit::fast {

Plan plan(const Problem& problem);
Estimate estimate(const Problem& problem);

// The same, adding to `stats`.
Plan plan(const Problem& problem, Stats& stats);
Estimate estimate(const Problem& problem, Stats& stats);

inline constexpr Engine kEngine{plan, estimate};

}  // namespace podfit::fast

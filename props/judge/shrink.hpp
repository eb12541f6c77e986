#pragma once

#include <functional>

#include "props/gen/scenario.hpp"

namespace podfit::judge {

// Drops objects and fields for as long as the scenario still fails, and returns one from which none can be dropped.
gen::Scenario shrink(gen::Scenario scenario, const std::function<bool(const gen::Scenario&)>& fails);

}  // namespace podfit::judge

#pragma once

#include <optional>
#include <string>

#include "fuzz/targets.hpp"

namespace podfit::fuzz {

struct Reduced {
  Fault fault;            // as the shrunk scenario shows it
  std::string case_text;  // a file for corpus/
};

// Shrinks a scenario for at most a few minutes, keeping its kind of fault. A crash or a hang is a fault too.
// Nothing if the scenario has none.
std::optional<Reduced> reduce(const ScenarioTarget& target, const gen::Scenario& scenario);

}  // namespace podfit::fuzz

// `bench --against`: this build's `fast` beside another's.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "bench/options.hpp"

namespace podfit::bench {

// Runs two bench programs in turns, one fixture at a time, and prints the outcome. False if `candidate` is slower than
// `options.against` by more than is tolerated and by more than the noise, or if either gives a void row.
bool holds_its_speed(const std::string& candidate, const Options& options, std::ostream& out, std::ostream& progress);

}  // namespace podfit::bench

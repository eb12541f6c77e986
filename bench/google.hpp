// bench as an ordinary Google Benchmark program.
#pragma once

#include <iosfwd>

#include "bench/options.hpp"

namespace podfit::bench {

// Registers fast/NAME for each fixture and ref/NAME for the small ones, and runs them. False if one was void.
bool run_google_benchmark(const Options& options, std::ostream& err);

}  // namespace podfit::bench

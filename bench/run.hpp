#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace podfit::bench {

// The whole program. It returns 0, 1 for a void row or a regression, and 2 for bad usage or input.
int run(const std::vector<std::string>& args, std::ostream& out, std::ostream& err);

}  // namespace podfit::bench

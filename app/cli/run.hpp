#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace podfit::cli {

// The whole program. `args` are those after the program's name, and the result is the exit status.
int run(const std::vector<std::string>& args, std::ostream& out, std::ostream& err);

}  // namespace podfit::cli

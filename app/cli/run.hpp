#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

namespace podfit::cli {

// What follows a command's result. Exiting at once spares `plan` on a large dump half a second of freeing memory.
enum class Ending : std::uint8_t { Return, Exit };

// The whole program. `args` are those after the program's name, and the result is the exit status.
int run(const std::vector<std::string>& args, std::ostream& out, std::ostream& err, Ending ending = Ending::Return);

}  // namespace podfit::cli

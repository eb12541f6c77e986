#pragma once

#include <string>
#include <variant>
#include <vector>

#include "app/cli/options.hpp"

namespace podfit::cli {

// The options, or the text that --help or --version asks for. Throws InputError for bad usage.
std::variant<Options, std::string> parse(const std::vector<std::string>& args);

}  // namespace podfit::cli

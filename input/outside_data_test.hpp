// Some tests compare podfit with data that is no part of this repository, and skip without it.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string_view>

namespace podfit::input {

// Where that file or folder would be. docs/testing.md lists them.
inline std::filesystem::path outside_data(std::string_view name) {
  const char* folder = std::getenv("PODFIT_OUTSIDE_DATA");
  return std::filesystem::path(folder != nullptr && *folder != '\0' ? folder : "../shared") / name;
}

}  // namespace podfit::input

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/string_map.hpp"

namespace podfit::input {

// Collects warnings, and only counts those that repeat: one slip in a template shows in every pod of a dump.
class Warnings {
 public:
  void add(std::string_view place, std::string_view message);

  // Each is `place: message`, in the order of arrival.
  std::vector<std::string> lines() const;

 private:
  std::vector<std::string> lines_;
  StringMap<std::size_t> times_shown_;
  StringMap<std::size_t> lines_on_topic_;
  std::size_t left_out_ = 0;
};

}  // namespace podfit::input

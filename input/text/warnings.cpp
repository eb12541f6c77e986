#include "input/text/warnings.hpp"

#include <fmt/core.h>

namespace podfit::input {
namespace {

constexpr std::size_t kMostPlacesPerMessage = 10;
constexpr std::size_t kMostLines = 200;

}  // namespace

void Warnings::add(std::string_view place, std::string_view message) {
  if (lines_.size() == kMostLines || times_shown_.get(message) == kMostPlacesPerMessage) {
    ++left_out_;
    return;
  }
  ++times_shown_[message];
  lines_.push_back(fmt::format("{}: {}", place, message));
}

std::vector<std::string> Warnings::lines() const {
  std::vector<std::string> lines = lines_;
  if (left_out_ > 0) lines.push_back(fmt::format("{} more warnings about the input are not shown", left_out_));
  return lines;
}

}  // namespace podfit::input

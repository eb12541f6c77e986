#include "input/text/warnings.hpp"

#include <fmt/core.h>

namespace podfit::input {
namespace {

constexpr std::size_t kMostPlacesPerMessage = 10;
constexpr std::size_t kMostLinesPerTopic = 100;  // so that many harmless warnings hide no other
constexpr std::size_t kMostLines = 1000;

// A message up to where it quotes the input.
std::string_view topic_of(std::string_view message) { return message.substr(0, message.find_first_of("\"0123456789")); }

}  // namespace

void Warnings::add(std::string_view place, std::string_view message) {
  if (lines_.size() == kMostLines || times_shown_.get(message) == kMostPlacesPerMessage ||
      lines_on_topic_.get(topic_of(message)) == kMostLinesPerTopic) {
    ++left_out_;
    return;
  }
  ++times_shown_[message];
  ++lines_on_topic_[topic_of(message)];
  lines_.push_back(fmt::format("{}: {}", place, message));
}

std::vector<std::string> Warnings::lines() const {
  std::vector<std::string> lines = lines_;
  if (left_out_ > 0) lines.push_back(fmt::format("{} more warnings about the input are not shown", left_out_));
  return lines;
}

}  // namespace podfit::input

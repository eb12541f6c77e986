#include "props/gen/choices.hpp"

#include <bit>

namespace podfit::gen {
namespace {

int bytes_for(std::uint32_t bound) { return static_cast<int>(std::bit_width(bound - 1) + 7) / 8; }

}  // namespace

// SplitMix64. The standard distributions differ between libraries.
std::uint32_t SeededChoices::next(std::uint32_t bound) {
  std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  bits ^= bits >> 31;
  return static_cast<std::uint32_t>((bits >> 32) * bound >> 32);
}

std::uint32_t ByteChoices::next(std::uint32_t bound) {
  std::uint32_t value = 0;
  for (int i = 0; i < bytes_for(bound) && !bytes_.empty(); ++i) {
    value |= std::uint32_t{bytes_.front()} << (8 * i);
    bytes_ = bytes_.subspan(1);
  }
  return value % bound;
}

std::uint32_t RecordedChoices::next(std::uint32_t bound) {
  const std::uint32_t value = source_.below(bound);
  for (int i = 0; i < bytes_for(bound); ++i) bytes_.push_back(static_cast<std::uint8_t>(value >> (8 * i)));
  return value;
}

std::uint32_t ExhaustiveChoices::next(std::uint32_t bound) {
  if (position_ == digits_.size()) digits_.push_back({0, bound});
  return digits_[position_++].value;
}

bool ExhaustiveChoices::advance() {
  position_ = 0;
  while (!digits_.empty() && ++digits_.back().value == digits_.back().bound) digits_.pop_back();
  return !digits_.empty();
}

}  // namespace podfit::gen

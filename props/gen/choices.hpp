// Where a generator's decisions come from. A seed, a fuzzer's bytes and RapidCheck all drive the same generators.
//
// Zero is always the plainest choice, so a source that runs dry, or is shrunk towards zeros, gives a plain scenario.
// C++ does not fix the order in which arguments are evaluated: draw in separate statements or within braces, so that a
// seed means the same to every compiler.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>
#include <vector>

namespace podfit::gen {

class Choices {
 public:
  virtual ~Choices() = default;

  // From 0 to bound - 1.
  std::uint32_t below(std::size_t bound) { return bound <= 1 ? 0 : next(static_cast<std::uint32_t>(bound)); }
  // Both ends included.
  int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
  bool one_in(std::uint32_t times) { return below(times) == times - 1; }

  template <class Items>
  const auto& pick(const Items& items) {
    return items[below(items.size())];
  }
  template <class T>
  T pick(std::initializer_list<T> items) {
    return items.begin()[below(items.size())];
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = 0; i < items.size(); ++i) std::swap(items[i], items[i + below(items.size() - i)]);
  }

 private:
  virtual std::uint32_t next(std::uint32_t bound) = 0;
};

// The same choices for the same seed, on every platform.
class SeededChoices final : public Choices {
 public:
  explicit SeededChoices(std::uint64_t seed) : state_(seed) {}

 private:
  std::uint32_t next(std::uint32_t bound) override;

  std::uint64_t state_;
};

// Each choice takes as few bytes as hold its bound, so that changing a byte changes one decision.
class ByteChoices final : public Choices {
 public:
  explicit ByteChoices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

 private:
  std::uint32_t next(std::uint32_t bound) override;

  std::span<const std::uint8_t> bytes_;
};

// Passes on another source's choices, and keeps the bytes from which ByteChoices would repeat them.
class RecordedChoices final : public Choices {
 public:
  explicit RecordedChoices(Choices& source) : source_(source) {}

  const std::vector<std::uint8_t>& bytes() const { return bytes_; }

 private:
  std::uint32_t next(std::uint32_t bound) override;

  Choices& source_;
  std::vector<std::uint8_t> bytes_;
};

// Every sequence of choices in turn: `do { generate(choices); } while (choices.advance());`
class ExhaustiveChoices final : public Choices {
 public:
  // False once all have been given.
  bool advance();

 private:
  struct Digit {
    std::uint32_t value;
    std::uint32_t bound;
  };

  std::uint32_t next(std::uint32_t bound) override;

  std::vector<Digit> digits_;
  std::size_t position_ = 0;
};

}  // namespace podfit::gen

#pragma once

#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "fast/text.hpp"

namespace podfit::fast {

// A sequence of values as words, such that different sequences of the same layout differ. Interning a signature finds
// equal values with one look-up, however many strings they hold.
//
// It is written and read in whole words, since the processor stalls when one read spans several recent writes.
class Signature {
 public:
  Signature() = default;
  Signature(const Signature&) = delete;  // it points into its own buffer
  Signature& operator=(const Signature&) = delete;

  Signature& restart() {
    next_ = buffer_.data();
    return *this;
  }

  // Neighbouring numbers share a word, with the first at its low end.
  template <class... Parts>
  Signature& add(const Parts&... parts) {
    const std::size_t most = (most_words(parts) + ...);
    if (static_cast<std::size_t>(end_ - next_) < most) grow(most);
    next_ = write<0>(next_, 0, parts...);
    return *this;
  }

  // NOLINTNEXTLINE(google-explicit-constructor): a signature is only ever interned
  operator std::string_view() const { return bytes_of(words()); }

 private:
  template <class Part>
  static constexpr bool kIsNumber = std::is_scalar_v<Part> || std::is_convertible_v<Part, Index>;

  std::span<const Word> words() const { return {buffer_.data(), next_}; }

  template <class Part>
  static std::size_t most_words(const Part& part) {
    if constexpr (kIsNumber<Part>) {
      return 1;
    } else if constexpr (kIsNumber<typename Part::value_type>) {
      return bytes_of(part).size() / sizeof(Word) + 2;
    } else {
      std::size_t most = 1;
      for (const auto& element : part) most += most_words(element);
      return most;
    }
  }

  // Each `write` gives the end of what it wrote. `begun` holds the bytes that wait for a word to fill.
  template <std::size_t kBegun>
  static Word* write(Word* at, Word begun) {
    if (kBegun > 0) *at++ = begun;
    return at;
  }
  template <std::size_t kBegun, class Part, class... Rest>
  static Word* write(Word* at, Word begun, const Part& part, const Rest&... rest) {
    if constexpr (kBegun > 0 && (!kIsNumber<Part> || kBegun + sizeof(Part) > sizeof(Word))) {
      return write<0>(write<kBegun>(at, begun), 0, part, rest...);
    } else if constexpr (kIsNumber<Part>) {
      static_assert(sizeof(Part) <= sizeof(Word));
      const std::string_view number(reinterpret_cast<const char*>(&part), sizeof(Part));
      const Word word = sizeof(Part) == sizeof(Word) ? load(number) : short_word(number);
      return write<kBegun + sizeof(Part)>(at, begun | word << 8 * kBegun, rest...);
    } else if constexpr (kIsNumber<typename Part::value_type>) {
      return write<0>(write_bytes(at, bytes_of(part)), 0, rest...);
    } else {
      *at++ = part.size();
      for (const auto& element : part) at = write<0>(at, 0, element);
      return write<0>(at, 0, rest...);
    }
  }

  // The low byte of the first word is the size, or else kLong. The last word may overlap the one before it.
  static Word* write_bytes(Word* at, std::string_view text) {
    constexpr std::size_t kLong = 0xff;
    const std::size_t size = text.size();
    if (size < sizeof(Word)) {
      *at++ = short_word(text) << 8U | size;
      return at;
    }
    if (size < kLong) {
      *at++ = load(text) << 8U | size;
      for (std::size_t from = sizeof(Word) - 1; from + sizeof(Word) < size; from += sizeof(Word))
        *at++ = load(text, from);
    } else {
      *at++ = size << 8U | kLong;
      std::memcpy(at, text.data(), size);
      at += size / sizeof(Word);
    }
    *at++ = load(text, size - sizeof(Word));
    return at;
  }

  [[gnu::noinline, gnu::cold]] void grow(std::size_t more) {
    constexpr std::size_t kUsualSize = 32;
    const std::size_t used = words().size();
    buffer_.resize(2 * (used + more) + kUsualSize);
    next_ = buffer_.data() + used;
    end_ = buffer_.data() + buffer_.size();
  }

  std::vector<Word> buffer_;
  Word* next_ = nullptr;
  Word* end_ = nullptr;
};

}  // namespace podfit::fast

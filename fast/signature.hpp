#pragma once

#include <bit>
#include <span>
#include <type_traits>
#include <vector>

#include "fast/probe_table.hpp"
#include "fast/text.hpp"

namespace podfit::fast {

// A sequence of values as words, such that different sequences of the same layout differ. Interning a signature finds
// equal values with one look-up, however many strings they hold.
//
// It is written and read in whole words, since the processor stalls when one read spans several recent writes.
// Each word is hashed as it is written.
class Signature {
 public:
  Signature() = default;
  Signature(const Signature&) = delete;  // it points into its own buffer
  Signature& operator=(const Signature&) = delete;

  Signature& restart() {
    pen_ = {buffer_.data()};
    return *this;
  }

  // Neighbouring numbers share a word, with the first at its low end.
  template <class... Parts>
  Signature& add(const Parts&... parts) {
    const std::size_t most = (most_words(parts) + ...);
    if (static_cast<std::size_t>(end_ - pen_.at) < most) grow(most);
    pen_ = write<0>(pen_, 0, parts...);
    return *this;
  }

  std::span<const Word> words() const { return {buffer_.data(), pen_.at}; }
  Index hash() const { return static_cast<Index>(scrambled(pen_.hash ^ pen_.hash >> 32U)); }
  explicit operator std::string_view() const { return bytes_of(words()); }

 private:
  struct Pen {
    Word* at = nullptr;
    Word hash = 1;

    void put(Word word) {
      *at++ = word;
      hash = (std::rotl(hash, 26) ^ word) * kGoldenRatio;
    }
  };

  template <class Part>
  static constexpr bool kIsNumber = std::is_scalar_v<Part> || std::is_convertible_v<Part, Index>;

  template <class Part>
  static std::size_t most_words(const Part& part) {
    if constexpr (kIsNumber<Part>) {
      return 1;
    } else if constexpr (kIsNumber<typename Part::value_type>) {
      return bytes_of(part).size() / sizeof(Word) + 3;
    } else {
      std::size_t most = 1;
      for (const auto& element : part) most += most_words(element);
      return most;
    }
  }

  // `begun` holds the bytes that wait for a word to fill.
  template <std::size_t kBegun>
  static Pen write(Pen pen, Word begun) {
    if (kBegun > 0) pen.put(begun);
    return pen;
  }
  template <std::size_t kBegun, class Part, class... Rest>
  static Pen write(Pen pen, Word begun, const Part& part, const Rest&... rest) {
    if constexpr (kBegun > 0 && (!kIsNumber<Part> || kBegun + sizeof(Part) > sizeof(Word))) {
      return write<0>(write<kBegun>(pen, begun), 0, part, rest...);
    } else if constexpr (kIsNumber<Part>) {
      static_assert(sizeof(Part) <= sizeof(Word));
      const std::string_view number(reinterpret_cast<const char*>(&part), sizeof(Part));
      const Word word = sizeof(Part) == sizeof(Word) ? load(number) : short_word(number);
      return write<kBegun + sizeof(Part)>(pen, begun | word << 8 * kBegun, rest...);
    } else if constexpr (kIsNumber<typename Part::value_type>) {
      return write<0>(write_bytes(pen, bytes_of(part)), 0, rest...);
    } else {
      pen.put(part.size());
      for (const auto& element : part) pen = write<0>(pen, 0, element);
      return write<0>(pen, 0, rest...);
    }
  }

  // The low byte of the first word is the size, or else kLong. The last word may overlap the one before it.
  static Pen write_bytes(Pen pen, std::string_view text) {
    constexpr std::size_t kLong = 0xff;
    const std::size_t size = text.size();
    if (size < sizeof(Word)) {
      pen.put(short_word(text) << 8U | size);
      return pen;
    }
    pen.put(load(text) << 8U | std::min(size, kLong));
    if (size >= kLong) pen.put(size);
    for (std::size_t from = sizeof(Word) - 1; from + sizeof(Word) < size; from += sizeof(Word))
      pen.put(load(text, from));
    pen.put(load(text, size - sizeof(Word)));
    return pen;
  }

  [[gnu::noinline, gnu::cold]] void grow(std::size_t more) {
    constexpr std::size_t kUsualSize = 32;
    const std::size_t used = words().size();
    buffer_.resize(2 * (used + more) + kUsualSize);
    pen_.at = buffer_.data() + used;
    end_ = buffer_.data() + buffer_.size();
  }

  std::vector<Word> buffer_;
  Pen pen_;
  Word* end_ = nullptr;
};

}  // namespace podfit::fast

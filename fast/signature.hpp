#pragma once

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
    add_after<0>(0, parts...);
    return *this;
  }

  std::span<const Word> words() const { return {buffer_.data(), next_}; }
  std::string_view bytes() const { return bytes_of(words()); }

 private:
  template <class Part>
  static constexpr bool kIsNumber = std::is_scalar_v<Part> || std::is_convertible_v<Part, Index>;

  template <class List>
  static std::string_view bytes_of(const List& list) {
    return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type)};
  }

  // `begun` holds the bytes that wait for a word to fill.
  template <std::size_t kBegun>
  void add_after(Word begun) {
    if (kBegun > 0) put(begun);
  }
  template <std::size_t kBegun, class Part, class... Rest>
  void add_after(Word begun, const Part& part, const Rest&... rest) {
    if constexpr (kBegun > 0 && (!kIsNumber<Part> || kBegun + sizeof(Part) > sizeof(Word))) {
      put(begun);
      add_after<0>(0, part, rest...);
    } else if constexpr (kIsNumber<Part>) {
      static_assert(sizeof(Part) <= sizeof(Word));
      const std::string_view number(reinterpret_cast<const char*>(&part), sizeof(Part));
      const Word word = sizeof(Part) == sizeof(Word) ? load(number.data()) : short_word(number);
      add_after<kBegun + sizeof(Part)>(begun | word << 8 * kBegun, rest...);
    } else {
      add_list(part);
      add_after<0>(0, rest...);
    }
  }

  template <class List>
  void add_list(const List& list) {
    if constexpr (kIsNumber<typename List::value_type>) {
      add_bytes(bytes_of(list));
    } else {
      put(list.size());
      for (const auto& element : list) add(element);
    }
  }

  // The size is in the low byte of the first word, which is 0xff where the size needs the other seven.
  void add_bytes(std::string_view text) {
    if (text.size() < sizeof(Word)) return put(short_word(text) << 8U | text.size());
    if (const std::size_t most = text.size() / sizeof(Word) + 2; static_cast<std::size_t>(end_ - next_) < most)
      grow(most);
    *next_++ = text.size() << 8U | 0xffU;
    for_each_word(text.size(), [&](std::size_t at) { *next_++ = load(&text[at]); });
  }

  void put(Word word) {
    if (next_ == end_) grow(1);
    *next_++ = word;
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

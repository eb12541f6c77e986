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

  // NOLINTNEXTLINE(google-explicit-constructor): a signature is only ever interned
  operator std::string_view() const { return bytes_of(words()); }

 private:
  template <class Part>
  static constexpr bool kIsNumber = std::is_scalar_v<Part> || std::is_convertible_v<Part, Index>;

  template <class List>
  static std::string_view bytes_of(const List& list) {
    return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type)};
  }

  std::span<const Word> words() const { return {buffer_.data(), next_}; }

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

  // The first word has the size, or else kLong, and the first bytes. The last may overlap the one before it.
  void add_bytes(std::string_view text) {
    constexpr std::size_t kLong = 0xff;
    const std::size_t size = text.size();
    if (size < sizeof(Word)) return put(short_word(text) << 8U | size);
    put(load(text.data()) << 8U | std::min(size, kLong));
    if (size >= kLong) put(size);
    for (std::size_t at = sizeof(Word) - 1; at + sizeof(Word) < size; at += sizeof(Word)) put(load(&text[at]));
    put(load(&text[size - sizeof(Word)]));
  }

  void put(Word word) {
    if (next_ == end_) grow();
    *next_++ = word;
  }
  [[gnu::noinline, gnu::cold]] void grow() {
    constexpr std::size_t kUsualSize = 32;
    const std::size_t used = words().size();
    buffer_.resize(2 * used + kUsualSize);
    next_ = buffer_.data() + used;
    end_ = buffer_.data() + buffer_.size();
  }

  std::vector<Word> buffer_;
  Word* next_ = nullptr;
  Word* end_ = nullptr;
};

}  // namespace podfit::fast

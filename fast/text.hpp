// Reading names a word at a time. They are a few words long, and a call into the C library would cost more than the
// work.
#pragma once

#include <boost/endian/conversion.hpp>
#include <span>
#include <string_view>

#include "fast/id.hpp"
#include "model/string_map.hpp"

namespace podfit::fast {

// A list of numbers, as text.
template <class List>
std::string_view bytes_of(const List& list) {
  return {reinterpret_cast<const char*>(list.data()), list.size() * sizeof(typename List::value_type)};
}

template <class Unsigned = Word>
Word load(std::string_view text, std::size_t at = 0) {
  return boost::endian::endian_load<Unsigned, sizeof(Unsigned), boost::endian::order::little>(
      reinterpret_cast<const unsigned char*>(&text[at]));
}

// The bytes of a text that is shorter than a word, from the low end up.
inline Word short_word(std::string_view text) {
  const auto byte = [text](std::size_t at) { return load<std::uint8_t>(text, at) << 8 * at; };
  const std::size_t size = text.size();
  if (size >= 4) return load<std::uint32_t>(text) | load<std::uint32_t>(text, size - 4) << 8 * (size - 4);
  return size == 0 ? 0 : byte(0) | byte(size / 2) | byte(size - 1);
}

inline bool same_text(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  if (a.size() < sizeof(Word)) return a.empty() || short_word(a) == short_word(b);
  if (a.size() > 2 * sizeof(Word)) return a == b;
  const std::size_t last = a.size() - sizeof(Word);
  return load(a) == load(b) && load(a, last) == load(b, last);
}

inline bool same_words(std::span<const Word> words, std::string_view text) {
  if (words.size_bytes() != text.size()) return false;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] != load(text, i * sizeof(Word))) return false;
  }
  return true;
}

// As StringMap::find. Most keys differ in length, so a scan indexes a catalogue a fifth sooner than a search does.
template <class T>
const T* look_up(const StringMap<T>& map, std::string_view key) {
  for (const auto& [each, value] : map) {
    if (same_text(each, key)) return &value;
  }
  return nullptr;
}

}  // namespace podfit::fast

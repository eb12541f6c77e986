// Reading names a word at a time. They are a few words long, and a call into the C library would cost more than the
// work.
#pragma once

#include <boost/endian/conversion.hpp>
#include <string_view>

#include "fast/id.hpp"

namespace podfit::fast {

template <class Unsigned = Word>
Word load(const char* bytes) {
  return boost::endian::endian_load<Unsigned, sizeof(Unsigned), boost::endian::order::little>(
      reinterpret_cast<const unsigned char*>(bytes));
}

// The bytes of a text that is shorter than a word, from the low end up.
inline Word short_word(std::string_view text) {
  const auto byte = [text](std::size_t at) { return load<std::uint8_t>(&text[at]) << 8 * at; };
  const std::size_t size = text.size();
  if (size >= 4) return load<std::uint32_t>(text.data()) | load<std::uint32_t>(&text[size - 4]) << 8 * (size - 4);
  return size == 0 ? 0 : byte(0) | byte(size / 2) | byte(size - 1);
}

// Visits the offset of each word of a text that has at least one. The last may overlap the one before it.
template <class Visit>
void for_each_word(std::size_t size, Visit visit) {
  for (std::size_t at = 0; at + sizeof(Word) < size; at += sizeof(Word)) visit(at);
  visit(size - sizeof(Word));
}

inline bool same_text(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  if (a.size() < sizeof(Word)) return short_word(a) == short_word(b);
  Word difference = 0;
  for_each_word(a.size(), [&](std::size_t at) { difference |= load(&a[at]) ^ load(&b[at]); });
  return difference == 0;
}

}  // namespace podfit::fast

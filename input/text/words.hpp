// Comparing short words, which is much of what reading a dump does. Most pairs differ in length or in their first
// letter, and testing that here spares a call to memcmp.
#pragma once

#include <initializer_list>
#include <string_view>

namespace podfit::input {

inline bool is_same_word(std::string_view a, std::string_view b) {
  return a.size() == b.size() && (a.empty() || (a.front() == b.front() && a == b));
}

inline bool is_earlier_word(std::string_view a, std::string_view b) {
  return !a.empty() && !b.empty() && a.front() != b.front() ? std::char_traits<char>::lt(a.front(), b.front()) : a < b;
}

inline bool is_among(std::string_view text, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    if (is_same_word(text, word)) return true;
  }
  return false;
}

}  // namespace podfit::input

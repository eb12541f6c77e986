#include "app/report/escape.hpp"

#include <fmt/core.h>

#include <cctype>

namespace podfit::report {
namespace {

unsigned byte_at(std::string_view text, std::size_t at) {
  return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
}

// Line and paragraph separators, and the embeddings, overrides and isolates of bidirectional text.
bool steers_layout(unsigned code) { return (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069); }

// Whether the character at `at` could start or end markup, GitHub's links, emoji and formulas included.
bool is_markup(std::string_view text, std::size_t at) {
  const unsigned next = byte_at(text, at + 1);
  const std::string_view before = text.substr(0, at);
  const bool ends_word = next == ' ' || next == 0;
  const bool follows_number = !before.empty() && before.find_first_not_of("0123456789") == std::string_view::npos;
  switch (text[at]) {
    case '$': return std::isdigit(static_cast<int>(next)) == 0;
    case ':': return !ends_word && std::isdigit(static_cast<int>(next)) == 0;
    case '.': return before.ends_with("www") || (follows_number && ends_word);
    case ')': return follows_number && ends_word;
    case '-':
    case '+': return at == 0 && (ends_word || next == '-');
    default: return std::string_view("\\`*_[]|~#").find(text[at]) != std::string_view::npos;
  }
}

std::string_view entity(char c) {
  switch (c) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    default: return {};
  }
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    const unsigned first = byte_at(text, at);
    const unsigned second = byte_at(text, at + 1);
    const unsigned wide = 0x2000U | (second & 0x3fU) << 6U | (byte_at(text, at + 2) & 0x3fU);
    if (first < 0x20 || first == 0x7f) {
      safe += fmt::format("\\x{:02x}", first);
    } else if (first == 0xc2 && second >= 0x80 && second < 0xa0) {
      safe += fmt::format("\\u{:04x}", second);
      at += 1;
    } else if (first == 0xe2 && steers_layout(wide)) {
      safe += fmt::format("\\u{:04x}", wide);
      at += 2;
    } else {
      safe += text[at];
    }
  }
  return safe;
}

std::string escape_markdown(std::string_view text) {
  const std::string plain = printable(text);
  std::string safe;
  for (std::size_t at = 0; at < plain.size(); ++at) {
    if (is_markup(plain, at)) safe += '\\';
    const std::string_view spelt = entity(plain[at]);
    safe += spelt.empty() ? std::string_view(plain).substr(at, 1) : spelt;
    // No escape keeps GitHub from notifying @someone, but a zero-width space does.
    if (plain[at] == '@') safe += "&#8203;";
  }
  return safe;
}

std::string escape_html(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const std::string_view spelt = c == '"' ? "&quot;" : entity(c);
    safe += spelt.empty() ? std::string_view(&c, 1) : spelt;
  }
  return safe;
}

}  // namespace podfit::report

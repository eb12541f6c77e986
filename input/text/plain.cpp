#include "input/text/plain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <limits>

#include "input/text/words.hpp"

namespace podfit::input {
namespace {

std::optional<std::uint64_t> whole_number(std::string_view digits) {
  int base = 10;
  if (digits.size() > 1 && digits[0] == '0') {
    const char letter = digits[1];
    base = letter == 'x' || letter == 'X' ? 16 : letter == 'b' || letter == 'B' ? 2 : 8;
    if (base != 8 || letter == 'o' || letter == 'O') digits.remove_prefix(2);
  }
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), value, base);
  return error == std::errc{} && stop == digits.end() ? std::optional(value) : std::nullopt;
}

std::optional<double> real_number(std::string_view digits) {
  double value = 0;
  const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), value);
  return error == std::errc{} && stop == digits.end() ? std::optional(value) : std::nullopt;
}

// Nearly every number of a dump is one, and means what it says.
bool is_ordinary_count(std::string_view text) {
  return !text.empty() && text.size() <= std::numeric_limits<std::uint64_t>::digits10 && text[0] != '0' &&
         std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

}  // namespace

bool is_plain_null(std::string_view text) { return is_among(text, {"", "~", "null", "Null", "NULL"}); }

std::optional<bool> plain_boolean(std::string_view text) {
  if (text.size() > 5) return std::nullopt;
  if (is_among(text, {"true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON"})) return true;
  if (is_among(text, {"false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF"})) return false;
  return std::nullopt;
}

std::optional<std::string> plain_number(std::string_view text) {
  if (is_ordinary_count(text)) return std::string(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || (text[0] != '.' && (text[0] < '0' || text[0] > '9'))) return std::nullopt;
  const std::string sign(negative ? 1 : 0, '-');
  if (is_among(text, {".inf", ".Inf", ".INF"})) return sign + "inf";
  if (is_among(text, {".nan", ".NaN", ".NAN"})) return "nan";

  std::string digits(text);
  std::erase(digits, '_');
  if (const auto whole = whole_number(digits)) return sign + std::to_string(*whole);
  if (const auto real = real_number(digits)) return fmt::format("{}{}", sign, *real);
  return std::nullopt;
}

std::optional<std::string> plain_meaning(std::string_view text) {
  if (const auto truth = plain_boolean(text)) return *truth ? "true" : "false";
  return plain_number(text);
}

}  // namespace podfit::input

#include "input/text/time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>

namespace podfit::input {
namespace {

namespace chrono = std::chrono;

// Whether the text has the pattern's form, in which 0 stands for any digit.
bool has_form(std::string_view text, std::string_view pattern) {
  return std::ranges::equal(text, pattern, [](char c, char p) { return p == '0' ? c >= '0' && c <= '9' : c == p; });
}

int number_at(std::string_view text, std::size_t start, std::size_t size = 2) {
  int value = 0;
  for (const char digit : text.substr(start, size)) value = value * 10 + (digit - '0');
  return value;
}

// The seconds in hh:mm.
std::optional<int> parse_clock(std::string_view text) {
  if (!has_form(text, "00:00") || number_at(text, 0) > 23 || number_at(text, 3) > 59) return std::nullopt;
  return number_at(text, 0) * 3600 + number_at(text, 3) * 60;
}

std::optional<int> parse_zone_offset(std::string_view text) {
  if (text == "Z" || text == "z") return 0;
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  const std::optional<int> offset = parse_clock(text.substr(1));
  return offset && text.front() == '-' ? -*offset : offset;
}

struct Unit {
  std::string_view name;
  double nanoseconds = 0;
};

constexpr auto kUnits = std::to_array<Unit>(
    {{"ns", 1}, {"us", 1e3}, {"µs", 1e3}, {"μs", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}});

}  // namespace

std::optional<Instant> parse_time(std::string_view text) {
  constexpr std::size_t kSecondsEnd = 19;
  if (text.size() <= kSecondsEnd || !has_form(text.substr(0, 10), "0000-00-00")) return std::nullopt;
  if (text[10] != 'T' && text[10] != 't' && text[10] != ' ') return std::nullopt;
  if (!has_form(text.substr(16, 3), ":00") || number_at(text, 17) > 59) return std::nullopt;
  std::string_view zone = text.substr(kSecondsEnd);
  if (zone.starts_with('.')) zone.remove_prefix(std::min(zone.find_first_not_of("0123456789", 1), zone.size()));

  const auto date = chrono::year(number_at(text, 0, 4)) / number_at(text, 5) / number_at(text, 8);
  const std::optional<int> clock = parse_clock(text.substr(11, 5));
  const std::optional<int> offset = parse_zone_offset(zone);
  if (!date.ok() || !clock || !offset) return std::nullopt;
  const chrono::sys_seconds midnight = chrono::sys_days(date);
  return Instant{midnight.time_since_epoch().count() + *clock + number_at(text, 17) - *offset};
}

std::string format_time(Instant instant) {
  const chrono::sys_seconds time{chrono::seconds(instant.unix_seconds)};
  const auto midnight = chrono::floor<chrono::days>(time);
  const chrono::year_month_day date(midnight);
  const chrono::hh_mm_ss clock(time - midnight);
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                     clock.minutes().count(), clock.seconds().count());
}

std::optional<Instant> read_time(Value value) {
  if (!value) return std::nullopt;
  const std::optional<Instant> instant = parse_time(value.text());
  if (!instant) value.fail(fmt::format("{} is not a time such as 2026-07-20T12:00:00Z", quote(value.text())));
  return instant;
}

std::optional<std::int64_t> parse_duration_seconds(std::string_view text) {
  constexpr std::string_view kNumeric = "0123456789.";
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text == "0") return 0;
  double nanoseconds = 0;
  do {
    const std::string_view digits = text.substr(0, text.find_first_not_of(kNumeric));
    text.remove_prefix(digits.size());
    const auto* unit = std::ranges::find(kUnits, text.substr(0, text.find_first_of(kNumeric)), &Unit::name);
    double count = 0;
    const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), count);
    if (error != std::errc{} || stop != digits.end() || unit == kUnits.end()) return std::nullopt;
    text.remove_prefix(unit->name.size());
    nanoseconds += std::round(count * unit->nanoseconds);
  } while (!text.empty());
  if (nanoseconds >= 0x1p63) return std::nullopt;  // as in Kubernetes
  const auto seconds = static_cast<std::int64_t>(std::ceil(nanoseconds / 1e9));
  return negative ? -seconds : seconds;
}

}  // namespace podfit::input

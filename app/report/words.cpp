#include "app/report/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace podfit::report {
namespace {

std::string with_commas(std::string digits) {
  for (std::size_t at = std::min(digits.find('.'), digits.size()); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

std::string dollars(double amount, int places) {
  std::string digits = fmt::format("{:.{}f}", std::abs(amount), places);
  for (; places > 2 && digits.back() == '0'; --places) digits.pop_back();
  const bool negative = amount < 0 && digits != "0.00";
  return (negative ? "-$" : "$") + with_commas(digits);
}

}  // namespace

std::string number(std::uint64_t count) { return with_commas(std::to_string(count)); }

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", number(count), noun, count == 1 ? "" : "s");
}

std::string hourly(double cost) { return dollars(cost, std::abs(cost) < 100 ? 4 : 2); }

std::string monthly(double hourly_cost) { return dollars(hourly_cost * kHoursPerMonth, 2); }

std::string hourly_and_monthly(double hourly_cost) {
  return fmt::format("{} an hour, {} a month", hourly(hourly_cost), monthly(hourly_cost));
}

std::string percent(double part, double whole) { return whole > 0 ? fmt::format("{:.0f}%", 100 * part / whole) : ""; }

std::string some_of(const std::vector<std::string>& items, std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < std::min(items.size(), most); ++i) text.append(i == 0 ? "" : ", ").append(items[i]);
  return items.size() > most ? fmt::format("{} and {} more", text, number(items.size() - most)) : text;
}

}  // namespace podfit::report

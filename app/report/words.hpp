// How reports write figures and lists.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace podfit::report {

inline constexpr double kHoursPerMonth = 730;

// 8,152
std::string number(std::uint64_t count);
// "1 pod", "8,152 pods"
std::string counted(std::uint64_t count, std::string_view noun);
// $0.2295, $0.096 or $1,204.50: to four places, or to cents from $100
std::string hourly(double cost);
// What an hourly cost comes to in a month: $167.54
std::string monthly(double hourly_cost);
// "$0.2295 an hour, $167.54 a month"
std::string hourly_and_monthly(double hourly_cost);
// 87%, or nothing if there is no whole
std::string percent(double part, double whole = 1);
// "a, b, c and 4 more"
std::string some_of(const std::vector<std::string>& items, std::size_t most);

}  // namespace podfit::report

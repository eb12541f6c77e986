#include "bench/forecast.hpp"

#include <algorithm>
#include <cmath>

namespace podfit::bench {
namespace {

constexpr int kSmallestTrial = 20;
constexpr int kStep = 4;
// Time grows at least as fast as the size, and in no family faster than its cube.
constexpr double kLeastPower = 1;
constexpr double kMostPower = 3;
// One trial may take this share of the limit. One that needs more shows that the full size is over it.
constexpr double kTrialShare = 1.0 / kStep;

struct Trend {
  double size = 0;
  double seconds = 0;
  double power = 2;

  double at(int count) const { return at(count, power); }
  double at(int count, double assumed_power) const { return seconds * std::pow(count / size, assumed_power); }
};

// Through the two largest sizes below `count`.
std::optional<Trend> trend_below(const std::map<int, double>& times, int count) {
  auto point = times.lower_bound(count);
  if (point == times.begin()) return std::nullopt;
  --point;
  Trend trend{static_cast<double>(point->first), point->second};
  if (point-- == times.begin()) return trend;
  const double power = std::log(trend.seconds / point->second) / std::log(trend.size / point->first);
  trend.power = std::clamp(power, kLeastPower, kMostPower);
  return trend;
}

}  // namespace

double Forecast::predict(const gen::FixtureId& id, double limit_seconds, const Trial& trial) {
  const int count = id.size.count;
  std::map<int, double>& times = times_[{id.family, id.size.pools}];
  int divisor = 1;
  while (count / divisor / kStep >= kSmallestTrial) divisor *= kStep;
  for (; divisor > 1; divisor /= kStep) {
    const int size = count / divisor;
    if (const std::optional<Trend> trend = trend_below(times, count)) {
      if (trend->size * 2 > size) continue;
      const bool is_safe = trend->at(count, std::max(2.0, trend->power)) < limit_seconds;
      if (is_safe || trend->at(size) > limit_seconds * kTrialShare) break;
      // A time that is mostly set-up would be multiplied along with the rest, so only a long one counts.
      if (trend->seconds > limit_seconds / 50 && trend->at(count) > 2 * limit_seconds) break;
    }
    const std::optional<double> seconds = trial({id.family, {size, id.size.pools}}, limit_seconds * kTrialShare);
    if (!seconds) return HUGE_VAL;
    times[size] = *seconds;
  }
  const std::optional<Trend> trend = trend_below(times, count);
  return trend ? trend->at(count) : 0;
}

}  // namespace podfit::bench

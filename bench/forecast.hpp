// Predicts from smaller sizes of a family whether a slow engine would exceed its time limit.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>

#include "props/gen/fixtures.hpp"

namespace podfit::bench {

class Forecast {
 public:
  // The seconds that one run of a fixture takes, or nothing if that is over the limit given.
  using Trial = std::function<std::optional<double>(const gen::FixtureId&, double limit_seconds)>;

  void remember(const gen::FixtureId& id, double seconds) {
    times_[{id.family, id.size.pools}][id.size.count] = seconds;
  }

  // The seconds that it expects. It first tries as many smaller sizes as it needs to tell on which side of the limit
  // the fixture lies, which costs a small part of that limit.
  double predict(const gen::FixtureId& id, double limit_seconds, const Trial& trial);

 private:
  std::map<std::pair<const gen::Family*, int>, std::map<int, double>> times_;
};

}  // namespace podfit::bench

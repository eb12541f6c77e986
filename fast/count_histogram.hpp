#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "fast/id.hpp"

namespace podfit::fast {

// How many domains have more than each count. Counts only grow, so a floor never needs a pass over the domains.
class CountHistogram {
 public:
  // One domain's count has risen from `count` by one.
  void raise(Id count) { ++grown_to(domains_above_, count); }

  // Starts again from counts that did not come one by one. They cannot be raised afterwards.
  void summarise(std::span<const std::int32_t> counts) {
    Id positive = 0;
    Id least = kNone;
    for (const std::int32_t count : counts) {
      if (count == 0) continue;
      ++positive;
      least = std::min(least, static_cast<Id>(count));
    }
    domains_above_.assign(positive > 0 ? 1 : 0, positive);
    step_ = least;
  }

  Id positive_domains() const { return domains_above_.empty() ? 0 : domains_above_.front(); }
  // The lowest count, if there are this many domains.
  Id lowest(Id domains) const {
    const auto covers_all = [domains](Id above) { return above >= domains; };
    return step_ * static_cast<Id>(std::ranges::partition_point(domains_above_, covers_all) - domains_above_.begin());
  }

 private:
  std::vector<Id> domains_above_;  // by count, in steps
  Id step_ = 1;
};

}  // namespace podfit::fast

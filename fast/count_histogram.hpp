#pragma once

#include <algorithm>
#include <vector>

#include "fast/id.hpp"

namespace podfit::fast {

// How many domains have each positive count, so that a floor never needs a pass over the domains.
class CountHistogram {
 public:
  // Of so many domains with a count of one.
  static CountHistogram of_ones(Id domains) {
    CountHistogram histogram;
    if (domains > 0) histogram.levels_.push_back({1, domains});
    histogram.positive_domains_ = domains;
    return histogram;
  }

  // One domain's count has changed.
  void change(Id before, Id after) {
    if (after == 0) {
      --positive_domains_;
    } else if (const auto level = at(after); level == levels_.end() || level->count != after) {
      levels_.insert(level, {after, 1});
    } else {
      ++level->domains;
    }
    if (before == 0) {
      ++positive_domains_;
    } else if (const auto level = at(before); --level->domains == 0) {
      levels_.erase(level);
    }
  }

  Id positive_domains() const { return positive_domains_; }
  // The lowest count, if there are this many domains.
  Id lowest(Id domains) const { return levels_.empty() || domains > positive_domains_ ? 0 : levels_.front().count; }

 private:
  struct Level {
    Id count;
    Id domains;
  };

  std::vector<Level>::iterator at(Id count) { return std::ranges::lower_bound(levels_, count, {}, &Level::count); }

  std::vector<Level> levels_;  // by rising count; few, since spreading keeps counts together
  Id positive_domains_ = 0;
};

}  // namespace podfit::fast

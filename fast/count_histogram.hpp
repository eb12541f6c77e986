#pragma once

#include <algorithm>
#include <vector>

#include "fast/id.hpp"

namespace podfit::fast {

// How many domains have each positive count, so that a floor never needs a pass over the domains.
class CountHistogram {
 public:
  // One domain's count has risen.
  void raise(Id before, Id after) {
    auto level = at(after);
    if (level == levels_.end() || level->count != after) level = levels_.insert(level, {after, 0});
    ++level->domains;
    if (before == 0) {
      ++positive_domains_;
    } else if (level = at(before); --level->domains == 0) {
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

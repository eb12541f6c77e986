#pragma once

#include <algorithm>
#include <vector>

#include "fast/requests.hpp"

namespace podfit::fast {

// The pairs of cpu and memory that some nodes have left, less those that another pair covers. The most of each alone
// would not do: in a full cluster some nodes have only the one left, and some only the other.
class Frontier {
 public:
  bool covers(Amounts amounts) const { return covers(Corner{amounts[kCpu], amounts[kMemory]}); }
  void extend(Amounts amounts) { extend(Corner{amounts[kCpu], amounts[kMemory]}); }
  void extend(const Frontier& other) {
    for (const Corner corner : other.corners_) extend(corner);
  }
  void clear() { corners_.clear(); }

 private:
  struct Corner {
    Millis cpu;
    Millis memory;
  };

  bool covers(Corner corner) const {
    const auto first = std::ranges::find_if(corners_, [&](Corner each) { return each.memory >= corner.memory; });
    return first != corners_.end() && first->cpu >= corner.cpu;
  }
  void extend(Corner corner) {
    if (covers(corner)) return;
    std::erase_if(corners_, [&](Corner each) { return each.cpu <= corner.cpu && each.memory <= corner.memory; });
    corners_.insert(std::ranges::find_if(corners_, [&](Corner each) { return each.cpu < corner.cpu; }), corner);
  }

  std::vector<Corner> corners_;  // by falling cpu, and so by rising memory
};

}  // namespace podfit::fast

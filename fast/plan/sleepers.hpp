#pragma once

#include <queue>

#include "fast/plan/open_order.hpp"
#include "fast/requests.hpp"

namespace podfit::fast {

// Open nodes that lack room. P72 tries the fewest pods first, so nodes filled by large pods would gather at the front
// for every later pod to visit. Instead they leave the order until a request is small enough.
class Sleepers {
 public:
  // The node may have room for a request of at most `left` of the resource.
  struct Alarm {
    Resource resource;
    Millis left;
  };

  Sleepers(OpenOrder& order, Index width, Hits<Shortcut>& hit) : order_(order), heaps_(width), hit_(hit) {}

  // Exact because the caller has seen that the node refuses every request that sets off none of the alarms.
  void sleep(Slot node, std::span<const Alarm> alarms) {
    hit_(alarms.size() == 1 ? Shortcut::Sleep : Shortcut::SleepOnSeveral);
    order_.sleep(node);
    for (const auto [resource, left] : alarms) heaps_[resource].push({left, node, grown_to(wakings_, node)});
  }

  [[gnu::noinline]] void wake_for(Amounts demand) {
    woken_.clear();
    for (Resource r{}; r < demand.size(); ++r) {
      for (auto& heap = heaps_[r]; !heap.empty() && heap.top().left >= demand[r]; heap.pop()) {
        const Entry& entry = heap.top();
        if (entry.wakings != wakings_[entry.node]) continue;  // another alarm has gone off since
        ++wakings_[entry.node];
        woken_.push_back(entry.node);
      }
    }
    order_.wake(woken_);
  }

 private:
  struct Entry {
    Millis left;
    Slot node;
    Index wakings;

    bool operator<(const Entry& other) const { return left < other.left; }
  };

  OpenOrder& order_;
  Table<Resource, std::priority_queue<Entry>> heaps_;
  Table<Slot, Index> wakings_;
  std::vector<Slot> woken_;
  Hits<Shortcut>& hit_;
};

}  // namespace podfit::fast

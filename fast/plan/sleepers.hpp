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

  Sleepers(OpenOrder& order, Id width, Hits<Shortcut>& hit) : order_(order), heaps_(width), hit_(hit) {}

  // Exact if the node refuses every request that sets off none of the alarms.
  void sleep(Id node, std::span<const Alarm> alarms) {
    hit_(alarms.size() == 1 ? Shortcut::Sleep : Shortcut::SleepOnSeveral);
    order_.sleep(node);
    for (const auto [resource, left] : alarms) heaps_[resource].push({left, node, grown_to(wakings_, node)});
  }

  void wake_for(Amounts demand) {
    for (Resource r = 0; r < demand.size(); ++r) {
      for (auto& heap = heaps_[r]; !heap.empty() && heap.top().left >= demand[r]; heap.pop()) {
        const Entry& entry = heap.top();
        if (entry.wakings != wakings_[entry.node]) continue;  // another alarm has gone off since
        hit_(Shortcut::Wake);
        ++wakings_[entry.node];
        order_.wake(entry.node);
      }
    }
  }

 private:
  struct Entry {
    Millis left;
    Id node;
    Id wakings;

    bool operator<(const Entry& other) const { return left < other.left; }
  };

  OpenOrder& order_;
  std::vector<std::priority_queue<Entry>> heaps_;  // by resource
  std::vector<Id> wakings_;                        // by node
  Hits<Shortcut>& hit_;
};

}  // namespace podfit::fast

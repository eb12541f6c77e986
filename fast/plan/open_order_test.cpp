#include "fast/plan/open_order.hpp"

#include <gtest/gtest.h>

#include <random>

namespace podfit::fast {
namespace {

// The same order, kept plainly.
struct PlainOrder {
  struct Node {
    Index count = 1;
    int since;
    bool awake = true;

    auto rank() const { return std::pair(count, count == 1 ? since : -since); }
  };

  template <class Accepts>
  Index find(Accepts accepts) const {
    Index best = kNone;
    for (Index id = 0; id < nodes.size(); ++id) {
      if (nodes[id].awake && accepts(id) && (best == kNone || nodes[id].rank() < nodes[best].rank())) best = id;
    }
    return best;
  }

  std::vector<Node> nodes;
};

// Scenarios seldom open the hundreds of nodes that the filter and its levels are for.
TEST(OpenOrder, FindsTheFirstNodeThatAcceptsAmongHundreds) {
  constexpr Slot kFirst{300};
  std::mt19937 random(1);
  Hits<Shortcut> hits;
  OpenOrder order(kFirst, hits);
  PlainOrder plain;
  for (int step = 0; step < 8000; ++step) {
    const auto some = static_cast<Index>(random() % (plain.nodes.size() + 1));
    if (step < 400 || step % 40 == 0) {
      order.open(Slot{kFirst + size_of(plain.nodes)});
      plain.nodes.push_back({.since = step});
    } else if (step % 4 == 0 && some < plain.nodes.size()) {
      std::exchange(plain.nodes[some].awake, !plain.nodes[some].awake) ? order.sleep(Slot{kFirst + some})
                                                                       : order.wake(Slot{kFirst + some});
    } else {
      // One node in `rare` passes the filter, and some of those accept.
      const Index rare = 1U << random() % 8;
      const Index from = step % 3 == 0 ? some : 0;
      const auto passes = [&](Index id) { return (id * 7 + some) % rare == 0; };
      const auto accepts = [&](Index id) { return id >= from && passes(id) && (id * id + step) % 5 < 2; };
      const auto tries = [&](Slot node) {
        if (accepts(node - kFirst)) return true;
        if (random() % 64 == 0 && std::exchange(plain.nodes[node - kFirst].awake, false)) order.sleep(node);
        return false;
      };
      const Slot found = order.find({}, Slot{kFirst + from}, tries, [&](Bits<Slot>& nodes) {
        for (Index id = 0; id < plain.nodes.size(); ++id) {
          if (!passes(id)) nodes.reset(Slot{kFirst + id});
        }
      });
      const Index expected = plain.find(accepts);
      ASSERT_EQ(found, expected == kNone ? Slot{kNone} : Slot{kFirst + expected}) << "at step " << step;
      if (found == kNone) continue;
      const auto again = [&](Slot node) { return node == found; };
      ASSERT_EQ(order.find(order.rank_of(found), kFirst, again, [](Bits<Slot>& /*nodes*/) {}), found);
      order.advance(found);
      plain.nodes[expected] = {plain.nodes[expected].count + 1, step};
    }
  }
}

}  // namespace
}  // namespace podfit::fast

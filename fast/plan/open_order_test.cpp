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

  Index last_ahead_of(std::pair<Index, int> rank) const {
    Index last = kNone;
    for (Index id = 0; id < nodes.size(); ++id) {
      if (nodes[id].awake && nodes[id].rank() < rank && (last == kNone || nodes[id].rank() > nodes[last].rank()))
        last = id;
    }
    return last;
  }

  std::vector<Node> nodes;
};

TEST(OpenOrder, FindsNothingBeforeANodeOpens) {
  Hits<Shortcut> hits;
  OpenOrder order(Slot{}, hits);
  EXPECT_EQ(order.find(false, Slot{}, [](Slot /*node*/) { return true; }, [](Bits<Slot>& /*nodes*/) {}), Slot{kNone});
}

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
      if (std::exchange(plain.nodes[some].awake, false)) order.sleep(Slot{kFirst + some});
    } else if (step % 50 == 1) {
      std::vector<Slot> woken;
      for (Index id = 0; id < plain.nodes.size(); ++id) {
        if (random() % 4 == 0 && !std::exchange(plain.nodes[id].awake, true)) woken.emplace_back(kFirst + id);
      }
      order.wake(woken);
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
      const Slot found = order.find(false, Slot{kFirst + from}, tries, [&](Bits<Slot>& nodes) {
        for (Index id = 0; id < plain.nodes.size(); ++id) {
          if (!passes(id)) nodes.reset(Slot{kFirst + id});
        }
      });
      const Index expected = plain.find(accepts);
      ASSERT_EQ(found, expected == kNone ? Slot{kNone} : Slot{kFirst + expected}) << "at step " << step;
      if (found == kNone) continue;
      const auto passed = plain.nodes[expected].rank();
      order.advance(found);
      plain.nodes[expected] = {plain.nodes[expected].count + 1, step};
      // The nodes on both sides of where it was may fall asleep before the next search.
      const auto is_behind = [&](Index id) { return plain.nodes[id].rank() > passed; };
      for (const Index id : {plain.last_ahead_of(passed), plain.find(is_behind)}) {
        if (step % 5 > 0 || id == kNone || id == expected) continue;
        plain.nodes[id].awake = false;
        order.sleep(Slot{kFirst + id});
      }
      const Index next = plain.find(is_behind);
      const auto any = [](Slot /*node*/) { return true; };
      ASSERT_EQ(order.find(true, kFirst, any, [](Bits<Slot>& /*nodes*/) {}), kFirst + next) << "at step " << step;
    }
  }
}

}  // namespace
}  // namespace podfit::fast

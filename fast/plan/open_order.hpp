// The open nodes that are awake, in the order of P72: by pod count, and within a count by when they reached it.
//
// Each count is a level that lists its arrivals and has a bit for each that is there and awake. A node that sleeps
// only loses its bit, so it regains its place for nothing.
#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/plan/shortcuts.hpp"
#include "fast/stable_list.hpp"

namespace podfit::fast {

class OpenOrder {
 public:
  // A node's count and its place within that, as a number that rises along the order.
  class Rank {
   public:
    Rank() = default;  // before all nodes
    Rank(Index count, Index place) : bits_(Word{count} << 32U | ~place) {}

    Index count() const { return static_cast<Index>(bits_ >> 32U); }
    Index place() const { return ~static_cast<Index>(bits_); }
    bool operator<(Rank other) const { return bits_ < other.bits_; }

   private:
    Word bits_ = 0;
  };

  // Nodes are numbered from `first`.
  OpenOrder(Slot first, Hits<Shortcut>& hit) : first_(first), hit_(hit) {}

  void open(Slot node);
  // The node has received another pod.
  void advance(Slot node);
  void sleep(Slot node);
  void wake(Slot node);

  Rank rank_of(Slot node) const { return ranks_[node - first_]; }

  // The first node that `accepts`, or kNone. It walks a few nodes, which mostly suffices, and then has `narrow` rule
  // out others in bulk. `accepts` may put its node to sleep, and must refuse those that are ranked before `start` or
  // numbered below `from`.
  template <class Accepts, class Narrow>
  Slot find(Rank start, Slot from, Accepts accepts, Narrow narrow) {
    Index steps = kWalk;
    for (Index count = busy_.next(start.count()); count != kNone; count = busy_.next(count + 1)) {
      const Slot node = by_count_[count]->find(count == start.count() ? start.place() : kNone,
                                               [&](Slot each) { return --steps == 0 || accepts(each); });
      if (node != kNone) return steps > 0 ? node : filter(count, from, accepts, narrow);
    }
    return kNone;
  }

 private:
  static constexpr Index kWalk = 5;
  static constexpr Index kFew = 16;
  static constexpr Index kSparse = 8;

  struct Level {
    // Nodes with one pod go oldest first, and others newest first. So that the highest place is always the first, the
    // place of one with one pod counts down from this.
    static constexpr Index kTop = kNone / 2;

    Index turn = 0;  // between an arrival and a place: kTop or 0
    Index size = 0;  // with the sleepers
    std::vector<Slot> arrivals;
    Bits<Index> present;  // by place
    Bits<Slot> members;   // the same nodes, by number

    Slot at(Index place) const { return arrivals[place ^ turn]; }
    template <class Test>
    Slot find(Index first_place, Test test) const {
      const Index place = present.find_last(first_place, [&](Index each) { return test(at(each)); });
      return place == kNone ? kNone : at(place);
    }
  };

  Slot node_at(Rank rank) const { return by_count_[rank.count()]->at(rank.place()); }
  Level& begin_level(Index count);
  void arrive(Slot node, Index count);
  void show(Slot node, Rank rank, Level& level);
  void hide(Slot node, Rank rank, Level& level);

  // Goes on from a count.
  template <class Accepts, class Narrow>
  [[gnu::noinline]] Slot filter(Index count, Slot from, Accepts accepts, Narrow narrow) {
    hit_(Shortcut::OpenFilter);
    candidates_.clear();
    candidates_ |= BitsView<Slot>(awake_).clipped(from / kWordBits, awake_.end_word());
    narrow(candidates_);
    if (!candidates_.more_than(kFew)) return first_by_rank(candidates_, accepts);

    hit_(Shortcut::FilterByCount);
    for (; count != kNone; count = busy_.next(count + 1)) {
      const Level& level = *by_count_[count];
      in_level_.assign_both(candidates_, level.members);
      const Slot node = in_level_.more_than(level.size / kSparse)
                            ? level.find(kNone, [&](Slot each) { return in_level_.test(each) && accepts(each); })
                            : first_by_rank(in_level_, accepts);
      if (node != kNone) return node;
    }
    return kNone;
  }

  // The first mostly accepts, so the others are not sorted until it has refused.
  template <class Accepts>
  Slot first_by_rank(const Bits<Slot>& nodes, Accepts& accepts) {
    if (nodes.empty()) return kNone;
    Rank least = rank_of(nodes.front());
    nodes.for_each([&](Slot node) { least = std::min(least, rank_of(node)); });
    if (accepts(node_at(least))) return node_at(least);
    sorted_.clear();
    nodes.for_each([&](Slot node) { sorted_.push_back(rank_of(node)); });
    std::sort(sorted_.begin(), sorted_.end());
    const auto found =
        std::find_if(sorted_.begin() + 1, sorted_.end(), [&](Rank rank) { return accepts(node_at(rank)); });
    return found == sorted_.end() ? kNone : node_at(*found);
  }

  Slot first_;
  Hits<Shortcut>& hit_;
  std::vector<Rank> ranks_;
  StableList<Level> levels_;
  std::vector<Level*> by_count_;      // null where no node has that many pods
  std::vector<Level*> spare_levels_;  // emptied ones, whose storage is used again
  Bits<Index> busy_;                  // the counts of the nodes that are awake
  Bits<Slot> awake_;
  Bits<Slot> candidates_, in_level_;
  std::vector<Rank> sorted_;
};

}  // namespace podfit::fast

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
  // Nodes are numbered from `first`.
  OpenOrder(Slot first, Hits<Shortcut>& hit) : first_(first), hit_(hit) {}

  void open(Slot node);
  // The node has received another pod.
  void advance(Slot node);
  void sleep(Slot node);
  void wake(Slot node);

  // The first node that `accepts`, or kNone. It walks a few nodes, which mostly suffices, and then has `narrow` rule
  // out others in bulk. `accepts` may put its node to sleep, and must refuse those numbered below `from`.
  template <class Accepts, class Narrow>
  Slot find(Slot from, Accepts accepts, Narrow narrow) {
    Slot node = awake_.empty() ? kNone : first_of(busy_.front());
    for (Index steps = kWalk + size_of(places_) / kNodesPerStep; steps > 0 && node != kNone; --steps) {
      if (accepts(node)) return node;
      node = after(node);
    }
    if (node == kNone) return kNone;
    hit_(Shortcut::OpenFilter);
    candidates_.clear();
    candidates_ |= BitsView<Slot>(awake_).clipped(from / kWordBits, awake_.end_word());
    narrow(candidates_);
    if (!candidates_.more_than(kFew)) return first_by_sorting(candidates_, accepts);

    hit_(Shortcut::FilterByCount);
    for (Index count = place_of(node).count; count != kNone; count = busy_.next(count + 1)) {
      const Level& level = level_of(count);
      in_level_.assign_both(candidates_, level.members);
      if (in_level_.empty()) continue;
      const bool sparse = !in_level_.more_than(level.size / kSparse);
      node = sparse ? first_by_sorting(in_level_, accepts) : first_by_walking(count, accepts);
      if (node != kNone) return node;
    }
    return kNone;
  }

 private:
  static constexpr Index kWalk = 4;
  static constexpr Index kNodesPerStep = 256;  // filtering this many costs about as much as trying one
  static constexpr Index kFew = 48;
  static constexpr Index kSparse = 8;

  struct Place {
    Index count;
    Index arrival;
  };
  struct Level {
    std::vector<Slot> arrivals;
    Bits<Index> present;  // by arrival
    Bits<Slot> members;   // the same nodes, by number
    Index size = 0;       // with the sleepers
  };

  const Place& place_of(Slot node) const { return places_[node - first_]; }
  const Level& level_of(Index count) const { return *by_count_[count]; }
  Level& begin_level(Index count);
  void arrive(Slot node, Index count);
  void show(Slot node);
  void hide(Slot node);

  // Nodes with one pod go oldest first, and others newest first.
  Slot first_of(Index count) const {
    const Level& level = level_of(count);
    return level.arrivals[count == 1 ? level.present.front() : level.present.back()];
  }
  Slot next_in_level(Slot node) const {
    const auto [count, arrival] = place_of(node);
    const Level& level = level_of(count);
    const Index next = count == 1 ? level.present.next(arrival + 1) : level.present.previous(arrival);
    return next == kNone ? kNone : level.arrivals[next];
  }
  Slot after(Slot node) const {
    if (const Slot next = next_in_level(node); next != kNone) return next;
    const Index count = busy_.next(place_of(node).count + 1);
    return count == kNone ? kNone : first_of(count);
  }

  template <class Accepts>
  Slot first_by_walking(Index count, Accepts& accepts) {
    const Level& level = level_of(count);
    const BitsView<Slot> candidates = in_level_;
    const Index arrival = level.present.find(
        count == 1, [&](Index each) { return candidates.test(level.arrivals[each]) && accepts(level.arrivals[each]); });
    return arrival == kNone ? kNone : level.arrivals[arrival];
  }

  template <class Accepts>
  Slot first_by_sorting(const Bits<Slot>& nodes, Accepts& accepts) {
    ranks_.clear();
    nodes.for_each([&](Slot node) {
      const auto [count, arrival] = place_of(node);
      ranks_.push_back(std::uint64_t{count} << 32U | (count == 1 ? arrival : ~arrival));
    });
    for (auto rank = ranks_.begin(); rank != ranks_.end(); ++rank) {
      // The first mostly accepts, so the others are not sorted until it has refused.
      if (rank == ranks_.begin()) std::iter_swap(rank, std::ranges::min_element(ranks_));
      if (rank == ranks_.begin() + 1) std::sort(rank, ranks_.end());
      const auto count = static_cast<Index>(*rank >> 32U);
      const Slot node = level_of(count).arrivals[static_cast<Index>(count == 1 ? *rank : ~*rank)];
      if (accepts(node)) return node;
    }
    return kNone;
  }

  Slot first_;
  Hits<Shortcut>& hit_;
  std::vector<Place> places_;
  StableList<Level> levels_;
  std::vector<Level*> by_count_;      // null where no node has that many pods
  std::vector<Level*> spare_levels_;  // emptied ones, whose storage is used again
  Bits<Index> busy_;                  // the counts of the nodes that are awake
  Bits<Slot> awake_;
  Bits<Slot> candidates_, in_level_;
  std::vector<std::uint64_t> ranks_;
};

}  // namespace podfit::fast

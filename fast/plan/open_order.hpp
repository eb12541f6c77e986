// The open nodes that are awake, in the order of P72: by pod count, and within a count by when they reached it.
//
// Each count is a level that lists its arrivals and has a bit for each that is there and awake. A node that sleeps
// only loses its bit, so it regains its place for nothing.
#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/plan/shortcuts.hpp"

namespace podfit::fast {

class OpenOrder {
 public:
  // Nodes are numbered from `first`.
  OpenOrder(Id first, Hits<Shortcut>& hit) : first_(first), hit_(hit) {}

  const Bits& awake() const { return awake_; }
  void open(Id node);
  // The node has received another pod.
  void advance(Id node);
  void sleep(Id node);
  void wake(Id node);

  // The first node that `accepts`, or kNone. It walks a few nodes, which mostly suffices, and then has `narrow` rule
  // out others in bulk. `accepts` may put its node to sleep, and must refuse those numbered below `from`.
  template <class Accepts, class Narrow>
  Id find(Id from, Accepts accepts, Narrow narrow) {
    std::array<Id, kWalk> walked{};
    Id node = awake_.empty() ? kNone : first_of(busy_.front());
    for (Id step = 0; step < kWalk && node != kNone; ++step) {
      if (accepts(node)) return node;
      walked[step] = node;
      node = after(node);
    }
    if (node == kNone) return kNone;
    hit_(Shortcut::OpenFilter);
    candidates_.clear();
    candidates_ |= BitsView(awake_).clipped(from / kWordBits, awake_.end_word());
    for (const Id each : walked) candidates_.reset(each);
    narrow(candidates_);
    if (!candidates_.more_than(kFew)) return first_by_sorting(candidates_, accepts);

    hit_(Shortcut::FilterByCount);
    for (Id count = place_of(node).count; count != kNone; count = busy_.next(count + 1)) {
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
  static constexpr Id kWalk = 4;
  static constexpr Id kFew = 16;
  static constexpr Id kSparse = 8;

  struct Place {
    Id count;
    Id arrival;
  };
  struct Level {
    std::vector<Id> arrivals;
    Bits present;  // by arrival
    Bits members;  // the same nodes, by number
    Id size = 0;   // with the sleepers
  };

  const Place& place_of(Id node) const { return places_[node - first_]; }
  const Level& level_of(Id count) const { return levels_[level_ids_[count]]; }
  void arrive(Id node, Id count);
  void show(Id node);
  void hide(Id node);

  // Nodes with one pod go oldest first, and others newest first.
  Id first_of(Id count) const {
    const Level& level = level_of(count);
    return level.arrivals[count == 1 ? level.present.front() : level.present.back()];
  }
  Id next_in_level(Id node) const {
    const auto [count, arrival] = place_of(node);
    const Level& level = level_of(count);
    const Id next = count == 1 ? level.present.next(arrival + 1) : level.present.previous(arrival);
    return next == kNone ? kNone : level.arrivals[next];
  }
  Id after(Id node) const {
    if (const Id next = next_in_level(node); next != kNone) return next;
    const Id count = busy_.next(place_of(node).count + 1);
    return count == kNone ? kNone : first_of(count);
  }

  template <class Accepts>
  Id first_by_walking(Id count, Accepts& accepts) {
    const Level& level = level_of(count);
    const BitsView candidates = in_level_;
    const Id arrival = level.present.find(
        count == 1, [&](Id each) { return candidates.test(level.arrivals[each]) && accepts(level.arrivals[each]); });
    return arrival == kNone ? kNone : level.arrivals[arrival];
  }

  template <class Accepts>
  Id first_by_sorting(const Bits& nodes, Accepts& accepts) {
    ranks_.clear();
    nodes.for_each([&](Id node) {
      const auto [count, arrival] = place_of(node);
      ranks_.push_back(std::uint64_t{count} << 32U | (count == 1 ? arrival : ~arrival));
    });
    for (auto rank = ranks_.begin(); rank != ranks_.end(); ++rank) {
      // The first mostly accepts, so the others are not sorted until it has refused.
      if (rank == ranks_.begin()) std::iter_swap(rank, std::ranges::min_element(ranks_));
      if (rank == ranks_.begin() + 1) std::sort(rank, ranks_.end());
      const auto count = static_cast<Id>(*rank >> 32U);
      const Id node = level_of(count).arrivals[static_cast<Id>(count == 1 ? *rank : ~*rank)];
      if (accepts(node)) return node;
    }
    return kNone;
  }

  Id first_;
  Hits<Shortcut>& hit_;
  std::vector<Place> places_;
  std::vector<Level> levels_;
  std::vector<Id> level_ids_;     // by count; kNone where no node has that many pods
  std::vector<Id> spare_levels_;  // emptied ones, whose storage is used again
  Bits busy_;                     // the counts of the nodes that are awake
  Bits awake_;
  Bits candidates_, in_level_;
  std::vector<std::uint64_t> ranks_;
};

}  // namespace podfit::fast

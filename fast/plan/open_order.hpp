// The open nodes that are awake, in the order of P72: by pod count, and within a count by when they reached it.
//
// They are one linked list, in which each count knows its last node. A node that gains a pod becomes the first of the
// next count, so it moves to just behind that one.
#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/plan/shortcuts.hpp"
#include "fast/short_list.hpp"

namespace podfit::fast {

class OpenOrder {
 public:
  // Nodes are numbered from `first`.
  OpenOrder(Slot first, Hits<Shortcut>& hit) : first_(first), hit_(hit) {}

  void open(Slot node);
  // The node has received another pod.
  void advance(Slot node);
  void sleep(Slot node);
  // They regain their places. The list is reordered.
  void wake(std::span<Slot> nodes);

  // The first node that `accepts`, or kNone. It walks a few nodes, which mostly suffices, and then has `narrow` rule
  // out others in bulk. `accepts` may put its node to sleep. It must refuse those that are numbered below `from` and,
  // with `resumes`, those that were ahead of the last node to advance.
  template <class Accepts, class Narrow>
  Slot find(bool resumes, Slot from, Accepts accepts, Narrow narrow) {
    if (links_.empty()) return kNone;
    Link link = links_[resumes ? passed_ : kEnd].next;
    for (Index steps = kWalk; link != kEnd; --steps) {
      if (steps == 0) return filter(link, from, accepts, narrow);
      const Link tried = std::exchange(link, links_[link].next);
      if (accepts(slot_of(tried))) return slot_of(tried);
    }
    return kNone;
  }

 private:
  // A node's entry in the list. Node i of the run has entry i + 1.
  using Link = Id<struct LinkKind>;
  static constexpr Link kEnd{0};  // both ends of the list; its count is 0
  static constexpr Index kWalk = 4;
  static constexpr Index kFew = 16;
  static constexpr Index kSparse = 8;

  struct Entry {
    Link previous;
    Link next;
    Index place = 0;  // rises along the nodes of one count
    Index count = 0;

    Word rank() const { return Word{count} << 32U | place; }
  };
  // The nodes of one count that are awake.
  struct Level {
    Link last = kEnd;
    Index size = 0;
    ShortList<Word, 4> members;  // a bit for each, from the word of `first_` on
  };

  Slot slot_of(Link link) const { return Slot{first_ + link - 1}; }
  Link link_of(Slot node) const { return Link{node - first_ + 1}; }
  Word rank_of(Slot node) const { return links_[link_of(node)].rank(); }
  // Puts a node, whose count is set, behind another entry.
  void insert(Slot node, Link behind);
  void remove(Slot node);

  // Goes on from an entry. Exact because `narrow` drops only nodes that would refuse, and the rest are asked in order.
  template <class Accepts, class Narrow>
  [[gnu::noinline]] Slot filter(Link link, Slot from, Accepts accepts, Narrow narrow) {
    hit_(Shortcut::OpenFilter);
    const BitsView<Slot> awake = awake_;
    candidates_.assign_both(awake, awake.clipped(from / kWordBits, awake.end_word()));
    narrow(candidates_);
    if (!candidates_.more_than(kFew)) return first_by_rank(candidates_, accepts);

    hit_(Shortcut::FilterByCount);
    while (link != kEnd) {
      const Level& level = levels_[links_[link].count];
      const Link after = links_[level.last].next;
      in_level_.assign_both(candidates_, {first_ / kWordBits, {level.members.data(), level.members.size()}});
      if (in_level_.more_than(level.size / kSparse)) {
        while (link != after) {
          const Slot node = slot_of(std::exchange(link, links_[link].next));
          if (in_level_.test(node) && accepts(node)) return node;
        }
      } else if (const Slot node = first_by_rank(in_level_, accepts); node != kNone) {
        return node;
      }
      link = after;
    }
    return kNone;
  }

  // The first mostly accepts, so the others are not sorted until it has refused.
  template <class Accepts>
  Slot first_by_rank(const Bits<Slot>& nodes, Accepts& accepts) {
    if (nodes.empty()) return kNone;
    Slot first = nodes.front();
    nodes.for_each([&, least = rank_of(first)](Slot node) mutable {
      first = rank_of(node) < least ? node : first;
      least = std::min(least, rank_of(node));
    });
    if (accepts(first)) return first;
    sorted_.clear();
    nodes.for_each([&](Slot node) { sorted_.push_back(node); });
    std::ranges::sort(sorted_, {}, [&](Slot node) { return rank_of(node); });
    const auto found = std::find_if(sorted_.begin() + 1, sorted_.end(), accepts);
    return found == sorted_.end() ? kNone : *found;
  }

  Slot first_;
  Hits<Shortcut>& hit_;
  Table<Link, Entry> links_;
  std::vector<Level> levels_;  // by count
  Index arrivals_ = 0;
  Link passed_ = kEnd;  // the entry that was just ahead of the last node to advance
  Bits<Slot> awake_;
  Bits<Slot> candidates_, in_level_;
  std::vector<Slot> sorted_;
};

}  // namespace podfit::fast

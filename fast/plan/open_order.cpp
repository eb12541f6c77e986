#include "fast/plan/open_order.hpp"

#include <cassert>

namespace podfit::fast {

// Nodes with one pod go oldest first, and others newest first.
void OpenOrder::open(Slot node) {
  if (links_.empty()) links_.emplace_back();
  links_.push_back({.place = ++arrivals_, .count = 1});
  awake_.set(node);
  insert(node, grown_to(levels_, Index{1}).last);
}

void OpenOrder::advance(Slot node) {
  assert(awake_.test(node));
  Entry& entry = links_[link_of(node)];
  grown_to(levels_, entry.count + 1);
  remove(node);
  passed_ = entry.previous;
  const Link last = levels_[entry.count++].last;
  entry.place = ~++arrivals_;
  insert(node, last != kEnd ? last : entry.previous);
}

void OpenOrder::sleep(Slot node) {
  awake_.reset(node);
  remove(node);
  if (passed_ == link_of(node)) passed_ = links_[passed_].previous;
}

// From the back, so that no node of the list is passed twice.
void OpenOrder::wake(std::span<Slot> nodes) {
  std::ranges::sort(nodes, std::greater{}, [&](Slot node) { return rank_of(node); });
  Link behind = kEnd;
  Index count = kNone;
  for (const Slot node : nodes) {
    if (const Index own = links_[link_of(node)].count; own < count) {
      for (count = own; count > 0 && levels_[count].last == kEnd;) --count;
      behind = levels_[count].last;
    }
    while (links_[behind].rank() > rank_of(node)) behind = links_[behind].previous;
    awake_.set(node);
    insert(node, behind);
  }
}

void OpenOrder::insert(Slot node, Link behind) {
  const Link link = link_of(node);
  Entry& entry = links_[link];
  entry.previous = behind;
  entry.next = std::exchange(links_[behind].next, link);
  links_[entry.next].previous = link;
  Level& level = levels_[entry.count];
  level.last = links_[entry.next].count != entry.count ? link : level.last;
  ++level.size;
  grown_to(level.members, node / kWordBits - first_ / kWordBits) |= bit_of(node);
}

void OpenOrder::remove(Slot node) {
  const Link link = link_of(node);
  const Entry entry = links_[link];
  links_[entry.previous].next = entry.next;
  links_[entry.next].previous = entry.previous;
  Level& level = levels_[entry.count];
  const Link last = level.last == link ? entry.previous : level.last;
  level.last = --level.size > 0 ? last : kEnd;
  level.members[node / kWordBits - first_ / kWordBits] ^= bit_of(node);
}

}  // namespace podfit::fast

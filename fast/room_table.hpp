#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/requests.hpp"

namespace podfit::fast {

// What nodes have left of each resource, for first-fit searches. Each block of 64 nodes keeps a bound on its members'
// room, which lets a search pass over full blocks, and a word of a bitset picks the members to look at.
class RoomTable {
 public:
  explicit RoomTable(Id width) : width_(width) {}

  Id size() const { return size_; }
  Amounts operator[](Id node) const { return {&room_[std::size_t{node} * width_], width_}; }

  void add(Amounts room) {
    if (size_ % kWordBits == 0) {
      bounds_.insert(bounds_.end(), room.begin(), room.end());
      stale_.push_back(0);
    }
    room_.insert(room_.end(), room.begin(), room.end());
    widen_bound(size_++);
  }
  // A resource that is overdrawn has none left.
  void take(Id node, Amounts demand, Id times = 1) {
    Millis* room = &room_[std::size_t{node} * width_];
    for (Resource r = 0; r < width_; ++r)
      room[r] -= static_cast<Millis>(std::min<Int128>(Int128{demand[r]} * times, room[r]));
    stale_[node / kWordBits] = 1;
  }

  // Exact because room only shrinks, so an old bound is still a bound.
  bool block_may_fit(Id block, Amounts demand) const { return fits(demand, &bounds_[std::size_t{block} * width_]); }

  // The first of a block's members in `among` that the demand fits, or kNone.
  Id first_fit(Id block, Word among, Amounts demand) {
    for (; among != 0; among &= among - 1) {
      const Id node = block * kWordBits + lowest_bit(among);
      if (fits(demand, (*this)[node].data())) return node;
    }
    if (stale_[block] != 0) tighten_bound(block);
    return kNone;
  }

 private:
  void widen_bound(Id node) {
    Millis* bound = &bounds_[std::size_t{node / kWordBits} * width_];
    for (Resource r = 0; r < width_; ++r) bound[r] = std::max(bound[r], (*this)[node][r]);
  }
  void tighten_bound(Id block) {
    std::fill_n(&bounds_[std::size_t{block} * width_], width_, 0);
    for (Id node = block * kWordBits; node < std::min(size_, (block + 1) * kWordBits); ++node) {
      if ((*this)[node][kPods] >= kOneUnit) widen_bound(node);
    }
    stale_[block] = 0;
  }

  Id width_;
  Id size_ = 0;
  std::vector<Millis> room_;
  std::vector<Millis> bounds_;
  std::vector<std::uint8_t> stale_;  // whether a block's bound could be tighter
};

}  // namespace podfit::fast

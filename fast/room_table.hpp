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
      blocks_.emplace_back();
    }
    room_.insert(room_.end(), room.begin(), room.end());
    widen_bound(size_++);
  }
  // A resource that is overdrawn has none left.
  void take(Id node, Amounts demand, Id times = 1) {
    Millis* room = &room_[std::size_t{node} * width_];
    for (Resource r = 0; r < width_; ++r)
      room[r] -= static_cast<Millis>(std::min<Int128>(Int128{demand[r]} * times, room[r]));
    blocks_[node / kWordBits].stale = true;
  }

  // Exact because room only shrinks, so an old bound is still a bound.
  bool block_may_fit(Id block, Amounts demand) const {
    return scarcer(demand) <= blocks_[block].scarcer && fits(demand, &bounds_[std::size_t{block} * width_]);
  }

  // The first of a block's members in `among` that the demand fits, or kNone.
  Id first_fit(Id block, Word among, Amounts demand) {
    for (; among != 0; among &= among - 1) {
      const Id node = block * kWordBits + lowest_bit(among);
      if (fits(demand, (*this)[node].data())) return node;
    }
    if (blocks_[block].stale) tighten_bound(block);
    return kNone;
  }

 private:
  struct Block {
    Millis scarcer = 0;  // a bound on that of its members
    bool stale = false;  // its bounds could be tighter
  };

  // The lesser of cpu and memory, at 4Gi to the core. Bounds on each alone let through a block in which some nodes have
  // only cpu left and the others only memory.
  static Millis scarcer(Amounts amounts) { return std::min(amounts[kCpu], amounts[kMemory] >> 32U); }

  void widen_bound(Id node) {
    Block& block = blocks_[node / kWordBits];
    block.scarcer = std::max(block.scarcer, scarcer((*this)[node]));
    Millis* bound = &bounds_[std::size_t{node / kWordBits} * width_];
    for (Resource r = 0; r < width_; ++r) bound[r] = std::max(bound[r], (*this)[node][r]);
  }
  void tighten_bound(Id block) {
    std::fill_n(&bounds_[std::size_t{block} * width_], width_, 0);
    blocks_[block] = {};
    for (Id node = block * kWordBits; node < std::min(size_, (block + 1) * kWordBits); ++node) {
      if ((*this)[node][kPods] >= kOneUnit) widen_bound(node);
    }
  }

  Id width_;
  Id size_ = 0;
  std::vector<Millis> room_;
  std::vector<Millis> bounds_;
  std::vector<Block> blocks_;
};

}  // namespace podfit::fast

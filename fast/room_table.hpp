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
    return fits(demand, &bounds_[std::size_t{block} * width_]) && covers(blocks_[block].frontier, corner_of(demand));
  }

  // The first of a block's members in `among` that the demand fits, or kNone.
  Id first_fit(Id block, Word among, Amounts demand) {
    if (among == 0) return kNone;
    for (; among != 0; among &= among - 1) {
      const Id node = block * kWordBits + lowest_bit(among);
      if (fits(demand, (*this)[node].data())) return node;
    }
    if (blocks_[block].stale) tighten_bound(block);
    return kNone;
  }

 private:
  struct Corner {
    Millis cpu;
    Millis memory;
  };
  // Bounds on cpu and memory alone would let through a block in which some nodes have only the one left, and some only
  // the other. So it also keeps the corners that no other covers, by falling cpu and so by rising memory.
  struct Block {
    std::vector<Corner> frontier;
    bool stale = false;  // its bounds could be tighter
  };

  static Corner corner_of(Amounts amounts) { return {amounts[kCpu], amounts[kMemory]}; }
  static bool covers(const std::vector<Corner>& frontier, Corner corner) {
    const auto first = std::ranges::find_if(frontier, [&](Corner each) { return each.memory >= corner.memory; });
    return first != frontier.end() && first->cpu >= corner.cpu;
  }
  static void extend(std::vector<Corner>& frontier, Corner corner) {
    if (covers(frontier, corner)) return;
    std::erase_if(frontier, [&](Corner each) { return each.cpu <= corner.cpu && each.memory <= corner.memory; });
    frontier.insert(std::ranges::find_if(frontier, [&](Corner each) { return each.cpu < corner.cpu; }), corner);
  }

  void widen_bound(Id node) {
    extend(blocks_[node / kWordBits].frontier, corner_of((*this)[node]));
    Millis* bound = &bounds_[std::size_t{node / kWordBits} * width_];
    for (Resource r = 0; r < width_; ++r) bound[r] = std::max(bound[r], (*this)[node][r]);
  }
  void tighten_bound(Id block) {
    std::fill_n(&bounds_[std::size_t{block} * width_], width_, 0);
    blocks_[block].frontier.clear();
    blocks_[block].stale = false;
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

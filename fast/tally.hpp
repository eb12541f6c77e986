// What one topology counter has counted, in a plan or an estimate: pods by domain or, for the hostname, by node.
//
// A placement adds to every counter that selects the pod, which is quadratic when each pod selects "all but my own
// kind". Such a counter is therefore never added to. Its tally is worked out when it is read, as the difference between
// a whole that it shares with its like and the parts that count its exceptions.
#pragma once

#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/short_list.hpp"

namespace podfit::fast {

class Tally {
 public:
  // The depth is the count on a node beyond which nothing reads it. These two keep every count, and the second also
  // lists its additions, so that a difference can catch up with it.
  static constexpr Index kExact = kNone - 1;
  static constexpr Index kOperand = kNone;

  explicit Tally(Index depth = kExact) : depth_(depth) {}
  // Starts again from an exact tally.
  void assign(const Tally& counts, Index depth);

  void add(Value domain, Index pods = 1);
  void add(Slot node, Index pods = 1);
  // Only from a tally of depth kExact.
  void remove(Value domain, Index pods = 1);
  void remove(Slot node, Index pods = 1);
  // Makes it the counts of `whole` less those of its parts. Until `assign`, every call must name the same operands.
  void subtract(const Tally& whole, std::span<const Tally* const> parts);

  Index count(Value domain) const { return domain < counts_.size() ? counts_[domain] : 0; }
  Index count(Slot node) const;
  const Bits<Value>& positive_domains() const { return positive_; }
  BitsView<Slot> nodes_above(std::size_t count) const {
    return count < layers_.size() ? BitsView<Slot>(layers_[count].nodes) : BitsView<Slot>{};
  }
  // How many domains or nodes have a pod.
  Index occupied() const { return layers_.empty() ? positive_count_ : layers_.front().size; }
  // The lowest count, if there are this many domains or nodes.
  Index lowest(Index places) const;

  bool same_counts(const Tally& other) const;

 private:
  // The lowest count above zero, and how many domains have it. With none, it is not known.
  struct Floor {
    Index count = 0;
    Index domains = 0;

    void note(Index other) {
      domains = domains * static_cast<Index>(other >= count) + static_cast<Index>(other <= count);
      count = std::min(count, other);
    }
  };
  // Nodes are many and their counts small, so layer k holds those with a count above k. A search can use that too.
  struct Layer {
    Bits<Slot> nodes;
    Index size = 0;
  };

  const Floor& find_floor() const;
  void change(Value domain, Index after);
  void change(Slot node, Index before, Index after);
  void subtract_domains(const Tally& whole, std::span<const Tally* const> parts, Index from);
  void subtract_nodes(const Tally& whole, std::span<const Tally* const> parts, Index from);

  Index depth_;
  Index positive_count_ = 0;
  ShortList<Index, 4> counts_;
  ShortList<Layer, 1> layers_;
  mutable Floor floor_;
  Bits<Value> positive_;
  std::vector<Index> additions_;  // domains or nodes, in order
  Index additions_read_ = kNone;  // of the whole, by the last subtraction
};

}  // namespace podfit::fast

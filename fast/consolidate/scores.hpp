#pragma once

#include "fast/consolidate/disruption_table.hpp"

namespace podfit::fast::consolidation {

// Whether a command saves enough for its disruption, in the eyes of the pools whose policy is Balanced (C19, C20).
class Scores {
 public:
  Scores(const Problem& problem, const DisruptionTable& table);

  // Call it after each step.
  void sum_pools();
  // Whether a node fails even as a deletion, which saves its whole price.
  bool hopeless(NodeId node) const;
  // The nodes are in order of rank, and `price` is theirs.
  bool too_low(std::span<const NodeId> nodes, double price, double saving) const;

 private:
  struct Total {
    double price = 0;
    Weight disruption = 0;
    double evictable_price = 0;
  };

  const DisruptionTable& table_;
  std::vector<Index> balanced_;  // pools
  std::vector<Total> totals_;    // by pool
};

}  // namespace podfit::fast::consolidation

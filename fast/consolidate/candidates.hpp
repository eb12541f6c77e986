// The candidates in order of rank, and how many of them each pool may give (C9 to C11).
#pragma once

#include "fast/consolidate/disruption_table.hpp"

namespace podfit::fast::consolidation {

class Candidates {
 public:
  Candidates(const Problem& problem, const DisruptionTable& nodes);

  std::vector<Allowance> allowances() const;
  // What C21 deletes, and what C22 searches, both by rank.
  std::vector<NodeId> select_empty() const;
  std::vector<NodeId> select_underutilized(std::size_t most) const;

  // Offers the non-empty candidates in the order of C23, until `take(node)` says true.
  template <class Take>
  void offer_singly(Take take) const {
    std::vector<const Ranking*> rankings;
    for (const Index pool : pools_by_name_) {
      if (allowance(pool, &NodeBudget::for_underutilized) != 0U) rankings.push_back(&pools_[pool].others);
    }
    for (std::size_t place = 0;
         std::erase_if(rankings, [&](const Ranking* each) { return each->size() == place; }), !rankings.empty();
         ++place) {
      for (const Ranking* ranking : rankings) {
        if (take((*ranking)[place].node)) return;
      }
    }
  }

  // Tell it of each change, and then have it rank the nodes again.
  void added(NodeId node);
  void changed(NodeId node);
  void removed(NodeId node);
  void rank();
  // The nodes that it has been told of since then.
  const Bits<NodeId>& unranked() const { return changed_; }

  // Throws unless it is what it would be if made afresh.
  void verify() const;

 private:
  struct Ranked {
    double price_per_disruption;
    NodeId node;

    bool operator==(const Ranked&) const = default;
  };
  using Ranking = std::vector<Ranked>;
  struct OfPool {
    Ranking empty, others;
    std::int64_t counted = 0;
    std::int64_t down = 0;

    bool operator==(const OfPool&) const = default;
  };

  void count(NodeId node, int times);
  bool outranks(const Ranked& a, const Ranked& b) const;
  std::optional<std::uint32_t> allowance(Index pool, bool NodeBudget::* applies) const;
  std::vector<NodeId> select(Ranking OfPool::* ranking, bool NodeBudget::* applies, std::size_t most) const;

  const Problem& problem_;
  const DisruptionTable& nodes_;
  std::vector<Index> pools_by_name_;
  std::vector<OfPool> pools_;
  Bits<NodeId> changed_, removed_;  // since the last ranking
};

}  // namespace podfit::fast::consolidation

#pragma once

#include "fast/plan/open_nodes.hpp"
#include "fast/plan/prepared_cluster.hpp"
#include "model/plan.hpp"

namespace podfit::fast {

// One Karpenter run (P44 to P46).
class Run {
 public:
  // Placements are appended to the list. Until the run's nodes are finished, each names its node by slot.
  Run(PreparedCluster& cluster, std::uint32_t round, std::vector<Placement>& placements);

  // Gives turns until none places a pod, and returns the pods that are left. It gives up, and returns nothing, once it
  // has opened more than `most_nodes`.
  std::vector<Queued> schedule(std::vector<Queued> queue, Index most_nodes = kNone);
  // Why a member's last turn failed. That turn came after the last placement, so it can be taken again now.
  Reason reason(const Member& member);

  const OpenNodes& open_nodes() const { return open_; }
  // Calls `visit(member, placement)` for each of its placements.
  template <class Visit>
  void for_each_placement(Visit visit) const {
    Placement* next = placements_.data() + first_placement_;
    for (const auto [member, count] : placed_) {
      for (const Placement* end = next + count; next != end; ++next) visit(member, *next);
    }
  }

 private:
  // Consecutive placements of one member's pods.
  struct Placed {
    Index member;
    Index count;
  };

  void choose_creators(const std::vector<Queued>& queue);
  void place_all(Queued& queued);
  bool take_turn(const Member& member, PodId pod);
  Attempt begin_attempt(const Member& member, Stage& stage);
  void record(const Member& member, const Attempt& attempt, Index open_node);
  Reason diagnose(const Member& member);

  PreparedCluster& cluster_;
  UsablePools& pools_;
  RunId id_;
  std::uint32_t round_;
  std::vector<Placement>& placements_;
  std::size_t first_placement_;
  std::vector<Placed> placed_;
  Topology topology_;
  OpenNodes open_;
  PairMap<> reasons_;
};

}  // namespace podfit::fast

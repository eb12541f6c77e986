// An existing node as consolidation reads it: its price, its pods, and what blocks it (C3 to C8).
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/plan/batch.hpp"
#include "check/plan/existing_nodes.hpp"
#include "model/consolidation.hpp"

namespace podfit::check {

// A pod that is bound to a node. None of this changes while it stays there.
struct BoundPod {
  BoundPod(const Pod& pod, std::string pod_name, PodId pod_id, const PodInfo& pod_info, const Holds& holds);

  std::string name;
  PodId id;  // a daemon's copy has none, and is never movable
  const PodInfo* info;
  Phase phase;
  bool resident;  // it has not finished (P39)
  bool terminating;
  bool of_daemon_set;
  bool movable;
  bool must_move;  // it leaves if its node is deleting (P20)
  double weight;
  bool annotated = false;                   // it is running, and do-not-disrupt holds it
  const DisruptionBudget* guard = nullptr;  // it is running, and this budget guards it
};

struct Block {
  VerdictReason reason;
  std::string object;
};

// What a NodeClaim's own labels say that it costs, and to which pool (C20).
struct Bill {
  Bill() = default;
  Bill(const NodeClaim& claim, const std::vector<NodePool>& pools);

  const NodePool* pool = nullptr;
  double price = 0;
};

class Member {
 public:
  // `node_pool` is the one that its label names, or null.
  Member(ExistingNode& existing, const NodePool* node_pool, std::optional<Instant> now);

  const std::vector<BoundPod>& pods() const { return pods_; }
  void add(BoundPod pod);
  void remove(PodId pod);

  bool is_managed() const { return node->claim != nullptr; }
  bool is_deleting() const { return node->state == ExistingNode::State::Deleting; }
  bool is_evictable() const { return !eviction_block(); }
  bool is_empty() const { return disruption_ == 1; }
  double disruption() const { return disruption_; }
  // Its part of its pool's disruption (C20).
  double disruption_in_pool() const { return is_evictable() ? disruption_ : disruption_of_residents_; }
  // None for a candidate.
  std::optional<Block> block() const;

  ExistingNode* node;
  const NodePool* pool;
  const InstanceType* type = nullptr;
  double price = 0;
  Bill bill;
  bool counted = false;  // by its pool's budgets (C10)
  bool waiting = false;

 private:
  std::optional<VerdictReason> eviction_block() const;
  std::optional<VerdictReason> consolidation_block() const;
  std::string at_fault(VerdictReason reason) const;

  bool started_ = false;
  std::vector<BoundPod> pods_;
  double disruption_ = 1;
  double disruption_of_residents_ = 1;
  std::optional<BoundPod> first_annotated_;
  std::optional<BoundPod> first_guarded_;
};

// The order of verdicts, which also breaks ties of rank (C9).
bool goes_before_by_name(const Member* a, const Member* b);

}  // namespace podfit::check

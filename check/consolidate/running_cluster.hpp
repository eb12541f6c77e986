// The cluster from one step of a consolidation to the next. It is set up once, and each step edits it (C24).
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "check/consolidate/member.hpp"
#include "check/plan/cluster_state.hpp"

namespace podfit::check {

class RunningCluster {
 public:
  RunningCluster(const Problem& input, const PlanSettings& result_settings);

  // The existing nodes that have not been removed, by name.
  const std::vector<Member*>& members() const { return members_; }
  // Null if there is no such node, or not at this point.
  Member* find(NodeRef ref) const;
  // Whether a node has, or once had, the name.
  bool is_taken(const std::string& name) const { return names_.contains(name); }
  const std::set<PodId>& pending() const { return pending_; }
  bool is_usable(const NodePool& pool) const;

  Allowance allowance(std::uint32_t pool) const;
  double hourly_cost() const;
  double pool_price(const NodePool& pool) const;

  // Starts or stops counting a pod for topology.
  void count(const BoundPod& pod, const Member& member, Change change);
  // These carry out a step, once its pods have been placed and are no longer counted where they were.
  Member& launch(const OpenNode& replacement, std::uint32_t step);
  void move(PodId pod, Member* from, Member* to);  // null stands for pending
  void remove(Member& member);
  // After the first pass no node is waiting (C25).
  void end_waits();

  const Problem& problem;
  const PlanSettings& settings;
  ClusterState state;

 private:
  Member& add(ExistingNode& node);

  Holds holds_;
  std::deque<Member> all_;
  std::vector<Member*> members_;
  std::vector<Bill> unlaunched_;  // of the NodeClaims without a provider id, cheapest first
  std::unordered_map<const ExistingNode*, Member*> by_node_;
  std::map<NodeRef, const ExistingNode*> replacements_;
  std::deque<std::pair<Node, NodeClaim>> replacement_objects_;
  std::set<std::string> names_;
  std::set<PodId> pending_;
};

}  // namespace podfit::check

// The cluster as a run finds it: its existing nodes, and each pod with its part in the run (P18 to P22).
// It changes only between runs: by a round (rounds.hpp) or by a step of consolidation.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ref/plan/daemons.hpp"
#include "ref/plan/existing_nodes.hpp"
#include "ref/plan/volumes.hpp"

namespace podfit::ref {

// One pod: of the input, a replica, or a daemon's copy on a launched node.
struct PodInfo {
  const PodSet* set = nullptr;  // null for a daemon's copy, which has no id
  PodId id = 0;
  std::string ns;
  std::string name;
  const PodTemplate* shape = nullptr;
  ResourceList request;
  Ports ports;
  std::vector<Claim> claims;
  bool of_daemon_set = false;
  bool of_node = false;  // a mirror pod
  bool of_stateful_set = false;
  bool terminal = false;
  bool terminating = false;
  std::optional<std::size_t> node;      // where it is bound, in ClusterState::nodes
  bool in_batch = false;                // P21: the run looks for a node for it
  bool kept_off_waiting_nodes = false;  // it keeps off nodes whose consolidateAfter has not passed (C14)
};

// What has happened to a reservation since the input.
enum class ReservationEvent : bool { Launched, Returned };

struct ClusterState {
  const Problem* problem = nullptr;
  std::vector<Daemon> daemons;
  std::vector<ExistingNode> nodes;
  std::vector<PodInfo> pods;      // by id, then the daemons' copies
  std::vector<Unplaced> ignored;  // P19: pending, but left out of the batch
  std::vector<PodId> unresolved;  // P21: displaced, but with a claim that cannot be resolved
  std::map<std::string, std::vector<ReservationEvent>> reservation_events;  // by id, in order
};

ClusterState initial_state(const Problem& problem);
// One pod of the set, bound nowhere and in no batch, and without its claims.
PodInfo pod_of(const PodSet& set, PodId id);

// P19 and P21: a pending pod joins the batch, unless it is ignored.
void add_pending(PodInfo& pod, ClusterState& state);
// P20 and P21: a pod on a deleting node joins the batch, if it is displaced and its claims can be resolved.
void add_if_displaced(PodInfo& pod, ClusterState& state);

// P19: the first of the pod's node selector entries and required expressions that is invalid, if any.
std::optional<Requirement> invalid_requirement(const PodSpec& spec, const Provider& provider);
// P39: it is bound to a node that Karpenter tracks and is not terminal, so it takes room there.
bool is_resident(const PodInfo& pod, const ClusterState& state);
// P43 and P78: the batch, in the order of the queue.
std::vector<const PodInfo*> sorted_batch(const ClusterState& state);

}  // namespace podfit::ref

// Trying a set of nodes (C14 to C19). A trial leaves the cluster as it was.
#pragma once

#include "fast/consolidate/refusals.hpp"
#include "fast/consolidate/replacement.hpp"
#include "fast/consolidate/scores.hpp"
#include "fast/consolidate/shortcuts.hpp"
#include "fast/consolidate/simulation.hpp"
#include "fast/consolidate/stranded_pods.hpp"

namespace podfit::fast::consolidation {

// A command, with what it takes to carry it out.
struct Proposal {
  struct Placed {
    Index member;
    PodId pod;
    Slot node;  // kNone for the replacement
    std::uint32_t relaxations;
  };

  std::vector<NodeId> nodes;
  std::vector<Placed> placed;
  std::vector<Queued> left;  // the pending pods that stay so
  std::optional<Replacement> replacement;
};

// Why a trial is refused, and the object at fault if there is one.
struct Objection {
  VerdictReason reason;
  std::string object;
};

class Trials {
 public:
  // `standing` is the pods of every batch.
  Trials(PreparedCluster& cluster, const DisruptionTable& table, const std::vector<Queued>& standing,
         Hits<Shortcut>& hit);

  // Call it after each change of the cluster, with the nodes that came, went, took a pod or stopped waiting.
  void cluster_changed(const Bits<NodeId>& changed);

  // With the reason for a refusal, which takes the whole run.
  std::variant<Proposal, Objection> judge(NodeId node);
  // The nodes are in order of rank.
  std::optional<Proposal> propose(std::span<const NodeId> nodes);

 private:
  std::variant<Proposal, Objection> try_nodes(std::span<const NodeId> nodes, Index most_nodes);
  // Exact because an open node never closes, so that a second one refuses the trial for one reason or another.
  Index most_useful_nodes() const { return may_discard_ ? Index{kNone} : 1; }
  std::variant<Proposal, Objection> conclude(std::span<const NodeId> nodes, const Simulation& simulation);
  std::optional<PodId> first_unschedulable(std::span<const NodeId> nodes, const Simulation& simulation,
                                           const Bits<Slot>& discarded) const;
  std::string state_signature() const;
  std::string course_of(NodeId node);

  PreparedCluster& cluster_;
  const DisruptionTable& table_;
  const std::vector<Queued>& standing_;
  Hits<Shortcut>& hit_;
  Scores scores_;
  StrandedPods stranded_;
  Refusals refusals_;
  Table<NodeId, std::string> courses_;  // of the refused trials, when verifying
  bool may_discard_;
};

}  // namespace podfit::fast::consolidation

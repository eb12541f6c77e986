#pragma once

#include <map>

#include "fast/consolidate/disruption_table.hpp"

namespace podfit::fast::consolidation {

// Remembers that a node's trial was refused, until a step changes something that the trial may have read. So a step in
// one team's pool leaves the refusals of the other teams' nodes standing.
//
// Exact because a trial reads nothing that a step can change but these, and so would take the same course again:
// - the pods of every batch, and the reservations
// - its node's pods, and the totals of that node's pool
// - the headroom of the pools in which its pods tried to open a node
// - the room, ports, volumes and counts by hostname of the nodes that its pods may use
// - the domains and counts of the nodes that its pods' other rules take in
class Refusals {
 public:
  // `standing` is the pods of every batch.
  Refusals(PreparedCluster& cluster, const DisruptionTable& table, const std::vector<Queued>& standing)
      : cluster_(cluster), table_(table), standing_(standing), standing_seen_(standing) {}

  const Bits<NodeId>& nodes() const { return refused_; }
  // Call it straight after the trial.
  void remember(NodeId node);
  // Call it after each change of the cluster, with the nodes that came, went, took a pod or stopped waiting.
  void catch_up(const Bits<NodeId>& changed);

 private:
  // The nodes whose trials have read one thing since it last changed.
  using Readers = Bits<NodeId>;

  void note_reads(NodeId reader, const PodClass& pod_class);
  void node_changed(const ExistingNode& node);
  bool reaches_past_its_labels(const ExistingNode& node) const;
  void forget(Readers& readers);

  PreparedCluster& cluster_;
  const DisruptionTable& table_;
  const std::vector<Queued>& standing_;
  std::vector<Queued> standing_seen_;
  Bits<NodeId> refused_;
  std::vector<Readers> of_pool_;
  std::map<std::pair<Tolerance, State>, Readers> of_nodes_;  // that admit both; a tolerance of kNone passes every node
};

}  // namespace podfit::fast::consolidation

#include "fast/consolidate/refusals.hpp"

namespace podfit::fast::consolidation {

void Refusals::remember(NodeId node) {
  refused_.set(node);
  grown_to(of_pool_, table_[node].pool).set(node);
  const std::vector<Member>& members = cluster_.batch.members;
  for (const MovablePod& pod : table_[node].movable) note_reads(node, *members[pod.member].pod_class);
  for (const Queued& queued : standing_) note_reads(node, *members[queued.member].pod_class);
}

// The class has every stage that the trial reached, and the first has all the rules.
void Refusals::note_reads(NodeId reader, const PodClass& pod_class) {
  for (const Stage& stage : pod_class.stages) {
    const Needs& needs = *stage.needs;
    of_nodes_[{needs.tolerance, needs.working}].set(reader);
    if (!needs.openings) continue;
    for (const Needs::Opening& opening : *needs.openings) {
      grown_to(of_pool_, cluster_.pools().ordered()[opening.pool].index).set(reader);
    }
  }
  for (const Rule& rule : pod_class.stages.front().rules) {
    if (rule.counter->is.by_node && rule.by_hostname == nullptr) continue;
    // A filter that is not about taints is the pod's node affinity.
    const bool confined = rule.counter->is.filter != kEveryNode && !rule.honor_taints;
    for (const State term : pod_class.terms->hard) of_nodes_[{kNone, confined ? term : kAnything}].set(reader);
  }
}

void Refusals::catch_up(const Bits<NodeId>& changed) {
  if (std::exchange(standing_seen_, standing_) != standing_) refused_.clear();
  changed.for_each([&](NodeId node) {
    const DisruptionInfo& info = table_[node];
    for (const Index pool : {info.pool, info.claimed.pool}) {
      if (pool != kNone) forget(grown_to(of_pool_, pool));
    }
    if (info.slot != kNone) node_changed(cluster_.existing[info.slot]);
  });
}

void Refusals::node_changed(const ExistingNode& node) {
  if (reaches_past_its_labels(node)) refused_.clear();
  for (auto& [asked, readers] : of_nodes_) {
    const auto [tolerance, state] = asked;
    if (tolerance != kNone && !cluster_.tables.taints.tolerates(tolerance, node.taints)) continue;
    if (cluster_.existing.labels().strictly_admits(node.row, state)) forget(readers);
  }
}

// Whether it may matter to a pod that its labels do not suit. A reservation's stock is every pool's. An unregistered
// node's Node has other labels, a name stands in for a missing hostname, and nodes with one hostname share their
// counts.
bool Refusals::reaches_past_its_labels(const ExistingNode& node) const {
  const Labels& labels = cluster_.existing.labels()[node.row];
  const ExistingNode& first_on_host = cluster_.existing[cluster_.existing.first_on_host(node.host)];
  return labels.contains(label::kReservationId) || node.ref.kind() == NodeRef::Kind::NodeClaim ||
         !labels.contains(label::kHostname) || first_on_host.next_on_host != kNone;
}

void Refusals::forget(Readers& readers) { refused_ -= std::exchange(readers, {}); }

}  // namespace podfit::fast::consolidation

// The verdicts and the loop (C21 to C28), on a cluster that is prepared once.
#include "fast/consolidate/candidates.hpp"
#include "fast/consolidate/trials.hpp"
#include "fast/fast.hpp"

namespace podfit::fast {
namespace consolidation {
namespace {

constexpr std::size_t kMostNodesAtOnce = 101;

class Consolidator {
 public:
  Consolidator(const Problem& problem, bool verifies)
      : problem_(problem),
        cluster_(problem, Purpose::Consolidation),
        table_(cluster_),
        candidates_(problem, table_),
        trials_(cluster_, table_, standing_, hit_) {
    cluster_.verifies = verifies;
    for (Index index = 0; index < members().size(); ++index) {
      const Member& member = members()[index];
      const NodeId node = table_.node_of(member.first);
      if (node == kNone || table_[node].slot == kNone) standing_.push_back({index, member.first, member.end});
    }
  }

  Consolidation consolidate() {
    result_.settings = problem_.plan_settings;
    result_.allowances = candidates_.allowances();
    result_.hourly_cost_before = hourly_cost();
    result_.verdicts = verdicts();
    const bool any_waiting = std::ranges::any_of(table_.by_name(), [&](NodeId node) { return table_[node].waiting; });
    result_.end = loop(any_waiting);
    result_.hourly_cost_after = hourly_cost();
    if (result_.end == LoopEnd::Settled) {
      result_.final_verdicts = result_.steps.empty() && !any_waiting ? result_.verdicts : verdicts();
    }
    return std::move(result_);
  }

  Consolidation consolidate(Stats& stats) {
    cluster_.tables.setup_seconds = &stats.setup_seconds;
    Consolidation result = consolidate();
    hit_.report(kShortcutNames, stats);
    return result;
  }

 private:
  const std::vector<Member>& members() const { return cluster_.batch.members; }

  double hourly_cost() const {
    double cost = 0;
    for (const NodeId node : table_.by_name()) cost += table_[node].price;
    return cost;
  }

  std::vector<Verdict> verdicts() {
    std::vector<Verdict> all;
    all.reserve(table_.by_name().size());
    for (const NodeId node : table_.by_name()) {
      Verdict& verdict = all.emplace_back(Verdict{.node = table_[node].ref, .price = table_[node].price});
      if (const std::optional<VerdictReason> blocked = table_.blocked(node)) {
        verdict.reason = *blocked;
        verdict.object = table_.at_fault(node, *blocked);
      } else if (table_[node].empty()) {
        verdict.reason = VerdictReason::Empty;
      } else if (auto outcome = trials_.judge(node); auto* refusal = std::get_if<Objection>(&outcome)) {
        verdict.reason = refusal->reason;
        verdict.object = std::move(refusal->object);
      } else {
        verdict.reason = VerdictReason::Underutilized;
        verdict.command = describe(std::get<Proposal>(outcome));
      }
    }
    return all;
  }

  LoopEnd loop(bool any_waiting) {
    for (bool waited = false;; waited = true) {
      if (result_.steps.size() == problem_.plan_settings.max_steps) return LoopEnd::StepLimit;
      const auto [method, proposal] = pass();
      if (proposal) {
        result_.steps.push_back({describe(*proposal), method, waited});
        if (const std::optional<LoopEnd> end = dead_end(*proposal)) return *end;
        carry_out(*proposal);
      } else if (!any_waiting) {
        return LoopEnd::Settled;
      }
      if (std::exchange(any_waiting, false)) {
        table_.end_waits();
        for (const NodeId node : table_.by_name()) candidates_.changed(node);
      }
      cluster_.commit();
      trials_.cluster_changed(candidates_.unranked());
      candidates_.rank();
      if (cluster_.verifies) candidates_.verify();
    }
  }

  std::pair<Method, std::optional<Proposal>> pass() {
    if (std::vector<NodeId> empty = candidates_.select_empty(); !empty.empty()) {
      return {Method::Empty, Proposal{.nodes = std::move(empty), .left = standing_}};
    }
    // A command for some nodes says nothing about one more or one fewer, so every size of the search is really tried.
    const std::vector<NodeId> ranked = candidates_.select_underutilized(kMostNodesAtOnce);
    std::optional<Proposal> found;
    for (std::size_t low = 2, high = ranked.size(); low <= high;) {
      const std::size_t count = (low + high) / 2;
      if (std::optional<Proposal> proposal = trials_.propose(std::span(ranked).first(count))) {
        found = std::move(proposal);
        low = count + 1;
      } else {
        high = count - 1;
      }
    }
    if (found) return {Method::MultiNode, std::move(found)};
    candidates_.offer_singly([&](NodeId node) { return (found = trials_.propose({&node, 1})).has_value(); });
    return {Method::SingleNode, std::move(found)};
  }

  DisruptionCommand describe(const Proposal& proposal) {
    DisruptionCommand command;
    std::vector<NodeId> removed = proposal.nodes;
    std::ranges::sort(removed, [this](NodeId a, NodeId b) { return table_.precedes(a, b); });
    for (const NodeId node : removed) command.removed.push_back(table_[node].ref);
    command.moves.reserve(proposal.placed.size());
    for (const auto& [member, pod, node, relaxations] : proposal.placed) {
      command.moves.push_back({pod, node == kNone ? kReplacement : cluster_.existing[node].ref, relaxations});
    }
    if (!proposal.replacement) return command;
    const auto& [pool, finish, requests, min_values_relaxed, first_price] = *proposal.replacement;
    command.replacement = NewNode{pool->index,
                                  cluster_.next_number(pool->index),
                                  1,
                                  min_values_relaxed,
                                  cluster_.finisher().resource_list(requests, finish),
                                  finish.requirements,
                                  finish.instance_types,
                                  finish.launch};
    return command;
  }

  // The two kinds of command that Karpenter would repeat for ever (C26, C27).
  std::optional<LoopEnd> dead_end(const Proposal& proposal) const {
    if (!proposal.replacement) return std::nullopt;
    const Offering* launch = launched_offering(problem_, *result_.steps.back().replacement);
    if (launch == nullptr) return LoopEnd::LaunchFails;
    const DisruptionInfo& old = table_[proposal.nodes.front()];
    if (proposal.nodes.size() == 1 && old.launched() && launch->price >= old.price) return LoopEnd::Cycle;
    return std::nullopt;
  }

  // Carries the last step out (C24).
  void carry_out(const Proposal& proposal) {
    for (const NodeId id : proposal.nodes) {
      for (const MovablePod& pod : table_[id].movable) cluster_.unbind(pod.bound);
      for (const Index bound : table_[id].unmovable) cluster_.unbind(bound);
      cluster_.remove(table_[id].slot);
    }
    const Slot launched = proposal.replacement ? launch(*proposal.replacement) : kNone;
    for (const auto& [index, pod, slot, relaxations] : proposal.placed) {
      const Member& member = members()[index];
      if (slot != kNone) cluster_.room.take(slot, member.request, member.pod_class->ports, member.mounts);
      const Slot to = slot != kNone ? slot : launched;
      cluster_.bind(member, pod, to);
      table_.add_placed(table_.in_slot(to), index, pod);
      candidates_.changed(table_.in_slot(to));
    }
    standing_ = proposal.left;
    std::vector<Move>& moves = result_.steps.back().moves;
    for (const NodeId node : proposal.nodes) remove(node, moves);
    std::ranges::sort(std::span(moves).subspan(proposal.placed.size()), {}, &Move::pod);
  }

  Slot launch(const Replacement& replacement) {
    const Index first_bound = size_of(cluster_.batch.bound);
    const NodeRef ref{NodeRef::Kind::New, size_of(result_.steps) - 1};
    const std::string name = node_name(problem_, *result_.steps.back().replacement);
    const Slot slot = cluster_.launch(*replacement.pool, replacement.finish, replacement.requests, ref, name);
    cluster_.take_number(replacement.pool->index);
    candidates_.added(table_.add_launched(slot, first_bound));
    return slot;
  }

  // Evicts the movable pods that are still there, and gives the node's reservation back.
  void remove(NodeId node, std::vector<Move>& moves) {
    for (const MovablePod& pod : table_[node].movable) {
      if (table_.node_of(pod.pod) != node) continue;
      table_.evict(pod.pod);
      moves.push_back({pod.pod});
      const Member& member = members()[pod.member];
      if (!member.pod_class->terms->ignored && cluster_.volumes.health(*member.pods) == Volumes::Health::Usable) {
        standing_.push_back({pod.member, pod.pod, pod.pod + 1});
      }
    }
    if (const std::string* reservation = table_[node].labels->find(label::kReservationId))
      cluster_.release(*reservation);
    candidates_.removed(node);
    table_.remove(node);
  }

  const Problem& problem_;
  PreparedCluster cluster_;
  DisruptionTable table_;
  Candidates candidates_;
  std::vector<Queued> standing_;  // the pods of every batch: pending ones, and those of deleting nodes
  Hits<Shortcut> hit_;
  Trials trials_;
  Consolidation result_;
};

}  // namespace
}  // namespace consolidation

Consolidation consolidate(const Problem& problem) {
  return consolidation::Consolidator(problem, kVerifies).consolidate();
}

Consolidation consolidate(const Problem& problem, Stats& stats) {
  return consolidation::Consolidator(problem, kVerifies).consolidate(stats);
}

Consolidation consolidate_and_verify(const Problem& problem) {
  return consolidation::Consolidator(problem, true).consolidate();
}

}  // namespace podfit::fast

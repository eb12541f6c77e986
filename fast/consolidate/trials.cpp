#include "fast/consolidate/trials.hpp"

#include <limits>
#include <tuple>

#include "fast/verify.hpp"

namespace podfit::fast::consolidation {
namespace {

// Whether the cut of P69 could leave a node of the pool short of its minValues.
bool may_be_discarded(const NodePool& pool) {
  return pool.catalog->size() > Finisher::kMostTypes &&
         std::ranges::any_of(pool.requirements, [](const Requirement& each) { return each.min_values > 0; });
}

}  // namespace

Trials::Trials(PreparedCluster& cluster, const DisruptionTable& table, const std::vector<Queued>& standing,
               Hits<Shortcut>& hit)
    : cluster_(cluster),
      table_(table),
      standing_(standing),
      hit_(hit),
      scores_(cluster.tables.problem, table),
      stranded_(cluster, table),
      refusals_(cluster, table, standing),
      may_discard_(std::ranges::any_of(cluster.tables.problem.pools, may_be_discarded)) {}

void Trials::cluster_changed(const Bits<NodeId>& changed) {
  scores_.sum_pools();
  stranded_.catch_up();
  refusals_.catch_up(changed);
  if (!cluster_.verifies) return;
  refusals_.nodes().for_each([&](NodeId node) {
    expect(course_of(node) == courses_[node], "a trial that is still refused would run as it did");
    expect(std::holds_alternative<Objection>(try_nodes({&node, 1}, most_useful_nodes())), "and would be refused");
  });
}

std::variant<Proposal, Objection> Trials::judge(NodeId node) { return try_nodes({&node, 1}, kNone); }

std::optional<Proposal> Trials::propose(std::span<const NodeId> nodes) {
  const NodeId first = nodes.front();
  if (nodes.size() == 1 && refusals_.nodes().test(first)) {
    hit_(Shortcut::StillRefused);
    return std::nullopt;
  }
  if (nodes.size() == 1 && stranded_.cost_too_much(first)) {
    hit_(Shortcut::Stranded);
    return std::nullopt;
  }
  std::variant<Proposal, Objection> outcome = try_nodes(nodes, most_useful_nodes());
  if (auto* proposal = std::get_if<Proposal>(&outcome)) return std::move(*proposal);
  if (nodes.size() == 1) {
    refusals_.remember(first);
    if (cluster_.verifies) grown_to(courses_, first) = course_of(first);
  }
  return std::nullopt;
}

std::variant<Proposal, Objection> Trials::try_nodes(std::span<const NodeId> nodes, Index most_nodes) {
  const NodeId first = nodes.front();
  if (nodes.size() == 1 && scores_.hopeless(first)) {
    return Objection{VerdictReason::ScoreTooLow, table_.at_fault(first, VerdictReason::ScoreTooLow)};
  }
  if (cluster_.pools().ordered().empty()) return Objection{VerdictReason::NoUsablePool};

  const std::string before = cluster_.verifies ? state_signature() : std::string();
  std::variant<Proposal, Objection> outcome = Objection{VerdictReason::SeveralNodes};
  if (const Simulation simulation(cluster_, table_, nodes, standing_, most_nodes);
      simulation.run().open_nodes().size() > most_nodes) {
    hit_(Shortcut::SecondNode);
  } else {
    outcome = conclude(nodes, simulation);
  }
  if (cluster_.verifies) {
    expect(state_signature() == before, "a trial leaves room, ports and volumes as they were");
    cluster_.verify();
  }
  return outcome;
}

std::string Trials::state_signature() const {
  Signature signature;
  cluster_.room.sign(signature);
  return std::string(std::string_view(signature.add(cluster_.existing.removals())));
}

// Where a node's trial puts each pod, and what the nodes that it opens may be.
std::string Trials::course_of(NodeId node) {
  const Simulation simulation(cluster_, table_, {&node, 1}, standing_, most_useful_nodes());
  const OpenNodes& open = simulation.run().open_nodes();
  Signature signature;
  simulation.run().for_each_placement([&](Index /*member*/, const Placement& placement) {
    const Index slot = placement.node.index();
    signature.add(placement.pod, slot < open.first_slot() ? slot : ~(slot - open.first_slot()), placement.relaxations);
  });
  for (Index id = 0; id < open.size(); ++id)
    signature.add(open[id].state, open[id].basis->first_word(), open[id].basis->words(), open[id].held);
  return std::string(std::string_view(signature));
}

std::variant<Proposal, Objection> Trials::conclude(std::span<const NodeId> nodes, const Simulation& simulation) {
  const Problem& problem = cluster_.tables.problem;
  const OpenNodes& open = simulation.run().open_nodes();
  Bits<Slot> discarded;
  Index new_nodes = 0;
  Index kept = kNone;
  for (Index id = 0; id < open.size(); ++id) {
    if (may_discard_ && cluster_.finisher().finish(open[id], open.requests(id)).discarded) {
      discarded.set(open.slot_of(id));
    } else {
      ++new_nodes;
      kept = id;
    }
  }
  if (const std::optional<PodId> pod = first_unschedulable(nodes, simulation, discarded)) {
    return Objection{VerdictReason::PodsUnschedulable, "Pod/" + full_pod_name(problem, *pod)};
  }
  if (new_nodes > 1) return Objection{VerdictReason::SeveralNodes};

  double price = 0;
  for (const NodeId node : nodes) price += table_[node].price;
  double saving = price;
  Proposal proposal;
  if (new_nodes == 1) {
    auto cut = cut_to_cheaper(cluster_, table_, nodes, price, open[kept], open.requests(kept));
    if (const auto* reason = std::get_if<VerdictReason>(&cut)) {
      const bool blames_pool = *reason == VerdictReason::MinValuesUnmet;
      return Objection{*reason, blames_pool ? "NodePool/" + problem.pools[open[kept].pool->index].meta.name : ""};
    }
    const double cost = proposal.replacement.emplace(std::get<Replacement>(std::move(cut))).first_price;
    if (cost != std::numeric_limits<double>::infinity()) saving -= cost;
  }
  if (scores_.too_low(nodes, price, saving)) {
    return Objection{VerdictReason::ScoreTooLow, table_.at_fault(nodes.front(), VerdictReason::ScoreTooLow)};
  }

  proposal.nodes.assign(nodes.begin(), nodes.end());
  proposal.left = simulation.left();
  simulation.run().for_each_placement([&](Index member, const Placement& placement) {
    const Slot slot{placement.node.index()};
    if (discarded.test(slot)) return proposal.left.push_back({member, placement.pod, placement.pod + 1});
    proposal.placed.push_back({member, placement.pod, slot < open.first_slot() ? slot : kNone, placement.relaxations});
  });
  return proposal;
}

// The first by name of the displaced pods that have no node, and of the tried nodes' pods that went to a node which is
// not initialised (C15).
std::optional<PodId> Trials::first_unschedulable(std::span<const NodeId> nodes, const Simulation& simulation,
                                                 const Bits<Slot>& discarded) const {
  const Problem& problem = cluster_.tables.problem;
  std::optional<std::tuple<std::string_view, std::string, PodId>> first;
  const auto blame = [&](PodId pod) {
    const PodSet& pods = set_of(problem, pod);
    const std::tuple<std::string_view, std::string, PodId> named{pods.meta.ns, pod_name(pods, pod), pod};
    if (!first || named < *first) first = named;
  };
  for (const Unplaced& unresolved : cluster_.batch.unresolved) blame(unresolved.pod);
  for (const NodeId node : nodes) {
    for (const MovablePod& pod : table_[node].movable) {
      if (pod.on_drain == MovablePod::OnDrain::Unresolved) blame(pod.pod);
    }
  }
  for (const Queued& queued : simulation.left()) {
    for (PodId pod = queued.first; pod < queued.end && table_.node_of(pod) != kNone; ++pod) blame(pod);
  }
  const Slot first_open = simulation.run().open_nodes().first_slot();
  simulation.run().for_each_placement([&](Index /*member*/, const Placement& placement) {
    const Slot to{placement.node.index()};
    const bool lost = discarded.test(to);
    if (!lost && (to >= first_open || cluster_.existing[to].initialized)) return;
    const NodeId from = table_.node_of(placement.pod);
    if (from != kNone && (lost || table_[from].slot != kNone)) blame(placement.pod);
  });
  return first ? std::optional(std::get<PodId>(*first)) : std::nullopt;
}

}  // namespace podfit::fast::consolidation

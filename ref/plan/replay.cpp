#include "ref/plan/replay.hpp"

#include <stdexcept>

#include "ref/plan/rounds.hpp"

namespace podfit::ref {

Replay::Replay(const Problem& problem, const Plan& plan) : plan_(plan), world_(world_of(problem)) { start_run(); }

const Run& Replay::before(std::size_t placement) {
  for (; done_ < plan_.placements.size(); ++done_) {
    const Placement& next = plan_.placements[done_];
    if (next.round > round_) next_round();
    if (done_ >= placement) break;
    repeat(next);
  }
  return *run_;
}

const Run& Replay::at_end() {
  before(plan_.placements.size());
  // A last run that placed nothing has left no trace in the plan.
  if (round_ == plan_.rounds && round_ != plan_.settings.max_rounds && scheduled_count(plan_) > 0) next_round();
  return *run_;
}

void Replay::start_run() {
  run_.emplace(world_);
  existing_.clear();
  open_.clear();
  for (ExistingNode& node : run_->existing) existing_[node.machine->ref] = &node;
}

void Replay::next_round() {
  carry_out(*run_, round_++, world_, carried_out_);
  start_run();
}

void Replay::repeat(const Placement& placement) {
  Run& run = *run_;
  Attempt attempt = first_attempt(world_.pods[placement.pod], run.problem);
  for (std::uint32_t i = 0; i < placement.relaxations; ++i) relax(attempt, run);
  const TopologyRules rules = rules_in_force(attempt, run.counters);

  const NodeRef node = placement.node;
  bool placed = false;
  if (existing_.contains(node)) {
    placed = place_on_existing(run, *existing_[node], attempt, rules);
  } else if (!open_.try_emplace(node, run.open.size()).second) {
    placed = place_on_open(run, open_[node], attempt, rules);
  } else {
    const NewNode& created =
        (node.kind() == NodeRef::Kind::New ? plan_.new_nodes : plan_.discarded_nodes).at(node.index());
    const auto pool = std::ranges::find(run.pools, created.pool, &Pool::index);
    placed = pool != run.pools.end() && place_on_new(run, *pool, attempt, rules) == Outcome::Placed;
  }
  if (!placed)
    throw std::logic_error("the rules refuse the plan's node for " + full_pod_name(run.problem, placement.pod));
}

}  // namespace podfit::ref

#include "ref/plan/run.hpp"

#include <deque>
#include <utility>

namespace podfit::ref {
namespace {

void commit(Run& run, std::size_t index, OpenNode grown, const Attempt& attempt) {
  OpenNode& node = run.open[index];
  exchange(run.stock, node.reservations, grown.reservations);
  node = std::move(grown);
  run.counters.record(*attempt.pod, node.requirements, node.pool->object->taints);
  run.placed.push_back({attempt.pod->id, attempt.relaxations, true, index});
  // P72: the node with the fewest pods is tried first, and the sort's stability settles ties.
  std::ranges::stable_sort(run.open_order, {}, [&](std::size_t i) { return run.open[i].pod_count; });
}

// P45: the first node that accepts the pod: an existing one, an open one, or a new one from each pool in turn.
Outcome make_attempt(Run& run, const Attempt& attempt) {
  const TopologyRules rules = rules_in_force(attempt, run.counters);
  for (Occupancy& occupancy : run.existing) {
    if (place_on_existing(run, occupancy, attempt, rules)) return Outcome::Placed;
  }
  for (const std::size_t index : run.open_order) {
    if (place_on_open(run, index, attempt, rules)) return Outcome::Placed;
  }
  for (Pool& pool : run.pools) {
    const Outcome outcome = pool.opens_nodes ? place_on_new(run, pool, attempt, rules) : Outcome::Failed;
    if (outcome != Outcome::Failed) return outcome;
  }
  return Outcome::Failed;
}

// P45 and P46: attempts, with one relaxation after each failure. Returns whether the pod was placed.
bool take_turn(Run& run, const PodInfo& pod) {
  // A pod that uses DRA is never placed (P22).
  if (!places_pods(run) || pod.shape->spec.uses_dra) return false;
  Attempt attempt = first_attempt(pod, run.problem);
  Outcome outcome = make_attempt(run, attempt);
  while (outcome == Outcome::Failed && relax(attempt, run)) outcome = make_attempt(run, attempt);
  return outcome == Outcome::Placed;
}

}  // namespace

bool places_pods(const Run& run) { return !run.pools.empty() || run.problem.fills_static_pools; }

Run::Run(const ClusterState& start, ReservationMode mode)
    : state(start),
      problem(*state.problem),
      pools(usable_pools(state)),
      existing(occupancies_of(state)),
      counters(state, pools),
      stock(initial_stock(pools, state)),
      reservation_mode(mode) {}

void schedule(Run& run) {
  const std::vector<const PodInfo*> batch = sorted_batch(run.state);
  std::deque<const PodInfo*> queue(batch.begin(), batch.end());
  // Once every queued pod has failed in a row, the head has failed with no placement since.
  for (std::size_t failures_in_a_row = 0; failures_in_a_row < queue.size(); queue.pop_front()) {
    const PodInfo* pod = queue.front();
    if (take_turn(run, *pod)) {
      failures_in_a_row = 0;
    } else {
      queue.push_back(pod);
      ++failures_in_a_row;
    }
  }
  run.unscheduled.assign(queue.begin(), queue.end());
}

bool relax(Attempt& attempt, const Run& run) {
  const bool some_pool_has_soft_taint = std::ranges::any_of(run.pools, [](const Pool& pool) {
    return contains(pool.object->taints, Effect::PreferNoSchedule, &Taint::effect);
  });
  return relax(attempt, some_pool_has_soft_taint, run.problem.provider);
}

std::vector<Trial> try_new_node(const Run& run, const Pool& pool, Types types, const Attempt& attempt,
                                const TopologyRules& rules) {
  return try_pod(blank_node(pool, std::move(types), run.open.size()), attempt, rules, run.stock, run.reservation_mode,
                 run.problem);
}

bool place_on_existing(Run& run, Occupancy& occupancy, const Attempt& attempt, const TopologyRules& rules) {
  // Consolidation moves no pod to a node whose consolidateAfter has yet to pass (C14).
  if (occupancy.node->waiting && attempt.pod->kept_off_waiting_nodes) return false;
  if (refusal_of(occupancy, attempt, rules, run.problem.provider)) return false;
  occupy(occupancy, *attempt.pod);
  run.counters.record(*attempt.pod, occupancy.requirements, occupancy.node->taints);
  run.placed.push_back({attempt.pod->id, attempt.relaxations, false, occupancy.index});
  return true;
}

bool place_on_open(Run& run, std::size_t index, const Attempt& attempt, const TopologyRules& rules) {
  if (!may_have_room(run.open[index], *attempt.pod)) return false;
  Trial last = std::move(try_pod(run.open[index], attempt, rules, run.stock, run.reservation_mode, run.problem).back());
  if (!last.failure) commit(run, index, std::move(last.node), attempt);
  return !last.failure;
}

Outcome place_on_new(Run& run, Pool& pool, const Attempt& attempt, const TopologyRules& rules) {
  Trial last = std::move(try_new_node(run, pool, affordable_types(pool), attempt, rules).back());
  if (last.failure) return last.failure == Reason::ReservationsExhausted ? Outcome::Deferred : Outcome::Failed;
  charge(pool, last.node.types);
  run.open_order.push_back(run.open.size());
  run.open.emplace_back();
  commit(run, run.open.size() - 1, std::move(last.node), attempt);
  return Outcome::Placed;
}

}  // namespace podfit::ref

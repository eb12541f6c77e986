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
  // P72
  std::ranges::stable_sort(run.open_order, {}, [&](std::size_t i) { return run.open[i].pod_count; });
}

// Why the attempts of a turn failed. It plays no part in any decision.
struct Diagnosis {
  bool limits_exceeded = false;
  Reason furthest_step = Reason::UntoleratedTaint;  // in the latest attempt
};

// Tries a pool that gave no node again, as if it had no limits.
void diagnose(Diagnosis& diagnosis, const Run& run, const Pool& pool, const Attempt& attempt,
              const TopologyRules& rules) {
  for (const Trial& trial : try_new_node(run, pool, pool.base_list, attempt, rules)) {
    if (trial.failure) diagnosis.furthest_step = std::max(diagnosis.furthest_step, *trial.failure);
    if (!trial.failure) diagnosis.limits_exceeded = true;
  }
}

// P45
Outcome make_attempt(Run& run, const Attempt& attempt, Diagnosis& diagnosis) {
  const TopologyRules rules = rules_in_force(attempt, run.counters);
  for (ExistingNode& node : run.existing) {
    if (place_on_existing(run, node, attempt, rules)) return Outcome::Placed;
  }
  for (const std::size_t index : run.open_order) {
    if (place_on_open(run, index, attempt, rules)) return Outcome::Placed;
  }
  Outcome outcome = Outcome::Failed;
  std::vector<const Pool*> tried;
  for (Pool& pool : run.pools) {
    if (!pool.opens_nodes || outcome == Outcome::Deferred) continue;
    outcome = place_on_new(run, pool, attempt, rules);
    if (outcome == Outcome::Placed) return outcome;
    tried.push_back(&pool);
  }
  diagnosis.furthest_step = Reason::UntoleratedTaint;
  for (const Pool* pool : tried) diagnose(diagnosis, run, *pool, attempt, rules);
  return outcome;
}

// P45 and P46: why the turn failed, or nothing if it placed the pod.
std::optional<Reason> take_turn(Run& run, const WorldPod& pod) {
  const bool some_pool_opens = std::ranges::any_of(run.pools, &Pool::opens_nodes);
  if (run.pools.empty()) return Reason::NoUsablePool;                                             // P23
  if (pod.shape->spec.uses_dra) return some_pool_opens ? Reason::UsesDra : Reason::NoUsablePool;  // P22

  Attempt attempt = first_attempt(pod, run.problem);
  Diagnosis diagnosis;
  Outcome outcome = make_attempt(run, attempt, diagnosis);
  while (outcome == Outcome::Failed && relax(attempt, run)) outcome = make_attempt(run, attempt, diagnosis);

  if (outcome == Outcome::Placed) return std::nullopt;
  if (!some_pool_opens) return Reason::NoUsablePool;
  return diagnosis.limits_exceeded ? Reason::LimitsExceeded : diagnosis.furthest_step;
}

}  // namespace

Run::Run(const World& cluster)
    : world(cluster),
      problem(*world.problem),
      pools(usable_pools(world)),
      existing(existing_nodes(world)),
      counters(world, pools),
      stock(initial_stock(pools, world)) {}

void schedule(Run& run) {
  const std::vector<const WorldPod*> batch = sorted_batch(run.world);
  std::deque<const WorldPod*> queue(batch.begin(), batch.end());
  // Once every queued pod has failed in a row, the head has failed with no placement since.
  for (std::size_t failures_in_a_row = 0; failures_in_a_row < queue.size(); queue.pop_front()) {
    const WorldPod* pod = queue.front();
    if (const std::optional<Reason> failure = take_turn(run, *pod)) {
      run.failures[pod->id] = *failure;
      queue.push_back(pod);
      ++failures_in_a_row;
    } else {
      run.failures.erase(pod->id);
      failures_in_a_row = 0;
    }
  }
}

bool relax(Attempt& attempt, const Run& run) {
  const bool some_pool_has_soft_taint = std::ranges::any_of(run.pools, [](const Pool& pool) {
    return contains(pool.object->taints, Effect::PreferNoSchedule, &Taint::effect);
  });
  return relax(attempt, some_pool_has_soft_taint, run.problem.provider);
}

std::vector<Trial> try_new_node(const Run& run, const Pool& pool, Types types, const Attempt& attempt,
                                const TopologyRules& rules) {
  return try_pod(blank_node(pool, std::move(types), run.open.size()), attempt, rules, run.stock, run.problem);
}

bool place_on_existing(Run& run, ExistingNode& node, const Attempt& attempt, const TopologyRules& rules) {
  if (refusal_of(node, attempt, rules, run.problem.provider)) return false;
  occupy(node, *attempt.pod);
  run.counters.record(*attempt.pod, node.requirements, node.machine->taints);
  run.placed.push_back({attempt.pod->id, attempt.relaxations, false, node.index});
  return true;
}

bool place_on_open(Run& run, std::size_t index, const Attempt& attempt, const TopologyRules& rules) {
  if (!may_have_room(run.open[index], *attempt.pod)) return false;
  Trial last = std::move(try_pod(run.open[index], attempt, rules, run.stock, run.problem).back());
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

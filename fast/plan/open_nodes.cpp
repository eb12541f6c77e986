#include "fast/plan/open_nodes.hpp"

namespace podfit::fast {

OpenNodes::OpenNodes(Tables& tables, const UsablePools& pools, const ExistingNodes& existing, Purpose purpose)
    : tables_(tables),
      pools_(pools),
      existing_(existing),
      first_(existing.end_id()),
      width_(tables.requests.width()),
      total_(width_),
      headroom_(pools.ordered().size()),
      sizing_(tables, pools.stock(), purpose == Purpose::Consolidation),
      order_(first_, tables.hit),
      sleepers_(order_, width_, tables.hit),
      index_(tables, nodes_, first_) {}

// Exact because a barred node stays so for the run. Without this, pods that each need a node of their own would go over
// the bits of all the nodes before them.
Slot OpenNodes::first_unbarred(const Attempt& attempt, RunId run) {
  Stage& stage = attempt.stage;
  if (std::exchange(stage.first_unbarred_run, run) != run) stage.first_unbarred = first_;
  Slot& slot = stage.first_unbarred;
  for (const Slot end = slot_of(size()); slot < end;) {
    const Word unbarred = ~attempt.topology.barred(slot / kWordBits) >> slot % kWordBits;
    if ((unbarred & 1U) != 0) return slot;
    slot = std::min(end, Slot{slot + std::min(lowest_bit(unbarred), kWordBits - slot % kWordBits)});
  }
  tables_.hit(Shortcut::AllBarred);
  return kNone;
}

Index OpenNodes::join(const Attempt& attempt, RunId run) {
  if (attempt.needs.working == kNothing || nodes_.empty()) return kNone;
  const Slot from = attempt.topology.bars_any() ? first_unbarred(attempt, run) : first_;
  if (from == kNone) return kNone;
  // A node falls asleep only on alarms that the request in hand does not set off.
  if (std::exchange(awake_for_, attempt.request) != attempt.request) sleepers_.wake_for(attempt.demand);
  // Exact because the nodes before that one refused an equal pod, and only that one has changed since.
  const bool repeats = latest_.stage == attempt.stage.id && latest_.request == attempt.request;
  if (repeats) tables_.hit(Shortcut::OpenCursor);
  const Slot slot = order_.find(
      repeats, from, [&](Slot each) { return try_node(each, attempt); },
      [&](Bits<Slot>& slots) {
        slots -= attempt.needs.refusing;
        index_.keep_possible(attempt, slots);
      });
  if (slot == kNone) return kNone;
  const bool refusals_lapse = !attempt.topology.domain_rules().empty() || sizing_.has_reservations();
  latest_ = {refusals_lapse ? kNone : attempt.stage.id, attempt.request};
  order_.advance(slot);
  return slot - first_;
}

bool OpenNodes::try_node(Slot slot, const Attempt& attempt) {
  const Index id = slot - first_;
  Needs& needs = attempt.needs;
  if (!attempt.topology.allows(slot) || needs.refusing.test(slot)) return false;
  const OpenNode& node = nodes_[id];
  if (needs.minds_taints && !tables_.taints.tolerates(needs.tolerance, node.pool->taints)) return false;
  const bool under_ceiling = is_under_ceiling(id, attempt.demand);
  if (!under_ceiling && sleeps_at_once(id, attempt.demand)) return false;

  const State joined = tables_.algebra.join(node.state, needs.working);
  if (joined == kConflict) needs.refusing.set(slot);
  if (!is_state(joined)) return false;
  bool worth_remembering = needs.alternatives != kUnconstrained;
  for (const State alternative : attempt.alternatives) {
    State state = tables_.algebra.join(joined, alternative);
    if (is_state(state)) state = attempt.topology.narrow(state);
    if (!is_state(state)) continue;
    const State before = node.state;
    if ((under_ceiling && takes_on_witness(id, state, attempt)) || takes_on_any_type(id, state, attempt)) {
      Millis* requests = row(id, kRequests).data();
      for_each_resource(width_, [&](Resource r) { requests[r] += attempt.demand[r]; });
      if (node.state != before) index_.narrowed(slot);
      return true;
    }
    worth_remembering = true;
  }
  if (worth_remembering) remember_refusal(id, joined, attempt);
  return false;
}

bool OpenNodes::is_under_ceiling(Index node, Amounts demand) {
  const Millis* requests = row(node, kRequests).data();
  const Millis* ceiling = row(node, kCeiling).data();
  Millis signs = 0;
  for_each_resource(width_, [&](Resource r) { signs |= ceiling[r] - requests[r] - demand[r]; });
  return signs >= 0;
}

// For a node that stays under its ceiling. Exact because the witnesses still serve, only a pool has minValues, and a
// node that wanted no reservation never will.
bool OpenNodes::takes_on_witness(Index id, State state, const Attempt& attempt) {
  OpenNode& node = nodes_[id];
  if (attempt.needs.ports != kNoPorts || node.wants_reservation) return false;
  if (state != node.state && (node.witness == kNone || !node.pool->catalog->serving(state).test(node.witness)))
    return false;
  tables_.hit(Shortcut::Witness);
  node.state = state;
  return true;
}

[[gnu::noinline]] bool OpenNodes::takes_on_any_type(Index id, State state, const Attempt& attempt) {
  for (Resource r{}; r < width_; ++r) total_[r] = requests(id)[r] + attempt.demand[r];
  if (sizing_.refusal(nodes_[id], state, total_, attempt.needs.ports, false)) return false;
  commit(id, attempt);
  return true;
}

// Puts the node to sleep if a bound found earlier already shows that it lacks room.
[[gnu::noinline]] bool OpenNodes::sleeps_at_once(Index node, Amounts demand) {
  const std::span<Millis> most = row(node, kMost);
  for (Resource r{}; r < width_; ++r) {
    const Sleepers::Alarm alarm{r, most[r] - requests(node)[r]};
    if (demand[r] <= alarm.left) continue;
    tables_.hit(Shortcut::SleepAtOnce);
    sleepers_.sleep(slot_of(node), {&alarm, 1});
    return true;
  }
  return false;
}

void OpenNodes::commit(Index id, const Attempt& attempt) {
  OpenNode& node = nodes_[id];
  sizing_.commit(node, row(id, kCeiling));
  if (attempt.needs.ports == kNoPorts) return;
  Bits<Type> basis = *node.basis;
  node.pool->fit->drop_clashing(basis, attempt.needs.ports);
  if (basis != *node.basis) node.basis = &bases_.emplace_back(std::move(basis));
}

// Only what fails before topology narrows the node is remembered: nothing else is sure to fail again.
[[gnu::noinline]] void OpenNodes::remember_refusal(Index id, State joined, const Attempt& attempt) {
  const OpenNode& node = nodes_[id];
  const Slot slot = slot_of(id);
  if (!is_under_ceiling(id, attempt.demand)) {
    const auto alarms = sizing_.lack(node, requests(id), attempt.demand, row(id, kMost));
    if (!alarms.empty()) return sleepers_.sleep(slot, alarms);
  }
  const auto may_serve = [&](State alternative) {
    const State state = tables_.algebra.join(joined, alternative);
    return state == kKeyUndefined ||
           (state != kConflict && sizing_.serves(node, state, requests(id), attempt.needs.ports));
  };
  if (std::ranges::any_of(attempt.alternatives, may_serve)) return;
  tables_.hit(Shortcut::RefusedForGood);
  attempt.needs.refusing.set(slot);
}

[[gnu::noinline]] const std::vector<Needs::Opening>& OpenNodes::find_openings(Needs& needs) {
  needs.openings.emplace();
  for (Index id = 0; id < pools_.ordered().size(); ++id) {
    const Pool& pool = pools_.ordered()[id];
    if (pool.fit == nullptr || !tables_.taints.tolerates(needs.tolerance, pool.taints)) continue;
    const State joined = tables_.algebra.join(pool.fresh, needs.working);
    if (is_state(joined)) needs.openings->push_back({id, joined});
  }
  return *needs.openings;
}

Headroom& OpenNodes::headroom(Index id) {
  const Pool& pool = pools_.ordered()[id];
  return headroom_[id] ? *headroom_[id] : headroom_[id].emplace(pool, existing_.headroom(pool.index), bases_);
}

// Tries a new node whose state already includes the working requirements.
OpenNodes::Outcome OpenNodes::try_new(const OpenNode& fresh, const Attempt& attempt) {
  const bool may_relax = tables_.problem.plan_settings.min_values_policy == MinValuesPolicy::BestEffort;
  const bool host_allowed = attempt.topology.allows_new_host() && !attempt.topology.hopeless();
  Outcome outcome{Reason::VolumeConflict};
  for (const State alternative : attempt.alternatives) {
    std::optional<Reason> refusal = Reason::VolumeConflict;
    if (State state = tables_.algebra.join(fresh.state, alternative); is_state(state)) {
      state = host_allowed ? attempt.topology.narrow(state) : kConflict;
      refusal = is_state(state) ? sizing_.refusal(fresh, state, attempt.demand, attempt.needs.ports, may_relax)
                                : Reason::TopologyUnsatisfied;
    }
    if (!refusal) return {};
    outcome = {std::max(outcome.refusal, refusal), refusal == Reason::ReservationsExhausted};
  }
  return outcome;
}

[[gnu::noinline, gnu::flatten]] OpenNodes::Opened OpenNodes::open(const Attempt& attempt) {
  for (const auto [pool, state] : openings(attempt.needs)) {
    OpenNode fresh{&pools_.ordered()[pool], state, &headroom(pool).affordable()};
    const Outcome outcome = try_new(fresh, attempt);
    if (outcome.deferred) return {kNone, true};
    if (outcome.refusal) continue;

    const Index id = size();
    nodes_.push_back(std::move(fresh));
    if (amounts_.size() == std::size_t{id} * kRows * width_)
      amounts_.resize(2 * amounts_.size() + std::size_t{kRows} * width_, kTooMuch);
    for_each_resource(width_, [&](Resource r) { row(id, kRequests)[r] = attempt.demand[r]; });
    commit(id, attempt);
    headroom(pool).charge(sizing_.types());
    order_.open(slot_of(id));
    latest_ = {};
    return {id};
  }
  return {};
}

OpenNodes::Diagnosis OpenNodes::diagnose(const Attempt& attempt) {
  Diagnosis diagnosis;
  const auto tolerated = [&](const Pool& pool) {
    return pool.fit != nullptr && tables_.taints.tolerates(attempt.needs.tolerance, pool.taints);
  };
  if (std::ranges::any_of(pools_.ordered(), tolerated)) diagnosis.furthest = Reason::IncompatibleRequirements;
  for (const auto [id, state] : openings(attempt.needs)) {
    const Pool& pool = pools_.ordered()[id];
    const Outcome unlimited = try_new({&pool, state, &pool.base}, attempt);
    if (!unlimited.refusal) return {.but_for_limits = true};
    diagnosis.furthest = std::max(diagnosis.furthest, *unlimited.refusal);
    // With fewer types, a node gets no further.
    diagnosis.deferred = unlimited.deferred && try_new({&pool, state, &headroom(id).affordable()}, attempt).deferred;
    if (diagnosis.deferred) break;
  }
  return diagnosis;
}

}  // namespace podfit::fast

#include "fast/plan/run.hpp"

#include "fast/plan/prefetch.hpp"

namespace podfit::fast {

Run::Run(World& world, Supply& supply, std::uint32_t round, std::vector<Placement>& placements)
    : world_(world),
      supply_(supply),
      round_(round),
      placements_(placements),
      topology_(world.context, world.counters, supply, world.fleet, world.existing.port_use()),
      open_(world.context, supply, world.fleet) {
  world.counters.start_round(round, supply);
}

void Run::choose_creators(const std::vector<Waiting>& queue) {
  for (const Waiting& waiting : queue) {
    const Member& member = world_.batch.members[waiting.member];
    for (Counter* counter : member.pod_class->rules->created) {
      const bool first = std::exchange(counter->batch_round, round_) != round_;
      if (!first && !counter->contested) continue;
      if (first) counter->batch_creator = {};
      Counters::propose(counter->batch_creator, *counter, member.pod_class->tolerance, member.pods->meta.ns,
                        [&] { return smallest_name(*member.pods, waiting.first, waiting.end); });
    }
  }
}

std::vector<Waiting> Run::schedule(std::vector<Waiting> queue) {
  if (supply_.pools().empty()) return queue;
  choose_creators(queue);
  // P44 ends the run part-way through a pass. Finishing the pass changes nothing, as its remaining turns fail again.
  for (bool placed_since_a_failure = true; placed_since_a_failure;) {
    placed_since_a_failure = false;
    std::size_t failed = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      prefetch_classes_after(queue, i, world_.batch.members);
      Waiting waiting = queue[i];
      const PodId first = waiting.first;
      place_all(waiting);
      placed_since_a_failure |= failed > 0 && waiting.first != first;
      if (waiting.first != waiting.end) queue[failed++] = waiting;
    }
    queue.resize(failed);
  }
  return queue;
}

// A failed turn changes nothing, so equal pods fail with it until the next placement.
void Run::place_all(Waiting& waiting) {
  const Member& member = world_.batch.members[waiting.member];
  PodClass& pod_class = *member.pod_class;
  const auto now = [&] { return PodClass::Failure{member.request, member.mounts, round_, placements_.size()}; };
  if (pod_class.uses_dra) return;
  if (pod_class.failure == now()) return world_.context.hit(Shortcut::EqualPodsFail);
  const PodId first = waiting.first;
  while (waiting.first != waiting.end && take_turn(member, waiting.first)) ++waiting.first;
  if (waiting.first != first) placed_.push_back({waiting.member, placements_.size()});
  if (waiting.first != waiting.end) pod_class.failure = now();
}

Attempt Run::begin_attempt(const Member& member, Stage& stage) {
  Needs& needs = *stage.needs;
  if (std::exchange(needs.round, round_) != round_) {
    world_.existing.select(needs, needs.machines);
    needs.openings.reset();
    needs.refusing.clear();
    needs.crowded.clear();
  }
  topology_.begin(stage);
  return {stage,
          needs,
          world_.volumes.states(needs.alternatives),
          member.request,
          world_.context.requests[member.request],
          member.mounts,
          topology_};
}

bool Run::take_turn(const Member& member, PodId pod) {
  PodClass& pod_class = *member.pod_class;
  for (Id relaxations = 0; Stage* stage = world_.classes.stage(pod_class, relaxations, supply_.has_soft_taints());
       ++relaxations) {
    const Attempt attempt = begin_attempt(member, *stage);
    if (topology_.hopeless()) {
      world_.context.hit(Shortcut::NoDomain);
      continue;
    }
    Slot slot = world_.existing.find(attempt, round_);
    if (slot != kNone) {
      world_.existing.take(slot, attempt);
      world_.counters.record_on_machine(*pod_class.watchers, pod_class.rules->inverse, slot);
    } else {
      OpenNodes::Opened opened{open_.join(attempt, round_)};
      if (opened.node == kNone) opened = open_.open(attempt);
      if (opened.deferred) return false;
      if (opened.node == kNone) continue;
      slot = open_.first_slot() + opened.node;
      record(member, attempt, opened.node);
    }
    placements_.push_back({pod, {NodeRef::Kind::New, slot}, round_, relaxations});
    return true;
  }
  return false;
}

void Run::record(const Member& member, const Attempt& attempt, Id open_node) {
  const OpenNode& node = open_[open_node];
  const Slot slot = open_.first_slot() + open_node;
  if (attempt.needs.ports != kNoPorts) world_.existing.port_use().take(world_.context.ports[attempt.needs.ports], slot);
  world_.counters.record_on_open_node(*member.pod_class->watchers, member.pod_class->rules->inverse, slot, node.state,
                                      node.pool->taints);
}

Reason Run::reason(const Member& member) {
  const Id known = reasons_.find(member.pod_class->id, member.request);
  if (known != kNone) return static_cast<Reason>(known);
  const Reason reason = diagnose(member);
  reasons_.insert(member.pod_class->id, member.request, static_cast<Id>(reason));
  return reason;
}

Reason Run::diagnose(const Member& member) {
  if (std::ranges::none_of(supply_.pools(), [](const Pool& pool) { return pool.fit != nullptr; }))
    return Reason::NoUsablePool;
  if (member.pod_class->uses_dra) return Reason::UsesDra;
  OpenNodes::Diagnosis last;
  for (Id relaxations = 0; !last.deferred; ++relaxations) {
    Stage* stage = world_.classes.stage(*member.pod_class, relaxations, supply_.has_soft_taints());
    if (stage == nullptr) break;
    last = open_.diagnose(begin_attempt(member, *stage));
    if (last.but_for_limits) return Reason::LimitsExceeded;
  }
  return last.furthest;
}

}  // namespace podfit::fast

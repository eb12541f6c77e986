#include "fast/plan/run.hpp"

#include "fast/plan/prefetch.hpp"

namespace podfit::fast {

Run::Run(PreparedCluster& cluster, std::uint32_t round, std::vector<Placement>& placements)
    : cluster_(cluster),
      pools_(cluster.pools()),
      id_(cluster.counters.start_run(pools_)),
      round_(round),
      placements_(placements),
      first_placement_(placements.size()),
      topology_(cluster.tables, cluster.counters, pools_, cluster.existing, cluster.room.port_use()),
      open_(cluster.tables, pools_, cluster.existing, cluster.purpose) {}

[[gnu::noinline]] void Run::choose_creators(const std::vector<Queued>& queue) {
  for (const Queued& queued : queue) {
    const Member& member = cluster_.batch.members[queued.member];
    for (Counter* counter : member.pod_class->rules->created) {
      counter->owners->add_to_batch(id_, member.pod_class->tolerance, member.pods->meta.ns,
                                    [&] { return smallest_name(*member.pods, queued.first, queued.end); });
    }
  }
}

// The usual turn compiles to one function here. What few turns call is marked `noinline`, to keep it out.
[[gnu::flatten]] std::vector<Queued> Run::schedule(std::vector<Queued> queue, Index most_nodes) {
  if (pools_.ordered().empty() && !cluster_.tables.problem.fills_static_pools) return queue;
  choose_creators(queue);
  placed_.reserve(queue.size());
  // P44 ends the run part-way through a pass. Finishing the pass changes nothing, as its remaining turns fail again.
  for (bool placed_since_a_failure = true; placed_since_a_failure;) {
    placed_since_a_failure = false;
    std::size_t failed = 0;
    for (std::size_t i = 0; i < queue.size(); ++i) {
      prefetch_turns_after(cluster_.batch.members, queue, i);
      Queued queued = queue[i];
      const PodId first = queued.first;
      place_all(queued);
      if (open_.size() > most_nodes) return {};
      placed_since_a_failure |= failed > 0 && queued.first != first;
      if (queued.first != queued.end) queue[failed++] = queued;
    }
    queue.resize(failed);
  }
  return queue;
}

// Exact because a failed turn changes nothing, so equal pods fail with it until the next placement.
void Run::place_all(Queued& queued) {
  const Member& member = cluster_.batch.members[queued.member];
  PodClass& pod_class = *member.pod_class;
  const auto now = [&] { return PodClass::Failure{member.request, member.mounts, id_, placements_.size()}; };
  if (pod_class.uses_dra) return;
  if (pod_class.failure == now()) return cluster_.tables.hit(Shortcut::EqualPodsFail);
  const PodId first = queued.first;
  while (queued.first != queued.end && take_turn(member, queued.first)) ++queued.first;
  if (queued.first != first) placed_.push_back({queued.member, queued.first - first});
  if (queued.first != queued.end) pod_class.failure = now();
}

Attempt Run::begin_attempt(const Member& member, Stage& stage) {
  Needs& needs = *stage.needs;
  if (std::exchange(needs.run, id_) != id_) {
    cluster_.room.select(needs);
    needs.openings.reset();
    needs.refusing.clear();
  }
  topology_.begin(stage);
  return {stage,
          needs,
          cluster_.volumes.states(needs.alternatives),
          member.request,
          cluster_.tables.requests[member.request],
          member.mounts,
          topology_};
}

bool Run::take_turn(const Member& member, PodId pod) {
  PodClass& pod_class = *member.pod_class;
  for (Index relaxations = 0; Stage* stage = cluster_.classes.stage(pod_class, relaxations, pools_.has_soft_taints());
       ++relaxations) {
    const Attempt attempt = begin_attempt(member, *stage);
    if (topology_.hopeless()) {  // Exact because one of its rules leaves no domain, so every node would refuse.
      cluster_.tables.hit(Shortcut::NoDomain);
      continue;
    }
    Slot slot = cluster_.room.find(attempt, id_);
    if (slot != kNone) {
      cluster_.room.take(slot, member.request, pod_class.ports, member.mounts);
      cluster_.counters.record_on_existing(*pod_class.matching, pod_class.rules->inverse, slot);
    } else {
      OpenNodes::Opened opened{open_.join(attempt, id_)};
      if (opened.node == kNone) opened = open_.open(attempt);
      if (opened.deferred) return false;
      if (opened.node == kNone) continue;
      slot = open_.slot_of(opened.node);
      record(member, attempt, opened.node);
    }
    placements_.push_back({pod, {NodeRef::Kind::New, slot}, round_, relaxations});
    return true;
  }
  return false;
}

void Run::record(const Member& member, const Attempt& attempt, Index open_node) {
  const OpenNode& node = open_[open_node];
  const Slot slot = open_.slot_of(open_node);
  if (attempt.needs.ports != kNoPorts) cluster_.room.port_use().take(cluster_.tables.ports[attempt.needs.ports], slot);
  cluster_.counters.record_on_open_node(*member.pod_class->matching, member.pod_class->rules->inverse, slot, node.state,
                                        node.pool->taints);
}

Reason Run::reason(const Member& member) {
  const Index known = reasons_.find(member.pod_class->id, member.request);
  if (known != kNone) return static_cast<Reason>(known);
  const Reason reason = diagnose(member);
  reasons_.insert(member.pod_class->id, member.request, static_cast<Index>(reason));
  return reason;
}

Reason Run::diagnose(const Member& member) {
  if (std::ranges::none_of(pools_.ordered(), [](const Pool& pool) { return pool.fit != nullptr; }))
    return Reason::NoUsablePool;
  if (member.pod_class->uses_dra) return Reason::UsesDra;
  OpenNodes::Diagnosis last;
  for (Index relaxations = 0; !last.deferred; ++relaxations) {
    Stage* stage = cluster_.classes.stage(*member.pod_class, relaxations, pools_.has_soft_taints());
    if (stage == nullptr) break;
    last = open_.diagnose(begin_attempt(member, *stage));
    if (last.but_for_limits) return Reason::LimitsExceeded;
  }
  return last.furthest;
}

}  // namespace podfit::fast

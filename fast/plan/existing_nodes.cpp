#include "fast/plan/existing_nodes.hpp"

namespace podfit::fast {

ExistingNodes::ExistingNodes(Context& context, Fleet& fleet, const Volumes& volumes, const std::vector<Daemon>& daemons,
                             const std::vector<Load>& loads)
    : context_(context),
      fleet_(fleet),
      volumes_(volumes),
      daemons_(daemons),
      room_(context.requests.width()),
      volume_limits_(fleet.size()) {
  for (const CsiNode& csi_node : context.problem.csi_nodes) {
    const Id site = fleet.site_named(csi_node.meta.name);
    if (site == kNone || fleet.site(site).machine == kNone) continue;
    for (const auto& [driver, count] : csi_node.volume_limits) {
      volume_limits_[fleet.site(site).machine].push_back({volumes.driver(driver), count});
      Bits& full = grown_to(at_limit_, volumes.driver(driver));
      if (count == 0) full.set(fleet.site(site).machine);
    }
  }
  const std::size_t width = context.requests.width();
  std::vector<Millis> residents(fleet.size() * width);
  std::vector<Millis> resident_daemons(fleet.size() * width);
  const auto row = [width](std::vector<Millis>& sums, Id machine) {
    return std::span(sums).subspan(machine * width, width);
  };
  for (const Load& load : loads) {
    accumulate(row(residents, load.machine), context.requests[load.request], load.count);
    if (load.daemon) accumulate(row(resident_daemons, load.machine), context.requests[load.request], load.count);
    port_use_.take(context.ports[load.ports], load.machine);
    mount(load.machine, load.mounts);
  }
  for (Id machine = 0; machine < fleet.size(); ++machine) {
    add_input(machine, row(residents, machine), row(resident_daemons, machine));
  }
}

bool ExistingNodes::expects(Id machine, const Daemon& daemon) {
  return context_.taints.tolerates(daemon.tolerance, fleet_[machine].taints) &&
         std::ranges::any_of(daemon.options, [&](State option) {
           return fleet_.labels().strictly_admits(fleet_[machine].row, option);
         });
}

void ExistingNodes::add_input(Id machine, Amounts residents, Amounts resident_daemons) {
  std::vector<Millis> expected(residents.size());
  for (const Daemon& daemon : daemons_) {
    if (expects(machine, daemon)) accumulate(expected, context_.requests[daemon.request]);
  }
  std::vector<Millis> room(residents.size());
  for (const auto& [name, allocatable] : *fleet_[machine].allocatable) {
    const Resource r = context_.requests.find(name);
    if (r != kNone)
      room[r] = millis(allocatable) - residents[r] - std::max<Millis>(expected[r] - resident_daemons[r], 0);
  }
  // Every pod needs a pod slot, and a node over a volume limit refuses even pods without volumes.
  if (std::ranges::any_of(volume_limits_[machine], [](const VolumeLimit& limit) { return limit.left < 0; }))
    room[kPods] = 0;
  room_.add(room);
}

void ExistingNodes::add_launched(const InstanceType& type, Amounts allocatable, Amounts used) {
  std::vector<Millis> room(used.size());
  for (Resource r = 0; r < room.size(); ++r) {
    if (type.capacity.contains(context_.requests.name(r))) room[r] = allocatable[r] - used[r];
  }
  room_.add(room);
}

void ExistingNodes::mount(Id machine, Mounts mounts) {
  if (machine >= volume_limits_.size()) return;
  for (const auto [driver, claim] : volumes_.claims(mounts)) {
    const auto limit = std::ranges::find(volume_limits_[machine], driver, &VolumeLimit::driver);
    if (limit == volume_limits_[machine].end() || !mounted_.insert(machine, claim, 0).is_new) continue;
    mounted_somewhere_.set(claim);
    if (--limit->left == 0) at_limit_[driver].set(machine);
  }
}

bool ExistingNodes::can_mount(Id machine, Mounts mounts) const {
  if (mounts == kNoMounts || machine >= volume_limits_.size()) return true;
  return std::ranges::all_of(volume_limits_[machine], [&](const VolumeLimit& limit) {
    return limit.left >= std::ranges::count_if(volumes_.claims(mounts), [&](const Volumes::Mount& mount) {
             return mount.driver == limit.driver && mounted_.find(machine, mount.claim) == kNone;
           });
  });
}

void ExistingNodes::keep_admitting(State state, Bits& machines) {
  if (state == kNothing) return machines.clear();
  for (const Constraint* constraint : context_.algebra[state]) {
    const Fleet::KeyIndex& key = fleet_.index(constraint->key);
    key.index.select(context_.algebra, *constraint, matching_);
    if (constraint->may_be_absent) matching_ |= key.undefined;
    machines &= matching_;
  }
}

void ExistingNodes::select(const Needs& needs, Bits& machines) {
  machines.clear();
  if (fleet_.size() == 0) return;
  for (const State alternative : volumes_.states(needs.alternatives)) {
    candidates_.fill(fleet_.size());
    keep_admitting(alternative, candidates_);
    machines |= candidates_;
  }
  keep_admitting(needs.working, machines);
  context_.taints.refused(needs.tolerance).for_each([&](TaintList taints) {
    if (taints < fleet_.by_taints().size()) machines -= fleet_.by_taints()[taints];
  });
}

// The first of the machines, from `from` on, that has room and is not barred; kNone if there is none.
Id ExistingNodes::next_with_room(const Bits& machines, Id from, const Attempt& attempt) {
  for (Id block = std::max(from / kWordBits, machines.first_word()); block < machines.end_word(); ++block) {
    if (const Id next = room_.next_block(block, machines.end_word(), attempt.demand); next != block) {
      context_.hit(Shortcut::FullBlock);
      block = next;
    }
    Word among = machines.word(block) & ~attempt.topology.barred(block);
    if (block == from / kWordBits) among &= ~(bit_of(from) - 1);
    if (const Id machine = room_.first_fit(block, among, attempt.demand); machine != kNone) return machine;
  }
  return kNone;
}

bool ExistingNodes::accepts_domains(Id machine, const Topology& topology) {
  return std::ranges::all_of(topology.domain_rules(), [&](const Topology::DomainRule& rule) {
    const Value domain = fleet_.value(machine, rule.key());
    return domain != kNone && domain != NodeLabels::kContradiction && topology.accepts(rule, domain);
  });
}

// Exact because a machine has one domain for each key, and because one at its limit can take no claim that is new to
// it.
void ExistingNodes::filter_candidates(const Attempt& attempt) {
  context_.hit(Shortcut::ExistingFilter);
  candidates_ = attempt.needs.machines;
  attempt.topology.keep_allowed(candidates_);
  for (const Topology::DomainRule& rule : attempt.topology.domain_rules()) {
    attempt.topology.keep_accepted(rule, fleet_.index(rule.key()).index, {}, candidates_);
  }
  for (const auto [driver, claim] : volumes_.claims(attempt.mounts)) {
    if (driver < at_limit_.size() && !mounted_somewhere_.test(claim)) candidates_ -= at_limit_[driver];
  }
}

// Walks past machines whose domains are refused, from where the last walk ended and for no more steps than filtering
// them by domain would take.
Id ExistingNodes::pass_refused_domains(Id machine, const Attempt& attempt) {
  Stage& stage = attempt.stage;
  const Bits& machines = attempt.needs.machines;
  if (attempt.topology.same_leeway(stage.leeway) && machine < stage.domain_cursor) {
    context_.hit(Shortcut::DomainCursor);
    machine = next_with_room(machines, stage.domain_cursor, attempt);
  }
  for (Id steps = attempt.topology.domain_rules().front().known_count; steps > 0; --steps) {
    if (machine == kNone || accepts_domains(machine, attempt.topology)) break;
    machine = next_with_room(machines, machine + 1, attempt);
  }
  return stage.domain_cursor = machine;
}

Id ExistingNodes::find(const Attempt& attempt, std::uint32_t round) {
  Stage& stage = attempt.stage;
  const Bits* machines = &attempt.needs.machines;
  if (machines->empty()) return kNone;
  // Exact because the cursor passes only machines that lack room or are barred, and neither lapses within a run.
  if (stage.cursor_round == round && stage.cursor_request == attempt.request) {
    context_.hit(Shortcut::ExistingCursor);
  } else {
    stage.cursor = stage.domain_cursor = 0;
    stage.cursor_round = round;
    stage.cursor_request = attempt.request;
  }
  Id machine = stage.cursor = next_with_room(*machines, stage.cursor, attempt);
  if (machine != kNone && !attempt.topology.domain_rules().empty()) machine = pass_refused_domains(machine, attempt);

  Id best = kNone;
  while (machine != kNone) {
    Id from = machine + 1;
    const bool accepts = attempt.topology.allows(machine) && accepts_domains(machine, attempt.topology) &&
                         can_mount(machine, attempt.mounts);
    if (!accepts && machines != &candidates_) {
      filter_candidates(attempt);
      machines = &candidates_;
    } else if (accepts) {
      // The input's machines are in order, but a launched one may belong anywhere among them.
      if (best == kNone || fleet_.precedes(machine, best)) best = machine;
      from = std::max(from, fleet_.input_size());
    }
    machine = from < fleet_.size() ? next_with_room(*machines, from, attempt) : kNone;
  }
  return best;
}

void ExistingNodes::take(Id machine, const Attempt& attempt) {
  room_.take(machine, attempt.demand);
  port_use_.take(context_.ports[attempt.needs.ports], machine);
  mount(machine, attempt.mounts);
}

}  // namespace podfit::fast

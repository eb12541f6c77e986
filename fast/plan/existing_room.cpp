#include "fast/plan/existing_room.hpp"

namespace podfit::fast {

ExistingRoom::ExistingRoom(Tables& tables, ExistingNodes& existing, const Volumes& volumes,
                           const std::vector<Daemon>& daemons, const std::vector<Usage>& usages)
    : tables_(tables),
      existing_(existing),
      volumes_(volumes),
      daemons_(daemons),
      room_(tables.requests.width()),
      volume_use_(tables.problem, existing, volumes) {
  const std::size_t width = tables.requests.width();
  std::vector<Millis> residents(existing.end_id() * width);
  std::vector<Millis> resident_daemons(existing.end_id() * width);
  const auto row = [width](std::vector<Millis>& sums, Slot node) {
    return std::span(sums).subspan(node * width, width);
  };
  for (const Usage& usage : usages) {
    accumulate(row(residents, usage.node), tables.requests[usage.request], usage.count);
    if (usage.daemon) accumulate(row(resident_daemons, usage.node), tables.requests[usage.request], usage.count);
    port_use_.take(tables.ports[usage.ports], usage.node);
    volume_use_.mount(usage.node, usage.mounts);
  }
  for (Slot node{}; node < existing.end_id(); ++node) {
    add_input(node, row(residents, node), row(resident_daemons, node));
  }
}

bool ExistingRoom::expects(Slot node, const Daemon& daemon) {
  return tables_.taints.tolerates(daemon.tolerance, existing_[node].taints) &&
         std::ranges::any_of(daemon.options, [&](State option) {
           return existing_.labels().strictly_admits(existing_[node].row, option);
         });
}

void ExistingRoom::add_input(Slot node, Amounts residents, Amounts resident_daemons) {
  std::vector<Millis> expected(residents.size());
  for (const Daemon& daemon : daemons_) {
    if (expects(node, daemon)) accumulate(expected, tables_.requests[daemon.request]);
  }
  std::vector<Millis> room(residents.size());
  for (const auto& [name, allocatable] : *existing_[node].allocatable) {
    const Resource r = tables_.requests.find(name);
    if (r != kNone)
      room[r] = millis(allocatable) - residents[r] - std::max<Millis>(expected[r] - resident_daemons[r], 0);
  }
  // Every pod needs a pod slot, and a node over a volume limit refuses even pods without volumes.
  if (volume_use_.is_over_a_limit(node)) room[kPods] = 0;
  room_.add(room);
}

void ExistingRoom::add_launched(const InstanceType& type, Amounts allocatable, Amounts used) {
  std::vector<Millis> room(used.size());
  for (Resource r{}; r < room.size(); ++r) {
    if (type.capacity.contains(tables_.requests.name(r))) room[r] = allocatable[r] - used[r];
  }
  ++version_;
  room_.add(room);
}

void ExistingRoom::set_waiting(Bits<Slot> nodes) {
  waiting_ = std::move(nodes);
  ++version_;
}

void ExistingRoom::keep_admitting(State state, Bits<Slot>& nodes) {
  if (state == kNothing) return nodes.clear();
  for (const Constraint* constraint : tables_.algebra[state]) {
    const ExistingNodes::KeyIndex& key = existing_.index(constraint->key);
    key.index.select(tables_.algebra, *constraint, matching_);
    if (constraint->may_be_absent) matching_ |= key.undefined;
    nodes &= matching_;
  }
}

[[gnu::noinline]] void ExistingRoom::select(Needs& needs) {
  if (std::exchange(needs.nodes_version, version_) == version_) return;
  Bits<Slot>& nodes = needs.nodes;
  nodes.clear();
  if (existing_.end_id() == 0) return;
  for (const State alternative : volumes_.states(needs.alternatives)) {
    candidates_.fill(existing_.end_id());
    keep_admitting(alternative, candidates_);
    nodes |= candidates_;
  }
  keep_admitting(needs.working, nodes);
  if (needs.avoids_waiting) nodes -= waiting_;
  tables_.taints.refused(needs.tolerance).for_each([&](TaintList taints) {
    if (taints < existing_.by_taints().size()) nodes -= existing_.by_taints()[taints];
  });
}

// The first of the nodes, from `from` on, that has room and is not barred; kNone if there is none.
Slot ExistingRoom::next_with_room(const Bits<Slot>& nodes, Slot from, const Attempt& attempt) {
  for (Index block = std::max(from / kWordBits, nodes.first_word()); block < nodes.end_word(); ++block) {
    if (const Index next = room_.next_block(block, nodes.end_word(), attempt.demand); next != block) {
      tables_.hit(Shortcut::FullBlock);
      block = next;
    }
    Word among = nodes.word(block) & ~attempt.topology.barred(block);
    if (block == from / kWordBits) among &= ~(bit_of(from) - 1);
    if (const Slot node = room_.first_fit(block, among, attempt.demand); node != kNone) return node;
  }
  return kNone;
}

bool ExistingRoom::accepts_domains(Slot node, const Topology& topology) {
  return std::ranges::all_of(topology.domain_rules(), [&](const Topology::DomainRule& rule) {
    const Value domain = existing_.value(node, rule.key());
    return domain != kNone && domain != NodeLabels::kContradiction && rule.accepts(domain);
  });
}

// Exact because an existing node has one domain for each key.
void ExistingRoom::filter_candidates(const Attempt& attempt) {
  tables_.hit(Shortcut::ExistingFilter);
  candidates_ = attempt.needs.nodes;
  attempt.topology.keep_allowed(candidates_);
  for (const Topology::DomainRule& rule : attempt.topology.domain_rules()) {
    attempt.topology.keep_accepted(rule, existing_.index(rule.key()).index, {}, candidates_);
  }
  volume_use_.drop_full(attempt.mounts, candidates_);
}

// Walks past nodes whose domains are refused, from where the last walk ended and for no more steps than filtering
// them by domain would take.
Slot ExistingRoom::pass_refused_domains(Slot node, const Attempt& attempt) {
  Stage& stage = attempt.stage;
  const Bits<Slot>& nodes = attempt.needs.nodes;
  if (attempt.topology.same_thresholds(stage.thresholds) && node < stage.domain_cursor) {
    tables_.hit(Shortcut::DomainCursor);
    node = next_with_room(nodes, stage.domain_cursor, attempt);
  }
  for (Index steps = attempt.topology.domain_rules().front().known_count; steps > 0; --steps) {
    if (node == kNone || accepts_domains(node, attempt.topology)) break;
    node = next_with_room(nodes, Slot{node + 1}, attempt);
  }
  return stage.domain_cursor = node;
}

[[gnu::noinline]] Slot ExistingRoom::search(const Attempt& attempt, RunId run) {
  Stage& stage = attempt.stage;
  const Bits<Slot>* nodes = &attempt.needs.nodes;
  // Exact because the cursor passes only nodes that lack room or are barred, and neither lapses within a run.
  if (stage.cursor_run == run && stage.cursor_request == attempt.request) {
    tables_.hit(Shortcut::ExistingCursor);
  } else {
    stage.cursor = stage.domain_cursor = {};
    stage.cursor_run = run;
    stage.cursor_request = attempt.request;
  }
  Slot node = stage.cursor = next_with_room(*nodes, stage.cursor, attempt);
  if (node != kNone && !attempt.topology.domain_rules().empty()) node = pass_refused_domains(node, attempt);

  Slot best = kNone;
  while (node != kNone) {
    Slot from = Slot{node + 1};
    const bool accepts = attempt.topology.allows(node) && accepts_domains(node, attempt.topology) &&
                         volume_use_.can_mount(node, attempt.mounts);
    if (!accepts && nodes != &candidates_) {
      filter_candidates(attempt);
      nodes = &candidates_;
    } else if (accepts) {
      // The input's nodes are in order, but a launched one may belong anywhere among them.
      if (best == kNone || existing_.precedes(node, best)) best = node;
      from = std::max(from, existing_.input_end());
    }
    node = from < existing_.end_id() ? next_with_room(*nodes, from, attempt) : kNone;
  }
  return best;
}

bool ExistingRoom::fits_elsewhere(Request request, Slot node) {
  const Amounts demand = tables_.requests[request];
  const Index end = words_for(room_.end_id());
  for (Index block = 0; (block = room_.next_block(block, end, demand)) < end; ++block) {
    Word among = block == room_.end_id() / kWordBits ? bit_of(room_.end_id()) - 1 : ~Word{0};
    if (block == node / kWordBits) among &= ~bit_of(node);
    if (room_.first_fit(block, among, demand) != kNone) return true;
  }
  return false;
}

[[gnu::noinline]] void ExistingRoom::take(Slot node, Request request, PortSet ports, Mounts mounts) {
  room_.take(node, tables_.requests[request]);
  port_use_.take(tables_.ports[ports], node);
  volume_use_.mount(node, mounts);
}

// Exact because the pod fitted, and no other pod on the node had one of its ports.
void ExistingRoom::give_back(Slot node, Request request, PortSet ports, Mounts mounts) {
  port_use_.give_back(tables_.ports[ports], node);
  if (node >= room_.end_id()) return;
  room_.give_back(node, tables_.requests[request]);
  volume_use_.unmount(node, mounts);
}

void ExistingRoom::sign(Signature& signature) const {
  for (Slot node{}; node < room_.end_id(); ++node) volume_use_.sign(signature.add(room_[node]), node);
  for (Port port{}; port < tables_.ports.size(); ++port) {
    signature.add(port_use_.holders(port).first_word, port_use_.holders(port).words);
  }
}

}  // namespace podfit::fast

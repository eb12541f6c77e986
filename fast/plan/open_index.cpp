#include "fast/plan/open_index.hpp"

namespace podfit::fast {

void OpenIndex::enter(KeyIndex& index, Slot slot, const Constraint* constraint) {
  if (constraint == nullptr) index.undefined.set(slot);
  if (constraint == nullptr || !constraint->finite || constraint->may_be_absent) {
    index.undecided.set(slot);
  } else {
    index.finite.add(slot, constraint->values);
  }
}

// Its work is put off until a filter needs it: most nodes narrow once, soon after they open.
OpenIndex::KeyIndex& OpenIndex::index(Key key) {
  const auto known = std::ranges::find(indexes_, key, &KeyIndex::key);
  KeyIndex& index = known != indexes_.end() ? *known : indexes_.emplace_back(KeyIndex{key});
  const auto constraint_of = [&](Index node) { return tables_.algebra.find(nodes_[node].state, key); };
  for (; index.narrowings_read < narrowings_.size(); ++index.narrowings_read) {
    const Slot slot = narrowings_[index.narrowings_read];
    const Index node = slot - first_;
    if (node >= index.entered.size() || index.entered[node] == constraint_of(node)) continue;
    const Constraint* old = std::exchange(index.entered[node], constraint_of(node));
    if (old != nullptr && old->finite) index.finite.remove(slot, old->values);
    index.undecided.reset(slot);
    index.undefined.reset(slot);
    enter(index, slot, index.entered[node]);
  }
  for (Index node = size_of(index.entered); node < nodes_.size(); ++node) {
    enter(index, Slot{first_ + node}, index.entered.emplace_back(constraint_of(node)));
  }
  return index;
}

// With `needs_keys`, a custom key that must be present must also be defined already.
void OpenIndex::keep_agreeing(State state, bool needs_keys, Bits<Slot>& slots) {
  for (const Constraint* constraint : tables_.algebra[state]) {
    if (slots.empty()) return;
    const KeyIndex& key = index(constraint->key);
    key.finite.select(tables_.algebra, *constraint, matching_);
    matching_ |= slots.overlap(key.undecided);
    slots &= matching_;
    if (needs_keys && !constraint->may_be_absent && !tables_.algebra.well_known(key.key)) slots -= key.undefined;
  }
}

void OpenIndex::keep_tolerated(Tolerance tolerance, Bits<Slot>& slots) {
  auto& [untolerated, nodes_read] = grown_to(by_tolerance_, tolerance);
  for (; nodes_read < nodes_.size(); ++nodes_read) {
    if (!tables_.taints.tolerates(tolerance, nodes_[nodes_read].pool->taints))
      untolerated.set(Slot{first_ + nodes_read});
  }
  slots -= untolerated;
}

[[gnu::noinline]] void OpenIndex::keep_possible(const Attempt& attempt, Bits<Slot>& slots) {
  attempt.topology.keep_allowed(slots);
  if (attempt.needs.minds_taints) keep_tolerated(attempt.needs.tolerance, slots);
  keep_agreeing(attempt.needs.working, true, slots);
  if (attempt.alternatives.size() == 1) keep_agreeing(attempt.alternatives.front(), false, slots);
  for (const Topology::DomainRule& rule : attempt.topology.domain_rules()) {
    if (slots.empty()) return;
    const KeyIndex& key = index(rule.key());
    attempt.topology.keep_accepted(rule, key.finite, key.undecided, slots);
  }
}

}  // namespace podfit::fast

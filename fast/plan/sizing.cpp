#include "fast/plan/sizing.hpp"

#include "fast/sorted.hpp"

namespace podfit::fast {

// Exact because requirements only narrow and requests only grow: a type that serves a node now served it all along.
void Sizing::surviving(const OpenNode& node, State state, Amounts requests, Bits<Type>& types) {
  node.pool->fit->select_fitting(*node.basis, node.pool->catalog->serving(state), requests, types);
}

std::optional<Reason> Sizing::refusal(const OpenNode& node, State state, Amounts requests, PortSet ports,
                                      bool may_relax) {
  find_types(node, state, requests, ports);
  if (types_.empty()) return Reason::NoInstanceTypeFits;
  state_ = state;
  if (!meet_min_values(*node.pool->catalog, may_relax)) return Reason::MinValuesUnmet;
  if (!reserve(node)) return Reason::ReservationsExhausted;
  succeeded_ = true;
  return std::nullopt;
}

void Sizing::find_types(const OpenNode& node, State state, Amounts requests, PortSet ports) {
  succeeded_ = false;
  surviving(node, state, requests, types_);
  node.pool->fit->drop_clashing(types_, ports);
}

bool Sizing::meet_min_values(CatalogIndex& catalog, bool may_relax) {
  Algebra& algebra = tables_.algebra;
  witnesses_.clear();
  relaxed_ = false;
  for (const Constraint* constraint : algebra[state_]) {
    if (constraint->min_values == 0) continue;
    const int count = catalog.count_values(*constraint, types_, witnesses_);
    if (count >= constraint->min_values) continue;
    if (!may_relax) return false;
    Constraint lowered = *constraint;
    lowered.min_values = count;
    state_ = algebra.with(state_, algebra.intern(std::move(lowered)));
    relaxed_ = true;
  }
  return true;
}

// Finds the reservations that the node can hold, and says whether those will do (P67).
bool Sizing::reserve(const OpenNode& node) {
  const CatalogIndex& catalog = *node.pool->catalog;
  wants_ = !node.held.empty();
  obtainable_.clear();
  for (const Index id : catalog.reserved_groups()) {
    const CatalogIndex::OfferingGroup& group = catalog.groups()[id];
    if (!types_.intersects(group.types) || !catalog.admits(state_, group)) continue;
    wants_ = true;
    if (stock_[group.reservation] > 0 || has(node.held, group.reservation)) obtainable_.push_back(group.reservation);
  }
  return falls_back_ || !wants_ || !obtainable_.empty();
}

void Sizing::commit(OpenNode& node, std::span<Millis> ceiling) {
  assert(succeeded_);
  node.state = state_;
  node.min_values_relaxed |= relaxed_;
  node.wants_reservation = wants_;
  sort_unique(obtainable_);
  for (const Reservation id : node.held) ++stock_[id];
  for (const Reservation id : obtainable_) --stock_[id];
  node.held = obtainable_;

  const FitTable& fit = *node.pool->fit;
  node.witness = witnesses_.empty() ? types_.front() : kNone;
  for_each_resource(ceiling.size(), [&, room = fit.room(types_.front())](Resource r) { ceiling[r] = room[r]; });
  witnesses_.for_each([&](Type type) {
    for (Resource r{}; r < ceiling.size(); ++r) ceiling[r] = std::min(ceiling[r], fit.room(type)[r]);
  });
}

bool Sizing::suffice(const OpenNode& node, const Bits<Type>& types) const {
  return !types.empty() && node.pool->catalog->meets_min_values(node.state, types);
}

bool Sizing::serves(const OpenNode& node, State state, Amounts requests, PortSet ports) {
  find_types(node, state, requests, ports);
  return suffice(node, types_);
}

std::span<const Sleepers::Alarm> Sizing::lack(const OpenNode& node, Amounts requests, Amounts demand,
                                              std::span<Millis> most) {
  FitTable& fit = *node.pool->fit;
  find_types(node, node.state, requests, kNoPorts);
  alarms_.clear();
  // Best is one resource that every type lacks.
  for (Resource r{}; r < demand.size(); ++r) {
    if (demand[r] == 0 || types_.intersects(fit.ladder(r).at_least(requests[r] + demand[r]))) continue;
    most[r] = fit.ladder(r).most(types_);
    if (alarms_.empty()) alarms_.push_back({r, most[r] - requests[r]});
  }
  if (!alarms_.empty()) return alarms_;
  // Otherwise take away, resource by resource, the types that lack it, until the rest do not suffice. They stay away
  // while requests exceed what any of them has left.
  for (Resource r{}; r < demand.size(); ++r) {
    if (demand[r] == 0) continue;
    lacking_ = types_;
    lacking_ -= fit.ladder(r).at_least(requests[r] + demand[r]);
    if (lacking_.empty()) continue;
    alarms_.push_back({r, fit.ladder(r).most(lacking_) - requests[r]});
    types_ -= lacking_;
    if (!suffice(node, types_)) return alarms_;
  }
  return {};
}

}  // namespace podfit::fast

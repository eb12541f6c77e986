#include "fast/plan/counters.hpp"

#include "fast/sorted.hpp"

namespace podfit::fast {

Filter Counters::filter(std::vector<State> options, Tolerance tolerance) {
  sort_unique(options);
  if (has(options, kAnything)) options.clear();
  if (options.empty() && tolerance == kNone) return kEveryNode;
  const auto [id, is_new] = filter_ids_.intern(signature_.restart().add(options, tolerance));
  if (is_new) filters_.push_back({std::move(options), tolerance});
  return id + 1;
}

std::pair<Counter&, bool> Counters::intern(RuleType type, Key key, Selection selection, Filter filter,
                                           bool is_operand) {
  const auto [id, is_new] = counter_ids_.intern(signature_.restart().add(type, key, selection, filter, is_operand));
  if (is_new) counters_.push_back({.type = type, .key = key, .selection = selection, .filter = filter});
  return {counters_[id], is_new};
}

void Counters::watch(Counter& counter) {
  selections_.list(counter.selection);
  grown_to(by_selection_, counter.selection).push_back(&counter);
}

Counter& Counters::operand(RuleType type, Key key, Selection selection, Filter filter) {
  const auto [counter, is_new] = intern(type, key, selection, filter, true);
  counter.is_operand = true;
  counter.depth = kWholeDepth;
  if (is_new) watch(counter);
  return counter;
}

std::pair<Counter&, bool> Counters::owned(RuleType type, Key key, Selection selection, Filter filter, Tolerance owner) {
  const auto [counter, is_new] = intern(type, key, selection, filter, false);
  if (is_new) counter.owner_tolerance = owner;
  counter.contested |= owner != counter.owner_tolerance;
  return {counter, is_new};
}

Counter& Counters::add(RuleType type, Key key, Selection selection, Filter filter, Tolerance owner) {
  const auto [counter, is_new] = owned(type, key, selection, filter, owner);
  if (!is_new) return counter;
  if (const auto split = selections_.split(selection)) {
    counter.difference = std::make_unique<Counter::Difference>(Counter::Difference{
        &operand(type, key, split->whole, filter), {&operand(type, key, split->exceptions, filter)}});
  } else {
    watch(counter);
  }
  return counter;
}

void Counters::add_inverse(Key key, Selection selection, Tolerance owner, CounterList& list) {
  const auto split = selections_.split(selection);
  if (!split) {
    const auto [counter, is_new] = owned(RuleType::Inverse, key, selection, kEveryNode, owner);
    if (is_new) watch(counter);
    return list.push_back(&counter);
  }
  const std::array operands{&operand(RuleType::Inverse, key, split->whole, kEveryNode),
                            &operand(RuleType::Inverse, key, split->exceptions, kEveryNode)};
  list.insert(list.end(), operands.begin(), operands.end());
  if (key == kHostname) return;
  const auto [term, is_new] = owned(RuleType::Inverse, key, selection, kEveryNode, owner);
  list.push_back(&term);
  if (!is_new) return;
  for (Counter* each : operands) {
    if (!each->terms) each->terms = std::make_unique<Counter::Terms>();
    each->terms->all.push_back(&term);
  }
}

// One counter stands for all the terms with one whole: their owners, less those for which the pods are an exception.
void Counters::add_inverse_differences(Watchers& watchers, const CounterList& operands) {
  for (Counter* whole : operands) {
    if (selections_.whole_of(whole->selection) != kNone) continue;
    Counter& counter = inverse_differences_.emplace_back(Counter{RuleType::Inverse, whole->key, kNone, kEveryNode});
    counter.difference = std::make_unique<Counter::Difference>(Counter::Difference{whole});
    if (whole->terms) counter.terms = std::make_unique<Counter::Terms>();
    for (Counter* part : operands) {
      if (part->key == whole->key && selections_.whole_of(part->selection) == whole->selection) {
        counter.difference->parts.push_back(part);
      }
    }
    watchers.inverse.push_back(&counter);
  }
}

const Counters::Watchers& Counters::watchers(Audience audience) {
  Watchers& watchers = grown_to(watchers_, audience);
  if (std::exchange(watchers.audience, audience) == audience) return watchers;
  watchers.recording.reserve(selections_.members(audience).size());
  CounterList inverse_operands;
  for (const Selection selection : selections_.members(audience)) {
    const bool null = selections_.is_null(selection);
    for (Counter* counter : grown_to(by_selection_, selection)) {
      if (counter->type != RuleType::Inverse) {
        (null ? watchers.null_selector : watchers.recording).push_back(counter);
        watchers.filtered |= counter->filter != kEveryNode;
      } else if (!null) {
        (counter->is_operand ? inverse_operands : watchers.inverse).push_back(counter);
      }
    }
  }
  add_inverse_differences(watchers, inverse_operands);
  return watchers;
}

template <class Admits>
bool Counters::passes(Filter filter, TaintList taints, Admits admits) const {
  if (filter == kEveryNode) return true;
  const auto& [options, tolerance] = filters_[filter];
  return (tolerance == kNone || context_.taints.tolerates(tolerance, taints)) &&
         (options.empty() || std::ranges::any_of(options, admits));
}

bool Counters::passes(Filter filter, const Site& site) {
  return passes(filter, site.taints, [&](State option) { return fleet_.labels().strictly_admits(site.row, option); });
}

void Counters::add_one(const Counter& counter, Tally& tally, Value domain) {
  if (counter.key != kHostname) {
    tally.add_to_domain(domain, counter.depth);
    return;
  }
  if (counter.type == RuleType::Affinity) tally.add_host(domain, counter.depth);
  for (Id machine = fleet_.first_on_host(domain); machine != kNone; machine = fleet_[machine].next_on_host) {
    tally.add_to_slot(machine, counter.depth);
  }
}

void Counters::count(const Residents& residents) {
  const Site& site = fleet_.site(residents.site);
  const auto count_in = [&](const CounterList& counters) {
    for (Counter* counter : counters) {
      Value domain = fleet_.labels().cell(site.row, counter->key).domain;
      if (domain == kNone && counter->key == kHostname && counter->type != RuleType::Inverse) {
        domain = context_.algebra.value(kHostname, site.name);
      }
      if (domain == kNone || !passes(counter->filter, site)) continue;
      for (std::uint32_t pod = 0; pod < residents.count; ++pod) add_one(*counter, counter->initial, domain);
    }
  };
  count_in(*residents.inverse);
  if (residents.audience == kNone) return;
  const Watchers& selecting = watchers(residents.audience);
  count_in(selecting.recording);
  count_in(selecting.null_selector);
}

void Counters::add_residents(const Residents& residents) { count(residents_.emplace_back(residents)); }

void Counters::recount() {
  for (Counter& counter : counters_) counter.initial = {};
  for (const Residents& residents : residents_) count(residents);
}

void Counters::start_round(std::uint32_t round, Supply& supply) {
  round_ = round;
  supply_ = &supply;
}

void Counters::forget_habitats() {
  for (Habitat& habitat : habitats_) habitat = {};
}

const Bits& Counters::inhabited(Key key, Filter filter) {
  Habitat& habitat = grown_to(habitats_, habitat_ids_.insert(key, filter, size_of(habitats_)).id);
  for (Id& id = habitat.machines_read; id < fleet_.size(); ++id) {
    const Machine& machine = fleet_[id];
    const Value domain = fleet_.labels().cell(machine.row, key).domain;
    if (machine.site == kNone || domain == kNone || habitat.domains.test(domain)) continue;
    if (passes(filter, fleet_.site(machine.site))) habitat.domains.set(domain);
  }
  return habitat.domains;
}

// Exact because a resident stays where it is and what it is, so each round's initial counts are the last round's plus
// the pods bound since. `recount` covers the exceptions.
Counter& Counters::refresh(Counter& counter) {
  if (counter.live_round != 0) context_.hit(Shortcut::CountsKept);
  counter.live_round = round_;
  counter.live = counter.initial;
  if (counter.difference) counter.difference->additions_read = 0;
  if (counter.key == kHostname) return counter;
  counter.inhabited = &no_domains_;
  if (counter.terms) {
    gather_universes(counter);
  } else if (!counter.is_operand) {
    counter.universe = &universe(counter);
    if (counter.type != RuleType::Inverse) counter.inhabited = &inhabited(counter.key, counter.filter);
  }
  return counter;
}

const Bits& Counters::universe(const Counter& counter) {
  const bool resides = counter.resident_creator.tolerance != kNone;
  return supply_->universe(counter.key, (resides ? counter.resident_creator : counter.batch_creator).tolerance);
}

// The universes that a sum's terms know. Exact because each term's rule keeps a pod to the empty domains of its own
// universe (P56), so together they keep it to the domains that are in every universe and that the sum leaves empty.
void Counters::gather_universes(Counter& counter) {
  auto& universes = counter.terms->universes;
  const auto knowing = [&](const Bits* domains) -> Id& {
    const auto entry = std::ranges::find_if(universes, [&](const auto& each) { return *each.first == *domains; });
    return (entry != universes.end() ? *entry : universes.emplace_back(domains, 0)).second;
  };
  universes.clear();
  for (const Counter* term : counter.terms->all) {
    if (exists(*term)) ++knowing(&universe(*term));
  }
  if (!counter.difference) return;
  context_.hit(Shortcut::SummedInverse);
  universes = live(*counter.difference->whole).terms->universes;
  for (Counter* part : counter.difference->parts) {
    for (const auto& [domains, terms] : live(*part).terms->universes) knowing(domains) -= terms;
  }
  std::erase_if(universes, [](const auto& each) { return each.second == 0; });
}

// Exact because the operands have the counter's type, key and filter, and so count a pod just where it would.
Counter& Counters::work_out(Counter& counter) {
  context_.hit(counter.key == kHostname ? Shortcut::HostDifference : Shortcut::Difference);
  auto& [whole_counter, parts, additions_read] = *counter.difference;
  const Tally& whole = live(*whole_counter).live;
  const std::size_t from = std::exchange(additions_read, whole.additions.size());
  parts_.clear();
  for (Counter* part : parts) parts_.push_back(&live(*part).live);
  if (counter.key == kHostname) {
    counter.live.update_slots(whole, parts_, from, counter.depth);
  } else {
    counter.live.update_domains(whole, parts_, from);
  }
  return counter;
}

void Counters::record_on_machine(const Watchers& watchers, const CounterList& inverse, Id id) {
  const Machine& machine = fleet_[id];
  const auto admits = [&](State option) { return fleet_.labels().strictly_admits(machine.row, option, machine.host); };
  for (const CounterList* counters : {&watchers.recording, &inverse}) {
    for (Counter* counter : *counters) {
      const Value domain = fleet_.value(id, counter->key);
      if (domain == kNone || domain == NodeLabels::kContradiction) continue;
      if (passes(counter->filter, machine.taints, admits)) add_one(*counter, live(*counter).live, domain);
    }
  }
}

// The recording counters whose filters pass an open node. Exact because a filter reads only the node's set and taints.
const CounterList& Counters::passing(const Watchers& watchers, State state, TaintList taints) {
  if (!watchers.filtered) return watchers.recording;
  // A new form gets a list at once, so the number of lists is an id that no other form has.
  const Id form = form_ids_.insert(state, taints, size_of(passing_)).id;
  const auto [id, is_new] = passing_ids_.insert(form, watchers.audience, size_of(passing_));
  if (!is_new) return passing_[id];
  const auto admits = [&](State option) { return context_.algebra.strictly_admits(state, option); };
  CounterList& counters = passing_.emplace_back();
  for (Counter* counter : watchers.recording) {
    if (passes(counter->filter, taints, admits)) counters.push_back(counter);
  }
  return counters;
}

void Counters::record_on_open_node(const Watchers& watchers, const CounterList& inverse, Slot slot, State state,
                                   TaintList taints) {
  for (const CounterList* counters : {&passing(watchers, state, taints), &inverse}) {
    for (Counter* counter : *counters) {
      Tally& tally = live(*counter).live;
      if (counter->key == kHostname) {
        if (counter->type == RuleType::Affinity) tally.add_host(kUnnamedHost, counter->depth);
        tally.add_to_slot(slot, counter->depth);
        continue;
      }
      const Constraint* own = context_.algebra.find(state, counter->key);
      const bool blocks = counter->type == RuleType::AntiAffinity || counter->type == RuleType::Inverse;
      if (own == nullptr || !(blocks || (own->finite && own->values.size() == 1))) continue;
      for (const Value domain : own->values) tally.add_to_domain(domain, counter->depth);
    }
  }
}

}  // namespace podfit::fast

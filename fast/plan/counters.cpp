#include "fast/plan/counters.hpp"

#include "fast/sorted.hpp"
#include "fast/verify.hpp"

namespace podfit::fast {

Filter Counters::filter(States options, Tolerance tolerance) {
  sort_unique(options);
  if (has(options, kAnything)) options.clear();
  if (options.empty() && tolerance == kNone) return kEveryNode;
  const auto [id, is_new] = filter_ids_.intern(signature_.restart().add(options, tolerance));
  if (is_new) filters_.push_back({std::move(options), tolerance});
  return Filter{id + 1};
}

std::pair<Counter&, bool> Counters::intern(const Counter::Definition& definition, bool is_operand) {
  assert(matching_.empty());
  const auto& [type, by_node, key, selection, filter] = definition;
  const auto [id, is_new] =
      counter_ids_.intern(signature_.restart().add(type, by_node, key, selection, filter, is_operand));
  if (is_new) counters_.emplace_back().is = definition;
  return {counters_[id], is_new};
}

void Counters::list_by_selection(Counter& counter) {
  selections_.list(counter.is.selection);
  grown_to(by_selection_, counter.is.selection).push_back(&counter);
}

Counter& Counters::operand(Counter::Definition definition, Selection selection) {
  definition.selection = selection;
  const auto [counter, is_new] = intern(definition, true);
  counter.depth = Tally::kOperand;
  if (is_new) list_by_selection(counter);
  return counter;
}

Counter& Counters::add(const Counter::Definition& definition, Tolerance owner) {
  const auto [counter, is_new] = intern(definition, false);
  if (owner != kNone && !definition.by_node) {
    if (is_new) counter.owners = std::make_unique<TermOwners>(owner);
    counter.owners->note(owner);
  }
  if (!is_new) return counter;
  if (const auto split =
          definition.type == RuleType::Inverse ? std::nullopt : selections_.split(definition.selection)) {
    counter.difference = std::make_unique<Counter::Difference>(
        Counter::Difference{&operand(definition, split->whole), {&operand(definition, split->exceptions)}});
  } else {
    list_by_selection(counter);
  }
  return counter;
}

// Only terms on the hostname can be summed: on another key, each knows the domains of its own creator.
void Counters::add_inverse(Key key, Selection selection, Tolerance owner, CounterList& list) {
  const Counter::Definition definition{RuleType::Inverse, key == kHostname, key, selection};
  if (const auto split = key == kHostname ? selections_.split(selection) : std::nullopt) {
    list.push_back(&operand(definition, split->whole));
    list.push_back(&operand(definition, split->exceptions));
  } else {
    list.push_back(&add(definition, owner));
  }
}

// One counter stands for all the terms with one whole: their owners, less those for which the pods are an exception.
void Counters::add_inverse_differences(Matching& matching, const CounterList& operands) {
  for (Counter* whole : operands) {
    if (selections_.whole_of(whole->is.selection) != kNone) continue;
    Counter& counter = inverse_differences_.emplace_back();
    counter.is = whole->is;
    counter.difference = std::make_unique<Counter::Difference>(Counter::Difference{whole});
    for (Counter* part : operands) {
      if (selections_.whole_of(part->is.selection) == whole->is.selection) counter.difference->parts.push_back(part);
    }
    matching.inverse.push_back(&counter);
  }
}

const Counters::Matching& Counters::matching(MatchedSelectors matched) {
  Matching& matching = grown_to(matching_, matched);
  if (std::exchange(matching.matched, matched) == matched) return matching;
  matching.recording.reserve(selections_.members(matched).size());
  CounterList inverse_operands;
  for (const Selection selection : selections_.members(matched)) {
    const bool null = selections_.is_null(selection);
    for (Counter* counter : grown_to(by_selection_, selection)) {
      if (counter->is.type != RuleType::Inverse) {
        (null ? matching.null_selector : matching.recording).push_back(counter);
        matching.filtered |= counter->is.filter != kEveryNode;
      } else if (!null) {
        (counter->depth == Tally::kOperand ? inverse_operands : matching.inverse).push_back(counter);
      }
    }
  }
  add_inverse_differences(matching, inverse_operands);
  return matching;
}

template <class Admits>
bool Counters::passes(Filter filter, TaintList taints, Admits admits) const {
  if (filter == kEveryNode) return true;
  const auto& [options, tolerance] = filters_[filter];
  return (tolerance == kNone || tables_.taints.tolerates(tolerance, taints)) &&
         (options.empty() || std::ranges::any_of(options, admits));
}

bool Counters::passes(Filter filter, const NodeObject& object) {
  return passes(filter, object.taints,
                [&](State option) { return existing_.labels().strictly_admits(object.row, option); });
}

// Where the counter's tallies keep a domain of an existing node: under itself, or under each node with that hostname.
template <class Visit>
void Counters::for_each_place(const Counter& counter, Value domain, Visit visit) const {
  if (!counter.is.by_node) return visit(domain);
  for (Slot node = existing_.first_on_host(domain); node != kNone; node = existing_[node].next_on_host) visit(node);
}

template <bool kAdds>
void Counters::change(const BoundPod& pod) {
  const NodeObject& object = existing_.object(pod.object);
  const auto count_in = [&](const CounterList& counters) {
    for (Counter* counter : counters) {
      Value domain = existing_.labels().cell(object.row, counter->is.key).domain;
      if (domain == kNone && counter->is.key == kHostname && counter->is.type != RuleType::Inverse) {
        domain = tables_.algebra.value(kHostname, object.name);
      }
      if (domain == kNone || !passes(counter->is.filter, object)) continue;
      if (!counter->bound) counter->bound = std::make_unique<Tally>();
      for_each_place(*counter, domain, [&](auto place) {
        kAdds ? counter->bound->add(place, pod.count) : counter->bound->remove(place, pod.count);
      });
    }
  };
  count_in(*pod.inverse);
  for (Counter* counter : *pod.inverse) {
    if (!counter->owners) continue;
    const auto name = [&] { return pod.name(existing_); };
    kAdds ? counter->owners->add_bound(pod.tolerance, pod.ns(), name)
          : counter->owners->remove_bound(pod.tolerance, pod.ns(), name);
  }
  if (pod.matched == kNone) return;
  const Matching& selecting = matching(pod.matched);
  count_in(selecting.recording);
  count_in(selecting.null_selector);
}

template void Counters::change<true>(const BoundPod&);
template void Counters::change<false>(const BoundPod&);

void Counters::recount(std::span<const BoundPod> pods) {
  for (Counter& counter : counters_) {
    counter.bound.reset();
    if (counter.owners) counter.owners->forget_bound();
  }
  for (const BoundPod& pod : pods) {
    if (pod.object != kNone) count(pod);
  }
}

void Counters::verify(std::span<const BoundPod> pods) {
  std::vector<std::pair<Tally, std::optional<TermOwners>>> kept;
  kept.reserve(counters_.size());
  for (const Counter& counter : counters_) {
    kept.emplace_back(bound_counts(counter), counter.owners ? std::optional(*counter.owners) : std::nullopt);
  }
  recount(pods);
  for (Index i = 0; i < kept.size(); ++i) {
    expect(bound_counts(counters_[i]).same_counts(kept[i].first), "a counter holds the bound pods that it selects");
    expect(!kept[i].second || *kept[i].second == *counters_[i].owners, "a term knows its bound owners");
  }
}

RunId Counters::start_run(UsablePools& pools) {
  pools_ = &pools;
  return ++run_;
}

void Counters::forget_inhabited() {
  for (Inhabited& each : inhabited_) each = Inhabited();
}

const Bits<Value>& Counters::inhabited(Key key, Filter filter) {
  Inhabited& known = grown_to(inhabited_, inhabited_ids_.insert(key, filter, size_of(inhabited_)).id);
  if (std::exchange(known.run, run_) == run_) return known.domains;
  const auto change = [&](Slot id, bool adds) {
    const ExistingNode& node = existing_[id];
    const Value domain = existing_.labels().cell(node.row, key).domain;
    if (node.object == kNone || domain == kNone || !passes(filter, existing_.object(node.object))) return;
    adds ? known.nodes.add(domain) : known.nodes.remove(domain);
  };
  for (; known.nodes_read < existing_.end_id(); ++known.nodes_read) change(known.nodes_read, true);
  const std::span<const Slot> removals = existing_.removals();
  for (const Slot node : removals.subspan(known.removals_read)) change(node, false);
  known.domains = known.nodes.positive_domains();
  known.removals_read = existing_.kept_removals();
  for (const Slot node : removals.subspan(known.removals_read)) change(node, true);
  return known.domains;
}

// Exact because each change of the bound pods is counted as it is made. `recount` covers changes of their nodes.
[[gnu::noinline]] Counter& Counters::refresh(Counter& counter) {
  assert(pools_ != nullptr);
  if (std::exchange(counter.run, run_) != RunId{}) tables_.hit(Shortcut::CountsKept);
  counter.live.assign(bound_counts(counter), counter.depth);
  const auto& [type, by_node, key, selection, filter] = counter.is;
  if (key == kHostname || counter.depth == Tally::kOperand) return counter;
  const Tolerance creator = counter.owners ? counter.owners->creator_tolerance(run_) : kNone;
  counter.universe = counter.owners && creator == kNone ? nullptr : &pools_->universe(key, creator);
  counter.inhabited = type == RuleType::Inverse ? &no_domains_ : &inhabited(key, filter);
  return counter;
}

// Exact because the operands have the counter's type, key and filter, and so count a pod just where it would.
[[gnu::noinline]] Counter& Counters::work_out(Counter& counter) {
  tables_.hit(counter.is.by_node ? Shortcut::HostDifference : Shortcut::Difference);
  parts_.clear();
  for (Counter* part : counter.difference->parts) parts_.push_back(&live(*part).live);
  counter.live.subtract(live(*counter.difference->whole).live, parts_);
  return counter;
}

[[gnu::noinline]] void Counters::record_on_existing(const Matching& matching, const CounterList& inverse, Slot id) {
  const ExistingNode& node = existing_[id];
  const auto admits = [&](State option) { return existing_.labels().strictly_admits(node.row, option, node.host); };
  for (const CounterList* counters : {&matching.recording, &inverse}) {
    for (Counter* counter : *counters) {
      const Value domain = existing_.value(id, counter->is.key);
      if (domain == kNone || domain == NodeLabels::kContradiction) continue;
      if (!passes(counter->is.filter, node.taints, admits)) continue;
      for_each_place(*counter, domain, [&](auto place) { live(*counter).live.add(place); });
    }
  }
}

// The recording counters whose filters pass an open node. Exact because a filter reads only the node's set and taints.
[[gnu::noinline]] const CounterList& Counters::passing(const Matching& matching, State state, TaintList taints) {
  const auto [form, is_new_form] = form_ids_.insert(state, taints, size_of(filter_answers_));
  if (is_new_form) filter_answers_.emplace_back(filters_.size());
  const auto [id, is_new] = passing_ids_.insert(form, matching.matched, size_of(passing_));
  if (!is_new) return passing_[id];
  CounterList& counters = passing_.emplace_back();
  for (Counter* counter : matching.recording) {
    std::optional<bool>& passed = filter_answers_[form][counter->is.filter];
    const auto admits = [&](State option) { return tables_.algebra.strictly_admits(state, option); };
    if (!passed) passed = passes(counter->is.filter, taints, admits);
    if (*passed) counters.push_back(counter);
  }
  return counters;
}

void Counters::record_on_open_node(const Matching& matching, const CounterList& inverse, Slot slot, State state,
                                   TaintList taints) {
  const auto record = [&](Counter& counter) {
    Tally& tally = live(counter).live;
    if (counter.is.by_node) return tally.add(slot);
    const Constraint* own = tables_.algebra.find(state, counter.is.key);
    if (own == nullptr) return;
    if (own->only != kNone) return tally.add(own->only);
    if (counter.is.type != RuleType::AntiAffinity && counter.is.type != RuleType::Inverse) return;
    for (const Value domain : own->values) tally.add(domain);
  };
  for (Counter* counter : matching.filtered ? passing(matching, state, taints) : matching.recording) record(*counter);
  for (Counter* counter : inverse) record(*counter);
}

}  // namespace podfit::fast

#include "fast/estimate/classes.hpp"

#include "fast/pod_signatures.hpp"

namespace podfit::fast::estimation {
namespace {

Millis rounded(Resource resource, Millis amount) {
  return resource == kCpu ? amount : (amount + kOneUnit - 1) / kOneUnit * kOneUnit;
}

}  // namespace

// Only a counter of inverse terms comes with its parts. Others are split afterwards, as their selection decides.
std::pair<Index, bool> Classes::intern(Counter counter) {
  const auto [id, is_new] = counter_ids_.intern(
      signature_.restart().add(counter.kind, counter.column->key, counter.selections, counter.is_operand, counter.parts,
                               counter.eligible.first_word(), counter.eligible.words()));
  if (is_new) counters_.push_back(std::move(counter));
  return {id, is_new};
}

void Classes::list_by_selection(Index counter) {
  const std::vector<Selection>& selections = counters_[counter].selections;
  for (const Selection selection : selections) selections_.list(selection);
  grown_to(by_selection_, selections.front()).push_back(counter);
}

// It counts other pods than the counter does, but just where the counter would.
Index Classes::operand(Index counter, Selection selection) {
  const Counter& model = counters_[counter];
  const auto [id, is_new] = intern({model.kind, model.column, {selection}, model.eligible, true});
  if (is_new) list_by_selection(id);
  return id;
}

Index Classes::counter(Counter::Kind kind, std::string_view key, std::vector<Selection> selections,
                       Bits<Row> eligible) {
  const auto [id, is_new] = intern({kind, &nodes_.column(key), std::move(selections), std::move(eligible)});
  if (!is_new) return id;
  Counter& counter = counters_[id];
  counter.eligible.for_each([&](Row row) {
    if (row >= Index{nodes_.input_nodes()} || counter.existing_domains.test(counter.column->row_values[row])) return;
    counter.existing_domains.set(counter.column->row_values[row]);
    ++counter.existing_domain_count;
  });
  if (const auto split = counter.selections.size() == 1 ? selections_.split(counter.selections[0]) : std::nullopt) {
    const Index whole = operand(id, split->whole);
    const Index part = operand(id, split->exceptions);
    counters_[id].whole = whole;
    counters_[id].parts = {part};
  } else {
    list_by_selection(id);
  }
  return id;
}

void Classes::add_domains(Row row, Index nodes) {
  for (Counter& counter : counters_) {
    if (nodes == 0 || !counter.eligible.test(row)) continue;
    const Value domain = counter.column->row_values[row];
    if (counter.column->is_hostname) {
      counter.existing_domain_count += nodes;
    } else if (!counter.existing_domains.test(domain)) {
      counter.existing_domains.set(domain);
      ++counter.existing_domain_count;
    }
  }
}

Footprint Classes::footprint(std::string_view ns, const PodSpec& spec) {
  Footprint footprint{requests_.add(spec), ports_.add(spec), &no_terms_};
  if (spec.anti_affinity.required.empty()) return footprint;
  sign_anti_affinity(signature_.restart().add(ns), spec);
  const auto [id, is_new] = term_ids_.intern(signature_);
  footprint.own_terms = &grown_to(term_lists_, id);
  if (!is_new) return footprint;
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    const Index owners = counter(Counter::Kind::Inverse, term.topology_key, {selections_.add(ns, term)});
    const Counter& own = counters_[owners];
    term_lists_[id].push_back(own.whole == kNone ? owners : own.whole);
    term_lists_[id].insert(term_lists_[id].end(), own.parts.begin(), own.parts.end());
  }
  return footprint;
}

Index Classes::add_rules(std::string_view ns, const PodTemplate& shape) {
  const PodSpec& spec = shape.spec;
  const Tolerance tolerance = nodes_.tolerance(spec);
  sign_required_nodes(signature_.restart().add(ns, tolerance), spec);
  sign_topology_rules(signature_, shape, PreferencePolicy::Ignore);
  const auto [id, is_new] = rule_ids_.intern(signature_);
  if (is_new) rules_.push_back(compile_rules(ns, shape, tolerance));
  return id;
}

PodClass Classes::compile_rules(std::string_view ns, const PodTemplate& shape, Tolerance tolerance) {
  const PodSpec& spec = shape.spec;
  const Bits<Row> selected = nodes_.selected(spec);
  const Bits<Row> tolerated = nodes_.tolerated(tolerance);
  PodClass rules{.tolerates_cordon = nodes_.tolerates_cordon(tolerance)};
  rules.rows.assign_both(selected, tolerated);

  Bits<Row> with_keys = spec.spread.empty() ? Bits<Row>{} : nodes_.all();
  for (const SpreadConstraint& constraint : spec.spread) {
    rules.spreads_by_host |= constraint.topology_key == label::kHostname;
    if (constraint.hard) with_keys &= nodes_.column(constraint.topology_key).present;
  }
  for (const SpreadConstraint& constraint : spec.spread) {
    if (!constraint.hard) continue;
    Bits<Row> eligible = with_keys;
    if (constraint.honor_node_affinity) eligible &= selected;
    if (constraint.honor_node_taints) eligible &= tolerated;
    const Selection selection = selections_.add(ns, constraint, shape.labels);
    rules.spread.push_back({counter(Counter::Kind::Spread, constraint.topology_key, {selection}, std::move(eligible)),
                            constraint.max_skew, std::max(constraint.min_domains, 1)});
  }

  std::vector<Selection> partner;
  partner.reserve(spec.affinity.required.size());
  for (const PodAffinityTerm& term : spec.affinity.required) partner.push_back(selections_.add(ns, term));
  for (const PodAffinityTerm& term : spec.affinity.required) {
    rules.affinity.push_back(counter(Counter::Kind::Matching, term.topology_key, partner));
  }
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    rules.anti_affinity.push_back(counter(Counter::Kind::Matching, term.topology_key, {selections_.add(ns, term)}));
  }
  return rules;
}

void Classes::seal() {
  requests_.seal();
  by_selection_.resize(selections_.size());
  demands_.reserve(std::size_t{requests_.size()} * requests_.width());
  for (Request request{}; request < requests_.size(); ++request) {
    for (Resource r{}; r < requests_.width(); ++r) demands_.push_back(rounded(r, requests_[request][r]));
  }
}

std::vector<Millis> Classes::supply(const ResourceList& amounts) const {
  std::vector<Millis> supply(requests_.width());
  for (const auto& [name, amount] : amounts) {
    if (const Resource r = requests_.find(name); r != kNone) supply[r] = rounded(r, millis(amount));
  }
  return supply;
}

bool Classes::selects_all(const Counter& counter, MatchedSelectors matched) const {
  return std::ranges::all_of(counter.selections, [&](Selection each) { return selections_.selects(each, matched); });
}

const Classes::Selecting& Classes::selecting(MatchedSelectors matched) {
  Selecting& selecting = grown_to(selecting_, matched);
  if (std::exchange(selecting.ready, true)) return selecting;
  for (const Selection selection : selections_.members(matched)) {
    for (const Index id : by_selection_[selection]) {
      const Counter& counter = counters_[id];
      const bool counts_none = counter.kind == Counter::Kind::Spread && selections_.is_empty(selection);
      if (!selects_all(counter, matched) || (counts_none && !counter.is_operand)) continue;
      (counter.kind == Counter::Kind::Inverse ? selecting.inverse : selecting.counting).push_back(id);
    }
  }
  return selecting;
}

// One counter stands for all the terms with one whole: their owners, less those for which the pods are an exception.
void Classes::add_inverse(MatchedSelectors matched, std::vector<Index>& anti_affinity) {
  const std::vector<Index>& inverse = selecting(matched).inverse;
  const auto whole_of = [&](Index counter) { return selections_.whole_of(counters_[counter].selections.front()); };
  for (const Index id : inverse) {
    const Counter& counter = counters_[id];
    if (!counter.is_operand) {
      anti_affinity.push_back(id);
    } else if (whole_of(id) == kNone) {
      Counter rest{.kind = counter.kind, .column = counter.column, .selections = counter.selections, .whole = id};
      for (const Index part : inverse) {
        if (whole_of(part) == counter.selections.front() && counters_[part].column == counter.column) {
          rest.parts.push_back(part);
        }
      }
      anti_affinity.push_back(rest.parts.empty() ? id : intern(std::move(rest)).first);
    }
  }
}

// What one of its pods does to the next.
void Classes::find_effects(PodClass& pod_class, const Footprint& footprint) const {
  const auto counts_self = [&](Index counter) { return selects_all(counters_[counter], footprint.matched); };
  const auto is_by_host = [&](Index counter) { return counters_[counter].column->is_hostname; };
  pod_class.selects_self = std::ranges::all_of(pod_class.affinity, counts_self);
  pod_class.is_alone_on_node = footprint.ports != kNoPorts || std::ranges::any_of(pod_class.anti_affinity, counts_self);
  pod_class.stacks = !pod_class.is_alone_on_node;
  for (const Index counter : pod_class.affinity) pod_class.sweeps &= !counts_self(counter) && !is_by_host(counter);
  for (const Index counter : pod_class.anti_affinity) pod_class.sweeps &= !counts_self(counter) || is_by_host(counter);
  for (SpreadRule& rule : pod_class.spread) {
    if (!counts_self(rule.counter)) continue;
    rule.self = 1;
    pod_class.stacks = false;
    // An empty selector matches the pod, but counts none (K12).
    pod_class.sweeps &= is_by_host(rule.counter) && !selections_.is_empty(counters_[rule.counter].selections.front());
  }
}

// Exact because the K rules read nothing of a pending pod but these facets and its request.
const PodClass& Classes::pod_class(const PodSet& pods, Index rules, const Footprint& footprint) {
  Bits<Row> mountable;
  if (!pods.claims.empty()) mountable = nodes_.all();
  for (const std::string& claim : pods.claims) mountable &= nodes_.mountable(pods.meta.ns, claim);
  const auto [id, is_new] = class_ids_.intern(signature_.restart().add(
      rules, footprint.matched, footprint.ports, pods.claims.empty(), mountable.first_word(), mountable.words()));
  if (!is_new) {
    hit_(Shortcut::SharedClass);
    return classes_[id];
  }
  PodClass& pod_class = classes_.emplace_back(rules_[rules]);
  if (!pods.claims.empty()) pod_class.rows &= mountable;
  find_effects(pod_class, footprint);
  add_inverse(footprint.matched, pod_class.anti_affinity);
  const auto note_difference = [&](Index counter) {
    if (counters_[counter].whole != kNone) pod_class.differences.push_back(counter);
  };
  std::ranges::for_each(pod_class.spread, note_difference, &SpreadRule::counter);
  std::ranges::for_each(pod_class.affinity, note_difference);
  std::ranges::for_each(pod_class.anti_affinity, note_difference);
  return pod_class;
}

}  // namespace podfit::fast::estimation

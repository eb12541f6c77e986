#include "fast/plan/classes.hpp"

#include "fast/plan/validity.hpp"
#include "fast/pod_signatures.hpp"
#include "fast/sorted.hpp"

namespace podfit::fast {
namespace {

// Of equal weights, the one written first is the heavier (P74).
template <class Weighted>
std::vector<const Weighted*> heaviest_first(const std::vector<Weighted>& terms) {
  std::vector<const Weighted*> order;
  order.reserve(terms.size());
  for (const Weighted& term : terms) order.push_back(&term);
  std::ranges::sort(order, [](const Weighted* a, const Weighted* b) {
    return a->weight != b->weight ? a->weight > b->weight : a < b;
  });
  return order;
}

bool is_empty(const PodAffinity& affinity) { return affinity.required.empty() && affinity.preferred.empty(); }

}  // namespace

Classes::Classes(Tables& tables, Counters& counters)
    : tables_(tables),
      counters_(counters),
      respects_preferences_(tables.problem.plan_settings.preference_policy == PreferencePolicy::Respect) {}

const NodeTerms& Classes::node_terms(const PodSpec& spec) {
  if (spec.node_selector.empty() && !spec.required_node_terms && spec.preferred_node_terms.empty()) return no_terms_;
  sign_node_terms(signature_.restart(), spec);
  const auto [id, is_new] = term_ids_.intern(signature_);
  return is_new ? terms_.emplace_back(compile_terms(spec)) : terms_[id];
}

NodeTerms Classes::compile_terms(const PodSpec& spec) {
  Algebra& algebra = tables_.algebra;
  NodeTerms terms{size_of(terms_)};
  if (spec.required_node_terms) {
    for (const NodeSelectorTerm& term : *spec.required_node_terms) {
      terms.hard.push_back(algebra.state(spec.node_selector, term.match_expressions));
    }
  }
  if (terms.hard.empty()) terms.hard.push_back(algebra.state(spec.node_selector));
  for (const PreferredNodeTerm* preferred : heaviest_first(spec.preferred_node_terms)) {
    terms.preferred.push_back(algebra.state({}, preferred->term.match_expressions));
  }

  const State working = algebra.meet(terms.hard.front(), terms.preferred.empty() ? kAnything : terms.preferred.front());
  const Constraint* pools = algebra.find(working, algebra.key(label::kNodePool));
  if (pools != nullptr && pools->finite && pools->values.empty()) {
    terms.ignored = Reason::ExcludesNodePools;
  } else if (!has_valid_node_requirements(spec, tables_.problem.provider)) {
    terms.ignored = Reason::InvalidRequirement;
  }

  for (std::size_t i = 0; spec.required_node_terms && i < spec.required_node_terms->size(); ++i) {
    const NodeSelectorTerm& term = (*spec.required_node_terms)[i];
    if (term.match_expressions.empty() || !term.match_fields.empty()) terms.hard[i] = kNothing;
  }
  if (!respects_preferences_) terms.preferred.clear();
  return terms;
}

[[gnu::noinline]] const Rules& Classes::rules(const PodSet& pods, const NodeTerms& terms, Tolerance tolerance) {
  const PodSpec& spec = pods.shape->spec;
  if (spec.spread.empty() && is_empty(spec.affinity) && is_empty(spec.anti_affinity)) return no_rules_;
  sign_topology_rules(signature_.restart().add(pods.meta.ns, tolerance, spec.spread.empty() ? Index{kNone} : terms.id),
                      *pods.shape, tables_.problem.plan_settings.preference_policy);
  const auto [id, is_new] = rule_ids_.intern(signature_);
  return is_new ? rules_.emplace_back(compile_rules(pods, terms, tolerance)) : rules_[id];
}

Rule Classes::term_rule(RuleType type, std::string_view ns, const PodAffinityTerm& term, Tolerance tolerance) {
  const Key key = tables_.algebra.key(term.topology_key);
  const Selection selection = counters_.selections().add(ns, term);
  Rule rule{&counters_.add({type, key == kHostname, key, selection}, tolerance)};
  if (type == RuleType::Affinity && key == kHostname) rule.by_hostname = &counters_.add({type, false, key, selection});
  return rule;
}

Rule Classes::spread_rule(const PodSet& pods, const SpreadConstraint& constraint, const NodeTerms& terms,
                          Tolerance tolerance) {
  const Filter filter = counters_.filter(constraint.honor_node_affinity ? terms.hard : States{},
                                         constraint.honor_node_taints ? tables_.taints.softened(tolerance) : kNone);
  const Selection selection = counters_.selections().add(pods.meta.ns, constraint, pods.shape->labels);
  const Key key = tables_.algebra.key(constraint.topology_key);
  Counter& counter = counters_.add({RuleType::Spread, key == kHostname, key, selection, filter});
  counter.depth = std::max(counter.depth, static_cast<Index>(constraint.max_skew) + 1);
  return {&counter, nullptr, constraint.max_skew, constraint.min_domains, constraint.honor_node_taints};
}

Rules Classes::compile_rules(const PodSet& pods, const NodeTerms& terms, Tolerance tolerance) {
  const PodSpec& spec = pods.shape->spec;
  Rules result{size_of(rules_)};
  const auto note_created = [&](Counter* counter) {
    if (counter->owners) result.created.push_back(counter);
  };
  const auto add_term = [&](RuleType type, const PodAffinityTerm& term) -> Rule& {
    Rule& rule = result.rules.emplace_back(term_rule(type, pods.meta.ns, term, tolerance));
    note_created(rule.counter);
    return rule;
  };

  std::vector<const SpreadConstraint*> spread;
  for (const SpreadConstraint& constraint : spec.spread) {
    if (constraint.hard || respects_preferences_) spread.push_back(&constraint);
  }
  if (respects_preferences_) {
    for (const auto* each : heaviest_first(spec.affinity.preferred)) add_term(RuleType::Affinity, each->term);
    for (const auto* each : heaviest_first(spec.anti_affinity.preferred)) add_term(RuleType::AntiAffinity, each->term);
    result.pod_preferences = size_of(result.rules);
  }
  for (std::size_t i = 0; i < spread.size();) {
    if (spread[i]->hard) {
      ++i;
      continue;
    }
    result.rules.push_back(spread_rule(pods, *spread[i], terms, tolerance));
    ++result.soft_spreads;
    spread[i] = spread.back();
    spread.pop_back();
  }
  for (const SpreadConstraint* hard : spread) result.rules.push_back(spread_rule(pods, *hard, terms, tolerance));
  for (const PodAffinityTerm& term : spec.affinity.required)
    add_term(RuleType::Affinity, term).unsatisfiable = !term.selector;
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    const Counter& own = *add_term(RuleType::AntiAffinity, term).counter;
    counters_.add_inverse(own.is.key, own.is.selection, tolerance, result.inverse);
    note_created(result.inverse.back());
  }
  return result;
}

const CounterList& Classes::inverse_counters(std::string_view ns, const PodSpec& spec, Tolerance tolerance) {
  if (spec.anti_affinity.required.empty()) return no_counters();
  sign_anti_affinity(signature_.restart().add(ns, tolerance), spec);
  const auto [id, is_new] = inverse_ids_.intern(signature_);
  if (!is_new) return inverse_lists_[id];
  CounterList& counters = inverse_lists_.emplace_back();
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    counters_.add_inverse(tables_.algebra.key(term.topology_key), counters_.selections().add(ns, term), tolerance,
                          counters);
  }
  return counters;
}

// Exact because an attempt reads nothing of a pod but these facets, its request and its mounts.
PodClass& Classes::intern(const Facets& facets) {
  const auto [id, is_new] = class_ids_.intern(
      signature_.restart().add(facets.tolerance, facets.terms->id, facets.rules->id, facets.alternatives, facets.ports,
                               facets.matched, facets.uses_dra, facets.avoids_waiting));
  if (!is_new) return classes_[id];
  PodClass& pod_class = classes_.emplace_back(facets, id, counters_.matching(facets.matched));
  relax(pod_class, false);  // its first stage, while its facets are still in the processor's cache
  return pod_class;
}

Needs& Classes::needs(const PodClass& pod_class, Tolerance tolerance, State working) {
  const auto [id, is_new] = need_ids_.intern(
      signature_.restart().add(tolerance, working, pod_class.alternatives, pod_class.ports, pod_class.avoids_waiting));
  return is_new ? needs_.emplace_back(Needs{tolerance, working, pod_class.alternatives, pod_class.ports,
                                            pod_class.avoids_waiting, !tables_.taints.refused(tolerance).empty()})
                : needs_[id];
}

[[gnu::noinline]] Stage* Classes::relax(PodClass& pod_class, bool soft_taints) {
  const NodeTerms& terms = *pod_class.terms;
  const Rules& rules = *pod_class.rules;
  Index steps = size_of(pod_class.stages);
  const auto take = [&steps](Index available) {
    const Index taken = std::min(steps, available);
    steps -= taken;
    return taken;
  };
  const State hard = terms.hard[take(size_of(terms.hard) - 1)];
  Index dropped_rules = take(rules.pod_preferences);
  const Index preference = take(size_of(terms.preferred));
  dropped_rules += take(rules.soft_spreads);
  const bool softened = take(soft_taints ? 1 : 0) == 1;
  if (steps > 0) return nullptr;

  const bool prefers = preference < terms.preferred.size() && hard != kNothing;
  const State working = prefers ? tables_.algebra.meet(hard, terms.preferred[preference]) : hard;
  const Tolerance tolerance = softened ? tables_.taints.softened(pod_class.tolerance) : pod_class.tolerance;
  Stage& stage = pod_class.stages.emplace_back(++latest_stage_, needs(pod_class, tolerance, working));
  stage.rules.reserve(rules.rules.size() - dropped_rules + pod_class.matching->inverse.size());
  for (const Rule& written : std::span(rules.rules).subspan(dropped_rules)) {
    Rule& rule = stage.rules.emplace_back(written);
    rule.selects_self = counters_.selections().selects(rule.counter->is.selection, pod_class.matched);
  }
  for (Counter* inverse : pod_class.matching->inverse) stage.rules.push_back({inverse});
  // Mostly they are in order, and then the pod's own rules stay ahead of what may be many inverse ones.
  const auto key_of = [](const Rule& rule) { return rule.counter->is.key; };
  if (!std::ranges::is_sorted(stage.rules, {}, key_of)) std::ranges::sort(stage.rules, {}, key_of);
  for (Rule& rule : stage.rules) rule.hard = hard == kNothing ? nullptr : tables_.algebra.find(hard, key_of(rule));
  return &stage;
}

}  // namespace podfit::fast

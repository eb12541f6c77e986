#include "ref/plan/topology.hpp"

#include <limits>

namespace podfit::ref {
namespace {

using Kind = Counter::Kind;

bool is_by_host(const Counter& counter) { return counter.key == label::kHostname; }

TopologyRule rule_of(const Counter& counter, const Attempt& attempt, const Counters& counters) {
  return {.counter = &counter,
          .selects_own_pod = selects(counter.selection, *attempt.pod),
          .known = is_by_host(counter) ? Counts{} : counters.known(counter, attempt)};
}

// P61: the lowest count of any domain, from which skew is measured. It is 0 with fewer domains than minDomains.
int floor_of(const TopologyRule& rule, const Requirements& hard) {
  if (rule.known.empty()) return 0;
  int eligible_domains = 0;
  int lowest = std::numeric_limits<int>::max();
  for (const auto& [domain, count] : rule.known) {
    const bool eligible = allows(hard, rule.counter->key, domain);
    if (eligible) ++eligible_domains;
    // [D4] Karpenter instead looks only at the domains that the pod's current hard requirements allow.
    if (eligible || count > 0 || rule.counter->inhabited.contains(domain)) lowest = std::min(lowest, count);
  }
  return rule.spread->min_domains > eligible_domains || eligible_domains == 0 ? 0 : lowest;
}

TopologyRule spread_rule(const SpreadConstraint& constraint, const Attempt& attempt, const Counters& counters) {
  TopologyRule rule = rule_of(counters.of(*attempt.pod, constraint), attempt, counters);
  // [D3] Karpenter instead keeps minDomains in the counter, which pods that differ in it then share.
  rule.spread = &constraint;
  rule.floor = floor_of(rule, attempt.hard());
  return rule;
}

// P62: a pod that its own term selects may be the first, if no selected pod is anywhere that it could go.
TopologyRule affinity_rule(const PodAffinityTerm& term, bool required, const Attempt& attempt,
                           const Counters& counters) {
  TopologyRule rule = rule_of(counters.of(*attempt.pod, term, Kind::Affinity), attempt, counters);
  // [D5] Karpenter instead lets any bound pod satisfy a required term with a null selector.
  rule.never_holds = required && !term.selector;
  rule.may_bootstrap = rule.selects_own_pod && std::ranges::none_of(rule.counter->counts, [&](const auto& counted) {
                         return allows(attempt.hard(), rule.counter->key, counted.first);
                       });
  return rule;
}

// P60: the emptiest domain, if the pod keeps it within maxSkew. Candidates go by name, so the smallest wins ties (P73).
Strings spread_yield(const TopologyRule& rule, const Counts& candidates) {
  const auto& [domain, count] = *std::ranges::min_element(candidates, {}, &Counts::value_type::second);
  const int skew = count + (rule.selects_own_pod ? 1 : 0) - rule.floor;
  return skew <= rule.spread->max_skew && !domain.empty() ? Strings{domain} : Strings{};
}

// P62: the domains that hold a selected pod or, for the first such pod, the one with the smallest name.
Strings affinity_yield(const TopologyRule& rule, const Counts& candidates) {
  Strings domains;
  if (rule.never_holds) return domains;
  for (const auto& [domain, count] : candidates) {
    if (count > 0) domains.insert(domain);
  }
  if (domains.empty() && rule.may_bootstrap) domains.insert(candidates.begin()->first);
  return domains;
}

// P63: the domains in which nothing is counted.
Strings anti_affinity_yield(const Counts& candidates) {
  Strings domains;
  for (const auto& [domain, count] : candidates) {
    if (count == 0) domains.insert(domain);
  }
  return domains;
}

}  // namespace

Counts candidates_of(const TopologyRule& rule, const Requirements& node) {
  const Counter& counter = *rule.counter;
  Counts candidates;
  if (is_by_host(counter)) {
    for (const std::string& own : node.find(label::kHostname)->listed) {
      const auto counted = counter.counts.find(own);
      candidates[own] = counted == counter.counts.end() ? 0 : counted->second;
    }
  }
  for (const auto& [domain, count] : rule.known) {
    if (allows(node, counter.key, domain)) candidates[domain] = count;
  }
  return candidates;
}

TopologyRules rules_in_force(const Attempt& attempt, const Counters& counters) {
  const PodInfo& pod = *attempt.pod;
  TopologyRules rules;
  const auto avoid = [&](const PodAffinityTerm& term) {
    rules.push_back(rule_of(counters.of(pod, term, Kind::AntiAffinity), attempt, counters));
  };
  for (const SpreadConstraint* constraint : attempt.spread)
    rules.push_back(spread_rule(*constraint, attempt, counters));
  for (const PodAffinityTerm& term : pod.shape->spec.affinity.required) {
    rules.push_back(affinity_rule(term, true, attempt, counters));
  }
  for (const PreferredPodTerm* preferred : attempt.preferred_affinity) {
    rules.push_back(affinity_rule(preferred->term, false, attempt, counters));
  }
  for (const PodAffinityTerm& term : pod.shape->spec.anti_affinity.required) avoid(term);
  for (const PreferredPodTerm* preferred : attempt.preferred_anti_affinity) avoid(preferred->term);
  for (const Counter* inverse : counters.keeping_away(pod)) rules.push_back(rule_of(*inverse, attempt, counters));
  return rules;
}

Strings yield(const TopologyRule& rule, const Requirements& node) {
  const Counts candidates = candidates_of(rule, node);
  if (candidates.empty()) return {};
  switch (rule.counter->kind) {
    case Kind::Spread: return spread_yield(rule, candidates);
    case Kind::Affinity: return affinity_yield(rule, candidates);
    default: return anti_affinity_yield(candidates);
  }
}

std::optional<Requirements> topology_domains(const TopologyRules& rules, const Requirements& node, NodeAge age,
                                             const Provider& provider) {
  Requirements domains;
  for (const TopologyRule& rule : rules) {
    const std::string& key = rule.counter->key;
    if (!node.contains(key) && (age == NodeAge::Existing || !is_well_known(key, provider))) return std::nullopt;
    narrow(domains, key, one_of(yield(rule, node)));
    // [D1] Karpenter instead takes an empty set of domains to mean that the label may be absent.
    if (is_impossible(*domains.find(key))) return std::nullopt;
  }
  return domains;
}

}  // namespace podfit::ref

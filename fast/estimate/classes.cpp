#include "fast/estimate/classes.hpp"

#include "fast/signatures.hpp"

namespace podfit::fast::estimation {
namespace {

Millis rounded(Resource resource, Millis amount) {
  return resource == kCpu ? amount : (amount + kOneUnit - 1) / kOneUnit * kOneUnit;
}

}  // namespace

Id Classes::census(Census::Kind kind, std::string_view key, std::vector<Selection> selections, Bits eligible) {
  const auto [id, is_new] =
      census_ids_.intern(signature_.restart().add(kind, key, selections, eligible.first_word(), eligible.words()));
  if (!is_new) return id;
  for (const Selection selection : selections) selections_.list(selection);
  grown_to(by_selection_, selections.front()).push_back(id);
  Census& census =
      censuses_.emplace_back(Census{kind, &nodes_.column(key), std::move(selections), std::move(eligible)});
  census.eligible.for_each([&](Row row) {
    if (row >= nodes_.existing() || census.existing_domains.test(census.column->domain(row))) return;
    census.existing_domains.set(census.column->domain(row));
    ++census.existing_domain_count;
  });
  return id;
}

Presence Classes::presence(std::string_view ns, const PodSpec& spec) {
  Presence presence{requests_.add(spec), ports_.add(spec), &no_terms_};
  if (spec.anti_affinity.required.empty()) return presence;
  sign(signature_.restart().add(ns), spec.anti_affinity.required);
  const auto [id, is_new] = term_ids_.intern(signature_);
  presence.own_terms = &grown_to(term_lists_, id);
  if (!is_new) return presence;
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    term_lists_[id].push_back(census(Census::Kind::Owners, term.topology_key, {selections_.add(ns, term)}));
  }
  return presence;
}

Id Classes::add_rules(std::string_view ns, const PodTemplate& shape) {
  const PodSpec& spec = shape.spec;
  const Tolerance tolerance = nodes_.tolerance(spec);
  sign_required_nodes(signature_.restart().add(ns, tolerance), spec);
  sign(signature_, spec.affinity.required);
  sign(signature_, spec.anti_affinity.required);
  for (const SpreadConstraint& constraint : spec.spread) sign(signature_, constraint, shape.labels);
  const auto [id, is_new] = rule_ids_.intern(signature_);
  if (is_new) rules_.push_back(compile_rules(ns, shape, tolerance));
  return id;
}

PodClass Classes::compile_rules(std::string_view ns, const PodTemplate& shape, Tolerance tolerance) {
  const PodSpec& spec = shape.spec;
  const Bits selected = nodes_.selected(spec);
  const Bits tolerated = nodes_.tolerated(tolerance);
  PodClass rules{.tolerates_cordon = nodes_.tolerates_cordon(tolerance)};
  rules.rows.assign_both(selected, tolerated);

  Bits with_keys = spec.spread.empty() ? Bits{} : nodes_.all();
  for (const SpreadConstraint& constraint : spec.spread) {
    rules.spreads_by_host |= constraint.topology_key == label::kHostname;
    if (constraint.hard) with_keys &= nodes_.column(constraint.topology_key).present;
  }
  for (const SpreadConstraint& constraint : spec.spread) {
    if (!constraint.hard) continue;
    Bits eligible = with_keys;
    if (constraint.honor_node_affinity) eligible &= selected;
    if (constraint.honor_node_taints) eligible &= tolerated;
    const Selection selection = selections_.add(ns, constraint, shape.labels);
    rules.spread.push_back({census(Census::Kind::Spread, constraint.topology_key, {selection}, std::move(eligible)),
                            constraint.max_skew, std::max(constraint.min_domains, 1)});
  }

  std::vector<Selection> partner;
  partner.reserve(spec.affinity.required.size());
  for (const PodAffinityTerm& term : spec.affinity.required) partner.push_back(selections_.add(ns, term));
  for (const PodAffinityTerm& term : spec.affinity.required) {
    rules.partners.push_back(census(Census::Kind::Matching, term.topology_key, partner));
  }
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    rules.foes.push_back(census(Census::Kind::Matching, term.topology_key, {selections_.add(ns, term)}));
  }
  return rules;
}

void Classes::seal() {
  requests_.seal();
  by_selection_.resize(selections_.size());
  demands_.reserve(std::size_t{requests_.size()} * requests_.width());
  for (Request request = 0; request < requests_.size(); ++request) {
    for (Resource r = 0; r < requests_.width(); ++r) demands_.push_back(rounded(r, requests_[request][r]));
  }
}

std::vector<Millis> Classes::supply(const ResourceList& amounts) const {
  std::vector<Millis> supply(requests_.width());
  for (const auto& [name, amount] : amounts) {
    if (const Resource r = requests_.find(name); r != kNone) supply[r] = rounded(r, millis(amount));
  }
  return supply;
}

bool Classes::selects_all(const Census& census, Audience audience) const {
  return std::ranges::all_of(census.selections, [&](Selection each) { return selections_.selects(each, audience); });
}

const Classes::Watchers& Classes::watchers(Audience audience) {
  Watchers& watchers = grown_to(watchers_, audience);
  if (std::exchange(watchers.ready, true)) return watchers;
  for (const Selection selection : selections_.members(audience)) {
    for (const Id id : by_selection_[selection]) {
      const Census& census = censuses_[id];
      if (!selects_all(census, audience) || (census.kind == Census::Kind::Spread && selections_.is_empty(selection)))
        continue;
      (census.kind == Census::Kind::Owners ? watchers.repelling : watchers.counting).push_back(id);
    }
  }
  return watchers;
}

// Exact because the K rules read nothing of a pending pod but these facets and its request.
const PodClass& Classes::pod_class(const PodSet& pods, Id rules, const Presence& presence) {
  Bits mountable;
  if (!pods.claims.empty()) mountable = nodes_.all();
  for (const std::string& claim : pods.claims) mountable &= nodes_.mountable(pods.meta.ns, claim);
  const auto [id, is_new] = class_ids_.intern(signature_.restart().add(
      rules, presence.audience, presence.ports, pods.claims.empty(), mountable.first_word(), mountable.words()));
  if (!is_new) {
    hit_(Shortcut::SharedClass);
    return classes_[id];
  }
  PodClass& pod_class = classes_.emplace_back(rules_[rules]);
  if (!pods.claims.empty()) pod_class.rows &= mountable;
  const auto counts_self = [&](Id census) { return selects_all(censuses_[census], presence.audience); };
  pod_class.own_partner = std::ranges::all_of(pod_class.partners, counts_self);
  pod_class.stacks = presence.ports == kNoPorts && std::ranges::none_of(pod_class.foes, counts_self);
  for (SpreadRule& rule : pod_class.spread) {
    rule.self = counts_self(rule.census) ? 1 : 0;
    pod_class.stacks &= rule.self == 0;
  }
  const std::vector<Id>& repelling = watchers(presence.audience).repelling;
  pod_class.foes.insert(pod_class.foes.end(), repelling.begin(), repelling.end());
  return pod_class;
}

}  // namespace podfit::fast::estimation

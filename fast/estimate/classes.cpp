#include "fast/estimate/classes.hpp"

#include "fast/signatures.hpp"

namespace podfit::fast::estimation {
namespace {

Millis rounded(Resource resource, Millis amount) {
  return resource == kCpu ? amount : (amount + kOneUnit - 1) / kOneUnit * kOneUnit;
}

}  // namespace

// Only a census of repelling terms comes with its parts. Others are split afterwards, as their selection decides.
std::pair<Id, bool> Classes::intern(Census census) {
  const auto [id, is_new] =
      census_ids_.intern(signature_.restart().add(census.kind, census.column->key, census.selections, census.is_operand,
                                                  census.parts, census.eligible.first_word(), census.eligible.words()));
  if (is_new) censuses_.push_back(std::move(census));
  return {id, is_new};
}

void Classes::watch(Id census) {
  const std::vector<Selection>& selections = censuses_[census].selections;
  for (const Selection selection : selections) selections_.list(selection);
  grown_to(by_selection_, selections.front()).push_back(census);
}

// It counts other pods than the census does, but just where the census would.
Id Classes::operand(Id census, Selection selection) {
  const Census& model = censuses_[census];
  const auto [id, is_new] = intern({model.kind, model.column, {selection}, model.eligible, true});
  if (is_new) watch(id);
  return id;
}

Id Classes::census(Census::Kind kind, std::string_view key, std::vector<Selection> selections, Bits eligible) {
  const auto [id, is_new] = intern({kind, &nodes_.column(key), std::move(selections), std::move(eligible)});
  if (!is_new) return id;
  Census& census = censuses_[id];
  census.eligible.for_each([&](Row row) {
    if (row >= nodes_.existing() || census.existing_domains.test(census.column->domain(row))) return;
    census.existing_domains.set(census.column->domain(row));
    ++census.existing_domain_count;
  });
  if (const auto split = census.selections.size() == 1 ? selections_.split(census.selections[0]) : std::nullopt) {
    const Id whole = operand(id, split->whole);
    const Id part = operand(id, split->exceptions);
    censuses_[id].whole = whole;
    censuses_[id].parts = {part};
  } else {
    watch(id);
  }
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
    const Id owners = census(Census::Kind::Owners, term.topology_key, {selections_.add(ns, term)});
    const Census& own = censuses_[owners];
    term_lists_[id].push_back(own.whole == kNone ? owners : own.whole);
    term_lists_[id].insert(term_lists_[id].end(), own.parts.begin(), own.parts.end());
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
      const bool counts_none = census.kind == Census::Kind::Spread && selections_.is_empty(selection);
      if (!selects_all(census, audience) || (counts_none && !census.is_operand)) continue;
      (census.kind == Census::Kind::Owners ? watchers.repelling : watchers.counting).push_back(id);
    }
  }
  return watchers;
}

// One census stands for all the terms with one whole: their owners, less those for which the pods are an exception.
void Classes::add_repelling(Audience audience, std::vector<Id>& foes) {
  const std::vector<Id>& repelling = watchers(audience).repelling;
  const auto whole_of = [&](Id census) { return selections_.whole_of(censuses_[census].selections.front()); };
  for (const Id id : repelling) {
    const Census& census = censuses_[id];
    if (!census.is_operand) {
      foes.push_back(id);
    } else if (whole_of(id) == kNone) {
      Census rest{.kind = census.kind, .column = census.column, .selections = census.selections, .whole = id};
      for (const Id part : repelling) {
        if (whole_of(part) == census.selections.front() && censuses_[part].column == census.column) {
          rest.parts.push_back(part);
        }
      }
      foes.push_back(rest.parts.empty() ? id : intern(std::move(rest)).first);
    }
  }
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
  add_repelling(presence.audience, pod_class.foes);
  const auto note_difference = [&](Id census) {
    if (censuses_[census].whole != kNone) pod_class.differences.push_back(census);
  };
  std::ranges::for_each(pod_class.spread, note_difference, &SpreadRule::census);
  std::ranges::for_each(pod_class.partners, note_difference);
  std::ranges::for_each(pod_class.foes, note_difference);
  return pod_class;
}

}  // namespace podfit::fast::estimation

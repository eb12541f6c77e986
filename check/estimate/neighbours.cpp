#include "check/estimate/neighbours.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace podfit::check {

NeighbourRules::NeighbourRules(const Problem& problem, const std::vector<bool>& pending) : selections_(problem) {
  for (std::size_t i = 0; i < problem.pods.size(); ++i) {
    add(problem.pods[i].meta, *problem.pods[i].shape, pending[i]);
    pods_.back().terminating = problem.pods[i].meta.deleting;
  }
  for (const DaemonSet& daemon_set : problem.daemon_sets) add(daemon_set.meta, *daemon_set.shape, false);

  std::vector<std::vector<std::size_t>> repelling(selections_.size());
  for (std::size_t i = 0; i < questions_.size(); ++i) {
    if (questions_[i].about_owners) repelling[questions_[i].selections[0]].push_back(i);
  }
  auto pod = pods_.begin();
  const auto match = [&](const auto& object) {
    pod->selected_by = selections_.matching(object.meta.ns, object.shape->labels);
    for (const SelectionId selection : pod->selected_by) {
      pod->repelled_by.insert(pod->repelled_by.end(), repelling[selection].begin(), repelling[selection].end());
    }
    ++pod;
  };
  std::ranges::for_each(problem.pods, match);
  std::ranges::for_each(problem.daemon_sets, match);
}

void NeighbourRules::add(const Metadata& meta, const PodTemplate& shape, bool pending) {
  const PodSpec& spec = shape.spec;
  PodRules& rules = pods_.emplace_back();
  for (const PodAffinityTerm& term : spec.anti_affinity.required) {
    const SelectionId selection = selections_.add(term, meta.ns);
    rules.owned.push_back(ask({{selection}, term.topology_key, std::nullopt, true}));
    if (pending) rules.repelled_by.push_back(ask({{selection}, term.topology_key}));
  }
  if (!pending) return;

  std::vector<SelectionId> partners;
  partners.reserve(spec.affinity.required.size());
  for (const PodAffinityTerm& term : spec.affinity.required) partners.push_back(selections_.add(term, meta.ns));
  for (const PodAffinityTerm& term : spec.affinity.required)
    rules.affinity.push_back(ask({partners, term.topology_key}));

  std::string hard_keys;
  for (const SpreadConstraint& constraint : spec.spread) {
    if (constraint.hard) hard_keys += constraint.topology_key + ' ';
  }
  for (const SpreadConstraint& constraint : spec.spread) {
    if (!constraint.hard) continue;
    const auto [scope, is_new] = scope_ids_.try_emplace(
        filter_fingerprint(spec, constraint) + hard_keys + constraint.topology_key, scopes_.size());
    if (is_new) scopes_.push_back({&spec, &constraint});
    std::optional<LabelSelector> selector = spread_selector(constraint, shape.labels);
    if (selector == LabelSelector{}) selector.reset();
    rules.spread.push_back(
        {ask({{selections_.add(selector, meta.ns)}, constraint.topology_key, scope->second}), &constraint});
  }
}

std::size_t NeighbourRules::ask(Question question) {
  const auto [entry, is_new] = question_ids_.try_emplace(question, questions_.size());
  if (is_new) questions_.push_back(std::move(question));
  return entry->second;
}

bool NeighbourRules::selects(const Question& question, std::size_t pod) const {
  return std::ranges::all_of(question.selections, [&](SelectionId selection) {
    return std::ranges::binary_search(pods_[pod].selected_by, selection);
  });
}

void Neighbours::record(std::size_t pod, std::size_t node) {
  for (const SelectionId selection : rules_.pods_[pod].selected_by) selected_[selection].push_back({pod, node});
  for (const std::size_t question : rules_.pods_[pod].owned) owners_[question].push_back({pod, node});
}

const Neighbours::Eligible& Neighbours::eligible(std::size_t scope) {
  const PodSpec& spec = *rules_.scopes_[scope].spec;
  const SpreadConstraint& constraint = *rules_.scopes_[scope].constraint;
  Eligible& known = eligible_[scope];
  while (known.nodes.size() < nodes.size()) {
    const Machine& node = nodes[known.nodes.size()];
    const auto has_key = [&](const SpreadConstraint& c) { return !c.hard || node.labels.contains(c.topology_key); };
    known.nodes.push_back(std::ranges::all_of(spec.spread, has_key) &&
                          (!constraint.honor_node_affinity || selects_node(spec, node)) &&
                          (!constraint.honor_node_taints || blocking_taint(spec, node.taints) == nullptr));
    if (known.nodes.back()) known.domains.insert(node.labels.get(constraint.topology_key));
  }
  return known;
}

const Neighbours::Answer& Neighbours::answer(std::size_t id) {
  const NeighbourRules::Question& question = rules_.questions_[id];
  const std::vector<Arrival>& arrivals = question.about_owners ? owners_[id] : selected_[question.selections[0]];
  Answer& known = answers_[id];
  for (; known.arrivals_seen < arrivals.size(); ++known.arrivals_seen) {
    const auto [pod, node] = arrivals[known.arrivals_seen];
    const std::string* domain = nodes[node].labels.find(question.key);
    if (domain == nullptr || (!question.about_owners && !rules_.selects(question, pod))) continue;
    if (question.scope && (rules_.pods_[pod].terminating || !eligible(*question.scope).nodes[node])) continue;
    const std::int64_t before = known.counts[*domain]++;
    if (before == std::ssize(known.domains_above)) known.domains_above.push_back(0);
    ++known.domains_above[before];
  }
  return known;
}

bool Neighbours::has_company(std::size_t question, const Machine& node) {
  const std::string* domain = node.labels.find(rules_.questions_[question].key);
  return domain != nullptr && answer(question).counts.contains(*domain);
}

// K13.
std::string Neighbours::spread_fault(const NeighbourRules::Spread& rule, std::size_t pod, const Machine& node) {
  const NeighbourRules::Question& question = rules_.questions_[rule.question];
  const std::string* domain = node.labels.find(question.key);
  if (domain == nullptr) return fmt::format("it spreads over {}, a label that the node lacks", question.key);
  const Answer& known = answer(rule.question);
  const std::size_t domains = eligible(*question.scope).domains.size();
  std::int64_t skew = rules_.selects(question, pod) ? 1 : 0;
  if (const auto count = known.counts.find(*domain); count != known.counts.end()) skew += count->second;
  if (std::cmp_greater_equal(domains, rule.constraint->min_domains)) {
    // The floor is the number of levels that every domain exceeds.
    skew -= std::ranges::partition_point(known.domains_above, [&](std::size_t above) { return above == domains; }) -
            known.domains_above.begin();
  }
  if (skew <= rule.constraint->max_skew) return {};
  return fmt::format("it brings the skew of {}={} to {}, and maxSkew is {}", question.key, *domain, skew,
                     rule.constraint->max_skew);
}

// K15.
std::string Neighbours::affinity_fault(std::size_t pod, const Machine& node) {
  const std::vector<std::size_t>& terms = rules_.pods_[pod].affinity;
  const bool is_first = std::ranges::all_of(terms, [&](std::size_t question) {
    return answer(question).counts.empty() && rules_.selects(rules_.questions_[question], pod);
  });
  for (const std::size_t question : terms) {
    const std::string& key = rules_.questions_[question].key;
    if (!node.labels.contains(key)) return fmt::format("it has affinity by {}, a label that the node lacks", key);
    if (!is_first && !has_company(question, node)) {
      return fmt::format("{}={} has no pod that its required affinity selects", key, node.labels.get(key));
    }
  }
  return {};
}

void Neighbours::judge(std::size_t pod, std::size_t node_index, Violations& violations) {
  const Machine& node = nodes[node_index];
  const auto note = [&](std::string_view code, std::string fault) {
    if (!fault.empty()) violations.push_back({code, std::move(fault)});
  };
  for (const auto& rule : rules_.pods_[pod].spread) note(code::kSpreadViolated, spread_fault(rule, pod, node));
  note(code::kAffinityViolated, affinity_fault(pod, node));
  for (const std::size_t id : rules_.pods_[pod].repelled_by) {
    if (!has_company(id, node)) continue;
    const NeighbourRules::Question& question = rules_.questions_[id];
    note(code::kAntiAffinityViolated, fmt::format("{}={} has a pod {}", question.key, node.labels.get(question.key),
                                                  question.about_owners ? "whose required anti-affinity selects it"
                                                                        : "that its required anti-affinity selects"));
    break;
  }
}

}  // namespace podfit::check

#include "fast/plan/topology.hpp"

#include <functional>
#include <limits>

#include "fast/sorted.hpp"

namespace podfit::fast {

void Topology::begin(const Stage& stage) {
  hopeless_ = false;
  barred_.clear();
  wanted_.clear();
  domain_rules_.clear();
  if (stage.needs->ports != kNoPorts) {
    for (const Port rival : tables_.ports.rivals(stage.needs->ports)) barred_.push_back(port_use_.holders(rival));
  }
  for (const Rule& rule : stage.rules) {
    const Counter& counter = counters_.read(*rule.counter);
    hopeless_ |= rule.unsatisfiable;
    if (counter.is.by_node) {
      add_host_rule(rule);
    } else if (rule.honor_taints) {
      add_domain_rule(rule, pools_.universe(counter.is.key, stage.needs->tolerance));
    } else if (counter.universe != nullptr) {
      add_domain_rule(rule, *counter.universe);
    }
    if (hopeless_) return;
  }
}

// The first pod to which an affinity term applies may go anywhere (P62).
bool Topology::may_bootstrap(const Rule& rule, const Counter& by_domain) const {
  const auto is_allowed = [&](Value domain) { return allowed(rule.hard, domain); };
  return rule.selects_self && !by_domain.live.positive_domains().any_of(is_allowed);
}

void Topology::add_host_rule(const Rule& rule) {
  const Tally& tally = rule.counter->live;
  if (rule.counter->is.type == RuleType::Affinity) {
    if (!may_bootstrap(rule, counters_.read(*rule.by_hostname))) wanted_.push_back(tally.nodes_above(0));
    return;
  }
  // Anti-affinity has no skew, and so bars the nodes above 0.
  const std::int32_t most = std::max(rule.max_skew - (rule.selects_self ? 1 : 0), 0);
  barred_.push_back(tally.nodes_above(static_cast<Index>(most)));
  if (!existing_.with_empty_hostname().empty() && rule.counter->is.type == RuleType::Spread) {
    barred_.push_back(existing_.with_empty_hostname());
  }
}

void Topology::add_domain_rule(const Rule& rule, const Bits<Value>& universe) {
  const Counter& counter = *rule.counter;
  DomainRule& added = domain_rules_.emplace_back(DomainRule{&counter, &universe});
  const Index end = added.end_word();
  for (Index word = 0; word < end; ++word) added.known_count += count_bits(added.known(word));
  if (counter.is.type == RuleType::Spread) {
    added.most = std::int64_t{rule.max_skew} + floor(added, rule.hard, rule.min_domains) - (rule.selects_self ? 1 : 0);
    added.nameless = tables_.algebra.empty_value(counter.is.key);
  } else if (counter.is.type == RuleType::Affinity) {
    added.least = may_bootstrap(rule, counter) ? 0 : 1;
    added.most = std::numeric_limits<std::int64_t>::max();
  }
  // Mostly the emptiest domain or an occupied one is accepted, and nothing rules it out.
  const bool is_plain = rule.hard == nullptr && rule.min_domains == 0 && counter.live.occupied() > 0 && added.most > 0;
  if (!is_plain && end <= 1) hopeless_ |= !accepts_any(added, rule.hard);
}

// A node that admits the pod allows no domain that the hard requirements do not, and a yield is made of domains that
// the rule would accept alone.
[[gnu::noinline]] bool Topology::accepts_any(const DomainRule& rule, const Constraint* hard) const {
  bool any = false;
  rule.for_each_known([&](Value domain) { any |= rule.accepts_if_known(domain) && allowed(hard, domain); });
  return any;
}

// The count from which skew is measured (P61).
Index Topology::floor(const DomainRule& rule, const Constraint* hard, std::int32_t min_domains) const {
  Index eligible = rule.known_count;
  Index compared = rule.known_count;
  if (hard != nullptr) {
    rule.for_each_known([&](Value domain) {
      if (allowed(hard, domain)) return;
      --eligible;
      if (rule.counter->live.count(domain) == 0 && !rule.counter->inhabited->test(domain)) --compared;
    });
  }
  return eligible < static_cast<Index>(min_domains) ? 0 : rule.counter->live.lowest(compared);
}

bool Topology::same_thresholds(std::vector<Threshold>& thresholds) const {
  bool same = true;
  thresholds.resize(domain_rules_.size());
  for (std::size_t i = 0; i < thresholds.size(); ++i) {
    const DomainRule& rule = domain_rules_[i];
    const Tally& tally = rule.counter->live;
    const bool attracts = rule.counter->is.type == RuleType::Affinity && tally.occupied() > 0;
    const Threshold now{rule.known_count, attracts ? tally.occupied() : rule.most};
    same &= std::exchange(thresholds[i], now) == now;
  }
  return same;
}

void Topology::keep_allowed(Bits<Slot>& slots) const {
  for (const BitsView<Slot>& each : barred_) slots -= each;
  for (const BitsView<Slot>& each : wanted_) slots &= each;
}

void Topology::keep_accepted(const DomainRule& rule, const ValueIndex<Slot>& index, BitsView<Slot> undecided,
                             Bits<Slot>& slots) {
  if (slots.empty()) return;
  accepted_.clear();
  accepted_ |= slots.overlap(undecided);
  rule.for_each_known([&](Value domain) {
    if (rule.accepts(domain)) accepted_ |= slots.overlap(index.holders(domain));
  });
  slots &= accepted_;
}

std::span<const Topology::DomainRule> Topology::rules_on_one_key(std::size_t first) const {
  std::size_t end = first + 1;
  while (end < domain_rules_.size() && domain_rules_[end].key() == domain_rules_[first].key()) ++end;
  return domain_rules().subspan(first, end - first);
}

[[gnu::noinline, gnu::flatten]] State Topology::narrow_key(State state, const Constraint* own,
                                                           std::span<const DomainRule> rules) {
  Algebra& algebra = tables_.algebra;
  const Key key = rules.front().key();
  if (own == nullptr && !algebra.well_known(key)) return kConflict;
  if (own != nullptr && own->finite) {
    candidates_.assign(own->values.begin(), own->values.end());
  } else {
    candidates_.clear();
    for (const DomainRule& rule : rules) {
      rule.for_each_known([&](Value domain) {
        if (allowed(own, domain)) candidates_.push_back(domain);
      });
    }
    if (rules.size() > 1) sort_unique(candidates_);
  }
  yielded_ = candidates_;
  for (const DomainRule& rule : rules) intersect_yield(rule);
  if (yielded_.empty()) return kConflict;
  const Constraint* chosen = algebra.one_of(key, {yielded_.data(), yielded_.size()});
  return algebra.with(state, own != nullptr ? algebra.meet(own, chosen) : chosen);
}

void Topology::intersect_yield(const DomainRule& rule) {
  const Tally& tally = rule.counter->live;
  const auto is_positive = [&](Value domain) { return tally.count(domain) > 0; };
  const auto keep_yielded = [&](auto test) {
    yielded_.erase(std::remove_if(yielded_.begin(), yielded_.end(), std::not_fn(test)), yielded_.end());
  };
  const bool affinity = rule.counter->is.type == RuleType::Affinity;
  if (affinity && std::ranges::any_of(candidates_, is_positive)) {
    keep_yielded(is_positive);
    return;
  }
  // Spread and bootstrap choose the one candidate with the lowest count, then the smallest name (P73).
  const bool chooses = affinity || rule.counter->is.type == RuleType::Spread;
  const auto precedes = [&](Value a, Value b) {
    if (tally.count(a) != tally.count(b)) return tally.count(a) < tally.count(b);
    return tables_.algebra.name(rule.key(), a) < tables_.algebra.name(rule.key(), b);
  };
  Value best = kNone;
  for (const Value domain : candidates_) {
    if (chooses && rule.knows(domain) && (best == kNone || precedes(domain, best))) best = domain;
  }
  keep_yielded([&](Value domain) { return (!chooses || domain == best) && rule.accepts(domain); });
}

}  // namespace podfit::fast

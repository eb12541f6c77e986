#pragma once

#include "fast/plan/classes.hpp"

namespace podfit::fast {

// What the rules in force (P59 to P63) and the host ports say for one attempt. All that does not depend on the node,
// such as a floor, is worked out once.
class Topology {
 public:
  // A rule on a key other than the hostname.
  struct DomainRule {
    const Counter* counter;
    const Bits<Value>* universe;
    // It accepts a known domain with a count from `least` to `most`, unless that is `nameless`.
    Index least = 0;
    std::int64_t most = 0;
    Value nameless = kNone;
    Index known_count = 0;

    Key key() const { return counter->is.key; }
    Index end_word() const {
      return std::max(
          {universe->end_word(), counter->inhabited->end_word(), counter->live.positive_domains().end_word()});
    }
    Word known(Index word) const {
      return universe->word(word) | counter->inhabited->word(word) | counter->live.positive_domains().word(word);
    }
    bool knows(Value domain) const { return (known(domain / kWordBits) & bit_of(domain)) != 0; }
    bool accepts_if_known(Value domain) const {
      const Index count = counter->live.count(domain);
      return count >= least && count <= most && domain != nameless;
    }
    // Whether it yields the domain for a node that can be in no other.
    bool accepts(Value domain) const {
      return accepts_if_known(domain) && (counter->live.count(domain) > 0 || knows(domain));
    }
    // Pods may mention many more values than a counter knows.
    template <class Visit>
    void for_each_known(Visit visit) const {
      for (Index word = 0, end = end_word(); word < end; ++word) {
        for (Word rest = known(word); rest != 0; rest &= rest - 1) visit(Value{word * kWordBits + lowest_bit(rest)});
      }
    }
  };

  Topology(Tables& tables, Counters& counters, UsablePools& pools, const ExistingNodes& existing,
           const PortUse& port_use)
      : tables_(tables), counters_(counters), pools_(pools), existing_(existing), port_use_(port_use) {}

  // Starts an attempt. What follows holds until a placement is recorded.
  void begin(const Stage& stage);

  // Whether some rule yields nothing whatever the node. If so, the rules after it are not looked at.
  bool hopeless() const { return hopeless_; }
  // The slots that ports, hostname spread or hostname anti-affinity rule out. They stay so for the run.
  Word barred(Index word) const {
    Word slots = 0;
    for (const BitsView<Slot>& each : barred_) slots |= each.word(word);
    return slots;
  }
  bool bars_any() const { return !barred_.empty(); }
  // Whether the hostname rules and the ports allow a slot.
  bool allows(Slot slot) const {
    for (const BitsView<Slot>& each : barred_) {
      if (each.test(slot)) return false;
    }
    for (const BitsView<Slot>& each : wanted_) {
      if (!each.test(slot)) return false;
    }
    return true;
  }
  bool allows_new_host() const { return wanted_.empty(); }
  void keep_allowed(Bits<Slot>& slots) const;

  std::span<const DomainRule> domain_rules() const { return {domain_rules_.data(), domain_rules_.size()}; }
  // Brings `thresholds` up to date, and says whether they were. While they are, a domain that a rule has refused stays
  // refused.
  bool same_thresholds(std::vector<Threshold>& thresholds) const;
  // Keeps the slots that have a domain that the rule accepts, or are `undecided`.
  void keep_accepted(const DomainRule& rule, const ValueIndex<Slot>& index, BitsView<Slot> undecided,
                     Bits<Slot>& slots);
  // An open node's requirements after P59, or kConflict.
  State narrow(State state) {
    for (std::size_t next = 0; next < domain_rules_.size() && state != kConflict;) {
      const DomainRule& rule = domain_rules_[next];
      const Constraint* own = tables_.algebra.find(state, rule.key());
      // A finite constraint with a value never permits absence, so one of a single value is as narrow as can be.
      if (own != nullptr && own->only != kNone) {
        if (!rule.accepts(own->only)) return kConflict;
        ++next;
      } else {
        const std::span<const DomainRule> rules = rules_on_one_key(next);
        state = narrow_key(state, own, rules);
        next += rules.size();
      }
    }
    return state;
  }

 private:
  void add_host_rule(const Rule& rule);
  void add_domain_rule(const Rule& rule, const Bits<Value>& universe);
  bool accepts_any(const DomainRule& rule, const Constraint* hard) const;
  Index floor(const DomainRule& rule, const Constraint* hard, std::int32_t min_domains) const;
  bool allowed(const Constraint* constraint, Value domain) const {
    return constraint == nullptr || tables_.algebra.allows(*constraint, domain);
  }
  bool may_bootstrap(const Rule& rule, const Counter& by_domain) const;
  std::span<const DomainRule> rules_on_one_key(std::size_t first) const;
  State narrow_key(State state, const Constraint* own, std::span<const DomainRule> rules);
  void intersect_yield(const DomainRule& rule);

  Tables& tables_;
  Counters& counters_;
  UsablePools& pools_;
  const ExistingNodes& existing_;
  const PortUse& port_use_;
  bool hopeless_ = false;
  ShortList<BitsView<Slot>, 4> barred_;
  ShortList<BitsView<Slot>, 1> wanted_;  // a slot must be in each
  ShortList<DomainRule, 2> domain_rules_;
  ShortList<Value, 8> candidates_, yielded_;
  Bits<Slot> accepted_;
};

}  // namespace podfit::fast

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
    const Bits* universe;
    std::int64_t most = 0;   // the highest count that it accepts, unless it is affinity
    bool bootstrap = false;  // affinity may
    Id known_count = 0;

    Key key() const { return counter->key; }
    Id end_word() const {
      return std::max({universe->end_word(), counter->inhabited->end_word(), counter->live.positive.end_word()});
    }
    Word known(Id word) const {
      return universe->word(word) | counter->inhabited->word(word) | counter->live.positive.word(word);
    }
    bool knows(Value domain) const { return (known(domain / kWordBits) & bit_of(domain)) != 0; }
    // Pods may mention many more values than a counter knows.
    template <class Visit>
    void for_each_known(Visit visit) const {
      for (Id word = 0, end = end_word(); word < end; ++word) {
        for (Word rest = known(word); rest != 0; rest &= rest - 1) visit(word * kWordBits + lowest_bit(rest));
      }
    }
  };

  Topology(Context& context, Counters& counters, Supply& supply, const Fleet& fleet, const PortUse& port_use)
      : context_(context), counters_(counters), supply_(supply), fleet_(fleet), port_use_(port_use) {}

  // Starts an attempt. What follows holds until a placement is recorded.
  void begin(const Stage& stage);

  // Whether some rule yields nothing whatever the node. If so, the rules after it are not looked at.
  bool hopeless() const { return hopeless_; }
  // The slots that ports, hostname spread or hostname anti-affinity rule out. They stay so for the run.
  Word barred(Id word) const {
    Word slots = 0;
    for (const BitsView& each : barred_) slots |= each.word(word);
    return slots;
  }
  // Whether the hostname rules and the ports allow a slot.
  bool allows(Slot slot) const {
    if ((barred(slot / kWordBits) & bit_of(slot)) != 0) return false;
    return std::ranges::all_of(wanted_, [slot](const BitsView& each) { return each.test(slot); });
  }
  bool allows_new_host() const { return wanted_.empty(); }
  void keep_allowed(Bits& slots) const;

  const std::vector<DomainRule>& domain_rules() const { return domain_rules_; }
  // Brings `leeway` up to date, and says whether it was. While it is, a domain that a rule has refused stays refused.
  bool same_leeway(std::vector<Leeway>& leeway) const;
  // Whether a rule yields the domain for a node that can be in no other.
  bool accepts(const DomainRule& rule, Value domain) const;
  // Keeps the slots that have a domain that the rule accepts, or are `undecided`.
  void keep_accepted(const DomainRule& rule, const ValueIndex& index, BitsView undecided, Bits& slots);
  // An open node's requirements after P59, or kConflict.
  State narrow(State state) { return domain_rules_.empty() ? state : narrow_keys(state); }

 private:
  void add_host_rule(const Rule& rule, const Constraint* hard);
  void add_domain_rule(const Rule& rule, const Constraint* hard, const Bits& universe);
  std::int32_t floor(const DomainRule& rule, const Constraint* hard, std::int32_t min_domains) const;
  bool allowed(const Constraint* constraint, Value domain) const {
    return constraint == nullptr || context_.algebra.allows(*constraint, domain);
  }
  bool may_bootstrap(const Rule& rule, const Constraint* hard) const;
  State narrow_keys(State state);
  State narrow_key(State state, std::span<const DomainRule> rules);
  void intersect_yield(const DomainRule& rule);

  Context& context_;
  Counters& counters_;
  Supply& supply_;
  const Fleet& fleet_;
  const PortUse& port_use_;
  bool hopeless_ = false;
  std::vector<BitsView> barred_;
  std::vector<BitsView> wanted_;  // a slot must be in each
  std::vector<DomainRule> domain_rules_;
  std::vector<Value> candidates_, yielded_;
  Bits accepted_;
};

}  // namespace podfit::fast

// The topology counters (P55 to P58, P64).
//
// Each has the counts that a run starts from and a live copy. The former are kept from round to round and only added
// to; the copy is made when a run first touches the counter.
//
// A placement adds to every counter that selects the pod, which is quadratic when each pod selects "all but my own
// kind". Such a counter is therefore never added to. It is worked out when it is read, as the difference between a
// whole that it shares with its like and a part that counts its exceptions.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <tuple>

#include "fast/plan/fleet.hpp"
#include "fast/plan/supply.hpp"
#include "fast/plan/tally.hpp"
#include "fast/selections.hpp"

namespace podfit::fast {

enum class RuleType : std::uint8_t { Spread, Affinity, AntiAffinity, Inverse };

// A spread constraint's node filter (P55).
using Filter = Id;
inline constexpr Filter kEveryNode = 0;

// The first pod to have a term (P76). Only its tolerations matter.
struct Creator {
  Tolerance tolerance = kNone;
  std::string_view ns;
  std::string name;
};

struct Counter {
  // What a counter is worked out from.
  struct Difference {
    Counter* whole;
    std::vector<Counter*> parts;
    std::size_t additions_read = 0;  // of the whole, in this run
  };
  // The terms that an inverse operand or difference stands for, on a key other than the hostname. They are summed, but
  // each exists or not by itself, and knows the universe of its own creator.
  struct Terms {
    std::vector<const Counter*> all;                    // for an operand
    std::vector<std::pair<const Bits*, Id>> universes;  // of those that exist in this run, and how many know each
  };

  RuleType type;
  Key key;
  Selection selection;
  Filter filter;
  Id depth = 1;  // how many hostname layers its rules test
  std::uint32_t live_round = 0;
  Tally live;
  const Bits* universe = nullptr;  // what it knows, unless a rule honours taints; null for hosts, operands and sums
  const Bits* inhabited = nullptr;
  Tally initial;
  std::unique_ptr<Difference> difference;
  std::unique_ptr<Terms> terms;
  bool is_operand = false;  // it is a whole or a part, and in no rule

  Tolerance owner_tolerance = kNone;
  bool contested = false;  // its owners differ in tolerance, so their names matter
  Creator resident_creator;
  Creator batch_creator;
  std::uint32_t batch_round = 0;  // the last round in which a batch pod had the term
};

using CounterList = ShortList<Counter*, 3>;

class Counters {
 public:
  // The counters that select the pods of one audience.
  struct Watchers {
    Audience audience = kNone;
    bool filtered = false;      // some counter in `recording` has a node filter
    CounterList recording;      // not inverse
    CounterList inverse;        // in force for the pods
    CounterList null_selector;  // count the pods only when bound (P57)
  };
  // Pods that are bound to a Node.
  struct Residents {
    Id site;
    Audience audience;           // kNone if they are terminating, and so not counted
    const CounterList* inverse;  // their own
    std::uint32_t count;
  };

  Counters(Context& context, Fleet& fleet)
      : context_(context), fleet_(fleet), selections_(context.problem.namespaces) {}

  // Add every counter before anything is counted.
  Selections& selections() { return selections_; }
  Filter filter(std::vector<State> options, Tolerance tolerance);
  Counter& add(RuleType type, Key key, Selection selection, Filter filter, Tolerance owner);
  // Adds to the list the inverse counters in which the owner of an anti-affinity term counts. The last is the term's
  // own, which has its creator, unless the key is the hostname.
  void add_inverse(Key key, Selection selection, Tolerance owner, CounterList& list);
  const Watchers& watchers(Audience audience);

  void add_residents(const Residents& residents);
  // For when a Node's labels or a hostname's machines have changed.
  void recount();
  // For when a machine has gained a Node, or its Node has changed.
  void forget_habitats();
  // Puts a pod forward as the creator of a counter on a key other than the hostname. `name()` is called if it matters.
  template <class Name>
  static void propose(Creator& creator, const Counter& counter, Tolerance tolerance, std::string_view ns, Name name) {
    Creator candidate{tolerance, ns, counter.contested ? name() : std::string()};
    if (creator.tolerance == kNone || std::tie(ns, candidate.name) < std::tie(creator.ns, creator.name)) {
      creator = std::move(candidate);
    }
  }

  void start_round(std::uint32_t round, Supply& supply);
  // The counter as it stands in this run, for a rule to read.
  const Counter& read(Counter& counter) { return counter.difference ? work_out(live(counter)) : live(counter); }
  // Whether a pod of this run, or a resident, has the inverse counter's term (P56).
  bool exists(const Counter& counter) const {
    return counter.resident_creator.tolerance != kNone || counter.batch_round == round_;
  }
  void record_on_machine(const Watchers& watchers, const CounterList& inverse, Id machine);
  void record_on_open_node(const Watchers& watchers, const CounterList& inverse, Slot slot, State state,
                           TaintList taints);

 private:
  struct NodeFilter {
    std::vector<State> options;  // none passes every node
    Tolerance tolerance = kNone;
  };
  struct Habitat {
    Bits domains;
    Id machines_read = 0;
  };

  std::pair<Counter&, bool> intern(RuleType type, Key key, Selection selection, Filter filter, bool is_operand);
  std::pair<Counter&, bool> owned(RuleType type, Key key, Selection selection, Filter filter, Tolerance owner);
  Counter& operand(RuleType type, Key key, Selection selection, Filter filter);
  void watch(Counter& counter);
  void add_inverse_differences(Watchers& watchers, const CounterList& operands);
  Counter& live(Counter& counter) { return counter.live_round == round_ ? counter : refresh(counter); }
  Counter& work_out(Counter& counter);
  template <class Admits>
  bool passes(Filter filter, TaintList taints, Admits admits) const;
  bool passes(Filter filter, const Site& site);
  const CounterList& passing(const Watchers& watchers, State state, TaintList taints);
  void count(const Residents& residents);
  void add_one(const Counter& counter, Tally& tally, Value domain);

  Counter& refresh(Counter& counter);
  const Bits& universe(const Counter& counter);
  void gather_universes(Counter& counter);
  const Bits& inhabited(Key key, Filter filter);

  Context& context_;
  Fleet& fleet_;
  Supply* supply_ = nullptr;
  std::uint32_t round_ = 0;
  Selections selections_;
  Signature signature_;
  Interner filter_ids_, counter_ids_;
  std::vector<NodeFilter> filters_{1};
  std::deque<Counter> counters_;
  std::deque<Counter> inverse_differences_;
  std::vector<const Tally*> parts_;
  std::vector<CounterList> by_selection_;
  std::deque<Watchers> watchers_;
  std::vector<Residents> residents_;
  PairMap habitat_ids_, form_ids_, passing_ids_;
  std::deque<CounterList> passing_;
  std::deque<Habitat> habitats_;
  Bits no_domains_;
};

}  // namespace podfit::fast

// The topology counters (P55 to P58, P64).
//
// Each has the counts that a run starts from and a live copy. The former are kept from round to round and only added
// to; the copy is made when a run first touches the counter.
#pragma once

#include <deque>
#include <string>
#include <tuple>

#include "fast/count_histogram.hpp"
#include "fast/plan/fleet.hpp"
#include "fast/plan/supply.hpp"
#include "fast/selections.hpp"

namespace podfit::fast {

enum class RuleType : std::uint8_t { Spread, Affinity, AntiAffinity, Inverse };

// A node in a run: a machine's id, or for an open node a number after all of those.
using Slot = Id;

// A spread constraint's node filter (P55).
using Filter = Id;
inline constexpr Filter kEveryNode = 0;

struct Tally {
  std::vector<std::int32_t> counts;  // by domain, for any key but the hostname
  // For the hostname, layer k holds the slots with a count above k. Only layers that some rule tests are kept.
  std::vector<Bits> layers;
  Bits positive;  // the domains with a positive count; of hostnames, only for affinity

  CountHistogram histogram;  // of `counts`

  void add(Value domain) {
    const std::int32_t before = grown_to(counts, domain)++;
    histogram.raise(static_cast<Id>(before));
    if (before == 0) positive.set(domain);
  }
  std::int32_t count(Value domain) const { return domain < counts.size() ? counts[domain] : 0; }
  BitsView above(Id count) const { return count < layers.size() ? BitsView(layers[count]) : BitsView{}; }
};

// The first pod to have a term (P76). Only its tolerations matter.
struct Creator {
  Tolerance tolerance = kNone;
  std::string_view ns;
  std::string name;
};

struct Counter {
  RuleType type;
  Key key;
  Selection selection;
  Filter filter;
  Id depth = 1;  // how many hostname layers its rules test
  std::uint32_t live_round = 0;
  Tally live;
  const Bits* universe = nullptr;  // the part that it knows, unless a rule honours taints
  const Bits* inhabited = nullptr;
  Tally initial;

  Tolerance owner_tolerance = kNone;
  bool contested = false;  // its owners differ in tolerance, so their names matter
  Creator resident_creator;
  Creator batch_creator;
  std::uint32_t batch_round = 0;  // the last round in which a batch pod had the term
};

using CounterList = std::vector<Counter*>;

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
  // The counter as it stands in this run.
  Counter& live(Counter& counter) { return counter.live_round == round_ ? counter : refresh(counter); }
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

  template <class Admits>
  bool passes(Filter filter, TaintList taints, Admits admits) const;
  bool passes(Filter filter, const Site& site);
  const CounterList& passing(const Watchers& watchers, State state, TaintList taints);
  void count(const Residents& residents);
  void add_one(const Counter& counter, Tally& tally, Value domain);
  static void add_to_slot(const Counter& counter, Tally& tally, Slot slot);
  Counter& refresh(Counter& counter);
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
  std::vector<CounterList> by_selection_;
  std::deque<Watchers> watchers_;
  std::vector<Residents> residents_;
  PairMap habitat_ids_, form_ids_, passing_ids_;
  std::deque<CounterList> passing_;
  std::deque<Habitat> habitats_;
  Bits no_domains_;
};

}  // namespace podfit::fast

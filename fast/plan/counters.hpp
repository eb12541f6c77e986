// The topology counters (P55 to P58, P64).
//
// Each has the counts of the bound pods, which are kept from run to run, and a live copy that a run makes when it first
// touches the counter.
#pragma once

#include <memory>

#include "fast/plan/bound_pod.hpp"
#include "fast/plan/existing_nodes.hpp"
#include "fast/plan/term_owners.hpp"
#include "fast/plan/usable_pools.hpp"
#include "fast/stable_list.hpp"
#include "fast/tally.hpp"

namespace podfit::fast {

enum class RuleType : std::uint8_t { Spread, Affinity, AntiAffinity, Inverse };

// A spread constraint's node filter (P55).
using Filter = Id<struct FilterKind>;
inline constexpr Filter kEveryNode{0};

struct Counter {
  // What a counter of "all but these" is worked out from.
  struct Difference {
    Counter* whole;
    ShortList<Counter*, 1> parts;
  };
  // What it counts and how. Equal definitions are one counter.
  struct Definition {
    RuleType type;
    bool by_node;  // rather than by domain, as suits the hostname
    Key key;
    Selection selection;
    Filter filter = kEveryNode;
  };

  Definition is;
  Index depth = 1;  // of the live tally; Tally::kOperand for a whole or a part, which is in no rule
  RunId run;        // of the live tally and the two sets of domains
  Tally live;
  const Bits<Value>* universe = nullptr;  // what it knows, unless a rule honours taints; null if no pod has its term
  const Bits<Value>* inhabited = nullptr;
  std::unique_ptr<Tally> bound;  // null until it counts a pod
  std::unique_ptr<Difference> difference;
  std::unique_ptr<TermOwners> owners;  // of an affinity or anti-affinity term that is counted by domain
};

class Counters {
 public:
  // The counters that select the pods with the same matched selectors.
  struct Matching {
    MatchedSelectors matched = kNone;
    bool filtered = false;      // some counter in `recording` has a node filter
    CounterList recording;      // not inverse
    CounterList inverse;        // in force for the pods
    CounterList null_selector;  // count the pods only when bound (P57)
  };

  Counters(Tables& tables, ExistingNodes& existing)
      : tables_(tables), existing_(existing), selections_(tables.problem.namespaces) {}

  // Add every counter before asking for any that match.
  Selections& selections() { return selections_; }
  Filter filter(States options, Tolerance tolerance);
  // `owner` is the tolerance of a pod with the affinity or anti-affinity term, or kNone.
  Counter& add(const Counter::Definition& definition, Tolerance owner = kNone);
  // Adds to the list the inverse counters in which the owner of an anti-affinity term counts.
  void add_inverse(Key key, Selection selection, Tolerance owner, CounterList& list);
  const Matching& matching(MatchedSelectors matched);

  // Between runs.
  void count(const BoundPod& pod) { change<true>(pod); }
  void uncount(const BoundPod& pod) { change<false>(pod); }
  // For when a Node's labels or a hostname's nodes have changed.
  void recount(std::span<const BoundPod> pods);
  // For when a node has gained a Node, or its Node has changed.
  void forget_inhabited();
  // Throws unless the counts are what a recount gives.
  void verify(std::span<const BoundPod> pods);

  RunId start_run(UsablePools& pools);
  // The counter as it stands in this run, for a rule to read.
  const Counter& read(Counter& counter) { return counter.difference ? work_out(live(counter)) : live(counter); }
  void record_on_existing(const Matching& matching, const CounterList& inverse, Slot node);
  void record_on_open_node(const Matching& matching, const CounterList& inverse, Slot slot, State state,
                           TaintList taints);

 private:
  struct NodeFilter {
    States options;  // none passes every node
    Tolerance tolerance = kNone;
  };
  // The domains of one key that have an active node which passes one filter (P58).
  struct Inhabited {
    Tally nodes;
    Slot nodes_read;
    Index removals_read = 0;
    RunId run;
    Bits<Value> domains;  // in that run
  };

  std::pair<Counter&, bool> intern(const Counter::Definition& definition, bool is_operand);
  Counter& operand(Counter::Definition definition, Selection selection);
  void list_by_selection(Counter& counter);
  void add_inverse_differences(Matching& matching, const CounterList& operands);

  template <class Admits>
  bool passes(Filter filter, TaintList taints, Admits admits) const;
  bool passes(Filter filter, const NodeObject& object);
  const CounterList& passing(const Matching& matching, State state, TaintList taints);
  template <class Visit>
  void for_each_place(const Counter& counter, Value domain, Visit visit) const;
  template <bool kAdds>
  void change(const BoundPod& pod);

  const Tally& bound_counts(const Counter& counter) const { return counter.bound ? *counter.bound : no_counts_; }
  Counter& live(Counter& counter) { return counter.run == run_ ? counter : refresh(counter); }
  Counter& refresh(Counter& counter);
  Counter& work_out(Counter& counter);
  const Bits<Value>& inhabited(Key key, Filter filter);

  Tables& tables_;
  ExistingNodes& existing_;
  UsablePools* pools_ = nullptr;
  RunId run_;
  Selections selections_;
  Signature signature_;
  Interner<> filter_ids_, counter_ids_;
  Table<Filter, NodeFilter> filters_{1};
  StableList<Counter> counters_;
  StableList<Counter> inverse_differences_;
  std::vector<const Tally*> parts_;
  Table<Selection, CounterList> by_selection_;
  Table<MatchedSelectors, Matching, StableList<Matching>> matching_;
  PairMap<> inhabited_ids_, form_ids_, passing_ids_;
  std::vector<Table<Filter, std::optional<bool>>>
      filter_answers_;  // for each set and taints of an open node, the answers so far
  StableList<CounterList> passing_;
  StableList<Inhabited> inhabited_;
  Bits<Value> no_domains_;
  Tally no_counts_;
};

}  // namespace podfit::fast

// Classes of batch pods. A class is a tuple of facets that are each interned and compiled on their own, so a pod that
// is like no other as a whole still shares most of its work. Requests are no part of it: they stay numbers.
#pragma once

#include "fast/plan/counters.hpp"
#include "fast/plan/volumes.hpp"
#include "fast/stable_list.hpp"
#include "model/result.hpp"

namespace podfit::fast {

// A pod's node selector and node affinity (P16).
struct NodeTerms {
  Index id;
  States hard;                    // for each required term, and at least one
  std::vector<State> preferred;   // heaviest first
  std::optional<Reason> ignored;  // for a pending pod (P19)
};

struct Rule {
  Counter* counter;
  Counter* by_hostname = nullptr;  // for affinity on the hostname, the same pods by domain, which P62 asks about
  std::int32_t max_skew = 0;
  std::int32_t min_domains = 0;
  bool honor_taints = false;
  bool unsatisfiable = false;  // required affinity with a null selector (P62)
  // These are known only once the rule is part of a Stage.
  bool selects_self = false;
  const Constraint* hard = nullptr;  // what the pod's hard requirements say of the key
};

// A pod's spread constraints and affinity and anti-affinity terms.
struct Rules {
  Index id;
  ShortList<Rule, 2> rules;  // in the order in which P46 drops them, and then those that it never does
  Index pod_preferences = 0;
  Index soft_spreads = 0;
  CounterList inverse;
  CounterList created;  // the counters whose known domains depend on a creator
};

// All that a pod asks of a node apart from room and topology. It remembers what it found out.
struct Needs {
  struct Opening {
    Index pool;   // in UsablePools::ordered
    State state;  // the template met with the working requirements
  };

  Tolerance tolerance;
  State working;
  Alternatives alternatives;
  PortSet ports;
  bool avoids_waiting;
  bool minds_taints;  // the cluster has some that it does not tolerate

  Index nodes_version = kNone;
  Bits<Slot> nodes;  // the existing ones that meet the needs, ports aside
  RunId run;         // of the rest
  std::optional<std::vector<Opening>> openings;
  Bits<Slot> refusing;  // open nodes that never will
};

// What must change before a rule accepts a domain that it has refused: how many domains it knows, and the highest count
// that it accepts or, for affinity, how many domains have a count.
using Threshold = std::pair<Index, std::int64_t>;

using StageId = Id<struct StageKind>;

// A class after some number of relaxations.
struct Stage {
  Stage(StageId own_id, Needs& own_needs) : id(own_id), needs(&own_needs) {}

  StageId id;
  Needs* needs;
  ShortList<Rule, 2> rules;  // in force (P59), by key

  // No existing node before the cursor can take that request in that run.
  Slot cursor;
  Request cursor_request = kNone;
  RunId cursor_run;
  // Nor can any before this one, while the rules have these thresholds.
  Slot domain_cursor;
  std::vector<Threshold> thresholds;
  // In that run, every open node before this one is barred.
  Slot first_unbarred;
  RunId first_unbarred_run;
};

struct Facets {
  Tolerance tolerance;
  const NodeTerms* terms;
  const Rules* rules;
  Alternatives alternatives;
  PortSet ports;
  bool uses_dra;
  bool avoids_waiting;  // it keeps off nodes whose consolidateAfter has not passed (C14)
  MatchedSelectors matched = kNone;
};

struct PodClass : Facets {
  // A failed turn, and when it was.
  struct Failure {
    Request request = kNone;
    Mounts mounts = kNoMounts;
    RunId run;
    std::size_t placements = 0;

    bool operator==(const Failure&) const = default;
  };

  PodClass(const Facets& facets, Index own_id, const Counters::Matching& selecting)
      : Facets(facets), id(own_id), matching(&selecting) {}

  Index id;
  const Counters::Matching* matching;
  ShortList<Stage, 1> stages;  // compiled as they are reached
  Failure failure;             // the latest
};

class Classes {
 public:
  Classes(Tables& tables, Counters& counters);

  const NodeTerms& node_terms(const PodSpec& spec);
  // Adds the rules' counters.
  const Rules& rules(const PodSet& pods, const NodeTerms& terms, Tolerance tolerance);
  // The same for pods outside the batch, whose required anti-affinity terms alone have counters.
  const CounterList& inverse_counters(std::string_view ns, const PodSpec& spec, Tolerance tolerance);
  const CounterList& no_counters() const { return no_rules_.inverse; }
  // Only when every counter has been added.
  PodClass& intern(const Facets& facets);

  // The class after so many steps of P46, or null if there are not that many.
  Stage* stage(PodClass& pod_class, Index relaxations, bool soft_taints) {
    return relaxations < pod_class.stages.size() ? &pod_class.stages[relaxations] : relax(pod_class, soft_taints);
  }

 private:
  NodeTerms compile_terms(const PodSpec& spec);
  Rules compile_rules(const PodSet& pods, const NodeTerms& terms, Tolerance tolerance);
  Rule spread_rule(const PodSet& pods, const SpreadConstraint& constraint, const NodeTerms& terms, Tolerance tolerance);
  Rule term_rule(RuleType type, std::string_view ns, const PodAffinityTerm& term, Tolerance tolerance);
  Stage* relax(PodClass& pod_class, bool soft_taints);
  Needs& needs(const PodClass& pod_class, Tolerance tolerance, State working);

  Tables& tables_;
  Counters& counters_;
  bool respects_preferences_;
  Signature signature_;
  Interner<> term_ids_, rule_ids_, inverse_ids_, class_ids_, need_ids_;
  NodeTerms no_terms_{kNone, {kAnything}};
  Rules no_rules_{kNone};
  StableList<NodeTerms> terms_;
  StableList<Rules> rules_;
  StableList<CounterList> inverse_lists_;
  StableList<PodClass> classes_;
  StableList<Needs> needs_;
  StageId latest_stage_;
};

}  // namespace podfit::fast

// What the K rules need to know of pods, compiled once for each facet, and the censuses that their rules consult.
#pragma once

#include "fast/estimate/node_index.hpp"
#include "fast/estimate/shortcuts.hpp"
#include "fast/ports.hpp"
#include "fast/requests.hpp"
#include "fast/selections.hpp"

namespace podfit::fast::estimation {

// A count of some pods by the domains of a key.
//
// A placement adds to every census that selects the pod, which is quadratic when each pod selects "all but my own
// kind". Such a census is therefore worked out when it is read, as a whole that it shares with its like, less parts.
struct Census {
  enum class Kind : std::uint8_t {
    Spread,    // of the selected pods that are not terminating, on eligible nodes (K12)
    Matching,  // whether there is a pod that all the selections match (K15, K16)
    Owners,    // whether there is a pod with the anti-affinity term (K17)
  };

  Kind kind;
  const NodeIndex::Column* column;
  std::vector<Selection> selections;
  Bits eligible;            // rows; for spread
  bool is_operand = false;  // it is a whole or a part, and counts every pod whatever its kind
  Id whole = kNone;
  std::vector<Id> parts;
  Bits existing_domains;  // of the eligible existing nodes
  Id existing_domain_count = 0;
};

struct SpreadRule {
  Id census;
  std::int32_t max_skew;
  std::int32_t min_domains;
  Id self = 0;  // known only once the rule is part of a PodClass
};

// How a pod shows to others.
struct Presence {
  Request request;
  PortSet ports;
  const std::vector<Id>* own_terms;  // the Owners censuses that it counts in
  Audience audience = kNone;
  bool terminating = false;
};

// What a pending pod asks of a node, apart from room.
struct PodClass {
  Bits rows;  // that pass K7, K8 and K11
  bool tolerates_cordon = false;
  bool spreads_by_host = false;  // E14
  std::vector<SpreadRule> spread;
  std::vector<Id> partners;  // a census for each affinity term
  bool own_partner = false;
  std::vector<Id> foes;         // censuses that must be zero in the node's domain
  std::vector<Id> differences;  // those of all these censuses that have a whole
  // Whether placing a pod can never make its node refuse the next for anything but room.
  bool stacks = true;
};

class Classes {
 public:
  // The censuses that concern the pods of one audience.
  struct Watchers {
    bool ready = false;
    std::vector<Id> counting;
    std::vector<Id> repelling;
  };

  Classes(const Problem& problem, NodeIndex& nodes, Hits<Shortcut>& hit)
      : nodes_(nodes), hit_(hit), selections_(problem.namespaces) {}

  // First pass, for every pod.
  Presence presence(std::string_view ns, const PodSpec& spec);
  // First pass, for a pending pod: the id of its rules.
  Id add_rules(std::string_view ns, const PodTemplate& shape);
  void seal();
  // Second pass.
  Audience audience(std::string_view ns, const Labels& labels) { return selections_.audience(ns, labels); }
  const PodClass& pod_class(const PodSet& pods, Id rules, const Presence& presence);

  const std::vector<Census>& censuses() const { return censuses_; }
  const Watchers& watchers(Audience audience);
  Ports& ports() { return ports_; }
  const Requests& requests() const { return requests_; }
  // A request rounded as K3 says.
  Amounts demand(Request request) const {
    return {&demands_[std::size_t{request} * requests_.width()], requests_.width()};
  }
  // A node's figures, rounded likewise.
  std::vector<Millis> supply(const ResourceList& amounts) const;

 private:
  std::pair<Id, bool> intern(Census census);
  void watch(Id census);
  Id operand(Id census, Selection selection);
  Id census(Census::Kind kind, std::string_view key, std::vector<Selection> selections, Bits eligible = {});
  void add_repelling(Audience audience, std::vector<Id>& foes);
  PodClass compile_rules(std::string_view ns, const PodTemplate& shape, Tolerance tolerance);
  bool selects_all(const Census& census, Audience audience) const;

  NodeIndex& nodes_;
  Hits<Shortcut>& hit_;
  Selections selections_;
  Ports ports_{Ports::Addresses::Written};
  Requests requests_;
  std::vector<Millis> demands_;
  Signature signature_;
  Interner census_ids_, term_ids_, rule_ids_, class_ids_;
  std::vector<Census> censuses_;
  std::vector<std::vector<Id>> by_selection_;
  std::vector<Id> no_terms_;
  std::deque<std::vector<Id>> term_lists_;
  std::deque<Watchers> watchers_;
  std::vector<PodClass> rules_;  // classes as far as a spec alone decides them
  std::deque<PodClass> classes_;
};

}  // namespace podfit::fast::estimation

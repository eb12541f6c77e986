// P53 to P58 and P64: how many selected pods each topology domain holds.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "ref/plan/attempt.hpp"
#include "ref/plan/pools.hpp"

namespace podfit::ref {

// P53: the values of a topology key that the pool's requirements and instance types list, launchable or not.
Strings contributed_domains(const Pool& pool, const std::string& key, const Provider& provider);

// P54: the pods that a spread constraint, or an affinity or anti-affinity term, speaks of.
struct Selection {
  Strings namespaces;
  std::optional<LabelSelector> selector;  // sorted and without repetition, so that equal selectors compare equal
  Labels shared_labels;                   // by a spread constraint's matchLabelKeys

  bool operator==(const Selection&) const = default;
};
bool selects(const Selection& selection, const PodInfo& pod);

// P55: the nodes on which a spread constraint counts pods. A part that is not there passes every node.
struct NodeFilter {
  std::vector<Requirements> options;
  std::optional<Tolerations> tolerations;

  bool operator==(const NodeFilter&) const = default;
};

using Counts = std::map<std::string, int, std::less<>>;

// P56: how many selected pods each domain of one key holds. Karpenter calls it a TopologyGroup. An inverse counter
// counts the owners of an anti-affinity term instead, to keep the pods that it selects away from them.
struct Counter {
  enum class Kind : std::uint8_t { Spread, Affinity, AntiAffinity, Inverse };

  Kind kind = Kind::Spread;
  std::string key;
  Selection selection;
  NodeFilter filter;
  const PodInfo* creator = nullptr;
  Strings inhabited;  // P58: the domains of the active nodes that pass the filter; none for the hostname
  Counts counts;      // the positive ones
};

class Counters {
 public:
  // P56 and P57: all the counters of a run, with their initial counts.
  Counters(const ClusterState& state, const std::vector<Pool>& pools);

  // The inverse counters that select the pod, in the order of their creation.
  std::vector<const Counter*> keeping_away(const PodInfo& pod) const;
  // The counter of a batch pod's constraint or term.
  const Counter& of(const PodInfo& owner, const SpreadConstraint& constraint) const;
  const Counter& of(const PodInfo& owner, const PodAffinityTerm& term, Counter::Kind kind) const;

  // P53: each domain of a key that some counter has, and the pools that contribute it.
  using Universe = std::map<std::string, std::set<const NodePool*>>;
  const Universe& universe(const std::string& key) const { return universes_.at(key); }
  // P58: the known domains and their counts.
  Counts known(const Counter& counter, const Attempt& attempt) const;

  // P64: counts a pod that has just been placed, by its node's requirements at that moment.
  void record(const PodInfo& pod, const Requirements& node, const Taints& taints);

 private:
  // An owner, the constraint or term in its spec, and the kind of counter that this needs.
  using Use = std::tuple<const PodInfo*, const void*, Counter::Kind>;

  Counter& share(Counter counter, const void* written);
  void add_terms(const PodInfo& owner, const std::vector<PodAffinityTerm>& terms, Counter::Kind kind);
  void add_batch_pod(const PodInfo& pod);
  void add_resident(const PodInfo& pod);
  void count_bound_pods();

  const ClusterState* state_;
  std::deque<Counter> counters_;
  std::map<Strings, std::vector<Counter*>> by_namespaces_;
  std::multimap<std::string, const Counter*> inverse_;  // by each namespace in which it selects
  std::map<Use, Counter*> uses_;
  std::map<std::string, Universe> universes_;
};

}  // namespace podfit::ref

// The pending list and its groups (E1 to E4). Both are made of runs of equal pods.
#pragma once

#include "fast/estimate/scene.hpp"
#include "model/estimate.hpp"

namespace podfit::fast::estimation {

// Consecutive pods of one PodSet.
struct PodRun {
  PodId first;
  PodId end;
  const PodSet* pods;
  Shared<PodTemplate> shape;  // without TPU requests
  Candidate candidate{};
  Id controller = kNone;
  bool daemon = false;
};

// Pods that are already on a node.
struct Resident {
  const PodSet* pods;
  Id node;
  Presence presence;
};

struct Population {
  std::vector<PodRun> pending;  // in the order of T2
  std::vector<Resident> residents;
  std::vector<Presence> daemons;  // for each DaemonSet
};

// E1 steps 1 to 3. This seals the classes.
Population read_population(const Problem& problem, NodeIndex& nodes, Classes& classes);
// E1 step 4: takes from each run the pods that existing nodes accept.
std::vector<Binding> prefilter(std::vector<PodRun>& pending, Scene& scene, Hits<Shortcut>& hit);

struct Group {
  std::vector<const PodRun*> runs;
  bool singles = false;  // each pod is a group by itself (E4)
};
// E1 step 5 and E2 to E4, in the order of the samples.
std::vector<Group> make_groups(const std::vector<PodRun>& pending);

// Appends a binding for each of `count` pods.
inline void bind(std::vector<Binding>& bindings, PodId first, Id count, NodeRef node) {
  for (PodId pod = first; pod < first + count; ++pod) bindings.push_back({pod, node});
}

}  // namespace podfit::fast::estimation

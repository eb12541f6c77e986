// P16, P46 and P47: what a pod still asks for in one attempt of its turn.
#pragma once

#include <cstdint>
#include <vector>

#include "ref/plan/world.hpp"

namespace podfit::ref {

struct Attempt {
  const WorldPod* pod = nullptr;
  std::uint32_t relaxations = 0;

  // What P46 has yet to drop. Preferred terms are the heaviest first.
  std::vector<Requirements> node_options;
  std::vector<const PreferredPodTerm*> preferred_affinity;
  std::vector<const PreferredPodTerm*> preferred_anti_affinity;
  std::vector<const PreferredNodeTerm*> preferred_nodes;
  std::vector<const SpreadConstraint*> spread;
  bool tolerates_soft_taints = false;

  Tolerations tolerations;
  Requirements working;                           // P16
  std::vector<Requirements> volume_alternatives;  // P42

  const Requirements& hard() const { return node_options.front(); }
};

Attempt first_attempt(const WorldPod& pod, const Problem& problem);

// P46: applies the first step that applies, or returns false if none does.
bool relax(Attempt& attempt, bool some_pool_has_soft_taint, const Provider& provider);

}  // namespace podfit::ref

#pragma once

#include "model/snapshot.hpp"

namespace podfit::upstream {

// Renames the domains that only nodes name, so that they come last. That changes nothing but podfit's ties (P73).
//
// Karpenter learns such domains last, and Go's maps put them first one time in eight. A bootstrap draws twice at each
// attempt, so a pod that podfit strands in such a domain may be stranded by Karpenter once in millions of runs.
void put_node_domains_last(Snapshot& all);

}  // namespace podfit::upstream

// E1 to E4: which pods wait for a node, and which of them count as the same.
#pragma once

#include <deque>
#include <vector>

#include "model/estimate.hpp"
#include "ref/estimate/filters.hpp"

namespace podfit::ref::scheduler {

// The cluster from which every node group's estimate starts. The rest points into `pods`, so move it and never copy it.
struct Start {
  std::deque<Tenant> pods;
  std::vector<Host> hosts;  // one for each of Problem::nodes
  std::vector<Binding> prefiltered;
  std::vector<const Tenant*> pending;  // T2
};

// E1
Start start_of(const Problem& problem);

// E2 to E4: each in pending order, so that its first pod is its sample. The groups go by their samples.
using Group = std::vector<const Tenant*>;
std::vector<Group> groups_of(const std::vector<const Tenant*>& pending);

}  // namespace podfit::ref::scheduler

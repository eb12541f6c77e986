#pragma once

#include "fast/plan/topology.hpp"

namespace podfit::fast {

// One attempt to place a pod (P45).
struct Attempt {
  Stage& stage;
  Needs& needs;
  const std::vector<State>& alternatives;
  Request request;
  Amounts demand;
  Mounts mounts;
  Topology& topology;
};

}  // namespace podfit::fast

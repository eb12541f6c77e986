// The cluster as a run finds it: its machines, and each pod with its part in the run (P18 to P22).
// Only Rounds changes it, between runs.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "ref/plan/daemons.hpp"
#include "ref/plan/machines.hpp"
#include "ref/plan/volumes.hpp"

namespace podfit::ref {

// One pod: of the input, a replica, or a daemon's copy on a launched node.
struct WorldPod {
  const PodSet* set = nullptr;  // null for a daemon's copy, which has no id
  PodId id = 0;
  std::string ns;
  std::string name;
  const PodTemplate* shape = nullptr;
  ResourceList request;
  Ports ports;
  std::vector<Claim> claims;
  bool of_daemon_set = false;
  bool terminal = false;
  bool terminating = false;
  std::optional<std::size_t> machine;  // where it is bound
  bool in_batch = false;               // P21
};

struct World {
  const Problem* problem = nullptr;
  std::vector<Daemon> daemons;
  std::vector<Machine> machines;
  std::vector<WorldPod> pods;           // by id, then the daemons' copies
  std::vector<Unplaced> ignored;        // P19
  std::vector<PodId> unresolved;        // P21
  std::map<std::string, int> reserved;  // how many nodes have launched into each reservation
};

World world_of(const Problem& problem);

// P19: the first of the pod's node selector entries and required expressions that is invalid, if any.
std::optional<Requirement> invalid_requirement(const PodSpec& spec, const Provider& provider);
// P39
bool is_resident(const WorldPod& pod, const World& world);
// P43 and P78: the batch, in the order of the queue.
std::vector<const WorldPod*> sorted_batch(const World& world);

}  // namespace podfit::ref

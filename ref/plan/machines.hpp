// P34 to P38: Nodes and NodeClaims, paired into the machines that they describe.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"
#include "ref/plan/pods.hpp"

namespace podfit::ref {

// A Node object as it is written, which is how topology reads it (P57).
struct NodeObject {
  std::string name;
  Labels labels;
  Taints taints;
};

struct Machine {
  enum class State : std::uint8_t {
    Active,
    Deleting,  // P35
    SetAside,  // P34: no existing node, though its pods are counted (P57)
  };

  NodeRef ref;
  State state = State::Active;
  std::optional<NodeObject> node;
  const NodeClaim* starting_claim = nullptr;  // set while it is not registered
  bool initialised = true;
  std::string provider_id;
  std::string name;  // P36, like the next two
  Labels labels;
  Taints taints;  // less those of P37
  ResourceList capacity;
  ResourceList allocatable;
  const CsiNode* volume_limits = nullptr;  // P41
};

std::vector<Machine> machines_of(const Cluster& cluster);

// P36: its labels, with the hostname defaulting to its name.
Labels labels_with_hostname(const Machine& machine);

}  // namespace podfit::ref

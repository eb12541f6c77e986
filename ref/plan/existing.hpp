// P39 and P48: the active existing nodes of one run, and when one accepts a pod.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "ref/plan/topology.hpp"

namespace podfit::ref {

struct ExistingNode {
  const Machine* machine = nullptr;
  std::size_t index = 0;      // in World::machines
  Requirements requirements;  // P36
  ResourceList room;
  Ports ports;
  Attachments attachments;
};

// P45 and P78: in the order in which they are tried.
std::vector<ExistingNode> existing_nodes(const World& world);

enum class Refusal : std::uint8_t {
  Tainted,
  NoRoom,
  WrongLabels,
  WrongForVolumes,
  PortTaken,
  TooManyVolumes,
  Topology
};

// P48: why the node does not accept the pod, or nothing if it does.
std::optional<Refusal> refusal_of(const ExistingNode& node, const Attempt& attempt, const TopologyRules& rules,
                                  const Provider& provider);
// P39 and P48: the pod takes its room, ports and claims.
void occupy(ExistingNode& node, const WorldPod& pod);

}  // namespace podfit::ref

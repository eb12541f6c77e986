// From the objects as they were read to those that an engine should see.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "input/clouds/cloud.hpp"
#include "input/manifests/purpose.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

// Each as it is written on the command line.
struct WhatIfs {
  std::vector<std::string> scale;        // [NAMESPACE/]NAME=N
  std::vector<std::string> drain;        // NODE or KEY=VALUE
  std::vector<std::string> unavailable;  // KEY=VALUE
  bool repack = false;
  std::vector<std::string> outage;  // KEY=VALUE
  bool repack_all = false;          // then `repack` is set
};

struct PrepareOptions {
  Purpose purpose = Purpose::Plan;
  bool literal = false;  // make no assumptions
  std::string default_namespace = "default";
  bool max_replicas = false;  // take the upper end of each workload's range
  CloudOptions cloud;
  std::optional<Snapshot> applied;  // objects to lay over the input (U11)
  WhatIfs what_ifs;
  // For a side of a diff: the objects before the change. Such a side may lack what --scale names, and gets no warnings
  // about its gaps, since only those that changed matter.
  Shared<Snapshot> base;
  std::set<std::string> given_flags;  // such as --reserved-enis; they win over Karpenter's own Deployment
  // For checking a stored result without `coverage`: leaves out operators' pods, what the cluster adds and a plan's
  // node groups, and makes --repack remove every node.
  bool without_additions = false;
  EstimateSettings estimate;
};

// Whether the input, as it was read, has node groups and no NodePool, so that Cluster Autoscaler runs it (S21).
bool has_groups_alone(const Snapshot& snapshot, const PrepareOptions& options);

// Gives the snapshot a catalogue if it has none, makes the assumptions and the what-ifs, and warns of what is not
// modelled. Throws InputError for a what-if that matches nothing.
Snapshot prepare(Snapshot snapshot, PrepareOptions options);

}  // namespace podfit::input

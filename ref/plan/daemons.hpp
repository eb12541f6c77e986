// P32: the pod that stands for each DaemonSet.
#pragma once

#include <vector>

#include "ref/plan/pods.hpp"

namespace podfit::ref {

struct Daemon {
  const DaemonSet* set = nullptr;
  const PodTemplate* shape = nullptr;  // the representative's
  ResourceList request;
  Ports ports;
  Tolerations tolerations;
  std::vector<Requirements> options;
};

std::vector<Daemon> daemons_of(const Problem& problem);

// P33
bool runs_on(const Daemon& daemon, const Taints& pool_taints, const Requirements& pool_template,
             const Requirements& type, const Provider& provider);
// P39
bool is_expected(const Daemon& daemon, const Taints& node_taints, const Requirements& node_labels);

}  // namespace podfit::ref

// A made-up cluster, as `kubectl get -A -o json` or `-o yaml` prints it.
//
// Each node holds 30 pods: three of DaemonSets, three of StatefulSets and 24 of Deployments. Only the last share their
// templates, since a daemon pod names its node and a StatefulSet's pod has its name as a label. The dump ends with
// pending pods, so a plan that has them all has read it all.
#pragma once

#include <iosfwd>

#include "input/text/emitter.hpp"

namespace podfit::bench {

inline constexpr int kPodsPerNode = 30;

constexpr int pending_pods(int nodes) { return 1 + nodes / 5; }

void write_dump(std::ostream& out, input::Syntax syntax, int nodes);

}  // namespace podfit::bench

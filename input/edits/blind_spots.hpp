// What could make an answer too low without anyone noticing (U5). These only add warnings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/snapshot.hpp"

namespace podfit::input {

// What follows for such an object, to go after its name.
std::string_view consequence(UnmodelledObject::Cause cause);

// An HPA whose workload has fewer replicas than its minimum. The workload's own count stands (U4, U11).
struct UnmetMinimum {
  Metadata autoscaler;
  std::string consequence;

  bool operator==(const UnmetMinimum&) const = default;
};
std::vector<UnmetMinimum> unmet_minimums(const Snapshot& snapshot);

// Objects and fields whose effect podfit does not follow.
Snapshot warn_of_unmodelled(Snapshot snapshot);

// Signs that part of the cluster is missing from the input of a plan.
Snapshot warn_of_gaps(Snapshot snapshot);

}  // namespace podfit::input

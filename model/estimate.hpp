// Cluster Autoscaler's estimate. Every list has a fixed order, so the engines agree exactly when their Estimates are
// equal.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/result.hpp"

namespace podfit {

struct Binding {
  PodId pod = 0;
  NodeRef node;  // of kind Node or New

  bool operator==(const Binding&) const = default;
};

struct GroupEstimate {
  std::vector<Binding> placements;  // in the order made
  // For each added node, empty ones too, how many placements had been made when it was added (K19).
  std::vector<std::uint32_t> additions;
  std::uint32_t node_count = 0;       // E16
  std::uint32_t added_nodes = 0;      // those that are not empty
  bool limited = false;               // the limiter refused a node
  std::optional<double> waste;        // E24; none if nothing is scheduled or it is undefined (T5)
  std::vector<Unplaced> unscheduled;  // by id

  bool operator==(const GroupEstimate&) const = default;
};

struct Estimate {
  EstimateSettings settings;
  std::vector<Binding> prefiltered;     // set aside on existing nodes (E1), in the order placed
  std::uint32_t pending = 0;            // the length of the final pending list
  std::vector<GroupEstimate> groups;    // one for each of Problem::node_groups
  std::optional<std::uint32_t> chosen;  // in `groups`

  bool operator==(const Estimate&) const = default;
};

}  // namespace podfit

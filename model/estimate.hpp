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

// What a group's template is made from: its `model`, a member, or its `nominal` node (S8).
enum class TemplateOrigin : std::uint8_t { Declared, Live, Empty };

struct GroupEstimate {
  std::vector<Binding> placements;  // in the order made
  // For each added node, empty ones too, how many placements had been made when it was added (K19).
  std::vector<std::uint32_t> additions;
  std::uint32_t node_count = 0;        // those that got a pending pod, existing ones too (E16)
  std::uint32_t added_nodes = 0;       // those that are not empty
  bool limited = false;                // the limiter refused a node
  std::optional<double> waste;         // E24; none if nothing is scheduled or it is undefined (T5)
  std::vector<Unplaced> unscheduled;   // by id
  std::vector<std::uint32_t> similar;  // S11: other groups, in input order
  TemplateOrigin origin = TemplateOrigin::Declared;

  bool operator==(const GroupEstimate&) const = default;
};

// A node that the loop has added (S4). Its NodeRef is of kind Node, and counts on from the last of Problem::nodes.
struct ArrivedNode {
  std::uint32_t group = 0;
  std::uint32_t round = 0;  // 0 for one that fills up its group (S19)
  std::uint32_t zone = 0;   // in the group's `zones`, if it has any

  bool operator==(const ArrivedNode&) const = default;
};

// A round that added nodes.
struct ScaleUp {
  std::uint32_t round = 1;
  std::uint32_t chosen = 0;
  std::vector<std::uint32_t> similar;  // the winner's
  std::uint32_t node_count = 0;        // likewise
  std::uint32_t after = 0;             // how many placements had been made when its nodes arrived

  bool operator==(const ScaleUp&) const = default;
};

enum class ScaleUpEnd : std::uint8_t { Settled, Stalled, RoundLimit };

// Where repeated scale-ups lead (S1 to S6).
struct SettledEstimate {
  std::vector<ArrivedNode> nodes;  // by arrival
  std::vector<ScaleUp> scale_ups;
  std::vector<Binding> placements;    // in the order made, all on nodes of kind Node
  std::vector<Unplaced> unscheduled;  // by id
  ScaleUpEnd end = ScaleUpEnd::Settled;

  bool operator==(const SettledEstimate&) const = default;
};

// All but `ignored` and `settled` describe one round, the settings' `shown_round`.
struct Estimate {
  EstimateSettings settings;
  std::vector<Binding> prefiltered;     // set aside on existing nodes (E1), in the order placed
  std::uint32_t pending = 0;            // the length of the final pending list
  std::vector<GroupEstimate> groups;    // one for each of Problem::node_groups
  std::optional<std::uint32_t> chosen;  // in `groups`
  std::vector<Unplaced> ignored;        // by id: the pods that would be pending but for their priority
  std::optional<SettledEstimate> settled;

  bool operator==(const Estimate&) const = default;
};

}  // namespace podfit

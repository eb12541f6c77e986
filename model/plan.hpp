// Karpenter's decision. Every list has a fixed order, so the engines agree exactly when their Plans are equal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace podfit {

// What a new node's label may be (P11).
struct LabelConstraint {
  std::string key;
  bool finite = true;
  bool may_be_absent = false;
  std::vector<std::string> values;  // sorted: the members if finite, the exclusions if open
  std::optional<std::int64_t> at_least;
  std::optional<std::int64_t> at_most;
  int min_values = 0;

  bool operator==(const LabelConstraint&) const = default;
};

using TypeIndex = std::uint32_t;  // in the catalogue of the node's pool

struct Launch {
  TypeIndex type = 0;
  std::uint32_t offering = 0;  // in that type's offerings; of offerings that tie in every respect, the first

  bool operator==(const Launch&) const = default;
};

struct NewNode {
  std::uint32_t pool = 0;    // in Problem::pools
  std::uint32_t number = 0;  // its name is <pool>-<number>; 0 if discarded
  std::uint32_t round = 1;
  bool min_values_relaxed = false;                    // BestEffort lowered a minValues for its first pod (P52)
  ResourceList requests;                              // its pods' and the least daemon overhead, without zeros (P70)
  Shared<std::vector<LabelConstraint>> requirements;  // by key, as its NodeClaim would have them (P70)
  Shared<std::vector<TypeIndex>> instance_types;      // the cheapest first, and at most 600 (P69)
  // None if discarded, or if the cut of P69 left no type that serves. Such a node is not there in later runs, though
  // its pods stay placed.
  std::optional<Launch> launch;

  bool operator==(const NewNode&) const = default;
};

struct Placement {
  PodId pod = 0;
  NodeRef node;
  std::uint32_t round = 1;
  std::uint32_t relaxations = 0;  // how many steps of P46 came before the attempt that placed it

  bool operator==(const Placement&) const = default;
};

struct Plan {
  PlanSettings settings;
  std::uint32_t rounds = 1;              // the runs that placed a pod on a node that was kept; at least 1
  std::vector<NewNode> new_nodes;        // in creation order
  std::vector<NewNode> discarded_nodes;  // P69, in creation order, those of a last run that kept nothing included
  // In the order made. Those on discarded nodes are here because other pods may have followed them; apart from those,
  // a pod is placed at most once.
  std::vector<Placement> placements;
  std::vector<Unplaced> unscheduled;  // by id
  std::vector<Unplaced> ignored;      // by id

  bool operator==(const Plan&) const = default;
};

std::string node_name(const Problem& problem, const NewNode& node);
std::string node_name(const Problem& problem, const Plan& plan, NodeRef node);
// What the node launches as, or null.
const InstanceType* launched_type(const Problem& problem, const NewNode& node);
const Offering* launched_offering(const Problem& problem, const NewNode& node);
std::uint32_t scheduled_count(const Plan& plan);
// The sum of the launch prices.
double hourly_cost(const Problem& problem, const Plan& plan);

}  // namespace podfit

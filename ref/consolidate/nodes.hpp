// C1 to C6: what consolidation reads of a node: its pool, its price, what moving its pods would disturb, and whether it
// must wait.
#pragma once

#include <string>
#include <vector>

#include "ref/plan/cluster_state.hpp"

namespace podfit::ref {

using Nodes = std::vector<const ExistingNode*>;  // in ClusterState::nodes

// The input as the first pass sees it: without the taint of an unfinished drain (C2), and with the nodes that are
// waiting marked (C6).
ClusterState first_pass_state(const Problem& problem);

// The nodes that Karpenter tracks and that are still there, by name and then by provider id.
Nodes nodes_by_name(const ClusterState& state);
// The pods bound to the node, in any state, by namespace and name.
std::vector<const PodInfo*> pods_on(const ExistingNode& node, const ClusterState& state);

// C1: the pool that its label names, usable or not. Null if there is none.
const NodePool* node_pool(const ExistingNode& node, const Problem& problem);
// C3: the type in its pool's catalogue that its label names. Null if there is none.
const InstanceType* node_type(const ExistingNode& node, const Problem& problem);
// C3: that of its type's cheapest offering, available or not, with its zone and capacity type; or else 0.
double price_by_labels(const Labels& labels, const Problem& problem);
double node_price(const ExistingNode& node, const Problem& problem);
// Their prices, summed in this order.
double total_price(const Nodes& nodes, const Problem& problem);

// C4: how much it disturbs to move the pod. It is 1, but for its deletion cost and its priority.
double weight_of(const PodInfo& pod);
// C5: 1 for the node itself, and the weights of its movable pods.
double disruption_of(const ExistingNode& node, const ClusterState& state);
// C5: it has no movable pod of any weight.
bool is_empty(const ExistingNode& node, const ClusterState& state);

// C6: of a managed node: its NodeClaim's Initialized condition is true or, if it has none, the node is initialised.
bool is_started(const ExistingNode& node);

// How a verdict names what is at fault: `Kind/name` or `Kind/namespace/name`.
std::string object_name(const PodInfo& pod);
std::string object_name(const NodePool& pool);

}  // namespace podfit::ref

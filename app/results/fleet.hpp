#pragma once

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/consolidation.hpp"
#include "model/snapshot.hpp"

namespace podfit::results {

// The existing nodes of a prepared snapshot, priced from its catalogues by their labels (U12).
Fleet price_fleet(const Snapshot& snapshot);
// Those that it had before --repack, if that was asked for and it had any.
std::optional<Fleet> price_today(const Snapshot& snapshot);
// A fleet with each deleting node that a held pod keeps alive (P20) still on the bill, and with the daemons of
// planned nodes.
Fleet with_held_nodes(Fleet fleet, const Problem& problem);

// What a Fleet calls the node. Results call one that has not registered by its NodeClaim, and a Fleet by its Node.
std::string fleet_name(const Cluster& cluster, const NodeClaim& claim);
std::string fleet_name(const Problem& problem, const Consolidation& consolidation, NodeRef node);

// The nodes once a plan, or these steps of a consolidation, are carried out.
Fleet fleet_after(const Problem& problem, const Plan& plan, const Fleet& before);
Fleet fleet_after(const Problem& problem, const Consolidation& consolidation, std::span<const Step> steps,
                  const Fleet& before);

// By the name of the node: the pods that run on it and are not moved, and then those that the plan puts there.
std::unordered_map<std::string, std::vector<PodId>> pods_on_existing_nodes(const Problem& problem, const Plan& plan);

// Those that stay and whose pods request more than is allocatable, as after a DaemonSet has grown.
std::vector<std::string> overfilled_nodes(const Fleet& fleet);

}  // namespace podfit::results

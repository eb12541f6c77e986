#include "app/results/fleet.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "input/clouds/prices.hpp"
#include "input/edits/node_groups.hpp"
#include "input/edits/pods.hpp"
#include "input/known_clouds.hpp"
#include "input/problem/owners.hpp"
#include "ref/after_plan.hpp"

namespace podfit::results {
namespace {

std::string first_label(const Labels& labels, const std::vector<std::string_view>& keys) {
  for (const std::string_view key : keys) {
    if (const std::string* value = labels.find(key)) return *value;
  }
  return {};
}

ExistingNode describe(const Metadata& meta, const Labels& labels, const ResourceList& allocatable,
                      const input::CloudLabels& cloud) {
  ExistingNode node{.name = meta.name,
                    .pool = first_label(labels, {label::kNodePool, "karpenter.sh/provisioner-name"}),
                    .instance_type = first_label(labels, {label::kInstanceType, label::kBetaInstanceType}),
                    .zone = first_label(labels, {label::kZone, label::kBetaZone}),
                    .capacity_type = labels.get(label::kCapacityType),
                    .windows = labels.get(label::kOs) == "windows",
                    .allocatable = allocatable};
  if (node.pool.empty()) node.pool = input::group_label(labels);
  if (node.capacity_type.empty()) node.capacity_type = is_spot_node(labels, cloud) ? "spot" : "on-demand";
  return node;
}

// A claim counts as deleting from the moment that its instance starts to go (P35).
bool is_deleting(const NodeClaim& claim) {
  const Condition* terminating = find_condition(claim.conditions, "InstanceTerminating");
  return claim.meta.deleting || (terminating != nullptr && terminating->status == "True");
}

std::vector<ExistingNode> existing_nodes(const Cluster& cluster, const input::CloudLabels& cloud) {
  std::map<std::string_view, const NodeClaim*> unmatched;  // by provider id
  for (const NodeClaim& claim : cluster.node_claims) {
    if (!claim.provider_id.empty()) unmatched.emplace(claim.provider_id, &claim);
  }
  const std::set<std::string> spot = input::unlabelled_spot_nodes(cluster, cloud);
  std::vector<ExistingNode> nodes;
  for (const Node& node : cluster.nodes) {
    nodes.push_back(
        describe(node.meta, node.labels, node.allocatable.empty() ? node.capacity : node.allocatable, cloud));
    nodes.back().planned = node.planned;
    if (spot.contains(node.meta.name)) nodes.back().capacity_type = to_string(CapacityType::Spot);
    if (!node.node_group.empty()) nodes.back().pool = node.node_group;
    const auto claim = unmatched.extract(node.provider_id);
    nodes.back().stays = claim ? !is_deleting(*claim.mapped()) : !node.meta.deleting;
  }
  for (const auto& [id, claim] : unmatched) {
    nodes.push_back(describe(claim->meta, claim->labels, claim->allocatable, cloud));
    nodes.back().stays = !is_deleting(*claim);
  }
  return nodes;
}

// That of the node's own offering; or else of its capacity type in another zone; or else on demand.
std::optional<double> price_of(const ExistingNode& node, const InstanceType& type) {
  std::optional<double> price;
  int best = 0;
  for (const Offering& offering : type.offerings) {
    const bool same_kind = to_string(offering.capacity_type) == node.capacity_type;
    if (!input::has_price(offering) || (!same_kind && offering.capacity_type != CapacityType::OnDemand)) continue;
    const int likeness = (same_kind ? 3 : 1) + (offering.zone == node.zone ? 1 : 0);
    if (likeness <= best) continue;
    best = likeness;
    price = offering.price;
  }
  return price;
}

// A node of a pool has the price in the pool's catalogue, as it has when it is consolidated.
void set_prices(std::vector<ExistingNode>& nodes, const Snapshot& snapshot, const input::Cloud& cloud) {
  std::map<const Catalog*, std::map<std::string_view, const InstanceType*>> indexes;
  const auto price_in = [&](const Catalog& catalog, const ExistingNode& node) {
    auto& types = indexes[&catalog];
    if (types.empty()) {
      for (const InstanceType& type : catalog) types.emplace(type.name, &type);
    }
    const auto type = types.find(node.instance_type);
    return type != types.end() ? price_of(node, *type->second) : std::nullopt;
  };
  std::map<std::string_view, const Catalog*> of_pools;
  for (const NodePool& pool : snapshot.pools) {
    if (pool.catalog) of_pools.emplace(pool.meta.name, pool.catalog.get());
  }
  std::optional<Catalog> windows;
  for (ExistingNode& node : nodes) {
    if (const auto own = of_pools.find(node.pool); own != of_pools.end()) node.price = price_in(*own->second, node);
    if (!node.price && node.windows) {
      if (!windows) windows = cloud.windows_catalog(snapshot);
      node.price = price_in(*windows, node);
    }
    if (!node.price) node.price = price_in(snapshot.instance_types, node);
  }
}

// A price that is written for a group is that of all its members.
void set_group_prices(std::vector<ExistingNode>& nodes, const Cluster& cluster) {
  StringMap<double> written;
  for (const NodeGroup& group : cluster.node_groups) {
    if (group.price && !group.price_is_assumed) written[group.meta.name] = *group.price;
  }
  for (std::size_t i = 0; i < cluster.nodes.size(); ++i) {
    if (const double* price = written.find(cluster.nodes[i].node_group)) nodes[i].price = *price;
  }
}

void set_requests(std::vector<ExistingNode>& nodes, const std::vector<Pod>& pods) {
  std::unordered_map<std::string_view, ExistingNode*> by_name;
  for (ExistingNode& node : nodes) by_name.emplace(node.name, &node);
  std::unordered_map<const PodTemplate*, ResourceList> requests;
  for (const Pod& pod : pods) {
    const auto node = by_name.find(pod.node_name);
    if (node == by_name.end() || input::is_terminal(pod)) continue;
    ResourceList& own = requests[pod.shape.get()];
    if (own.empty()) own = input::effective_requests(pod.shape->spec);
    input::add_resources(node->second->requested, own);
  }
}

ExistingNode launched_node(const Problem& problem, const NewNode& node) {
  const InstanceType& type = *launched_type(problem, node);
  const Offering& offering = *launched_offering(problem, node);
  ExistingNode launched{.name = node_name(problem, node),
                        .pool = problem.pools[node.pool].meta.name,
                        .instance_type = type.name,
                        .zone = offering.zone,
                        .capacity_type = std::string(to_string(offering.capacity_type)),
                        .price = offering.price,
                        .requested = node.requests};
  for (const auto& [name, amount] : type.capacity)
    launched.allocatable[name] = std::max(amount - type.overhead.get(name), Quantity());
  return launched;
}

Fleet fleet_of(std::vector<ExistingNode> nodes) {
  Fleet fleet{.nodes = std::move(nodes)};
  for (const ExistingNode& node : fleet.nodes) {
    if (!node.stays) continue;
    ++fleet.staying;
    fleet.unpriced += node.price ? 0 : 1;
    fleet.hourly_cost += node.price.value_or(0);
    input::add_resources(fleet.allocatable, node.allocatable);
    input::add_resources(fleet.requested, node.requested);
  }
  return fleet;
}

// No pod is bound to a planned node, not even a daemon's.
Fleet with_planned_daemons(Fleet fleet, const Problem& problem) {
  std::vector<const Node*> planned;
  for (const Node& node : problem.nodes) {
    if (node.planned) planned.push_back(&node);
  }
  if (planned.empty()) return fleet;
  const std::vector<ResourceList> requests = ref::daemon_requests(problem, planned);
  auto next = requests.begin();
  for (ExistingNode& node : fleet.nodes) {
    if (node.planned) node.requested = *next++;
  }
  return fleet_of(std::move(fleet.nodes));
}

bool is_existing(NodeRef node) { return node.kind() == NodeRef::Kind::Node || node.kind() == NodeRef::Kind::NodeClaim; }

// The nodes that stay, as they come, go and take pods.
class FleetEditor {
 public:
  FleetEditor(const Problem& problem, const Fleet& fleet) : problem_(problem) {
    for (const ExistingNode& node : fleet.nodes) {
      if (node.stays) add(node);
    }
  }

  void launch(const NewNode& node) { add(launched_node(problem_, node)); }

  void bind(PodId pod, const std::string& node) {
    const auto at = positions_.find(node);
    if (at == positions_.end()) return;
    const PodTemplate* shape = set_of(problem_, pod).shape.get();
    ResourceList& own = requests_[shape];
    if (own.empty()) own = input::effective_requests(shape->spec);
    input::add_resources(nodes_[at->second].requested, own);
  }

  void remove(const std::string& node) {
    if (const auto at = positions_.find(node); at != positions_.end()) nodes_[at->second].stays = false;
  }

  Fleet finish() && {
    std::erase_if(nodes_, [](const ExistingNode& node) { return !node.stays; });
    return fleet_of(std::move(nodes_));
  }

 private:
  void add(ExistingNode node) {
    positions_.emplace(node.name, nodes_.size());
    nodes_.push_back(std::move(node));
  }

  const Problem& problem_;
  std::vector<ExistingNode> nodes_;
  std::unordered_map<std::string, std::size_t> positions_;
  std::unordered_map<const PodTemplate*, ResourceList> requests_;
};

}  // namespace

Fleet price_fleet(const Snapshot& snapshot) {
  const input::Cloud& cloud = input::cloud_of(snapshot);
  std::vector<ExistingNode> nodes = existing_nodes(snapshot, cloud.labels());
  if (nodes.empty()) return {};
  set_prices(nodes, snapshot, cloud);
  set_group_prices(nodes, snapshot);
  set_requests(nodes, snapshot.pods);
  return fleet_of(std::move(nodes));
}

std::optional<Fleet> price_today(const Snapshot& snapshot) {
  if (!snapshot.today) return std::nullopt;
  const input::Cloud& cloud = input::cloud_of(snapshot);
  std::vector<ExistingNode> nodes = existing_nodes(*snapshot.today, cloud.labels());
  if (nodes.empty()) return std::nullopt;
  set_prices(nodes, snapshot, cloud);
  set_group_prices(nodes, *snapshot.today);
  return fleet_of(std::move(nodes));
}

Fleet with_held_nodes(Fleet fleet, const Problem& problem) {
  fleet = with_planned_daemons(std::move(fleet), problem);
  if (fleet.staying == fleet.nodes.size()) return fleet;
  std::map<std::string_view, ResourceList> left_on;
  std::set<std::string_view> held;
  for (const ExistingNode& node : fleet.nodes) {
    if (!node.stays) left_on[node.name];
  }
  for (const PodSet& set : problem.pods) {
    const auto left = left_on.find(set.node_name);
    if (left == left_on.end() || input::is_terminal(set)) continue;
    const bool is_held = ref::is_held(set, problem);
    if (is_held) held.insert(set.node_name);
    if (is_held || input::is_node_bound(set))
      input::add_resources(left->second, input::effective_requests(set.shape->spec));
  }
  for (ExistingNode& node : fleet.nodes) {
    if (node.stays || !held.contains(node.name)) continue;
    node.stays = node.held = true;
    node.requested = left_on[node.name];
  }
  return fleet_of(std::move(fleet.nodes));
}

std::string fleet_name(const Cluster& cluster, const NodeClaim& claim) {
  const auto node = std::ranges::find(cluster.nodes, claim.provider_id, &Node::provider_id);
  return claim.provider_id.empty() || node == cluster.nodes.end() ? claim.meta.name : node->meta.name;
}

std::string fleet_name(const Problem& problem, const Consolidation& consolidation, NodeRef node) {
  if (node.kind() != NodeRef::Kind::NodeClaim) return node_name(problem, consolidation, node);
  return fleet_name(problem, problem.node_claims[node.index()]);
}

Fleet fleet_after(const Problem& problem, const Plan& plan, const Fleet& before) {
  FleetEditor editor(problem, before);
  for (const NewNode& node : plan.new_nodes) {
    if (node.launch) editor.launch(node);
  }
  for (const Placement& placement : plan.placements) {
    if (is_existing(placement.node)) editor.bind(placement.pod, node_name(problem, plan, placement.node));
  }
  return std::move(editor).finish();
}

Fleet fleet_after(const Problem& problem, const Consolidation& consolidation, std::span<const Step> steps,
                  const Fleet& before) {
  FleetEditor editor(problem, before);
  for (const Step& step : steps) {
    if (step.replacement) editor.launch(*step.replacement);
    for (const Move& move : step.moves) {
      if (move.to && move.to != kReplacement) editor.bind(move.pod, fleet_name(problem, consolidation, *move.to));
    }
    for (const NodeRef node : step.removed) editor.remove(fleet_name(problem, consolidation, node));
  }
  return std::move(editor).finish();
}

std::unordered_map<std::string, std::vector<PodId>> pods_on_existing_nodes(const Problem& problem, const Plan& plan) {
  std::unordered_map<std::string, std::vector<PodId>> pods_on;
  std::vector<bool> leaves(pod_count(problem));
  for (const Placement& placement : plan.placements) leaves[placement.pod] = true;
  for (const Unplaced& unplaced : plan.unscheduled) leaves[unplaced.pod] = true;
  for (const PodSet& set : problem.pods) {
    if (set.node_name.empty() || input::is_terminal(set)) continue;
    for (PodId pod = set.first; pod < set.first + set.count; ++pod) {
      if (!leaves[pod]) pods_on[set.node_name].push_back(pod);
    }
  }
  for (const Placement& placement : plan.placements) {
    if (is_existing(placement.node)) pods_on[node_name(problem, plan, placement.node)].push_back(placement.pod);
  }
  return pods_on;
}

std::vector<std::string> overfilled_nodes(const Fleet& fleet) {
  std::vector<std::string> names;
  for (const ExistingNode& node : fleet.nodes) {
    const auto is_exceeded = [&](const ResourceList::Entry& room) {
      return node.requested.get(room.first) > room.second;
    };
    if (node.stays && std::ranges::any_of(node.allocatable, is_exceeded)) names.push_back(node.name);
  }
  return names;
}

}  // namespace podfit::results

#include "ref/consolidate/nodes.hpp"

#include <tuple>

#include "model/well_known.hpp"
#include "ref/plan/eviction.hpp"

namespace podfit::ref {
namespace {

// C2: Karpenter takes its taint off a Node that it is no longer draining.
void remove_disrupted_taint(ExistingNode& node) {
  if (!node.managed() || node.state != ExistingNode::State::Active) return;
  if (node.input_node == nullptr || node.input_node->meta.deleting) return;
  const auto is_disrupted = [](const Taint& taint) {
    return taint.key == well_known::kDisruptedTaint && taint.effect == Effect::NoSchedule;
  };
  std::erase_if(node.object->taints, is_disrupted);
  if (node.registered()) std::erase_if(node.taints, is_disrupted);
}

// C6: its pool's consolidateAfter has not passed since a pod last came or went or, failing that, since it started.
bool is_waiting(const ExistingNode& node, const Problem& problem) {
  const NodePool* pool = node_pool(node, problem);
  if (node.claim == nullptr || pool == nullptr || !is_started(node)) return false;
  const std::int64_t wait = pool->disruption.consolidate_after_seconds.value_or(0);
  const std::optional<Instant>& now = problem.plan_settings.now;
  const std::optional<Instant>& since =
      node.claim->last_pod_event ? node.claim->last_pod_event : node.claim->initialized_at;
  return wait > 0 && now && since && now->unix_seconds - since->unix_seconds < wait;
}

const NodePool* pool_named_in(const Labels& labels, const Problem& problem) {
  const std::string* name = labels.find(label::kNodePool);
  return name != nullptr ? find_named(problem.pools, *name) : nullptr;
}

const InstanceType* type_named_in(const Labels& labels, const Problem& problem) {
  const NodePool* pool = pool_named_in(labels, problem);
  const std::string* name = labels.find(label::kInstanceType);
  if (pool == nullptr || name == nullptr) return nullptr;
  const auto found = std::ranges::find(*pool->catalog, *name, &InstanceType::name);
  return found != pool->catalog->end() ? &*found : nullptr;
}

}  // namespace

ClusterState first_pass_state(const Problem& problem) {
  ClusterState state = initial_state(problem);
  for (ExistingNode& node : state.nodes) {
    remove_disrupted_taint(node);
    node.waiting = is_waiting(node, problem);
  }
  return state;
}

Nodes nodes_by_name(const ClusterState& state) {
  Nodes nodes;
  for (const ExistingNode& node : state.nodes) {
    if (node.state == ExistingNode::State::Active || node.state == ExistingNode::State::Deleting)
      nodes.push_back(&node);
  }
  std::ranges::sort(nodes, {}, [](const ExistingNode* node) { return std::tie(node->name, node->provider_id); });
  return nodes;
}

std::vector<const PodInfo*> pods_on(const ExistingNode& node, const ClusterState& state) {
  std::vector<const PodInfo*> pods;
  for (const PodInfo& pod : state.pods) {
    if (pod.node && &state.nodes[*pod.node] == &node) pods.push_back(&pod);
  }
  std::ranges::stable_sort(pods, {}, [](const PodInfo* pod) { return std::tie(pod->ns, pod->name); });
  return pods;
}

const NodePool* node_pool(const ExistingNode& node, const Problem& problem) {
  return pool_named_in(node.labels, problem);
}

const InstanceType* node_type(const ExistingNode& node, const Problem& problem) {
  return type_named_in(node.labels, problem);
}

double price_by_labels(const Labels& labels, const Problem& problem) {
  const InstanceType* type = type_named_in(labels, problem);
  if (type == nullptr) return 0;
  std::optional<double> lowest;
  for (const Offering& offering : type->offerings) {
    if (offering.zone != labels.get(label::kZone)) continue;
    if (to_string(offering.capacity_type) != labels.get(label::kCapacityType)) continue;
    if (!lowest || offering.price < *lowest) lowest = offering.price;
  }
  return lowest.value_or(0);
}

double node_price(const ExistingNode& node, const Problem& problem) { return price_by_labels(node.labels, problem); }

double total_price(const Nodes& nodes, const Problem& problem) {
  double sum = 0;
  for (const ExistingNode* node : nodes) sum += node_price(*node, problem);
  return sum;
}

double weight_of(const PodInfo& pod) {
  return std::clamp(1 + pod.shape->deletion_cost / 0x1p27 + pod.shape->spec.priority.value_or(0) / 0x1p25, 0.0, 10.0);
}

double disruption_of(const ExistingNode& node, const ClusterState& state) {
  double disruption = 1;
  for (const PodInfo* pod : pods_on(node, state)) {
    if (is_movable(*pod)) disruption += weight_of(*pod);
  }
  return disruption;
}

bool is_empty(const ExistingNode& node, const ClusterState& state) { return disruption_of(node, state) == 1; }

bool is_started(const ExistingNode& node) {
  const Condition* initialized = node.launched() ? nullptr : find_condition(node.claim->conditions, "Initialized");
  return initialized != nullptr ? initialized->status == "True" : node.initialised;
}

std::string object_name(const PodInfo& pod) { return "Pod/" + pod.ns + '/' + pod.name; }

std::string object_name(const NodePool& pool) { return "NodePool/" + pool.meta.name; }

}  // namespace podfit::ref

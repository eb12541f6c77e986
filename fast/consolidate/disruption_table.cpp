#include "fast/consolidate/disruption_table.hpp"

#include <tuple>

namespace podfit::fast::consolidation {
namespace {

// How much it matters to move a pod (C4).
Weight weight_of(const PodTemplate& pod) {
  return std::clamp<Weight>(kUnitWeight + pod.deletion_cost + Weight{4} * pod.spec.priority.value_or(0), 0,
                            10 * kUnitWeight);
}

// The lowest price of the type's offerings in the node's zone and of its capacity type, available or not (C3).
double price_of(const InstanceType& type, const Labels& labels) {
  const std::string* zone = labels.find(label::kZone);
  const std::string* capacity_type = labels.find(label::kCapacityType);
  if (zone == nullptr || capacity_type == nullptr) return 0;
  std::optional<double> lowest;
  for (const Offering& offering : type.offerings) {
    if (offering.zone != *zone || to_string(offering.capacity_type) != *capacity_type) continue;
    lowest = std::min(lowest.value_or(offering.price), offering.price);
  }
  return lowest.value_or(0);
}

void keep_first(std::optional<DisruptionInfo::BlockingPod>& first, DisruptionInfo::BlockingPod pod) {
  if (!first || std::tie(pod.ns, pod.name) < std::tie(first->ns, first->name)) first = std::move(pod);
}

}  // namespace

DisruptionTable::DisruptionTable(PreparedCluster& cluster)
    : cluster_(cluster), problem_(cluster.tables.problem), pod_nodes_(pod_count(problem_), kNone) {
  const ExistingNodes& existing = cluster.existing;
  nodes_.reserve(existing.end_id() + existing.deleting().size());
  for (Slot slot{}; slot < existing.end_id(); ++slot) add_node(existing[slot], slot);
  for (const ExistingNode& node : existing.deleting()) add_node(node, kNone);
  for (NodeId id{}; id < nodes_.end_id(); ++id) {
    if (nodes_[id].managed || nodes_[id].labels->contains(label::kNodePool)) by_name_.push_back(id);
  }
  std::ranges::sort(by_name_, [this](NodeId a, NodeId b) { return precedes(a, b); });
  for (const NodeClaim& claim : problem_.node_claims) {
    if (claim.provider_id.empty()) unlaunched_.push_back(price_claim(claim));
  }
  std::ranges::sort(unlaunched_, {}, &ClaimPrice::price);
  read_pods();

  Bits<Slot> waiting;
  for (const DisruptionInfo& node : nodes_) {
    if (node.waiting && node.slot != kNone && cluster.pools().includes(node.pool)) waiting.set(node.slot);
  }
  cluster.room.set_waiting(std::move(waiting));
}

bool DisruptionTable::precedes(NodeId a, NodeId b) const {
  return std::tie(nodes_[a].name, nodes_[a].provider_id) < std::tie(nodes_[b].name, nodes_[b].provider_id);
}

NodeId DisruptionTable::add_node(const ExistingNode& existing, Slot slot) {
  const NodeId id = nodes_.end_id();
  DisruptionInfo& node = nodes_.emplace_back(DisruptionInfo{.ref = existing.ref,
                                                            .name = existing.name,
                                                            .provider_id = existing.provider_id,
                                                            .slot = slot,
                                                            .pool = existing.pool,
                                                            .labels = &cluster_.existing.labels()[existing.row],
                                                            .row = existing.row,
                                                            .initialized = existing.initialized});
  if (slot != kNone) by_slot_.push_back(id);
  if (existing.node != nullptr) node.node_name = existing.node->meta.name;
  if (node.launched()) {
    node.node_name = node.claim_name = node.name;
    node.managed = node.started = node.counted = true;
    node.do_not_disrupt = node.pool != kNone && problem_.pools[node.pool].do_not_disrupt;
  } else if (existing.claim != nullptr) {
    read_claim(node, existing);
  }
  const std::string* type_name = node.labels->find(label::kInstanceType);
  if (node.managed && node.pool != kNone && type_name != nullptr) {
    node.type = find_type(*problem_.pools[node.pool].catalog, *type_name);
  }
  if (node.type != nullptr) node.price = price_of(*node.type, *node.labels);
  if (node.managed) node.claimed = node.launched() ? ClaimPrice{node.pool, node.price} : price_claim(*existing.claim);
  return id;
}

void DisruptionTable::read_claim(DisruptionInfo& node, const ExistingNode& existing) const {
  const NodeClaim& claim = *existing.claim;
  node.managed = true;
  node.claim_name = claim.meta.name;
  node.do_not_disrupt = node.ref.kind() == NodeRef::Kind::Node ? existing.node->do_not_disrupt : claim.do_not_disrupt;
  const Condition* terminating = find_condition(claim.conditions, "InstanceTerminating");
  node.counted = node.initialized && (terminating == nullptr || terminating->status != "True");
  node.down = node.counted && (node.slot == kNone || !existing.node->ready);

  // It waits until its pool's consolidateAfter has passed since its pods last changed (C6).
  const Condition* initialized = find_condition(claim.conditions, "Initialized");
  node.started = initialized != nullptr ? initialized->status == "True" : node.initialized;
  const std::optional<Instant>& since = claim.last_pod_event ? claim.last_pod_event : claim.initialized_at;
  const std::optional<Instant>& now = problem_.plan_settings.now;
  if (!node.started || node.pool == kNone || !since || !now) return;
  const std::int64_t wait = problem_.pools[node.pool].disruption.consolidate_after_seconds.value_or(0);
  node.waiting = wait > 0 && now->unix_seconds - since->unix_seconds < wait;
}

const InstanceType* DisruptionTable::find_type(const Catalog& catalog, std::string_view name) {
  const auto [id, is_new] = type_ids_.intern(signature_.restart().add(static_cast<const void*>(&catalog), name));
  if (!is_new) return types_[id];
  const auto found = std::ranges::find(catalog, name, &InstanceType::name);
  return types_.emplace_back(found != catalog.end() ? &*found : nullptr);
}

ClaimPrice DisruptionTable::price_claim(const NodeClaim& claim) {
  for (Index index = 0; index < problem_.pools.size(); ++index) {
    const NodePool& pool = problem_.pools[index];
    if (pool.disruption.policy != ConsolidationPolicy::Balanced) continue;
    if (claim.labels.get(label::kNodePool) != pool.meta.name) continue;
    const InstanceType* type = find_type(*pool.catalog, claim.labels.get(label::kInstanceType));
    if (type != nullptr) return {index, price_of(*type, claim.labels)};
  }
  return {};
}

void DisruptionTable::read_pods() {
  const ExistingNodes& existing = cluster_.existing;
  Table<NodeObjectId, NodeId> by_object(problem_.nodes.size(), kNone);
  for (NodeId id{}; id < nodes_.end_id(); ++id) {
    const NodeObjectId object =
        id < by_slot_.size() ? existing[nodes_[id].slot].object : existing.deleting()[id - by_slot_.size()].object;
    if (object != kNone) by_object[object] = id;
  }
  const auto& [members, bound] = std::tie(cluster_.batch.members, cluster_.batch.bound);
  const auto position = [&](const PodSet* pods) { return static_cast<std::size_t>(pods - problem_.pods.data()); };
  std::vector<Index> set_members(problem_.pods.size(), kNone);
  for (Index member = 0; member < members.size(); ++member) set_members[position(members[member].pods)] = member;

  for (Index index = 0; index < bound.size(); ++index) {
    const PodSet* pods = bound[index].pods;
    const NodeId node = by_object[bound[index].object];
    if (node == kNone) continue;
    if (const Index member = set_members[position(pods)]; member != kNone) {
      add_movable(node, member, index, !pods->meta.deleting);
    } else {
      add_unmovable(nodes_[node], index, !pods->meta.deleting);
    }
  }
  // The displaced pods of deleting nodes are in every batch, and so are not among the bound ones.
  for (const Member& member : members) {
    if (member.pods->node_name.empty() || pod_nodes_[member.first] != kNone) continue;
    const NodeId node = by_object[existing.object_named(member.pods->node_name)];
    std::fill_n(pod_nodes_.begin() + member.first, member.pods->count, node);
    if (!is_terminal(*member.pods)) nodes_[node].resident_weight += weight_of(*member.pods->shape) * member.pods->count;
  }
}

// Exact for as long as the pod stays, because the time and the budgets' figures stand still.
Holds DisruptionTable::note_holds(DisruptionInfo& node, const BoundPod& pod) {
  static const PodStatus no_status;
  const Holds holds = pod.pods != nullptr ? cluster_.eviction.holds(pod.ns(), *pod.pods->shape, pod.pods->status)
                                          : cluster_.eviction.holds(pod.ns(), *pod.daemon->shape, no_status);
  if (holds.annotation) keep_first(node.annotated_pod, {pod.ns(), pod.name(cluster_.existing), nullptr});
  if (holds.guard != nullptr && (pod.pods == nullptr || !is_mirror_pod(*pod.pods))) {
    keep_first(node.guarded_pod, {pod.ns(), pod.name(cluster_.existing), holds.guard});
  }
  return holds;
}

void DisruptionTable::add_movable(NodeId id, Index member, Index bound, bool running) {
  DisruptionInfo& node = nodes_[id];
  const BoundPod& pod = cluster_.batch.bound[bound];
  const Holds holds = running ? note_holds(node, pod) : Holds{};
  MovablePod::OnDrain on_drain = MovablePod::OnDrain::Displaced;
  if (holds.annotation || holds.budget) {
    on_drain = MovablePod::OnDrain::Held;
  } else if (cluster_.volumes.health(*pod.pods) == Volumes::Health::Unresolved) {
    on_drain = MovablePod::OnDrain::Unresolved;
  }
  node.movable.push_back({member, pod.first, bound, on_drain});
  pod_nodes_[pod.first] = id;
  const Weight weight = weight_of(*pod.pods->shape);
  node.disruption += weight;
  if (running || !is_terminal(*pod.pods)) node.resident_weight += weight;
}

void DisruptionTable::add_unmovable(DisruptionInfo& node, Index bound, bool running) {
  const BoundPod& pod = cluster_.batch.bound[bound];
  node.unmovable.push_back(bound);
  if (running) note_holds(node, pod);
  if (pod.pods != nullptr && !is_daemon_pod(*pod.pods)) node.resident_weight += weight_of(*pod.pods->shape) * pod.count;
}

NodeId DisruptionTable::add_launched(Slot slot, Index first_bound) {
  const NodeId id = add_node(cluster_.existing[slot], slot);
  by_name_.insert(std::ranges::lower_bound(by_name_, id, [this](NodeId a, NodeId b) { return precedes(a, b); }), id);
  for (Index bound = first_bound; bound < cluster_.batch.bound.size(); ++bound) add_unmovable(nodes_[id], bound, true);
  return id;
}

void DisruptionTable::add_placed(NodeId node, Index member, PodId pod) {
  const PodSet& pods = *cluster_.batch.members[member].pods;
  if (const NodeId from = pod_nodes_[pod]; from != kNone && !is_terminal(pods)) {
    nodes_[from].resident_weight -= weight_of(*pods.shape);
  }
  add_movable(node, member, size_of(cluster_.batch.bound) - 1, true);
}

void DisruptionTable::remove(NodeId node) {
  by_name_.erase(std::ranges::lower_bound(by_name_, node, [this](NodeId a, NodeId b) { return precedes(a, b); }));
}

void DisruptionTable::end_waits() {
  for (DisruptionInfo& node : nodes_) node.waiting = false;
  cluster_.room.set_waiting({});
}

std::optional<VerdictReason> DisruptionTable::blocked(NodeId id) const {
  const DisruptionInfo& node = nodes_[id];
  if (!node.managed) return VerdictReason::Unmanaged;
  if (!node.initialized) return VerdictReason::NotInitialized;
  if (node.slot == kNone) return VerdictReason::Deleting;
  if (node.do_not_disrupt) return VerdictReason::NodeDoNotDisrupt;
  if (node.pool == kNone || problem_.pools[node.pool].catalog->empty()) return VerdictReason::NoNodePool;
  if (node.annotated_pod) return VerdictReason::PodDoNotDisrupt;
  if (node.guarded_pod) return VerdictReason::PodDisruptionBudget;
  const NodePool& pool = problem_.pools[node.pool];
  if (pool.is_static) return VerdictReason::StaticPool;
  if (!node.empty() && node.type == nullptr) return VerdictReason::UnknownInstanceType;
  // A node with a price has both labels.
  if (!node.empty() && node.price == 0 &&
      !(node.labels->contains(label::kCapacityType) && node.labels->contains(label::kZone))) {
    return VerdictReason::MissingLabel;
  }
  if (!pool.disruption.consolidate_after_seconds) return VerdictReason::ConsolidationDisabled;
  if (!node.empty() && pool.disruption.policy == ConsolidationPolicy::WhenEmpty) return VerdictReason::PolicyWhenEmpty;
  if (node.waiting || !node.started) return VerdictReason::ConsolidateAfter;
  return std::nullopt;
}

std::string DisruptionTable::at_fault(NodeId id, VerdictReason reason) const {
  const DisruptionInfo& node = nodes_[id];
  const auto named = [](std::string kind, std::string_view name) { return kind.append("/").append(name); };
  switch (reason) {
    case VerdictReason::NotInitialized:
    case VerdictReason::Deleting:
    case VerdictReason::ConsolidateAfter: return named("NodeClaim", node.claim_name);
    case VerdictReason::NodeDoNotDisrupt:
      return named(node.ref.kind() == NodeRef::Kind::NodeClaim ? "NodeClaim" : "Node", node.name);
    case VerdictReason::PodDoNotDisrupt: return named(named("Pod", node.annotated_pod->ns), node.annotated_pod->name);
    case VerdictReason::PodDisruptionBudget:
      return named(named("PodDisruptionBudget", node.guarded_pod->ns), node.guarded_pod->budget->meta.name);
    case VerdictReason::StaticPool:
    case VerdictReason::ConsolidationDisabled:
    case VerdictReason::PolicyWhenEmpty:
    case VerdictReason::ScoreTooLow: return named("NodePool", problem_.pools[node.pool].meta.name);
    default: return named("Node", node.node_name);
  }
}

}  // namespace podfit::fast::consolidation

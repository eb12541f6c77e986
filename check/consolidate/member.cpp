#include "check/consolidate/member.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace podfit::check {
namespace {

// C4. Weights are multiples of 2^-27, so their sums are exact in any order.
double weight_of(const PodTemplate& shape) {
  const double weight = 1 + std::ldexp(shape.deletion_cost, -27) + std::ldexp(shape.spec.priority.value_or(0), -25);
  return std::clamp(weight, 0.0, 10.0);
}

bool allows_no_eviction(const DisruptionBudget& budget) { return budget.disruptions_allowed.value_or(0) == 0; }

// The lowest of the type's offerings with the node's zone and capacity type, or 0 (C3).
double price_of(const InstanceType& type, const Labels& labels) {
  const std::string* zone = labels.find(label::kZone);
  std::optional<double> lowest;
  for (const Offering& offering : type.offerings) {
    if (zone == nullptr || offering.zone != *zone) continue;
    if (to_string(offering.capacity_type) != labels.get(label::kCapacityType)) continue;
    lowest = std::min(lowest.value_or(offering.price), offering.price);
  }
  return lowest.value_or(0);
}

void keep_first(std::optional<BoundPod>& first, const BoundPod& pod) {
  if (!first || std::tie(pod.info->meta->ns, pod.name) < std::tie(first->info->meta->ns, first->name)) first = pod;
}

}  // namespace

BoundPod::BoundPod(const Pod& pod, std::string pod_name, PodId pod_id, const PodInfo& pod_info, const Holds& holds)
    : name(std::move(pod_name)),
      id(pod_id),
      info(&pod_info),
      phase(pod.status.phase),
      resident(!is_terminal(pod)),
      terminating(pod.meta.deleting),
      of_daemon_set(has_owner(pod.meta, "apps/v1", "DaemonSet")),
      movable(is_movable(pod)),
      must_move(holds.must_move(pod)),
      weight(weight_of(*pod.shape)) {
  if (!resident || terminating) return;
  annotated = holds.by_annotation(pod);
  guard = holds.by_budget(pod, allows_no_eviction);
}

Bill::Bill(const NodeClaim& claim, const std::vector<NodePool>& pools) {
  for (const NodePool& each : pools) {
    if (each.meta.name == claim.labels.get(label::kNodePool)) pool = &each;
  }
  if (pool == nullptr) return;
  const auto type = std::ranges::find(*pool->catalog, claim.labels.get(label::kInstanceType), &InstanceType::name);
  if (type != pool->catalog->end()) price = price_of(*type, claim.labels);
}

Member::Member(ExistingNode& existing, const NodePool* node_pool, std::optional<Instant> now)
    : node(&existing), pool(node_pool) {
  if (!is_managed() || pool == nullptr) return;
  const NodeClaim& claim = *node->claim;
  counted = node->initialized && !is_instance_terminating(claim);

  const auto found = std::ranges::find(*pool->catalog, node->labels.get(label::kInstanceType), &InstanceType::name);
  if (found != pool->catalog->end()) {
    type = &*found;
    price = price_of(*type, node->labels);
  }

  // Whether it has started, and is still waiting for its pool's consolidateAfter (C6).
  const Condition* initialized = find_condition(claim.conditions, "Initialized");
  started_ = initialized != nullptr ? initialized->status == "True" : node->initialized;
  const std::optional<Instant> since = claim.last_pod_event ? claim.last_pod_event : claim.initialized_at;
  const std::int64_t wait = pool->disruption.consolidate_after_seconds.value_or(0);
  waiting = started_ && wait > 0 && now && since && now->unix_seconds - since->unix_seconds < wait;
}

void Member::add(BoundPod pod) {
  if (pod.movable) disruption_ += pod.weight;
  if (pod.resident && !pod.of_daemon_set) disruption_of_residents_ += pod.weight;
  if (pod.annotated) keep_first(first_annotated_, pod);
  if (pod.guard != nullptr) keep_first(first_guarded_, pod);
  pods_.push_back(std::move(pod));
}

// Only a deleting node loses a pod and stays, so all that still counts is what its residents weigh.
void Member::remove(PodId pod) {
  const auto found = std::ranges::find(pods_, pod, &BoundPod::id);
  if (found->resident) disruption_of_residents_ -= found->weight;
  pods_.erase(found);
}

std::optional<Block> Member::block() const {
  std::optional<VerdictReason> reason = eviction_block();
  if (!reason) reason = consolidation_block();
  if (!reason) return std::nullopt;
  return Block{*reason, at_fault(*reason)};
}

// C7: the first seven reasons.
std::optional<VerdictReason> Member::eviction_block() const {
  if (!is_managed()) return VerdictReason::Unmanaged;
  if (!node->initialized) return VerdictReason::NotInitialized;
  if (is_deleting()) return VerdictReason::Deleting;
  if (node->registered ? node->written->do_not_disrupt : node->claim->do_not_disrupt) {
    return VerdictReason::NodeDoNotDisrupt;
  }
  if (pool == nullptr || pool->catalog->empty()) return VerdictReason::NoNodePool;
  if (first_annotated_) return VerdictReason::PodDoNotDisrupt;
  if (first_guarded_) return VerdictReason::PodDisruptionBudget;
  return std::nullopt;
}

// C7: the rest, for an evictable node.
std::optional<VerdictReason> Member::consolidation_block() const {
  const bool is_labelled = node->labels.contains(label::kCapacityType) && node->labels.contains(label::kZone);
  if (pool->is_static) return VerdictReason::StaticPool;
  if (!is_empty() && type == nullptr) return VerdictReason::UnknownInstanceType;
  if (!is_empty() && !is_labelled) return VerdictReason::MissingLabel;
  if (!pool->disruption.consolidate_after_seconds) return VerdictReason::ConsolidationDisabled;
  if (!is_empty() && pool->disruption.policy == ConsolidationPolicy::WhenEmpty) return VerdictReason::PolicyWhenEmpty;
  if (waiting || !started_) return VerdictReason::ConsolidateAfter;
  return std::nullopt;
}

std::string Member::at_fault(VerdictReason reason) const {
  switch (reason) {
    case VerdictReason::NodeDoNotDisrupt: return (node->registered ? "Node/" : "NodeClaim/") + node->name;
    case VerdictReason::NotInitialized:
    case VerdictReason::Deleting:
    case VerdictReason::ConsolidateAfter: return "NodeClaim/" + node->claim->meta.name;
    case VerdictReason::PodDoNotDisrupt:
      return fmt::format("Pod/{}/{}", first_annotated_->info->meta->ns, first_annotated_->name);
    case VerdictReason::PodDisruptionBudget:
      return fmt::format("PodDisruptionBudget/{}/{}", first_guarded_->guard->meta.ns, first_guarded_->guard->meta.name);
    case VerdictReason::StaticPool:
    case VerdictReason::ConsolidationDisabled:
    case VerdictReason::PolicyWhenEmpty: return "NodePool/" + pool->meta.name;
    default: return "Node/" + node->written->meta.name;
  }
}

bool goes_before_by_name(const Member* a, const Member* b) {
  const auto key = [](const ExistingNode& node) {
    return std::tie(node.name, node.claim != nullptr ? node.claim->provider_id : node.written->provider_id);
  };
  return key(*a->node) < key(*b->node);
}

}  // namespace podfit::check

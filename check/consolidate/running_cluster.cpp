#include "check/consolidate/running_cluster.hpp"

#include <algorithm>

namespace podfit::check {
namespace {

constexpr PodId kDaemonCopy = UINT32_MAX;

}  // namespace

RunningCluster::RunningCluster(const Problem& input, const PlanSettings& result_settings)
    : problem(input), settings(result_settings), state(input, DisruptedTaint::TakenOff), holds_(input, settings.now) {
  for (const Node& node : problem.nodes) names_.insert(node.meta.name);
  for (const NodeClaim& claim : problem.node_claims) {
    names_.insert(claim.meta.name);
    if (claim.provider_id.empty()) unlaunched_.emplace_back(claim, problem.pools);
  }
  std::ranges::sort(unlaunched_, {}, &Bill::price);
  for (ExistingNode& node : state.nodes.all()) {
    if (node.state != ExistingNode::State::SetAside) add(node);
  }
  for (const PodInfo& info : state.infos.pods) {
    const PodSet& set = problem.pods[info.id];
    const ExistingNode* node = state.nodes.bound_to(set);
    const auto member = by_node_.find(node);
    for (PodId pod = set.first; pod < set.first + set.count; ++pod) {
      if (is_pending(set)) pending_.insert(pod);
      if (node != nullptr && !is_terminal(set)) state.topology.record_bound(info, *node, kArrives, set.meta.deleting);
      if (member != by_node_.end()) member->second->add({set, pod_name(set, pod), pod, info, holds_});
    }
  }
}

Member& RunningCluster::add(ExistingNode& node) {
  const auto pool = std::ranges::find(problem.pools, node.labels.get(label::kNodePool),
                                      [](const NodePool& candidate) { return candidate.meta.name; });
  Member& member = all_.emplace_back(node, pool == problem.pools.end() ? nullptr : &*pool, settings.now);
  if (member.is_managed()) member.bill = Bill(*node.claim, problem.pools);
  members_.insert(std::ranges::upper_bound(members_, &member, goes_before_by_name), &member);
  by_node_[&node] = &member;
  return member;
}

Member* RunningCluster::find(NodeRef ref) const {
  const ExistingNode* node = nullptr;
  if (ref.kind() == NodeRef::Kind::Node || ref.kind() == NodeRef::Kind::NodeClaim) {
    node = state.nodes.find(ref);
  } else if (replacements_.contains(ref)) {
    node = replacements_.at(ref);
  }
  const auto found = by_node_.find(node);
  return found == by_node_.end() ? nullptr : found->second;
}

bool RunningCluster::is_usable(const NodePool& pool) const {
  return state.catalogs.pools()[&pool - problem.pools.data()].usable;
}

// The least that the pool's budgets allow, less its nodes that are down (C10, C11).
Allowance RunningCluster::allowance(std::uint32_t pool) const {
  std::int64_t counted = 0;
  std::int64_t down = 0;
  for (const Member* member : members_) {
    if (member->pool != &problem.pools[pool] || !member->counted) continue;
    ++counted;
    if (member->is_deleting() || !member->node->written->ready) ++down;
  }
  Allowance allowance{pool};
  for (const NodeBudget& budget : problem.pools[pool].disruption.budgets) {
    const std::int64_t nodes = budget.is_percentage ? (counted * budget.nodes + 99) / 100 : budget.nodes;
    const auto left = static_cast<std::uint32_t>(std::max<std::int64_t>(0, nodes - down));
    if (budget.for_empty) allowance.empty = std::min(allowance.empty.value_or(left), left);
    if (budget.for_underutilized) allowance.underutilized = std::min(allowance.underutilized.value_or(left), left);
  }
  return allowance;
}

double RunningCluster::hourly_cost() const {
  double cost = 0;
  for (const Member* member : members_) cost += member->price;
  return cost;
}

// The bills of its NodeClaims or, if they come to nothing, the prices of its evictable nodes (C20).
double RunningCluster::pool_price(const NodePool& pool) const {
  double billed = 0;
  double evictable = 0;
  for (const Member* member : members_) {
    if (member->bill.pool == &pool) billed += member->bill.price;
    if (member->pool == &pool && member->is_evictable()) evictable += member->price;
  }
  for (const Bill& bill : unlaunched_) {
    if (bill.pool == &pool) billed += bill.price;
  }
  return billed > 0 ? billed : evictable;
}

void RunningCluster::count(const BoundPod& pod, const Member& member, Change change) {
  if (pod.resident) state.topology.record_bound(*pod.info, *member.node, change, pod.terminating);
}

Member& RunningCluster::launch(const OpenNode& replacement, std::uint32_t step) {
  ExistingNode& node = state.launch(replacement);
  const Metadata meta{node.name};
  const auto& [written, claim] = replacement_objects_.emplace_back(
      Node{.meta = meta, .ready = true, .do_not_disrupt = replacement.pool().spec->do_not_disrupt},
      NodeClaim{meta, node.labels});
  node.written = &written;
  node.claim = &claim;
  names_.insert(node.name);
  replacements_[{NodeRef::Kind::New, step}] = &node;
  const Offering& offering = *launched_offering(problem, replacement.spec());
  if (offering.capacity_type == CapacityType::Reserved) state.catalogs.launch_into(offering.reservation_id);

  Member& member = add(node);
  for (const PodInfo* daemon : state.nodes.expected_daemons(node)) {
    const Pod copy{.meta = {.ns = daemon->meta->ns, .owners = {{"apps/v1", "DaemonSet"}}},
                   .shape = Shared<PodTemplate>(*daemon->shape)};
    member.add({copy, daemon->meta->name + ':' + node.name, kDaemonCopy, *daemon, holds_});
  }
  return member;
}

void RunningCluster::move(PodId pod, Member* from, Member* to) {
  if (from != nullptr) from->remove(pod);
  if (to == nullptr) {
    pending_.insert(pod);
    return;
  }
  pending_.erase(pod);
  const PodSet& set = set_of(problem, pod);
  Pod running = static_cast<const Pod&>(set);
  running.meta.deleting = false;
  running.status.phase = Phase::Running;
  to->add({running, pod_name(set, pod), pod, state.infos.pods[set_index(problem, pod)], holds_});
}

void RunningCluster::remove(Member& member) {
  for (const BoundPod& pod : member.pods()) count(pod, member, kLeaves);
  if (const std::string* id = member.node->labels.find(label::kReservationId)) state.catalogs.release(*id);
  std::erase(members_, &member);
  by_node_.erase(member.node);
}

void RunningCluster::end_waits() {
  for (Member* member : members_) member->waiting = false;
}

}  // namespace podfit::check

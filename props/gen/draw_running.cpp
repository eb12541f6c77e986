// What a running cluster has beyond a plan's input: nodes that their pools launched, and rules on disrupting them.
#include "model/well_known.hpp"
#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

// The dearer of two, so that there is something to save.
const InstanceType& draw_dear_type(Draw& draw, const Catalog& catalog) {
  const auto price = [](const InstanceType& type) { return type.offerings.empty() ? 0 : type.offerings.front().price; };
  const InstanceType& first = draw.pick(catalog);
  const InstanceType& second = catalog.size() >= kTypesPerNode ? catalog.back() : draw.pick(catalog);
  return price(second) > price(first) ? second : first;
}

void overlay(Labels& labels, const Labels& others) {
  for (const auto& [key, value] : others) labels[key] = value;
}

void launch_as(Draw& draw, const InstanceType& type, Node& node) {
  node.capacity = type.capacity;
  node.allocatable = type.capacity;
  for (const auto& [name, amount] : type.capacity)
    node.allocatable[name] = std::max(Quantity(), amount - type.overhead.get(name));
  overlay(node.labels, type.labels);
  node.labels[label::kInstanceType] = type.name;
  if (type.offerings.empty()) return;
  const Offering& offering = draw.pick(*type.offerings);
  overlay(node.labels, offering.labels);
  node.labels[label::kZone] = offering.zone;
  node.labels[label::kCapacityType] = to_string(offering.capacity_type);
  node.labels.erase(label::kReservationId);
  if (offering.capacity_type == CapacityType::Reserved) node.labels[label::kReservationId] = offering.reservation_id;
}

void spoil_label(Draw& draw, Labels& labels) {
  const std::string_view key = draw.pick({label::kZone, label::kCapacityType, label::kInstanceType, label::kNodePool});
  if (draw.one_in(2)) {
    labels.erase(key);
  } else {
    labels[key] = "other";
  }
}

NodeBudget draw_node_budget(Draw& draw) {
  NodeBudget budget{.is_percentage = draw.one_in(2)};
  budget.nodes = budget.is_percentage ? draw.pick({50, 100, 34, 10, 0}) : draw.pick({2, 1, 3, 5, 0});
  if (draw.one_in(3)) (draw.one_in(2) ? budget.for_empty : budget.for_underutilized) = false;
  return budget;
}

void draw_disruption(Draw& draw, NodePool& pool) {
  // A replacement that may be spot must be (C17), so with no spot on offer the loop would end at the first.
  if (!draw.has(Feature::Spot) && !draw.one_in(16))
    pool.requirements.push_back({std::string(label::kCapacityType), Operator::NotIn, {"spot"}});
  Disruption& disruption = pool.disruption;
  if (draw.has(Feature::NodeBudgets)) {
    disruption.budgets.resize(draw.between(1, 2));
    for (NodeBudget& budget : disruption.budgets) budget = draw_node_budget(draw);
  } else if (const int nodes = draw.pick({0, 2, 100, 3, -1}); nodes > 0) {
    disruption.budgets = {{.nodes = nodes, .is_percentage = nodes == 100}};
  } else if (nodes < 0) {
    disruption.budgets.clear();
  }
  if (draw.has(Feature::Balanced) && !draw.one_in(4)) disruption.policy = ConsolidationPolicy::Balanced;
  if (draw.has(Feature::Waiting) && !draw.one_in(4)) disruption.consolidate_after_seconds = 60;
  if (draw.dwells_on(Feature::Waiting) && draw.one_in(4)) disruption.consolidate_after_seconds = 1;
  if (draw.uses(Feature::Blockers, 12)) disruption.policy = ConsolidationPolicy::WhenEmpty;
  if (draw.uses(Feature::Blockers, 16)) disruption.consolidate_after_seconds.reset();
  if (draw.uses(Feature::Blockers, 16)) pool.is_static = true;
  pool.do_not_disrupt = draw.uses(Feature::Blockers, 6);
}

// Around the 60 seconds that a pool waits.
void draw_times(Draw& draw, NodeClaim& claim) {
  const auto some_time_ago = [&] { return Instant{kNow.unix_seconds - draw.pick({3600, 59, 60, 1, -5})}; };
  if (draw.one_in(2)) {
    claim.conditions.push_back({"Initialized", draw.one_in(8) ? "False" : "True"});
    if (!draw.one_in(4)) claim.initialized_at = some_time_ago();
  }
  if (draw.one_in(2)) claim.last_pod_event = some_time_ago();
}

Taint disrupted_taint(Draw& draw) {
  return {std::string(well_known::kDisruptedTaint), "", draw.one_in(6) ? Effect::NoExecute : Effect::NoSchedule};
}

}  // namespace

void add_launched_node(Draw& draw, Node node, Snapshot& snapshot) {
  const NodePool& pool = draw.pick(snapshot.pools);
  const Catalog& catalog = pool.catalog && !pool.catalog->empty() ? *pool.catalog : snapshot.instance_types;
  overlay(node.labels, pool.labels);
  launch_as(draw, draw_dear_type(draw, catalog), node);
  if (!draw.uses(Feature::OddNodes, 4)) node.taints = pool.taints;
  node.labels[label::kNodePool] = pool.meta.name;
  if (draw.uses(Feature::OddNodes, 4)) spoil_label(draw, node.labels);
  node.meta.deleting = draw.uses(Feature::Draining, 8);
  snapshot.node_claims.push_back(
      {.meta = {.name = "claim-" + node.meta.name, .deleting = draw.uses(Feature::Draining, 8)},
       .labels = node.labels,
       .provider_id = node.provider_id,
       .taints = node.taints,
       .capacity = node.capacity,
       .allocatable = node.allocatable});
  if (!draw.uses(Feature::OddNodes, 12)) node.labels[label::kRegistered] = "true";
  if (!draw.uses(Feature::NodeLifecycle, 8)) node.labels[label::kInitialized] = "true";
  snapshot.nodes.push_back(std::move(node));
}

void add_disruption_rules(Draw& draw, Snapshot& snapshot) {
  for (NodePool& pool : snapshot.pools) draw_disruption(draw, pool);
  for (Node& node : snapshot.nodes) {
    node.do_not_disrupt = draw.uses(Feature::Blockers, 10);
    if (draw.uses(Feature::Draining, 4)) node.taints.push_back(disrupted_taint(draw));
  }
  for (NodeClaim& claim : snapshot.node_claims) {
    claim.do_not_disrupt = draw.uses(Feature::Blockers, 6);
    if (draw.uses(Feature::Draining, 8)) claim.taints.push_back(disrupted_taint(draw));
    if (draw.has(Feature::Waiting)) draw_times(draw, claim);
  }
}

}  // namespace podfit::gen

// Instance types, and the pools and node groups that launch them.
#include <algorithm>

#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

// Types and offerings may not carry these.
bool is_set_at_launch(const Key& key) { return key.name == label::kHostname || key.name == label::kReservationId; }

Offering draw_offering(Draw& draw, const std::string& zone, CapacityType capacity_type, double list_price) {
  Offering offering{.zone = zone, .capacity_type = capacity_type, .price = list_price};
  if (capacity_type != CapacityType::OnDemand) offering.price *= draw.pick({0.5, 1.0, 0.25, 0.0});
  if (draw.uses(Feature::PatchyOfferings, 3)) offering.price = draw.pick({0.1, 0.25, 0.5});
  offering.available = !draw.uses(Feature::PatchyOfferings, 5);
  // A shortage is mostly of a whole zone, which is when it shows that the zone is still a domain.
  offering.sold_out = draw.has(Feature::SoldOut) && (zone == draw.zones().back()) != draw.one_in(8);
  if (capacity_type == CapacityType::Reserved) {
    offering.reservation_id = numbered("r", draw.below(3));
    offering.reservation_capacity = draw.pick({1, 2, 1, 3, 0});
    if (draw.has(Feature::FalseBargain)) {
      const bool is_bargain = draw.one_in(2);
      offering.reservation_id = is_bargain ? "r0" : "r1";
      offering.reservation_capacity = is_bargain ? 0 : 1;
      offering.price = is_bargain ? 0.01 : 0.02;
    }
  }
  for (const Key& key : draw.keys()) {
    const bool odd = key.carrier != Carrier::BuiltIn && draw.uses(Feature::OddCatalog, 4);
    if (odd || (key.carrier == Carrier::Offering && !draw.one_in(6))) offering.labels[key.name] = draw.value(key);
  }
  return offering;
}

std::vector<Offering> draw_offerings(Draw& draw, double list_price) {
  std::vector<Offering> offerings;
  const auto offer = [&](const std::string& zone, CapacityType capacity_type) {
    if (draw.uses(Feature::PatchyOfferings, 4)) return;
    offerings.push_back(draw_offering(draw, zone, capacity_type, list_price));
  };
  for (const std::string& zone : draw.zones()) {
    offer(zone, CapacityType::OnDemand);
    if (draw.uses(Feature::Spot) || (draw.consolidating() && draw.uses(Feature::Spot))) offer(zone, CapacityType::Spot);
    if (draw.uses(Feature::OddCatalog, 4)) offer(zone, CapacityType::OnDemand);
  }
  for (int i = draw.uses(Feature::Reservations) ? draw.between(1, 3) : 0; i > 0; --i) {
    offer(draw.pick(draw.zones()), CapacityType::Reserved);
  }
  if (draw.has(Feature::PatchyOfferings)) draw.shuffle(offerings);
  return offerings;
}

void draw_type_labels(Draw& draw, InstanceType& type) {
  for (const Key& key : draw.keys()) {
    Carrier carrier = key.carrier;
    if (!is_set_at_launch(key) && draw.uses(Feature::OddCatalog, 4)) {
      carrier = draw.pick({Carrier::Type, Carrier::TypeChoice});
    }
    if (draw.one_in(8)) continue;
    if (carrier == Carrier::Type) type.labels[draw.spelling(key.name)] = draw.value(key);
    if (carrier == Carrier::TypeChoice) {
      type.label_choices[key.name] = draw.one_in(8) ? std::vector<std::string>{} : draw.values(key);
    }
  }
}

InstanceType draw_type(Draw& draw) {
  InstanceType type;
  type.capacity = draw_capacity(draw);
  if (draw.uses(Feature::Overhead)) {
    type.overhead[resource::kCpu] = draw.near(millis(draw.pick({250, 100, 500, 1000, 1500})));
    if (draw.one_in(2)) type.overhead[resource::kMemory] = mebibytes(draw.pick({256, 512, 1024, 512, 4096}));
    if (draw.one_in(8)) type.overhead[draw.pick({kGpu, kHugePages, resource::kPods})] = units(draw.between(1, 2));
  }
  draw_type_labels(draw, type);
  double list_price = std::min(type.capacity.get(resource::kCpu), units(64)).approximate() / 8;
  // Some of these make sums of prices inexact, so that their order shows.
  if (draw.consolidating()) list_price *= draw.pick({1.0, 1.0, 0.9, 1.1, 0.7, 3.0});
  type.offerings = draw_offerings(draw, list_price);
  type.last_resort = draw.uses(Feature::LastResort, 3);
  return type;
}

// A node is charged as the largest type that it might become, so a limit near that type's size forces more rounds.
ResourceList draw_limits(Draw& draw, const Catalog& catalog) {
  Quantity most_cpu;
  for (const InstanceType& type : catalog) most_cpu = std::max(most_cpu, type.capacity.get(resource::kCpu));
  const int reach = 1 + draw.scale().shapes * draw.scale().replicas / 16;
  ResourceList limits;
  for (int i = draw.pick({1, 1, 2}); i > 0; --i) {
    switch (draw.below(6)) {
      case 0: limits[resource::kNodes] = units(reach * draw.pick({2, 1, 3, 4, 0})); break;
      case 1:
        limits[resource::kMemory] = draw.near(mebibytes(1024) * reach * draw.pick({16, 8, 32, 10'000'000}));
        break;
      case 2: limits[draw.pick({kGpu, resource::kPods})] = units(draw.pick({2, 0, 20, 220})); break;
      case 3: limits[resource::kCpu] = draw.near(units(reach * draw.pick({8, 4, 6, 10, 12, 16, 2}))); break;
      default: {
        const int spare = draw.between(0, 4);  // drawn apart, since compilers order operands differently
        limits[resource::kCpu] = most_cpu * (reach * draw.between(1, 2)) + units(draw.scale().nodes + spare);
      }
    }
  }
  return limits;
}

void draw_pool_requirements(Draw& draw, NodePool& pool) {
  for (const Key& key : draw.keys()) {
    const bool invalid = key.name == label::kHostname || key.name == label::kNodePool || key.name.ends_with("own") ||
                         key.name == label::kRegistered || key.name == label::kInitialized;
    if (invalid && !draw.one_in(12)) continue;
    if (key.carrier == Carrier::Type && draw.scale().types >= kTypesPerNode) {  // what a cut list may fail
      pool.requirements.push_back({key.name, Operator::Exists, {}, draw.pick({2, 2, 2, 3})});
      continue;
    }
    const bool custom = key.carrier == Carrier::Pool;
    const bool labelled = draw.one_in(custom ? 3 : 24);
    if (labelled) pool.labels[draw.spelling(key.name)] = draw.value(key);
    if (custom && !labelled ? !draw.one_in(3) : draw.one_in(6)) pool.requirements.push_back(draw.requirement(key));
    if (draw.uses(Feature::Bounds, custom ? 4 : 16)) pool.requirements.push_back(draw.requirement(key));
    if (draw.uses(Feature::MinValues, custom ? 12 : 3)) {
      Requirement wide{key.name, Operator::Exists, {}, draw.pick({2, 1, 2, 2, 1, 3})};
      if (draw.one_in(2)) wide = {key.name, Operator::In, key.values, wide.min_values};
      pool.requirements.push_back(std::move(wide));
    }
  }
  if (draw.uses(Feature::Malformed, 16)) pool.labels[draw.pick({"note", "not a key"})] = draw.pick({"a", "not legal"});
  if (draw.uses(Feature::MinValues, 3)) {
    const int most = std::min(draw.scale().types, 50);
    pool.requirements.push_back({std::string(label::kInstanceType), Operator::Exists, {}, draw.between(1, most)});
  }
}

// What a node class does to the catalogue.
Shared<Catalog> draw_pool_catalog(Draw& draw, const Catalog& all) {
  Catalog catalog;
  for (InstanceType type : all) {
    if (draw.one_in(4)) continue;
    if (draw.one_in(3)) type.capacity[resource::kPods] = units(draw.between(1, 4));
    if (draw.one_in(3)) type.offerings = draw_offerings(draw, 0.25);
    catalog.push_back(std::move(type));
  }
  return Shared(std::move(catalog));
}

void draw_pool_state(Draw& draw, NodePool& pool) {
  const bool on_hostname = pool.labels.contains(label::kHostname) ||
                           std::ranges::count(pool.requirements, label::kHostname, &Requirement::key) > 0;
  if (!on_hostname && (draw.uses(Feature::Malformed) || draw.uses(Feature::NodeLifecycle, 4))) {
    pool.conditions.push_back({draw.one_in(12) ? "NodeClassReady" : "Ready", draw.one_in(8) ? "False" : "True"});
  }
  pool.is_static = draw.uses(Feature::NodeLifecycle, 24);
  pool.meta.deleting = draw.uses(Feature::NodeLifecycle, 24);
}

}  // namespace

ResourceList draw_capacity(Draw& draw) {
  const int cpus = draw.pick({2, 1, 4, 8, 3, 4});
  ResourceList capacity{{"cpu", draw.near(units(cpus))},
                        {"memory", draw.near(mebibytes(1024) * draw.pick({2 * cpus, cpus, 4 * cpus, 4}))},
                        {"pods", units(draw.pick({110, 110, 10, 5, 3, 2}) + draw.scale().daemons / 2)}};
  if (draw.uses(Feature::ExtraResources)) capacity[kGpu] = units(draw.pick({1, 2, 4, 0}));
  if (draw.uses(Feature::ExtraResources, 3)) capacity[kHugePages] = mebibytes(draw.pick({512, 1024, 4096}));
  if (draw.uses(Feature::ExtraResources)) capacity[resource::kEphemeralStorage] = mebibytes(2048);
  if (draw.uses(Feature::OddCatalog, 8)) capacity[resource::kPods] = millis(draw.pick({2500, 0, 1000}));
  if (draw.uses(Feature::OddCatalog, 16)) capacity[resource::kNodes] = units(2);
  if (draw.uses(Feature::OddCatalog, 8)) capacity.erase(draw.pick({"memory", "cpu", "pods"}));
  return capacity;
}

Catalog draw_catalog(Draw& draw) {
  const int count = draw.scale().types;
  // Only copies of one cheap type can crowd the types that minValues needs out of a node's list.
  const int copies = count >= kTypesPerNode ? kTypesPerNode - draw.pick({0, 0, 0, 1, 1, 2}) : 0;
  Catalog catalog;
  catalog.reserve(count);
  for (int i = 0; i < count; ++i) {
    catalog.push_back(i > 0 && i < copies ? catalog.front() : draw_type(draw));
    catalog.back().name = numbered("t", i);
    if (copies == 0 || i < copies) continue;
    catalog.back().offerings = catalog.front().offerings;
    for (Offering& offering : catalog.back().offerings.edit()) offering.price += draw.between(1, 2);
    for (const Key& key : draw.keys()) {
      if (key.carrier == Carrier::Type) catalog.back().labels[key.name] = draw.pick(key.values);
    }
  }
  if (draw.uses(Feature::OddNames)) catalog.back().name = draw.pick({"3", "Big type", "a"});
  if (copies == 0) draw.shuffle(catalog);
  return catalog;
}

void add_pools(Draw& draw, Snapshot& snapshot) {
  for (int i = 0; i < draw.scale().pools; ++i) {
    NodePool pool;
    if (i > 0 && draw.one_in(4)) {
      pool = snapshot.pools.back();
    } else {
      draw_pool_requirements(draw, pool);
      draw_pool_state(draw, pool);
    }
    pool.meta.name = numbered("p", i);
    pool.weight = draw.pick({0, 0, 10, 50});
    if (draw.uses(Feature::Taints, i == 0 ? 3 : 2)) pool.taints.push_back(draw.taint());
    if (draw.uses(Feature::Taints, 8)) pool.taints.push_back(draw.taint());
    if (draw.uses(Feature::Taints, 8)) pool.startup_taints.push_back(draw.taint());
    if (draw.has(Feature::Limits) && !draw.one_in(3)) pool.limits = draw_limits(draw, snapshot.instance_types);
    if (draw.uses(Feature::OddNames)) pool.node_class = {"example.com", "NodeClass", draw.pick({"default", "other"})};
    if (draw.uses(Feature::PoolCatalogs)) pool.catalog = draw_pool_catalog(draw, snapshot.instance_types);
    snapshot.pools.push_back(std::move(pool));
  }
}

void add_node_groups(Draw& draw, Snapshot& snapshot) {
  for (int i = 0; i < draw.scale().pools; ++i) {
    NodeGroup group{.meta = {.name = numbered("g", i)}};
    Node& model = group.model;
    if (i > 0 && draw.one_in(6)) {
      model = snapshot.node_groups.back().model;
    }
    if (model.capacity.empty() && draw.one_in(6)) {
      group.instance_type = draw.pick(snapshot.instance_types).name;
      group.zone = draw.pick(draw.zones());
    } else if (model.capacity.empty()) {
      model.capacity = draw_capacity(draw);
      if (draw.uses(Feature::Overhead)) model.allocatable = draw_capacity(draw);
      if (!draw.one_in(8)) model.labels[draw.spelling(label::kZone)] = draw.pick(draw.zones());
      model.unschedulable = draw.uses(Feature::NodeLifecycle, 4);
    }
    for (const Key& key : draw.keys()) {
      if (!draw.one_in(6)) model.labels[key.name] = draw.value(key);
    }
    if (draw.uses(Feature::Taints, 3)) model.taints.push_back(draw.taint());
    if (draw.uses(Feature::NodeLifecycle, 3)) {
      model.taints.push_back(
          {draw.pick({"node.kubernetes.io/not-ready", "ToBeDeletedByClusterAutoscaler",
                      "startup-taint.cluster-autoscaler.kubernetes.io/a", "NodeWithImpairedVolumes",
                      "ignore-taint.cluster-autoscaler.kubernetes.io/a", "node.kubernetes.io/other",
                      "status-taint.cluster-autoscaler.kubernetes.io/a",
                      "other-taint.cluster-autoscaler.kubernetes.io/a", "node.cloudprovider.kubernetes.io/shutdown"})});
    }
    if (draw.uses(Feature::Limits)) {
      group.size = draw.below(3);
      group.max_size = draw.between(0, 5 + draw.scale().replicas / 2);
    }
    if (draw.one_in(8)) group.price = 0.5;
    snapshot.node_groups.push_back(std::move(group));
  }
}

}  // namespace podfit::gen

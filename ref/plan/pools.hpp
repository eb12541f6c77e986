// P23 to P31 and P33: the NodePools of one run, and the instance types that each can launch.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/plan.hpp"
#include "ref/plan/cluster_state.hpp"

namespace podfit::ref {

// P26: an offering that is available and not sold out.
struct AvailableOffering {
  const Offering* object = nullptr;
  std::uint32_t index = 0;  // among all its type's offerings
  Requirements requirements;
};

// P26: an instance type, as one pool sees it.
struct Type {
  const InstanceType* object = nullptr;
  TypeIndex index = 0;
  CopyOnWrite<Requirements> requirements;
  CopyOnWrite<std::vector<AvailableOffering>> offerings;
  ResourceList allocatable;            // P27: capacity less overhead
  std::vector<const Daemon*> daemons;  // P33: those that would run on it; the next two are their sums
  ResourceList daemon_overhead;
  Ports daemon_ports;
};
using Types = std::vector<const Type*>;

// P31: what is left of a pool's limits, for each resource that they name. It may be negative.
using Headroom = ResourceList;

// A usable pool. `base_list` points into `catalog`, so move it and never copy it.
struct Pool {
  const NodePool* object = nullptr;
  std::uint32_t index = 0;
  Requirements node_template;  // P25: the requirements that each of its nodes starts with
  std::vector<Type> catalog;
  Types base_list;  // P30: the types that suit the template
  bool opens_nodes = false;
  Headroom headroom;
};

// P23: it is neither static nor being deleted, and is Ready or, with no conditions, valid.
bool is_usable(const NodePool& pool, const Provider& provider);
// P25: the label that names its node class.
std::optional<std::string> node_class_key(const NodePool& pool);
// P24: the usable pools, in the order in which they are tried: by descending weight, then descending name.
std::vector<Pool> usable_pools(const ClusterState& state);
// Their indices alone, and one of them. Its types share what they have in common with those of the others.
std::vector<std::uint32_t> usable_in_order(const Problem& problem);
Pool pool_of(std::uint32_t index, const std::vector<Pool>& others, const ClusterState& state);

// P26: the labels of a node launched from the offering.
Requirements offering_set(const Offering& offering, const Provider& provider);
// Rounds and C24: a launch takes one from a reservation, which is unavailable once none is left. A node that is removed
// gives one back.
Offering as_it_stands(Offering offering, const ClusterState& state);

// P28: a type serves a node if it has room for the pods beside its daemons, and an offering that the node admits.
bool has_room(const Type& type, const ResourceList& demand);
bool is_offered(const Type& type, const Requirements& node, const Provider& provider);

// P29: the keys whose minValues the types do not reach, each with the number of values that they do list.
StringMap<int> unmet_min_values(const Types& types, const Requirements& node);

// P31: how much of the limit on a resource a node of this capacity takes.
Quantity charge_of(const ResourceList& capacity, std::string_view resource_name);
// P31: the types of the base list that fit in the pool's headroom.
Types affordable_types(const Pool& pool);
// P31: takes from the headroom the most that a new node may come to. Nothing is ever refunded.
void charge(Pool& pool, const Types& surviving);

}  // namespace podfit::ref

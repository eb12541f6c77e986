// P23 to P31 and P33: the NodePools of one run, and the instance types that each can launch.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/plan.hpp"
#include "ref/plan/world.hpp"

namespace podfit::ref {

// P26: an available offering.
struct Offer {
  const Offering* offering = nullptr;
  std::uint32_t index = 0;  // among all its type's offerings
  Requirements requirements;
};

// P26: an instance type, as one pool sees it.
struct Type {
  const InstanceType* object = nullptr;
  TypeIndex index = 0;
  Requirements requirements;
  std::vector<Offer> offers;
  ResourceList allocatable;            // P27
  std::vector<const Daemon*> daemons;  // P33, like the next two
  ResourceList daemon_overhead;
  Ports daemon_ports;
};
using Types = std::vector<const Type*>;

// A usable pool. `base_list` points into `catalog`, so move it and never copy it.
struct Pool {
  const NodePool* object = nullptr;
  std::uint32_t index = 0;
  Requirements node_template;  // P25
  std::vector<Type> catalog;
  Types base_list;  // P30
  bool opens_nodes = false;
  ResourceList budget;  // P31
};

// P23
bool is_usable(const NodePool& pool, const Provider& provider);
// P25: the label that names its node class.
std::optional<std::string> node_class_key(const NodePool& pool);
// P24: the usable pools, in the order in which they are tried.
std::vector<Pool> usable_pools(const World& world);

// P28, in two halves. The demand is that of the pods, to which the daemons' is added (P49).
bool has_room(const Type& type, const ResourceList& demand);
bool is_offered(const Type& type, const Requirements& node, const Provider& provider);

// P29: the keys whose minValues the types do not reach, each with the number of values that they do list.
StringMap<int> unmet_min_values(const Types& types, const Requirements& node);

// P31
Quantity charge_of(const ResourceList& capacity, std::string_view resource_name);
Types affordable_types(const Pool& pool);
void charge(Pool& pool, const Types& surviving);

}  // namespace podfit::ref

#include "ref/plan/pools.hpp"

#include <cctype>
#include <limits>
#include <set>
#include <tuple>
#include <utility>

namespace podfit::ref {
namespace {

// P23: the taints and startup taints are well formed, and no key comes twice with one effect.
bool has_valid_taints(const NodePool& pool) {
  std::set<std::pair<std::string, Effect>> seen;
  const auto well_formed = [&](const Taint& taint) {
    return is_label_key(taint.key) && (taint.value.empty() || is_label_key(taint.value)) &&
           taint.effect != Effect::Unknown && seen.emplace(taint.key, taint.effect).second;
  };
  return std::ranges::all_of(pool.taints, well_formed) && std::ranges::all_of(pool.startup_taints, well_formed);
}

// P23: Karpenter's own validation, which would set the Ready condition.
bool passes_validation(const NodePool& pool, const Provider& provider) {
  const auto valid_requirement = [&](const Requirement& r) {
    return r.key != label::kNodePool && is_valid(r, provider);
  };
  const auto valid_label = [&](const Labels::Entry& entry) {
    return entry.first != label::kNodePool && is_label_key(entry.first) && is_label_value(entry.second) &&
           !is_restricted(normalised(entry.first, provider), provider);
  };
  return std::ranges::all_of(pool.requirements, valid_requirement) && std::ranges::all_of(pool.labels, valid_label) &&
         has_valid_taints(pool);
}

// P25: the pool's requirements and labels, and the labels that Karpenter gives each of its nodes.
Requirements template_of(const NodePool& pool, const Provider& provider) {
  Labels labels = pool.labels;
  labels[label::kNodePool] = pool.meta.name;
  if (const std::optional<std::string> key = node_class_key(pool)) labels[*key] = pool.node_class->name;
  Requirements set = meet(requirements_of(pool.requirements, provider), requirements_of(labels, provider));
  narrow(set, label::kRegistered, one_of({"true"}));
  narrow(set, label::kInitialized, one_of({"true"}));
  return set;
}

Constraint one_of_or_absent(Strings values) { return values.empty() ? absent() : one_of(std::move(values)); }

// P26: the labels that a node of the type may have. It lacks those that only other types carry.
Requirements type_set(const InstanceType& type, const ClusterState& state) {
  const Provider& provider = state.problem->provider;
  Requirements set = requirements_of(type.labels, provider);
  for (const auto& [key, values] : type.label_choices)
    narrow(set, key, one_of_or_absent({values.begin(), values.end()}));
  Strings zones;
  Strings capacity_types;
  for (const Offering& offering : type.offerings) {
    if (!as_it_stands(offering, state).available) continue;  // one that is only sold out counts
    zones.insert(offering.zone);
    capacity_types.emplace(to_string(offering.capacity_type));
  }
  narrow(set, label::kInstanceType, one_of({type.name}));
  narrow(set, label::kZone, one_of_or_absent(std::move(zones)));
  narrow(set, label::kCapacityType, one_of_or_absent(std::move(capacity_types)));
  for (const std::string& key : provider.type_keys) {
    if (!set.contains(key)) set[key] = absent();
  }
  return set;
}

// P27: capacity less overhead, with huge pages taken out of memory too.
ResourceList allocatable_of(const InstanceType& type) {
  ResourceList allocatable = type.capacity;
  for (const auto& [name, amount] : type.capacity) allocatable[name] -= type.overhead.get(name);
  for (const auto& [name, amount] : type.capacity) {
    if (!name.starts_with(resource::kHugePagesPrefix)) continue;
    allocatable[resource::kMemory] = std::max(Quantity{}, allocatable.get(resource::kMemory) - amount);
  }
  return allocatable;
}

// P26: the offerings from which a node can be launched.
std::vector<AvailableOffering> offerings_of(const InstanceType& type, const ClusterState& state) {
  std::vector<AvailableOffering> offerings;
  for (std::uint32_t i = 0; i < type.offerings.size(); ++i) {
    const Offering& offering = type.offerings[i];
    if (as_it_stands(offering, state).can_launch())
      offerings.push_back({&offering, i, offering_set(offering, state.problem->provider)});
  }
  return offerings;
}

// The same type in another pool, where it may differ in size but not in what P26 reads; or null.
const Type* same_type_in(const std::vector<Pool>& others, const InstanceType& type, TypeIndex index) {
  const auto what_is_read = [](const InstanceType& t) {
    return std::tie(t.name, t.labels, t.label_choices, t.offerings);
  };
  for (const Pool& other : others) {
    if (index < other.catalog.size() && what_is_read(*other.catalog[index].object) == what_is_read(type))
      return &other.catalog[index];
  }
  return nullptr;
}

Type type_of(const Pool& pool, TypeIndex index, const std::vector<Pool>& others, const ClusterState& state) {
  const Provider& provider = state.problem->provider;
  const InstanceType& object = (*pool.object->catalog)[index];
  Type type{.object = &object, .index = index, .allocatable = allocatable_of(object)};
  if (const Type* same = same_type_in(others, object, index)) {
    type.requirements = same->requirements;
    type.offerings = same->offerings;
  } else {
    type.requirements = type_set(object, state);
    type.offerings = offerings_of(object, state);
  }
  for (const Daemon& daemon : state.daemons) {
    if (!runs_on(daemon, pool.object->taints, pool.node_template, type.requirements, provider)) continue;
    type.daemons.push_back(&daemon);
    add(type.daemon_overhead, daemon.request);
    type.daemon_ports.insert(type.daemon_ports.end(), daemon.ports.begin(), daemon.ports.end());
  }
  return type;
}

// P31: the limits, less the capacity of the pool's active nodes.
Headroom headroom_of(const NodePool& pool, const ClusterState& state) {
  Headroom headroom = pool.limits;
  for (const ExistingNode& node : state.nodes) {
    const std::string* owner = node.labels.find(label::kNodePool);
    if (node.state != ExistingNode::State::Active || owner == nullptr || *owner != pool.meta.name) continue;
    for (const auto& [name, limit] : pool.limits) headroom[name] -= charge_of(node.capacity, name);
  }
  return headroom;
}

}  // namespace

bool is_usable(const NodePool& pool, const Provider& provider) {
  if (pool.is_static || pool.meta.deleting) return false;
  if (pool.conditions.empty()) return passes_validation(pool, provider);
  const Condition* ready = find_condition(pool.conditions, "Ready");
  return ready != nullptr && ready->status == "True";
}

std::optional<std::string> node_class_key(const NodePool& pool) {
  if (!pool.node_class) return std::nullopt;
  std::string kind = pool.node_class->kind;
  for (char& c : kind) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return pool.node_class->group + '/' + kind;
}

std::vector<std::uint32_t> usable_in_order(const Problem& problem) {
  std::vector<std::uint32_t> order;
  for (std::uint32_t i = 0; i < problem.pools.size(); ++i) {
    if (is_usable(problem.pools[i], problem.provider)) order.push_back(i);
  }
  std::ranges::sort(order, std::greater{},
                    [&](std::uint32_t i) { return std::tie(problem.pools[i].weight, problem.pools[i].meta.name); });
  return order;
}

Pool pool_of(std::uint32_t index, const std::vector<Pool>& others, const ClusterState& state) {
  const Problem& problem = *state.problem;
  const NodePool& object = problem.pools[index];
  Pool pool{.object = &object,
            .index = index,
            .node_template = template_of(object, problem.provider),
            .headroom = headroom_of(object, state)};
  pool.catalog.reserve(object.catalog->size());
  for (TypeIndex i = 0; i < object.catalog->size(); ++i) pool.catalog.push_back(type_of(pool, i, others, state));
  // P30: a pool opens no nodes if no type suits its template or, under Strict, too few for its minValues.
  for (const Type& type : pool.catalog) {
    if (fits({}, type.allocatable) && is_offered(type, pool.node_template, problem.provider))
      pool.base_list.push_back(&type);
  }
  const bool strict = problem.plan_settings.min_values_policy == MinValuesPolicy::Strict;
  pool.opens_nodes =
      !pool.base_list.empty() && (!strict || unmet_min_values(pool.base_list, pool.node_template).empty());
  return pool;
}

std::vector<Pool> usable_pools(const ClusterState& state) {
  std::vector<Pool> pools;
  for (const std::uint32_t index : usable_in_order(*state.problem)) pools.push_back(pool_of(index, pools, state));
  return pools;
}

Requirements offering_set(const Offering& offering, const Provider& provider) {
  Requirements set = requirements_of(offering.labels, provider);
  set[label::kZone] = one_of({offering.zone});
  set[label::kCapacityType] = one_of({std::string(to_string(offering.capacity_type))});
  set[label::kReservationId] =
      offering.capacity_type == CapacityType::Reserved ? one_of({offering.reservation_id}) : absent();
  return set;
}

Offering as_it_stands(Offering offering, const ClusterState& state) {
  const auto events = state.reservation_events.find(offering.reservation_id);
  if (offering.capacity_type != CapacityType::Reserved || events == state.reservation_events.end()) return offering;
  std::int32_t& count = offering.reservation_capacity;
  for (const ReservationEvent event : events->second) {
    if (event == ReservationEvent::Launched) {
      count = std::max(count - 1, 0);
      if (count == 0) offering.available = false;
    } else {
      if (count == 0) offering.available = true;
      if (count < std::numeric_limits<std::int32_t>::max()) ++count;
    }
  }
  return offering;
}

// `fits(demand + overhead, allocatable)`, without building the sum.
bool has_room(const Type& type, const ResourceList& demand) {
  const auto fits_beside_daemons = [&](const ResourceList::Entry& entry) {
    return entry.second + type.daemon_overhead.get(entry.first) <= type.allocatable.get(entry.first);
  };
  return std::ranges::all_of(demand, fits_beside_daemons) && fits(type.daemon_overhead, type.allocatable);
}

bool is_offered(const Type& type, const Requirements& node, const Provider& provider) {
  return agree(type.requirements, node) && std::ranges::any_of(type.offerings, [&](const AvailableOffering& offering) {
           return leniently_admits(node, offering.requirements, provider);
         });
}

StringMap<int> unmet_min_values(const Types& types, const Requirements& node) {
  StringMap<int> unmet;
  for (const auto& [key, constraint] : node) {
    if (constraint.min_values == 0) continue;
    std::set<std::string_view> values;
    for (const Type* type : types) {
      if (const Constraint* own = type->requirements.find(key)) values.insert(own->listed.begin(), own->listed.end());
    }
    if (std::ssize(values) < constraint.min_values) unmet[key] = static_cast<int>(values.size());
  }
  return unmet;
}

Quantity charge_of(const ResourceList& capacity, std::string_view resource_name) {
  return resource_name == resource::kNodes ? Quantity::from_units(1) : capacity.get(resource_name);
}

Types affordable_types(const Pool& pool) {
  Types types = pool.base_list;
  for (const ResourceList::Entry& left : pool.headroom) {
    std::erase_if(types, [&](const Type* type) { return charge_of(type->object->capacity, left.first) > left.second; });
  }
  return types;
}

// [D7] Karpenter instead charges new nodes nothing against `limits.nodes`.
void charge(Pool& pool, const Types& surviving) {
  for (const auto& [name, limit] : pool.object->limits) {
    Quantity largest;
    for (const Type* type : surviving) largest = std::max(largest, charge_of(type->object->capacity, name));
    pool.headroom[name] -= largest;
  }
}

}  // namespace podfit::ref

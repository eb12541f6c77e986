#include "check/plan/open_node.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace podfit::check {

bool refers_to_input(const Problem& problem, const NewNode& node) {
  if (node.pool >= problem.pools.size()) return false;
  const Catalog& catalog = *problem.pools[node.pool].catalog;
  const auto exists = [&](TypeIndex type) { return type < catalog.size(); };
  if (node.instance_types && !std::ranges::all_of(*node.instance_types, exists)) return false;
  return !node.launch ||
         (exists(node.launch->type) && node.launch->offering < catalog[node.launch->type].offerings.size());
}

OpenNode::OpenNode(const NewNode& spec, std::string name, const LabelKeys& keys, PoolCatalogs& catalogs)
    : spec_(spec), name_(std::move(name)), keys_(keys), catalogs_(catalogs), pool_(catalogs.pools()[spec.pool]) {
  if (spec.instance_types) listed_ = *spec.instance_types;
  candidates_ = listed_;
  if (spec.launch) candidates_.insert(candidates_.begin(), spec.launch->type);
  if (spec.requirements) {
    for (const LabelConstraint& stated : *spec.requirements) {
      narrow(stated_, keys.normal(stated.key), Constraint::stated(stated));
    }
  }
  // No label value has a space, so no input mentions this hostname (P51).
  const Constraint hostname = Constraint::one_of({name_ + ' '});
  final_ = widest_.emplace_back(pool_.node_template);
  narrow(final_, stated_);
  final_[label::kHostname] = widest_.back()[label::kHostname] = hostname;
  pinned_ = final_;
}

void OpenNode::receive(const PodInfo& pod, Violations& violations) {
  if (const ContainerPort* port = clash(pod.ports, ports_)) {
    violations.push_back({code::kHostPortConflict, fmt::format("host port {} is taken", port->host_port)});
  }
  pods_.push_back(&pod);
  add(request_, pod.request);
  ports_.insert(ports_.end(), pod.ports.begin(), pod.ports.end());
  gained_keys_.insert(pod.optional_keys.begin(), pod.optional_keys.end());
}

bool OpenNode::guarantees(const Requirements& wanted) const {
  return std::ranges::all_of(wanted, [&](const auto& entry) {
    const auto& [key, constraint] = entry;
    if (!can_carry(key)) return constraint.may_be_absent;
    const Constraint* own = final_.find(key);
    if (own != nullptr && !overlap(*own, constraint)) return false;
    return (own != nullptr && implies(*own, constraint)) || implies(outcomes(key), constraint);
  });
}

void OpenNode::require(const Requirements& wanted) {
  const bool is_known = std::ranges::all_of(wanted, [&](const auto& entry) {
    const Constraint* own = widest().find(entry.first);
    return own != nullptr && implies(*own, entry.second);
  });
  if (!is_known) narrow(widest_.emplace_back(widest()), wanted);
}

void OpenNode::pin(const std::string& key) {
  const Constraint* own = pinned_.find(key);
  if (!can_carry(key)) {
    pinned_.erase(key);
  } else if (own == nullptr || !own->finite) {
    pinned_[key] = outcomes(key);
  }
}

// A custom label must come from the pool, or through P50.
bool OpenNode::can_carry(const std::string& key) const {
  return key == label::kHostname || keys_.is_well_known(key) || pool_.node_template.contains(key) ||
         gained_keys_.contains(key);
}

// What the label may be, over every offering that the node may launch as.
Constraint OpenNode::outcomes(const std::string& key) const {
  Constraint own = final_.get(key);
  std::set<std::string> values;
  bool may_be_absent = false;
  for (const TypeIndex index : candidates_) {
    const Type& type = catalogs_.type(pool_, index);
    const Constraint on_type = meet(own, type.requirements.get(key));
    for (const auto& offering : type.offerings) {
      if (!offering || !agree(final_, *offering)) continue;
      const Constraint outcome = meet(on_type, offering->get(key));
      if (!outcome.finite && final_.contains(key)) return own;
      values.insert(outcome.values.begin(), outcome.values.end());
      may_be_absent |= outcome.may_be_absent;
    }
  }
  if (values.empty() && !may_be_absent) return own;
  return {.finite = true, .may_be_absent = may_be_absent, .values = {values.begin(), values.end()}};
}

bool OpenNode::holds_reservation() const {
  const Constraint ids = stated_.get(label::kReservationId);
  return ids.finite && !ids.values.empty();
}

bool OpenNode::is_offered(TypeIndex index, const Requirements& requirements) const {
  const Type& type = catalogs_.type(pool_, index);
  return agree(requirements, type.requirements) && std::ranges::any_of(type.offerings, [&](const auto& offering) {
           return offering && agree(requirements, *offering);
         });
}

// P28, with the demand of P49 step 3.
std::optional<Violation> OpenNode::unfitness(TypeIndex type, const Requirements& requirements) const {
  const std::string& type_name = catalog_entry(type).name;
  if (!is_offered(type, requirements)) {
    return {{code::kIncompatibleInstanceType, type_name + " has no available offering that meets its requirements"}};
  }
  const DaemonOverhead& daemons = catalogs_.daemons(pool_, type);
  ResourceList demand = request_;
  add(demand, daemons.request);
  if (const std::string why = shortage(demand, catalogs_.allocatable(pool_, type)); !why.empty()) {
    return {
        {code::kInsufficientResources, fmt::format("for its pods and daemons, {} has too little {}", type_name, why)}};
  }
  if (const ContainerPort* port = clash(ports_, daemons.ports)) {
    return {{code::kHostPortConflict, fmt::format("on {}, a daemon takes host port {}", type_name, port->host_port)}};
  }
  return std::nullopt;
}

void OpenNode::check_launch(bool list_may_be_cut, Violations& violations) const {
  const auto object = [&](std::string message) { violations.push_back({code::kInvalidLaunch, std::move(message)}); };
  if (!spec_.launch) {
    // Only the narrowing of P68 or C17 can leave a node without a type that serves it.
    const auto is_launchable = [&](TypeIndex type) { return is_offered(type, final_); };
    if (!may_be_narrowed_since_listing() || std::ranges::any_of(listed_, is_launchable)) object("it has no launch");
    return;
  }
  const auto [type, offering] = *spec_.launch;
  const Offering& entry = catalog_entry(type).offerings[offering];
  const auto launch = [&] {
    return fmt::format("{} ({}, {})", catalog_entry(spec_.launch->type).name, entry.zone,
                       to_string(entry.capacity_type));
  };
  const std::optional<Requirements>& offered = catalogs_.type(pool_, type).offerings[offering];
  if (!offered) {
    object(launch() + (entry.sold_out ? " is sold out" : " is not available"));
  } else if (!agree(final_, *offered) || !agree(final_, catalogs_.type(pool_, type).requirements)) {
    object(launch() + " does not meet its requirements");
  } else if (!list_may_be_cut && std::ranges::find(listed_, type) == listed_.end()) {
    object(launch() + " is not among its instance types");
  }
}

// Under BestEffort only the node's own, perhaps lowered, figures bind (P52), and only before the cut of P69.
StringMap<int> OpenNode::min_values(MinValuesPolicy policy) const {
  StringMap<int> needed;
  const auto need = [&](const auto& requirement) {
    const std::string& key = keys_.normal(requirement.key);
    if (requirement.min_values > needed.get(key)) needed[key] = requirement.min_values;
  };
  if (policy == MinValuesPolicy::Strict) {
    std::ranges::for_each(pool_.spec->requirements, need);
  } else if (spec_.requirements && listed_.size() < kMaxListedTypes) {
    std::ranges::for_each(*spec_.requirements, need);
  }
  if (holds_reservation()) needed.erase(label::kCapacityType);
  return needed;
}

// P29: the types list enough values of each key.
Violations OpenNode::check_min_values(MinValuesPolicy policy, const std::vector<TypeIndex>& types) const {
  Violations violations;
  for (const auto& [key, count] : min_values(policy)) {
    std::set<std::string_view> values;
    for (std::size_t i = 0; i < types.size() && std::ssize(values) < count; ++i) {
      const Constraint* own = catalogs_.type(pool_, types[i]).requirements.find(key);
      if (own != nullptr) values.insert(own->values.begin(), own->values.end());
    }
    if (std::ssize(values) >= count) continue;
    violations.push_back(
        {code::kMinValuesUnmet,
         fmt::format("its instance types have {} of the {} values needed for {}", values.size(), count, key)});
  }
  return violations;
}

Violations OpenNode::finish(MinValuesPolicy policy, bool list_may_be_cut) const {
  Violations violations;
  if (!pool_.usable) {
    violations.push_back({code::kPoolUnusable, fmt::format("NodePool {} is static, being deleted, invalid or not ready",
                                                           pool_.spec->meta.name)});
  }
  for (const auto& [key, stated] : stated_) {
    // A pool that contradicts itself on a key which no type has still opens nodes (P14).
    const Constraint allowed = pool_.node_template.get(key);
    // A stored plan writes such a constraint as DoesNotExist.
    const bool is_allowed =
        overlap(allowed, {}) ? implies(stated, allowed) && overlap(stated, {}) : implies(stated, Constraint::absent());
    if (is_allowed && (stated.may_be_absent || can_carry(key))) continue;
    violations.push_back({code::kPoolRequirementUnmet,
                          fmt::format("NodePool {} does not allow its requirement on {}", pool_.spec->meta.name, key)});
  }
  check_launch(list_may_be_cut, violations);

  // The list was made before the node was narrowed to its reservations (P68) or to spot (C17).
  Requirements listed_for = final_;
  if (may_be_narrowed_since_listing()) {
    for (const auto key : {label::kCapacityType, label::kReservationId}) {
      listed_for.erase(key);
      if (const Constraint* allowed = pool_.node_template.find(key)) listed_for[key] = *allowed;
    }
  }
  std::set<std::string_view> reported;
  for (const TypeIndex type : candidates_) {
    auto violation = unfitness(type, listed_for);
    if (violation && reported.insert(violation->code).second) violations.push_back(*std::move(violation));
  }

  if (min_values(policy).empty()) return violations;
  // Of a list that was cut, the most that can be asked is that enough types would have served.
  std::vector<TypeIndex> types = listed_;
  for (TypeIndex type = 0; list_may_be_cut && type < pool_.spec->catalog->size(); ++type) {
    if (!unfitness(type, listed_for)) types.push_back(type);
  }
  append(violations, check_min_values(policy, types));
  return violations;
}

ResourceList OpenNode::charge() const {
  ResourceList largest;
  for (const auto& [name, limit] : pool_.spec->limits) {
    Quantity& amount = largest[name];
    for (const TypeIndex type : candidates_) amount = std::max(amount, catalog_entry(type).capacity.get(name));
  }
  largest[resource::kNodes] = Quantity::from_units(1);
  return largest;
}

NodeObject OpenNode::launched() const {
  const Type& type = catalogs_.type(pool_, spec_.launch->type);
  Requirements all = final_;
  narrow(all, type.requirements);
  narrow(all, type.offerings[spec_.launch->offering].value_or(Requirements()));
  Labels labels;
  for (const auto& [key, constraint] : all) {
    if (auto value = constraint.smallest()) labels[key] = *std::move(value);
  }
  labels[label::kHostname] = name_;
  labels[label::kRegistered] = "true";
  labels[label::kInitialized] = "true";
  return {name_, labels, keys_.read(labels), pool_.spec->taints};
}

}  // namespace podfit::check

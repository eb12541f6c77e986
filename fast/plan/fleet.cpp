#include "fast/plan/fleet.hpp"

#include <numeric>
#include <tuple>

namespace podfit::fast {
namespace {

bool is_set_aside(const Node& node) {
  return node.labels.contains(label::kNodePool) &&
         (node.provider_id.empty() ||
          (!node.labels.contains(label::kInstanceType) && !node.labels.contains(label::kInitialized)));
}

bool is_true(const Node* node, std::string_view key) { return node != nullptr && node->labels.get(key) == "true"; }

bool is_deleting(const NodeClaim& claim) {
  const Condition* terminating = find_condition(claim.conditions, "InstanceTerminating");
  return claim.meta.deleting || (terminating != nullptr && terminating->status == "True");
}

// P37.
bool lifts_on_start(const Taint& taint, const NodeClaim& claim) {
  const auto is = [&](std::string_view key, Effect effect) { return taint.key == key && taint.effect == effect; };
  return std::ranges::any_of(claim.startup_taints, [&](const Taint& other) { return is(other.key, other.effect); }) ||
         is("node.kubernetes.io/not-ready", Effect::NoSchedule) ||
         is("node.kubernetes.io/not-ready", Effect::NoExecute) ||
         is("node.kubernetes.io/unreachable", Effect::NoSchedule) ||
         is("node.cloudprovider.kubernetes.io/uninitialized", Effect::NoSchedule) ||
         is("karpenter.sh/unregistered", Effect::NoExecute) || taint.key.starts_with("readiness.k8s.io/");
}

auto order_of(const Machine& machine) { return std::tuple(!machine.initialized, machine.name, machine.provider_id); }

}  // namespace

Fleet::Fleet(Context& context) : context_(context), labels_(context.algebra, context.problem.provider) {
  const Problem& problem = context.problem;
  for (const NodePool& pool : problem.pools) {
    pool_names_.intern(pool.meta.name);
    budgets_.push_back(pool.limits);
    context.taints.add(pool.taints);
  }
  Interner provider_ids;
  std::vector<Id> unpaired;  // claims, by provider id
  for (Id claim = 0; claim < problem.node_claims.size(); ++claim) {
    claim_names_.intern(problem.node_claims[claim].meta.name);
    const std::string& provider_id = problem.node_claims[claim].provider_id;
    if (!provider_id.empty()) grown_to(unpaired, provider_ids.intern(provider_id).id) = claim;
  }
  std::vector<const ResourceList*> capacities;
  for (const Node& node : problem.nodes) {
    const Id site = node_names_.intern(node.meta.name).id;
    sites_.push_back({node.meta.name, labels_.add(node.labels), context.taints.add(node.taints)});
    if (is_set_aside(node)) continue;
    const Id pair = provider_ids.find(node.provider_id);
    add_existing(site, pair == kNone ? kNone : std::exchange(unpaired[pair], kNone), capacities);
  }
  for (const Id claim : unpaired) {
    if (claim != kNone) add_existing(kNone, claim, capacities);
  }

  std::vector<Id> order(machines_.size());
  std::iota(order.begin(), order.end(), 0);
  const std::vector<Machine> unsorted = std::exchange(machines_, {});
  std::ranges::sort(order, {}, [&](Id machine) { return order_of(unsorted[machine]); });
  for (const Id machine : order) {
    machines_.push_back(unsorted[machine]);
    enrol(size() - 1, *capacities[machine]);
  }
  input_size_ = size();
}

void Fleet::add_existing(Id site, Id claim_index, std::vector<const ResourceList*>& capacities) {
  const Node* node = site == kNone ? nullptr : &context_.problem.nodes[site];
  const NodeClaim* claim = claim_index == kNone ? nullptr : &context_.problem.node_claims[claim_index];
  const bool deleting = claim != nullptr ? is_deleting(*claim) : node->meta.deleting;
  if (node != nullptr) {
    sites_[site].existing = true;
    sites_[site].deleting = deleting;
  }
  if (deleting) return;

  Machine& machine = machines_.emplace_back();
  machine.site = site;
  machine.provider_id = claim != nullptr ? claim->provider_id : node->provider_id;
  machine.initialized = claim == nullptr || is_true(node, label::kInitialized);
  const bool registered = claim == nullptr || is_true(node, label::kRegistered);
  if (registered) {
    machine.ref = {NodeRef::Kind::Node, site};
    machine.name = node->meta.name;
    machine.row = sites_[site].row;
    machine.taints = sites_[site].taints;
  } else {
    machine.ref = {NodeRef::Kind::NodeClaim, claim_index};
    machine.name = claim->meta.name;
    machine.row = labels_.add(claim->labels);
    machine.taints = context_.taints.add(claim->taints);
    machine.awaited = claim;
  }
  if (machine.initialized) {
    machine.allocatable = &node->allocatable;
    capacities.push_back(&node->capacity);
    return;
  }
  std::vector<Taint> taints = registered ? node->taints : claim->taints;
  std::erase_if(taints, [&](const Taint& taint) { return lifts_on_start(taint, *claim); });
  machine.taints = context_.taints.add(taints);
  machine.allocatable = with_claims_figures(node, &Node::allocatable, claim->allocatable);
  capacities.push_back(with_claims_figures(node, &Node::capacity, claim->capacity));
}

// P38.
const ResourceList* Fleet::with_claims_figures(const Node* node, const ResourceList Node::* list,
                                               const ResourceList& claimed) {
  if (node == nullptr) return &claimed;
  ResourceList& merged = merged_.emplace_back(node->*list);
  for (const auto& [name, amount] : claimed) {
    if (merged[name] == Quantity{}) merged[name] = amount;
  }
  return &merged;
}

void Fleet::enrol(Id id, const ResourceList& capacity) {
  Machine& machine = machines_[id];
  if (machine.site != kNone) sites_[machine.site].machine = id;
  const Labels& labels = labels_[machine.row];
  const std::string* hostname = labels.find(label::kHostname);
  machine.host = context_.algebra.value(kHostname, hostname != nullptr ? *hostname : machine.name);
  if (hostname != nullptr && hostname->empty()) nameless_.set(id);
  if (machine.host >= first_on_host_.size()) first_on_host_.resize(machine.host + 1, kNone);
  machine.next_on_host = std::exchange(first_on_host_[machine.host], id);
  grown_to(by_taints_, machine.taints).set(id);

  const std::string* pool_name = labels.find(label::kNodePool);
  const Id pool = pool_name != nullptr ? pool_names_.find(*pool_name) : kNone;
  if (pool == kNone) return;
  for (const auto& [name, limit] : context_.problem.pools[pool].limits) {
    budgets_[pool][name] -= name == resource::kNodes ? Quantity::from_units(1) : capacity.get(name);
  }
}

bool Fleet::precedes(Id a, Id b) const { return order_of(machines_[a]) < order_of(machines_[b]); }

const Fleet::KeyIndex& Fleet::index(Key key) {
  std::unique_ptr<KeyIndex>& index = grown_to(indexes_, key);
  if (!index) index = std::make_unique<KeyIndex>();
  for (Id& machine = index->machines_read; machine < size(); ++machine) {
    const Value own = value(machine, key);
    if (own == kNone) {
      index->undefined.set(machine);
    } else if (own != NodeLabels::kContradiction) {
      index->index.add(machine, {&own, 1});
    }
  }
  return *index;
}

bool Fleet::name_taken(std::string_view name) const {
  return node_names_.find(name) != kNone || claim_names_.find(name) != kNone;
}

Id Fleet::launch(NodeRef ref, Labels labels, TaintList taints, const ResourceList& capacity) {
  const Id row = labels_.add_own(std::move(labels));
  const std::string_view name = *labels_[row].find(label::kHostname);
  machines_.push_back({.ref = ref, .name = name, .row = row, .site = size_of(sites_), .taints = taints});
  sites_.push_back({.name = name, .row = row, .taints = taints, .existing = true});
  enrol(size() - 1, capacity);
  return size() - 1;
}

bool Fleet::stand_in(Id id) {
  Machine& machine = machines_[id];
  const NodeClaim* claim = std::exchange(machine.awaited, nullptr);
  Labels labels = claim->labels;
  labels[label::kHostname] = context_.algebra.name(kHostname, machine.host);
  const bool replaces = machine.site != kNone;
  if (!replaces) machine.site = size_of(sites_);
  grown_to(sites_, machine.site) = {machine.name, labels_.add_own(std::move(labels)),
                                    context_.taints.add(claim->taints), id, true};
  return replaces;
}

}  // namespace podfit::fast

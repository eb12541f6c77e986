#include "fast/plan/existing_nodes.hpp"

#include <tuple>

#include "fast/verify.hpp"
#include "model/well_known.hpp"

namespace podfit::fast {
namespace {

bool is_set_aside(const Node& node) {
  const auto lacks = [&](std::string_view key) {
    const std::string* value = node.labels.find(key);
    return value == nullptr || value->empty();
  };
  return !lacks(label::kNodePool) &&
         (node.provider_id.empty() || (lacks(label::kInstanceType) && lacks(label::kInitialized)));
}

bool is_true(const Node* node, std::string_view key) { return node != nullptr && node->labels.get(key) == "true"; }

bool is_deleting(const NodeClaim& claim) {
  const Condition* terminating = find_condition(claim.conditions, "InstanceTerminating");
  return claim.meta.deleting || (terminating != nullptr && terminating->status == "True");
}

// Whether Karpenter expects the node to lose the taint by the time that it is initialised (P37).
bool lifts_on_start(const Taint& taint, const NodeClaim& claim) {
  const auto is_it = [&](const auto& other) { return taint.key == other.key && taint.effect == other.effect; };
  return std::ranges::any_of(claim.startup_taints, is_it) || std::ranges::any_of(well_known::kEphemeralTaints, is_it) ||
         taint.key.starts_with(well_known::kEphemeralTaintPrefix);
}

bool is_disrupted(const Taint& taint) {
  return taint.key == well_known::kDisruptedTaint && taint.effect == Effect::NoSchedule;
}

auto order_of(const ExistingNode& node) { return std::tuple(!node.initialized, node.name, node.provider_id); }

}  // namespace

ExistingNodes::ExistingNodes(Tables& tables, Purpose purpose)
    : tables_(tables), labels_(tables.algebra, tables.problem.provider) {
  const Problem& problem = tables.problem;
  for (const NodePool& pool : problem.pools) {
    pool_names_.intern(pool.meta.name);
    headroom_.push_back(pool.limits);
    tables.taints.add(pool.taints);
  }
  NameInterner<> provider_ids;
  std::vector<Index> unpaired;  // claims, by provider id
  for (Index claim = 0; claim < problem.node_claims.size(); ++claim) {
    claim_names_.intern(problem.node_claims[claim].meta.name);
    const std::string& provider_id = problem.node_claims[claim].provider_id;
    if (!provider_id.empty()) grown_to(unpaired, provider_ids.intern(provider_id).id) = claim;
  }
  for (const Node& node : problem.nodes) {
    const NodeObjectId object = node_names_.intern(node.meta.name).id;
    objects_.push_back({node.meta.name, labels_.add(node.labels), tables.taints.add(node.taints)});
    if (is_set_aside(node)) continue;
    const Index pair = provider_ids.find(node.provider_id);
    add_existing(object, pair == kNone ? kNone : std::exchange(unpaired[pair], kNone), purpose);
  }
  for (const Index claim : unpaired) {
    if (claim != kNone) add_existing(kNone, claim, purpose);
  }

  std::ranges::sort(nodes_, {}, order_of);
  input_end_ = end_id();
  for (Slot node{}; node < input_end_; ++node) enrol(node);
}

void ExistingNodes::add_existing(NodeObjectId object, Index claim_index, Purpose purpose) {
  const Node* node = object == kNone ? nullptr : &tables_.problem.nodes[object];
  const NodeClaim* claim = claim_index == kNone ? nullptr : &tables_.problem.node_claims[claim_index];
  const bool deleting = claim != nullptr ? is_deleting(*claim) : node->meta.deleting;
  if (node != nullptr) {
    objects_[object].existing = true;
    objects_[object].deleting = deleting;
  }
  std::vector<Taint> node_taints = node != nullptr ? node->taints : std::vector<Taint>{};
  // Consolidation first lifts the taint that an abandoned command has left (C2).
  if (purpose == Purpose::Consolidation && claim != nullptr && !deleting && node != nullptr && !node->meta.deleting) {
    if (std::erase_if(node_taints, is_disrupted) > 0) objects_[object].taints = tables_.taints.add(node_taints);
  }

  ExistingNode& added = deleting ? deleting_.emplace_back() : nodes_.emplace_back();
  added.node = node;
  added.claim = claim;
  added.object = object;
  added.provider_id = claim != nullptr ? claim->provider_id : node->provider_id;
  added.initialized = claim == nullptr || is_true(node, label::kInitialized);
  const bool registered = claim == nullptr || is_true(node, label::kRegistered);
  if (registered) {
    added.ref = {NodeRef::Kind::Node, object};
    added.name = node->meta.name;
    added.row = objects_[object].row;
    added.taints = objects_[object].taints;
  } else {
    added.ref = {NodeRef::Kind::NodeClaim, claim_index};
    added.name = claim->meta.name;
    added.row = labels_.add(claim->labels);
    added.taints = tables_.taints.add(claim->taints);
    added.awaited = claim;
  }
  added.pool = pool_of(added.row);
  if (added.initialized) {
    added.allocatable = &node->allocatable;
    added.capacity = &node->capacity;
    return;
  }
  std::vector<Taint> taints = registered ? node_taints : claim->taints;
  std::erase_if(taints, [&](const Taint& taint) { return lifts_on_start(taint, *claim); });
  added.taints = tables_.taints.add(taints);
  added.allocatable = with_claims_figures(node, &Node::allocatable, claim->allocatable);
  added.capacity = with_claims_figures(node, &Node::capacity, claim->capacity);
}

// Until a node is initialised, its claim supplies the figures that it lacks (P38).
const ResourceList* ExistingNodes::with_claims_figures(const Node* node, const ResourceList Node::* list,
                                                       const ResourceList& claimed) {
  if (node == nullptr) return &claimed;
  ResourceList& merged = merged_.emplace_back(node->*list);
  for (const auto& [name, amount] : claimed) {
    if (merged[name] == Quantity{}) merged[name] = amount;
  }
  return &merged;
}

void ExistingNodes::enrol(Slot id) {
  ExistingNode& node = nodes_[id];
  if (node.object != kNone) objects_[node.object].node = id;
  const std::string* hostname = labels_[node.row].find(label::kHostname);
  node.host = tables_.algebra.value(kHostname, hostname != nullptr ? *hostname : node.name);
  if (hostname != nullptr && hostname->empty()) empty_hostname_.set(id);
  if (node.host >= first_on_host_.size()) first_on_host_.resize(node.host + 1, kNone);
  node.next_on_host = std::exchange(first_on_host_[node.host], id);
  grown_to(by_taints_, node.taints).set(id);
  charge(node, 1, headroom_);
}

Index ExistingNodes::pool_of(LabelRow row) const {
  const std::string* name = labels_[row].find(label::kNodePool);
  return name != nullptr ? pool_names_.find(*name) : kNone;
}

void ExistingNodes::charge(const ExistingNode& node, int times, std::vector<ResourceList>& headroom) const {
  const Index pool = node.pool;
  if (pool == kNone) return;
  for (const auto& [name, limit] : tables_.problem.pools[pool].limits) {
    headroom[pool][name] -= (name == resource::kNodes ? Quantity::from_units(1) : node.capacity->get(name)) * times;
  }
}

void ExistingNodes::remove(Slot node) {
  assert(!nodes_[node].removed);
  nodes_[node].removed = true;
  removals_.push_back(node);
  charge(nodes_[node], -1, headroom_);
}

void ExistingNodes::undo_removals() {
  for (; removals_.size() > kept_removals_; removals_.pop_back()) {
    nodes_[removals_.back()].removed = false;
    charge(nodes_[removals_.back()], 1, headroom_);
  }
}

bool ExistingNodes::precedes(Slot a, Slot b) const { return order_of(nodes_[a]) < order_of(nodes_[b]); }

const ExistingNodes::KeyIndex& ExistingNodes::index(Key key) {
  std::unique_ptr<KeyIndex>& index = grown_to(indexes_, key);
  if (!index) index = std::make_unique<KeyIndex>();
  for (Slot& node = index->nodes_read; node < end_id(); ++node) {
    const Value own = value(node, key);
    if (own == kNone) {
      index->undefined.set(node);
    } else if (own != NodeLabels::kContradiction) {
      index->index.add(node, {&own, 1});
    }
  }
  return *index;
}

bool ExistingNodes::name_taken(std::string_view name) const {
  return node_names_.find(name) != kNone || claim_names_.find(name) != kNone;
}

Slot ExistingNodes::launch(NodeRef ref, Labels labels, TaintList taints, const ResourceList& capacity) {
  const Slot id = end_id();
  const LabelRow row = labels_.add_own(std::move(labels));
  const std::string_view name = *labels_[row].find(label::kHostname);
  nodes_.push_back({.ref = ref,
                    .name = name,
                    .capacity = &capacity,
                    .row = row,
                    .pool = pool_of(row),
                    .object = objects_.end_id(),
                    .taints = taints});
  objects_.push_back({.name = name, .row = row, .taints = taints, .existing = true});
  enrol(id);
  return id;
}

bool ExistingNodes::stand_in(Slot id) {
  ExistingNode& node = nodes_[id];
  const NodeClaim* claim = std::exchange(node.awaited, nullptr);
  assert(claim != nullptr);
  Labels labels = claim->labels;
  labels[label::kHostname] = tables_.algebra.name(kHostname, node.host);
  const bool replaces = node.object != kNone;
  if (!replaces) node.object = objects_.end_id();
  grown_to(objects_, node.object) = {node.name, labels_.add_own(std::move(labels)), tables_.taints.add(claim->taints),
                                     id, true};
  return replaces;
}

void ExistingNodes::verify() {
  std::vector<ResourceList> headroom;
  headroom.reserve(tables_.problem.pools.size());
  for (const NodePool& pool : tables_.problem.pools) headroom.push_back(pool.limits);
  for (const ExistingNode& node : nodes_) charge(node, node.removed ? 0 : 1, headroom);
  expect(headroom == headroom_, "a pool's headroom is its limits less its nodes");
  for (Key key{}; key < indexes_.size(); ++key) {
    if (!indexes_[key]) continue;
    const KeyIndex kept = index(key);
    indexes_[key].reset();
    expect(kept == index(key), "the index of a label holds each node under its value");
  }
}

}  // namespace podfit::fast

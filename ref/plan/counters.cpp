#include "ref/plan/counters.hpp"

#include <utility>

namespace podfit::ref {
namespace {

using Kind = Counter::Kind;

template <class Item, class Key>
void sort_without_repetition(std::vector<Item>& items, Key key) {
  std::ranges::sort(items, {}, key);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

// P56: selectors are the same if they differ only in order and repetition.
// [D12] Karpenter instead compares hashes, which different lists of values can share.
std::optional<LabelSelector> canonical(std::optional<LabelSelector> selector) {
  if (!selector) return selector;
  for (Requirement& expression : selector->match_expressions)
    sort_without_repetition(expression.values, std::identity{});
  sort_without_repetition(selector->match_expressions,
                          [](const Requirement& r) { return std::tie(r.key, r.op, r.values); });
  return selector;
}

// P57: a null selector, which otherwise matches no pod, here matches all.
bool selects_initially(const Selection& selection, const PodInfo& pod) {
  if (selection.selector) return selects(selection, pod);
  return selection.namespaces.contains(pod.ns) && has_all(pod.shape->labels, selection.shared_labels);
}

// P55: the nodes whose pods a spread constraint counts, as its nodeAffinityPolicy and nodeTaintsPolicy say.
NodeFilter filter_of(const SpreadConstraint& constraint, const Attempt& unrelaxed) {
  NodeFilter filter;
  if (constraint.honor_node_affinity) filter.options = unrelaxed.node_options;
  // [D3] Karpenter instead lets PreferNoSchedule taints hide nodes from the counter.
  if (constraint.honor_node_taints) filter.tolerations = tolerating_soft_taints(unrelaxed.tolerations);
  return filter;
}

bool passes(const NodeFilter& filter, const Requirements& node, const Taints& taints) {
  const auto admitted = [&](const Requirements& option) { return strictly_admits(node, option); };
  return (filter.options.empty() || std::ranges::any_of(filter.options, admitted)) &&
         (!filter.tolerations || tolerates(*filter.tolerations, taints));
}

Counter counter_of(const PodInfo& owner, const PodAffinityTerm& term, Kind kind, const Problem& problem) {
  // [D6] Karpenter instead leaves a topologyKey as written, and never counts its own placements under an alias.
  return {.kind = kind,
          .key = normalised(term.topology_key, problem.provider),
          .selection = {namespaces_of(term, owner.ns, problem), canonical(term.selector)},
          .creator = &owner};
}

// P57: the label for the key, else for its smallest alias, else null.
const std::string* domain_in(const Labels& labels, const std::string& key, const Provider& provider) {
  if (const std::string* value = labels.find(key)) return value;
  for (const auto& [alias, target] : provider.aliases) {
    if (target == key && labels.contains(alias)) return labels.find(alias);
  }
  return nullptr;
}

// An existing node that has a Node, on which pods are counted.
struct CountedNode {
  const ExistingNode* node = nullptr;
  Requirements labels;
};

// P58: the domains of the active nodes. A rule by hostname reads only that of the node in hand.
Strings inhabited_domains(const Counter& counter, const std::map<std::size_t, CountedNode>& nodes,
                          const Provider& provider) {
  Strings domains;
  if (counter.key == label::kHostname) return domains;
  for (const auto& [index, counted] : nodes) {
    const ExistingNode& node = *counted.node;
    if (node.state != ExistingNode::State::Active || !passes(counter.filter, counted.labels, node.object->taints))
      continue;
    if (const std::string* domain = domain_in(node.labels, counter.key, provider)) domains.insert(*domain);
  }
  return domains;
}

// P57: what one bound pod adds to a counter that is not an inverse one.
void count_bound(Counter& counter, const PodInfo& pod, const CountedNode& counted, const Provider& provider) {
  const NodeObject& object = *counted.node->object;
  if (!selects_initially(counter.selection, pod) || !passes(counter.filter, counted.labels, object.taints)) return;
  const std::string* domain = domain_in(object.labels, counter.key, provider);
  if (domain == nullptr && counter.key == label::kHostname) domain = &object.name;
  if (domain != nullptr) ++counter.counts[*domain];
}

// P64: for anti-affinity, a pod blocks every domain that its node may yet land in.
void count_every_listed(Counter& counter, const Requirements& node) {
  if (const Constraint* domains = node.find(counter.key)) {
    for (const std::string& domain : domains->listed) ++counter.counts[domain];
  }
}

// P64: for spread and affinity, a pod counts only if its node is already down to one domain.
void count_if_decided(Counter& counter, const Requirements& node) {
  const Constraint* domains = node.find(counter.key);
  if (domains != nullptr && domains->finite && domains->listed.size() == 1) ++counter.counts[*domains->listed.begin()];
}

}  // namespace

Strings contributed_domains(const Pool& pool, const std::string& key, const Provider& provider) {
  if (pool.catalog.empty()) return {};
  const Requirements written =
      meet(requirements_of(pool.object->requirements, provider), requirements_of(pool.object->labels, provider));
  const Constraint own = written.contains(key) ? written.get(key) : Constraint{};
  Strings domains = own.finite ? own.listed : Strings{};
  for (const Type& type : pool.catalog) {
    const Constraint* of_type = type.requirements.find(key);
    domains.merge(of_type != nullptr ? meet(own, *of_type).listed : Strings(own.listed));
  }
  return domains;
}

bool selects(const Selection& selection, const PodInfo& pod) {
  return selection.namespaces.contains(pod.ns) && selector_matches(selection.selector, pod.shape->labels) &&
         has_all(pod.shape->labels, selection.shared_labels);
}

Counters::Counters(const ClusterState& state, const std::vector<Pool>& pools) : state_(&state) {
  // P76: residents and then the batch, each by name, so that a shared counter always has the same creator.
  std::vector<const PodInfo*> owners;
  for (const PodInfo& pod : state.pods) {
    if (pod.in_batch || is_resident(pod, state)) owners.push_back(&pod);
  }
  std::ranges::stable_sort(owners, {}, [](const PodInfo* pod) { return std::tie(pod->in_batch, pod->ns, pod->name); });
  for (const PodInfo* pod : owners) pod->in_batch ? add_batch_pod(*pod) : add_resident(*pod);
  count_bound_pods();

  for (const Counter& counter : counters_) {
    if (counter.kind != Kind::Inverse) continue;
    for (const std::string& ns : counter.selection.namespaces) inverse_.emplace(ns, &counter);
  }
  for (auto& [key, universe] : universes_) {
    for (const Pool& pool : pools) {
      for (const std::string& domain : contributed_domains(pool, key, state.problem->provider)) {
        universe[domain].insert(pool.object);
      }
    }
  }
}

// P56: the counter that is the same as this one, which is added if there is none.
Counter& Counters::share(Counter counter, const void* written) {
  // [D3] Karpenter instead shares a counter between pods whose node constraints differ only in their values.
  const auto identity = [](const Counter* c) { return std::tie(c->kind, c->key, c->selection, c->filter); };
  const Use use{counter.creator, written, counter.kind};
  std::vector<Counter*>& others = by_namespaces_[counter.selection.namespaces];
  const auto same = std::ranges::find(others, identity(&counter), identity);
  Counter& shared = same != others.end() ? **same : *others.emplace_back(&counters_.emplace_back(std::move(counter)));
  universes_.try_emplace(shared.key);
  uses_[use] = &shared;
  return shared;
}

void Counters::add_terms(const PodInfo& owner, const std::vector<PodAffinityTerm>& terms, Kind kind) {
  for (const PodAffinityTerm& term : terms) share(counter_of(owner, term, kind, *state_->problem), &term);
}

void Counters::add_batch_pod(const PodInfo& pod) {
  const Problem& problem = *state_->problem;
  // [D3] Karpenter instead starts a new counter, blind to the run's placements, when relaxing changes the filter.
  const Attempt unrelaxed = first_attempt(pod, problem);
  for (const SpreadConstraint* constraint : unrelaxed.spread) {
    // [D6] Karpenter instead leaves the topologyKey as written.
    share({.kind = Kind::Spread,
           .key = normalised(constraint->topology_key, problem.provider),
           .selection = {{pod.ns}, canonical(constraint->selector), shared_labels(*constraint, pod.shape->labels)},
           .filter = filter_of(*constraint, unrelaxed),
           .creator = &pod},
          constraint);
  }
  add_terms(pod, pod.shape->spec.affinity.required, Kind::Affinity);
  add_terms(pod, pod.shape->spec.anti_affinity.required, Kind::AntiAffinity);
  add_terms(pod, pod.shape->spec.anti_affinity.required, Kind::Inverse);
  for (const PreferredPodTerm* preferred : unrelaxed.preferred_affinity) {
    share(counter_of(pod, preferred->term, Kind::Affinity, problem), &preferred->term);
  }
  for (const PreferredPodTerm* preferred : unrelaxed.preferred_anti_affinity) {
    share(counter_of(pod, preferred->term, Kind::AntiAffinity, problem), &preferred->term);
  }
}

// P56 and P57: a resident keeps the pods that it avoids out of its domain.
void Counters::add_resident(const PodInfo& pod) {
  const Problem& problem = *state_->problem;
  const Labels& labels = state_->nodes[*pod.node].object->labels;
  for (const PodAffinityTerm& term : pod.shape->spec.anti_affinity.required) {
    Counter& counter = share(counter_of(pod, term, Kind::Inverse, problem), &term);
    if (const std::string* domain = domain_in(labels, counter.key, problem.provider)) ++counter.counts[*domain];
  }
}

// P57: the counts start from the bound pods that stay, less terminal and terminating ones.
void Counters::count_bound_pods() {
  if (counters_.empty()) return;
  const Provider& provider = state_->problem->provider;
  std::map<std::size_t, CountedNode> nodes;
  for (std::size_t i = 0; i < state_->nodes.size(); ++i) {
    const ExistingNode& node = state_->nodes[i];
    if (node.object) nodes[i] = {&node, requirements_of(node.object->labels, provider)};
  }
  std::map<std::string_view, std::vector<std::pair<const PodInfo*, const CountedNode*>>> pods_in;  // by namespace
  for (const PodInfo& pod : state_->pods) {
    if (pod.node && !pod.in_batch && !pod.terminal && !pod.terminating && nodes.contains(*pod.node))
      pods_in[pod.ns].emplace_back(&pod, &nodes[*pod.node]);
  }
  std::vector<const Counter*> surveyed;  // one for each key and filter
  for (Counter& counter : counters_) {
    if (counter.kind == Kind::Inverse) continue;
    const auto alike = std::ranges::find_if(
        surveyed, [&](const Counter* other) { return other->key == counter.key && other->filter == counter.filter; });
    counter.inhabited = alike != surveyed.end() ? (*alike)->inhabited : inhabited_domains(counter, nodes, provider);
    if (alike == surveyed.end()) surveyed.push_back(&counter);
    for (const std::string& ns : counter.selection.namespaces) {
      for (const auto& [pod, node] : pods_in[ns]) count_bound(counter, *pod, *node, provider);
    }
  }
}

std::vector<const Counter*> Counters::keeping_away(const PodInfo& pod) const {
  std::vector<const Counter*> selecting;
  for (auto [entry, end] = inverse_.equal_range(pod.ns); entry != end; ++entry) {
    if (selects(entry->second->selection, pod)) selecting.push_back(entry->second);
  }
  return selecting;
}

const Counter& Counters::of(const PodInfo& owner, const SpreadConstraint& constraint) const {
  return *uses_.at({&owner, &constraint, Kind::Spread});
}

const Counter& Counters::of(const PodInfo& owner, const PodAffinityTerm& term, Kind kind) const {
  return *uses_.at({&owner, &term, kind});
}

Counts Counters::known(const Counter& counter, const Attempt& attempt) const {
  const auto is_open = [&](const NodePool* pool) {
    if (counter.kind != Kind::Spread) return tolerates(counter.creator->shape->spec.tolerations, pool->taints);
    return !counter.filter.tolerations || tolerates(attempt.tolerations, pool->taints);
  };
  Counts known = counter.counts;
  for (const std::string& domain : counter.inhabited) known.try_emplace(domain, 0);
  for (const auto& [domain, pools] : universe(counter.key)) {
    if (std::ranges::any_of(pools, is_open)) known.try_emplace(domain, 0);
  }
  return known;
}

void Counters::record(const PodInfo& pod, const Requirements& node, const Taints& taints) {
  for (Counter& counter : counters_) {
    if (counter.kind == Kind::Inverse || !selects(counter.selection, pod)) continue;
    if (counter.kind == Kind::AntiAffinity) {
      count_every_listed(counter, node);
    } else if (passes(counter.filter, node, taints)) {
      count_if_decided(counter, node);
    }
  }
  for (const PodAffinityTerm& term : pod.shape->spec.anti_affinity.required) {
    count_every_listed(*uses_.at({&pod, &term, Kind::Inverse}), node);
  }
}

}  // namespace podfit::ref

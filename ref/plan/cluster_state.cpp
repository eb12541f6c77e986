#include "ref/plan/cluster_state.hpp"

#include <tuple>

#include "ref/plan/eviction.hpp"

namespace podfit::ref {
namespace {

bool is_owned_by(const Pod& pod, std::string_view api_version, std::string_view kind) {
  return std::ranges::any_of(pod.meta.owners, [&](const OwnerReference& owner) {
    return owner.api_version == api_version && owner.kind == kind;
  });
}

bool belongs_to_its_node(const Pod& pod) {
  return is_owned_by(pod, "apps/v1", "DaemonSet") || is_owned_by(pod, "v1", "Node");
}

// P18: the scheduler has found it unschedulable, and it has no node, is nominated for none and belongs to none.
bool is_pending(const Pod& pod) {
  const Scheduled scheduled = pod.status.scheduled;
  return (scheduled == Scheduled::Unschedulable || scheduled == Scheduled::UnschedulableNotFalse) &&
         pod.node_name.empty() && pod.status.nominated_node.empty() && !belongs_to_its_node(pod);
}

// P19: its node rules, the heaviest preference included, leave no value for the NodePool label.
bool excludes_node_pools(const PodSpec& spec, const Provider& provider) {
  Requirements working = std::move(node_options(spec, UnsupportedTerms::Disregard, provider).front());
  if (!spec.preferred_node_terms.empty()) {
    const NodeSelectorTerm& heaviest = by_weight(spec.preferred_node_terms).front()->term;
    working = meet(std::move(working), requirements_of(heaviest.match_expressions, provider));
  }
  const Constraint* pools = working.find(label::kNodePool);
  return pools != nullptr && pools->finite && pools->listed.empty();
}

// P19: Karpenter leaves a pending pod out of the run if it wants no pool, or has an invalid rule or an unusable claim.
std::optional<Reason> why_ignored(const PodInfo& pod, const Provider& provider) {
  if (excludes_node_pools(pod.shape->spec, provider)) return Reason::ExcludesNodePools;
  if (invalid_requirement(pod.shape->spec, provider)) return Reason::InvalidRequirement;
  if (!std::ranges::all_of(pod.claims, is_usable_claim)) return Reason::UnusableVolume;
  return std::nullopt;
}

// P43: the most CPU first, then the most memory, the oldest and the smallest uid. P78: after that by name, with a
// workload's replicas together under its name, after a pod of that name.
auto queue_key(const PodInfo& pod) {
  const Metadata& meta = pod.set->meta;
  static const OwnerReference kNoWorkload;
  const OwnerReference& workload = pod.set->is_replica() ? meta.owners.front() : kNoWorkload;
  return std::tuple(-pod.request.get(resource::kCpu).millis(), -pod.request.get(resource::kMemory).millis(),
                    meta.created, std::string_view(meta.uid), std::string_view(meta.ns), std::string_view(meta.name),
                    std::tie(workload.kind, workload.name), pod.set->first_ordinal + (pod.id - pod.set->first));
}

}  // namespace

ClusterState initial_state(const Problem& problem) {
  ClusterState state{.problem = &problem, .daemons = daemons_of(problem), .nodes = existing_nodes_of(problem)};
  std::map<std::string, std::size_t> by_node_name;
  for (std::size_t i = 0; i < state.nodes.size(); ++i) {
    if (state.nodes[i].object) by_node_name[state.nodes[i].object->name] = i;
  }
  const Storage storage(problem);
  for (const PodSet& set : problem.pods) {
    const auto bound = by_node_name.find(set.node_name);
    for (PodId id = set.first; id < set.first + set.count; ++id) {
      PodInfo& pod = state.pods.emplace_back(pod_of(set, id));
      pod.claims = claims_of(set, storage);
      if (bound != by_node_name.end()) pod.node = bound->second;
      if (is_pending(set)) add_pending(pod, state);
      if (pod.node && state.nodes[*pod.node].state == ExistingNode::State::Deleting) add_if_displaced(pod, state);
    }
  }
  return state;
}

PodInfo pod_of(const PodSet& set, PodId id) {
  return {.set = &set,
          .id = id,
          .ns = set.meta.ns,
          .name = pod_name(set, id),
          .shape = set.shape.get(),
          .request = pod_request(set.shape->spec, set.status),
          .ports = host_ports_of(set.shape->spec),
          .of_daemon_set = is_owned_by(set, "apps/v1", "DaemonSet"),
          .of_node = is_owned_by(set, "v1", "Node"),
          .of_stateful_set = is_owned_by(set, "apps/v1", "StatefulSet"),
          .terminal = is_terminal(set),
          .terminating = set.meta.deleting};
}

void add_pending(PodInfo& pod, ClusterState& state) {
  const std::optional<Reason> reason = why_ignored(pod, state.problem->provider);
  if (reason) state.ignored.push_back({pod.id, *reason});
  pod.in_batch = !reason;
  // C14: Karpenter goes by the phase, which is Pending where a manifest gives none.
  pod.kept_off_waiting_nodes = pod.set->status.phase != Phase::Unset && pod.set->status.phase != Phase::Pending;
}

void add_if_displaced(PodInfo& pod, ClusterState& state) {
  if (!is_displaced(pod, *state.problem)) return;
  // [D10] Karpenter instead places a displaced pod whose volumes cannot be resolved as if it had none.
  pod.in_batch = std::ranges::all_of(pod.claims, is_resolved);
  if (!pod.in_batch) state.unresolved.push_back(pod.id);
}

std::optional<Requirement> invalid_requirement(const PodSpec& spec, const Provider& provider) {
  for (const auto& [key, value] : spec.node_selector) {
    Requirement entry{key, Operator::In, {value}};
    if (!is_valid(entry, provider)) return entry;
  }
  if (!spec.required_node_terms) return std::nullopt;
  for (const NodeSelectorTerm& term : *spec.required_node_terms) {
    if (!term.match_fields.empty()) return term.match_fields.front();
    for (const Requirement& expression : term.match_expressions) {
      if (!is_valid(expression, provider)) return expression;
    }
  }
  return std::nullopt;
}

bool is_resident(const PodInfo& pod, const ClusterState& state) {
  return pod.node && !pod.terminal && state.nodes[*pod.node].state != ExistingNode::State::SetAside;
}

std::vector<const PodInfo*> sorted_batch(const ClusterState& state) {
  std::vector<const PodInfo*> batch;
  for (const PodInfo& pod : state.pods) {
    if (pod.in_batch) batch.push_back(&pod);
  }
  std::ranges::sort(batch, {}, [](const PodInfo* pod) { return queue_key(*pod); });
  return batch;
}

}  // namespace podfit::ref

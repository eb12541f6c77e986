#include "fuzz/upstream/edits.hpp"

#include <algorithm>

#include "input/problem/make_problem.hpp"

namespace podfit::upstream {

void edit_spec(Shared<PodTemplate>& shape, const SpecEdit& edit) {
  shape = shape.edited([&](PodTemplate& copy) { edit(copy.spec); });
}

void edit_specs(Snapshot& all, const SpecEdit& edit) {
  for (Pod& pod : all.pods) edit_spec(pod.shape, edit);
  for (Workload& workload : all.workloads) edit_spec(workload.groups[0].shape, edit);
  for (DaemonSet& set : all.daemon_sets) edit_spec(set.shape, edit);
}

void edit_pod_terms(Snapshot& all, const std::function<void(PodAffinityTerm&)>& edit) {
  edit_specs(all, [&](PodSpec& spec) {
    for (PodAffinity* affinity : {&spec.affinity, &spec.anti_affinity}) {
      for (PodAffinityTerm& term : affinity->required) edit(term);
      for (PreferredPodTerm& preferred : affinity->preferred) edit(preferred.term);
    }
  });
}

void edit_topology_keys(Snapshot& all, const std::function<void(std::string&)>& edit) {
  edit_specs(all, [&](PodSpec& spec) {
    for (SpreadConstraint& spread : spec.spread) edit(spread.topology_key);
  });
  edit_pod_terms(all, [&](PodAffinityTerm& term) { edit(term.topology_key); });
}

std::span<NodeSelectorTerm> terms_of(std::optional<std::vector<NodeSelectorTerm>>& terms) {
  return terms ? *terms : std::span<NodeSelectorTerm>();
}

std::string normalised(const std::string& key) {
  static const Labels aliases = input::make_problem({}, PlanSettings{}).provider.aliases;
  return aliases.contains(key) ? aliases.get(key) : key;
}

Requirements as_requirements(const Labels& labels) {
  Requirements requirements;
  for (const auto& [key, value] : labels) requirements.push_back({key, Operator::In, {value}});
  return requirements;
}

void edit_requirements(Snapshot& all, const std::function<void(Requirements&)>& edit) {
  edit_specs(all, [&](PodSpec& spec) {
    for (NodeSelectorTerm& term : terms_of(spec.required_node_terms)) edit(term.match_expressions);
    for (PreferredNodeTerm& preferred : spec.preferred_node_terms) edit(preferred.term.match_expressions);
  });
  for (NodePool& pool : all.pools) edit(pool.requirements);
  for (PersistentVolume& volume : all.volumes) {
    for (NodeSelectorTerm& term : terms_of(volume.required_node_terms)) edit(term.match_expressions);
  }
}

Keys keys_with(Snapshot& all, std::initializer_list<Operator> operators) {
  Keys keys;
  edit_requirements(all, [&](const Requirements& requirements) {
    for (const Requirement& requirement : requirements) {
      if (std::ranges::count(operators, requirement.op) > 0) keys.insert(normalised(requirement.key));
    }
  });
  return keys;
}

}  // namespace podfit::upstream

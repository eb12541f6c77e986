#include "ref/plan/daemons.hpp"

#include <tuple>

#include "ref/after_plan.hpp"

namespace podfit::ref {
namespace {

bool controls(const DaemonSet& set, const Pod& pod) {
  return pod.meta.ns == set.meta.ns && std::ranges::any_of(pod.meta.owners, [&](const OwnerReference& owner) {
           return owner.controller && refers_to(owner, "DaemonSet", set.meta);
         });
}

// P32 and P77: the latest timestamp, then the smallest name. Null if it controls no pod.
const Pod* newest_pod(const DaemonSet& set, const Problem& problem) {
  const Pod* newest = nullptr;
  for (const Pod& pod : problem.pods) {
    if (!controls(set, pod)) continue;
    if (newest == nullptr ||
        std::tie(pod.meta.created, newest->meta.name) > std::tie(newest->meta.created, pod.meta.name)) {
      newest = &pod;
    }
  }
  return newest;
}

}  // namespace

std::vector<Daemon> daemons_of(const Problem& problem) {
  std::vector<Daemon> daemons;
  for (const DaemonSet& set : problem.daemon_sets) {
    const Pod* pod = newest_pod(set, problem);
    PodSpec spec = pod != nullptr ? pod->shape->spec : with_limits_as_requests(set.shape->spec);
    if (spec.uses_dra) continue;
    if (set.shape->spec.required_node_terms) spec.required_node_terms = set.shape->spec.required_node_terms;
    // [D11] Karpenter instead drops a daemon's leading terms for good once they fail for one type.
    daemons.push_back({.set = &set,
                       .pod = pod,
                       .shape = pod != nullptr ? pod->shape.get() : set.shape.get(),
                       .request = pod_request(spec, pod != nullptr ? pod->status : PodStatus{}),
                       .ports = host_ports_of(spec),
                       .tolerations = tolerating_soft_taints(spec.tolerations),
                       .options = node_options(spec, UnsupportedTerms::Disregard, problem.provider)});
  }
  return daemons;
}

PodSpec with_limits_as_requests(PodSpec spec) {
  for (std::vector<Container>* containers : {&spec.containers, &spec.init_containers}) {
    for (Container& container : *containers) {
      for (const auto& [name, limit] : container.limits) {
        if (!container.requests.contains(name)) container.requests[name] = limit;
      }
    }
  }
  return spec;
}

bool runs_on(const Daemon& daemon, const Taints& pool_taints, const Requirements& pool_template,
             const Requirements& type, const Provider& provider) {
  return tolerates(daemon.tolerations, pool_taints) &&
         std::ranges::any_of(daemon.options, [&](const Requirements& option) {
           return leniently_admits(pool_template, option, provider) && agree(type, option);
         });
}

// [D11] Karpenter instead tries only the daemon's first remaining term on an existing node. And if no pool opens nodes,
// it lets a PreferNoSchedule taint keep the daemon away.
bool is_expected(const Daemon& daemon, const Taints& node_taints, const Requirements& node_labels) {
  return tolerates(daemon.tolerations, node_taints) &&
         std::ranges::any_of(daemon.options,
                             [&](const Requirements& option) { return strictly_admits(node_labels, option); });
}

std::vector<ResourceList> daemon_requests(const Problem& problem, const std::vector<const Node*>& nodes) {
  const std::vector<Daemon> daemons = daemons_of(problem);
  std::vector<ResourceList> requests;
  for (const Node* node : nodes) {
    ResourceList& sum = requests.emplace_back();
    for (const Daemon& daemon : daemons) {
      if (!is_expected(daemon, node->taints, requirements_of(node->labels, problem.provider))) continue;
      add(sum, daemon.request);
    }
  }
  return requests;
}

}  // namespace podfit::ref

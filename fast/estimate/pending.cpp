#include "fast/estimate/pending.hpp"

#include "fast/prefetch.hpp"

namespace podfit::fast::estimation {
namespace {

constexpr std::int32_t kLowestPriority = -10;
constexpr std::size_t kKindsPerController = 10;

std::int32_t priority_of(const PodSet& pods) { return pods.shape->spec.priority.value_or(0); }

bool is_dropped(const PodSet& pods) {
  return pods.status.phase == Phase::Succeeded || pods.status.phase == Phase::Failed ||
         priority_of(pods) < kLowestPriority || (pods.meta.deleting && pods.node_name.empty());
}

bool is_tpu(const ResourceList::Entry& request) { return request.first.starts_with("cloud-tpus.google.com/"); }

Shared<PodTemplate> with_tpus_erased(const Shared<PodTemplate>& shape) {
  const auto asks = [](const Container& container) { return std::ranges::any_of(container.requests, is_tpu); };
  if (std::ranges::none_of(shape->spec.containers, asks)) return shape;
  return shape.edited([](PodTemplate& copy) {
    for (Container& container : copy.spec.containers) {
      for (const ResourceList::Entry& request : std::exchange(container.requests, {})) {
        if (!is_tpu(request)) container.requests[request.first] = request.second;
      }
    }
  });
}

// The runs that others of their controller are compared with: at most ten for each.
class Exemplars {
 public:
  // The number given for a run that E3 would group with this one, or kNone.
  Id find(const PodRun& run) const {
    if (run.controller >= lists_.size() || run.pods->own_claims) return kNone;
    for (const auto& [other, number] : lists_[run.controller]) {
      if (other->pods->own_claims || other->candidate.presence.request != run.candidate.presence.request) continue;
      if (other->shape.get() == run.shape.get() ||
          (other->shape->labels == run.shape->labels && other->shape->spec == run.shape->spec)) {
        return number;
      }
    }
    return kNone;
  }

  // Says whether there was room for it.
  bool add(const PodRun& run, Id number) {
    if (run.controller == kNone || grown_to(lists_, run.controller).size() == kKindsPerController) return false;
    lists_[run.controller].emplace_back(&run, number);
    return true;
  }

 private:
  std::vector<std::vector<std::pair<const PodRun*, Id>>> lists_;
};

PodRun pending_run(const PodSet& pods, Classes& classes, Interner& controllers, Signature& signature) {
  PodRun run{pods.first, pods.first + pods.count, &pods, with_tpus_erased(pods.shape)};
  run.candidate.presence = classes.presence(pods.meta.ns, run.shape->spec);
  run.daemon = pods.shape->daemon_annotation;
  const auto owner = std::ranges::find_if(pods.meta.owners, &OwnerReference::controller);
  if (owner == pods.meta.owners.end()) return run;
  signature.restart().add(pods.meta.ns, owner->uid);
  if (owner->uid.empty()) signature.add(owner->kind, owner->name);
  run.controller = controllers.intern(signature).id;
  run.daemon |= owner->kind == "DaemonSet";
  return run;
}

}  // namespace

Population read_population(const Problem& problem, NodeIndex& nodes, Classes& classes) {
  Population population;
  Interner controllers;
  Signature signature;
  std::vector<Id> rules;
  population.pending.reserve(problem.pods.size());
  for (std::size_t i = 0; i < problem.pods.size(); ++i) {
    prefetch_pods_after(problem.pods, i);
    const PodSet& pods = problem.pods[i];
    if (is_dropped(pods)) continue;
    if (const std::string& name = pods.node_name.empty() ? pods.status.nominated_node : pods.node_name; !name.empty()) {
      const Id node = nodes.node_named(name);
      if (node != kNone)
        population.residents.push_back({&pods, node, classes.presence(pods.meta.ns, pods.shape->spec)});
    } else if (pods.status.scheduled == Scheduled::Unschedulable) {
      population.pending.push_back(pending_run(pods, classes, controllers, signature));
      rules.push_back(classes.add_rules(pods.meta.ns, *pods.shape));
    }
  }
  for (const DaemonSet& set : problem.daemon_sets)
    population.daemons.push_back(classes.presence(set.meta.ns, set.shape->spec));
  classes.seal();

  for (std::size_t i = 0; i < population.residents.size(); ++i) {
    prefetch_labels_after(population.residents, i);
    auto& [pods, node, presence] = population.residents[i];
    presence.audience = classes.audience(pods->meta.ns, pods->shape->labels);
    presence.terminating = pods->meta.deleting;
  }
  for (std::size_t i = 0; i < population.daemons.size(); ++i) {
    population.daemons[i].audience =
        classes.audience(problem.daemon_sets[i].meta.ns, problem.daemon_sets[i].shape->labels);
  }
  for (std::size_t i = 0; i < rules.size(); ++i) {
    prefetch_labels_after(population.pending, i);
    PodRun& run = population.pending[i];
    run.candidate.presence.audience = classes.audience(run.pods->meta.ns, run.shape->labels);
    run.candidate.pod_class = &classes.pod_class(*run.pods, rules[i], run.candidate.presence);
  }
  const auto order = [](const PodRun& run) { return std::pair(-std::int64_t{priority_of(*run.pods)}, run.first); };
  if (!std::ranges::is_sorted(population.pending, {}, order)) std::ranges::sort(population.pending, {}, order);
  return population;
}

std::vector<Binding> prefilter(std::vector<PodRun>& pending, Scene& scene, Hits<Shortcut>& hit) {
  std::vector<Binding> bindings;
  if (scene.existing() == 0) return bindings;
  Exemplars failures;
  for (PodRun& run : pending) {
    if (failures.find(run) != kNone) continue;
    while (run.first != run.end) {
      const Id node = scene.find(0, scene.existing(), run.candidate);
      if (node == kNone) break;
      const Id count = scene.run_length(node, run.candidate, run.end - run.first);
      scene.put(node, run.candidate.presence, count);
      bind(bindings, run.first, count, {NodeRef::Kind::Node, node});
      run.first += count;
    }
    // Whether or not the failure is remembered, the rest of the run would meet the same nodes and fail too.
    if (run.end - run.first > 1) hit(Shortcut::EqualPodsFail);
    if (run.first != run.end && !run.daemon) failures.add(run, 0);
  }
  return bindings;
}

std::vector<Group> make_groups(const std::vector<PodRun>& pending) {
  std::vector<Group> groups;
  Exemplars samples;
  for (const PodRun& run : pending) {
    if (run.daemon || run.first == run.end) continue;
    if (const Id group = samples.find(run); group != kNone) {
      groups[group].runs.push_back(&run);
    } else {
      const bool gains_members = samples.add(run, size_of(groups));
      groups.push_back({{&run}, !gains_members});
    }
  }
  return groups;
}

}  // namespace podfit::fast::estimation

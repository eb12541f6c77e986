#include "ref/explain/diagnosis.hpp"

#include <fmt/core.h>

#include "ref/explain/phrases.hpp"
#include "ref/explain/pool_faults.hpp"
#include "ref/plan/finish.hpp"

namespace podfit::ref::explain {
namespace {

// P19 and P21: what is wrong with the claim, and with which other object.
std::pair<std::string, std::string> claim_fault(const Claim& claim) {
  const VolumeClaim* object = claim.object;
  if (object == nullptr) return {"is not in the input", ""};
  const std::string volume = "PersistentVolume/" + object->volume_name;
  const std::string class_name = object->storage_class.value_or("");
  const std::string storage_class = "StorageClass/" + class_name;
  if (!is_resolved(claim)) {
    const std::string& missing = object->volume_name.empty() ? storage_class : volume;
    return {fmt::format("names {}, which is not in the input", missing), missing};
  }
  if (object->meta.deleting) return {"is being deleted", ""};
  if (object->phase == "Lost") return {"has lost its volume", ""};
  if (!object->volume_name.empty()) {
    return {fmt::format(fmt::runtime(object->bind_completed ? "is bound to {}, which is being deleted"
                                                            : "names {}, but is not yet bound to it"),
                        volume),
            volume};
  }
  if (class_name.empty()) return {"is unbound and has no storage class", ""};
  return {fmt::format("is unbound, and {} binds at once instead of waiting for a consumer", storage_class),
          storage_class};
}

void blame_claim(Diagnosis& diagnosis, const PodInfo& pod, bool (*is_fine)(const Claim&),
                 std::string_view consequence) {
  const Claim& claim = *std::ranges::find_if_not(pod.claims, is_fine);
  const auto [fault, other] = claim_fault(claim);
  Cause& cause = diagnosis.cause;
  cause.objects = {claim_id(claim, pod)};
  if (!other.empty()) cause.objects.push_back(other);
  cause.text = fmt::format("{}: {} {}", consequence, cause.objects[0], fault);
  diagnosis.gist = fault;
}

// Karpenter ignores a pod for any invalid requirement, so this names the condition that it fails (P17).
std::string why_invalid(const Requirement& written, const Provider& provider) {
  const std::string& key = normalised(written.key, provider);
  if (is_restricted(key, provider)) return "uses a restricted label";
  if (is_valid(written, provider)) return "is under matchFields, which Karpenter does not support";
  if (!is_label_key(key) || !std::ranges::all_of(written.values, is_label_value)) return "has an illegal key or value";
  if (written.op == Operator::Unknown) return "has an unknown operator";
  if (written.op != Operator::In) return "needs exactly one integer of 0 or more";
  return written.values.empty() ? "has no value" : "names none of on-demand, spot and reserved";
}

void blame_requirement(Diagnosis& diagnosis, const PodInfo& pod, const Provider& provider) {
  const Requirement invalid = *invalid_requirement(pod.shape->spec, provider);
  diagnosis.cause.text =
      fmt::format("Karpenter ignores the pod: its node rule {} {}", phrase(invalid), why_invalid(invalid, provider));
  diagnosis.remedies = {Remedy::DropNodeRule};
  diagnosis.key = normalised(invalid.key, provider);
}

void blame_pool_exclusion(Diagnosis& diagnosis, const PodInfo& pod, const Provider& provider) {
  const Constraint hard =
      node_options(pod.shape->spec, UnsupportedTerms::Disregard, provider).front().get(label::kNodePool);
  const bool by_preference = !hard.finite || !hard.listed.empty();
  diagnosis.cause.text = fmt::format("Karpenter ignores the pod: its {} no value for {}",
                                     by_preference ? "heaviest preferred node affinity, taken as required, leaves"
                                                   : "node selector and affinity leave",
                                     label::kNodePool);
  diagnosis.remedies = {Remedy::DropNodeRule};
  diagnosis.key = by_preference ? "" : label::kNodePool;
}

// The pod had a node, which no longer met minValues once its list of types was cut (P69).
void blame_discard(Diagnosis& diagnosis, PodId pod, const Run& run) {
  const OpenNode& node = run.open[std::ranges::find(run.placed, pod, &Run::Placed::pod)->node];
  const Types kept = finish(node, run.problem).types;
  diagnosis.cause.objects = {pool_id(*node.pool->object)};
  diagnosis.cause.text =
      fmt::format("{} opens a node and then discards it: cut to the {} cheapest types, {}", diagnosis.cause.objects[0],
                  kMaxInstanceTypes, min_values_shortfall(kept, node.requirements));
  diagnosis.remedies = {Remedy::LowerMinValues};
}

std::vector<Obstacle> obstacles_in(const Scene& scene) {
  std::vector<Obstacle> obstacles;
  obstacles.reserve(scene.run.pools.size());
  for (const Pool& pool : scene.run.pools) obstacles.push_back(obstacle_in(pool, scene));
  for (const NodePool& pool : scene.run.problem.pools) {
    if (!contains(scene.run.pools, &pool, &Pool::object)) obstacles.push_back(obstacle_in(pool, scene));
  }
  // A pool that would open a node stands behind one that defers the pod (P51), which is then the cause.
  const auto closeness = [](const Obstacle& obstacle) {
    const bool untried = obstacle.nearness == Nearness::WouldOpen;
    const std::optional<Arithmetic>& sum = obstacle.arithmetic;
    return std::pair(untried ? Nearness::OnlyTaint : obstacle.nearness, sum ? sum->allocatable : Quantity{});
  };
  std::ranges::stable_sort(obstacles, std::greater{}, closeness);
  return obstacles;
}

// The attempt that says most: the first that only limits or a reservation stop, or else the last.
Attempt telling_attempt(const PodInfo& pod, Supply& supply) {
  const Run& run = supply.run;
  for (Attempt attempt = first_attempt(pod, run.problem);;) {
    Attempt next = attempt;
    if (!relax(next, run)) return attempt;
    const TopologyRules rules = rules_in_force(attempt, run.counters);
    for (const Pool& pool : run.pools) {
      if (!pool.opens_nodes) continue;
      const std::optional<Reason> failure = supply.try_new(pool, attempt, rules).back().failure;
      if (!failure || failure == Reason::ReservationsExhausted) return attempt;
    }
    attempt = std::move(next);
  }
}

// P46 drops required terms before preferences, so an earlier term is never tried as relaxed as the last.
void note_earlier_terms(Diagnosis& diagnosis, const Scene& scene) {
  const std::vector<Requirements> options = first_attempt(scene.pod(), scene.run.problem).node_options;
  for (std::size_t i = 0; i + scene.attempt.node_options.size() < options.size(); ++i) {
    Attempt alone = scene.attempt;
    alone.node_options = {options[i]};
    alone.working = options[i];
    const std::vector<Obstacle> obstacles = obstacles_in(Scene(scene.supply, alone));
    const auto opens = std::ranges::find(obstacles, Nearness::WouldOpen, &Obstacle::nearness);
    Cause& cause = diagnosis.cause;
    if (opens == obstacles.end()) {
      cause.notes.push_back(fmt::format("Its required term {} fails too, on {}: {}.", i + 1,
                                        pool_id(*obstacles[0].pool), obstacles[0].text));
      continue;
    }
    cause.notes.push_back(fmt::format("Its last required term fails on {}.", cause.text));
    cause.text = fmt::format(
        "the pod's required term {} ({}) would do on {} but for its preferences; Karpenter drops required terms first, "
        "and never returns to them",
        i + 1, phrase(options[i]), pool_id(*opens->pool));
    diagnosis.gist = cause.text;
    diagnosis.remedies = {Remedy::DropNodeRule};
    diagnosis.key.clear();
    return;
  }
}

void note_tainted_nodes(Diagnosis& diagnosis, const Scene& scene) {
  Attempt tolerant = scene.attempt;
  tolerant.tolerations.push_back({.op = TolerationOperator::Exists});
  for (const Occupancy& occupancy : scene.run.existing) {
    if (!places_pods(scene.run) || refusal_of(occupancy, tolerant, scene.rules, scene.provider())) continue;
    const Taints taints = untolerated(scene.attempt.tolerations, occupancy.node->taints);
    if (taints.empty()) continue;
    const bool soft = tolerates(tolerating_soft_taints({}), taints);
    diagnosis.cause.notes.push_back(
        fmt::format("Only its taint keeps the pod off {}{}.", occupancy.node->name,
                    soft ? "; Karpenter takes PreferNoSchedule as hard unless a pool has such a taint" : ""));
    diagnosis.remedies.push_back(Remedy::AddToleration);
    return;
  }
}

// With --rounds, the last run may leave nodes that its pods have narrowed.
void note_open_nodes(Diagnosis& diagnosis, const Scene& scene) {
  for (const OpenNode& node : scene.run.open) {
    for (const auto& [key, constraint] : scene.attempt.working) {
      const Constraint* own = node.requirements.find(key);
      if (own == nullptr || agree(*own, constraint) || !agree(node.pool->node_template, {{key, constraint}}) ||
          key == label::kHostname)
        continue;
      diagnosis.cause.notes.push_back(
          fmt::format("Other pods have narrowed a node of this run to {}.", phrase(key, *own)));
      return;
    }
  }
}

// A volume stays where it is whatever else the pod gives up, so where that alone keeps the pod from a pool, it leads.
void lead_with_volumes(Diagnosis& diagnosis, const Scene& scene) {
  Obstacle& nearest = diagnosis.obstacles.front();
  const auto pool = std::ranges::find(scene.run.pools, nearest.pool, &Pool::object);
  if (nearest.of_volumes || pool == scene.run.pools.end()) return;
  std::optional<Obstacle> lasting = lasting_obstacle_in(*pool, scene);
  if (!lasting) return;
  diagnosis.cause.notes.push_back(fmt::format("Besides, {}.", nearest.text));
  nearest = std::move(*lasting);
}

void blame_pools(Diagnosis& diagnosis, const PodInfo& pod, Supply& supply) {
  Cause& cause = diagnosis.cause;
  const Run& run = supply.run;
  const Scene scene(supply, telling_attempt(pod, supply));
  diagnosis.attempt = scene.attempt;
  if (!places_pods(run) && !run.existing.empty())
    cause.notes.emplace_back("With no usable pool, Karpenter places nothing, even on a node with room.");
  diagnosis.obstacles = obstacles_in(scene);
  if (diagnosis.obstacles.empty()) {
    cause.text = "the input has no NodePool";
    return;
  }
  lead_with_volumes(diagnosis, scene);
  for (const Obstacle& obstacle : diagnosis.obstacles) add_verdict(cause.pools, obstacle);
  const Obstacle& nearest = diagnosis.obstacles.front();
  cause.objects = cause.pools.front().pools;
  cause.text = fmt::format("{}: {}", listed(cause.objects, 2), nearest.text);
  for (const std::string& object : nearest.objects) add_once(cause.objects, object);
  diagnosis.gist = pool_id(*nearest.pool) + nearest.gist;
  diagnosis.remedies = nearest.remedies;
  diagnosis.key = nearest.key;
  note_earlier_terms(diagnosis, scene);
}

}  // namespace

bool blames_pools(Reason reason) { return reason == Reason::NoUsablePool || reason >= Reason::LimitsExceeded; }

Diagnosis diagnose(const Unplaced& unplaced, Supply& supply) {
  const Run& run = supply.run;
  const PodInfo& pod = run.state.pods[unplaced.pod];
  Diagnosis diagnosis{.cause = {.reason = unplaced.reason}};
  switch (unplaced.reason) {
    case Reason::ExcludesNodePools: blame_pool_exclusion(diagnosis, pod, run.problem.provider); break;
    case Reason::InvalidRequirement: blame_requirement(diagnosis, pod, run.problem.provider); break;
    case Reason::UnusableVolume: blame_claim(diagnosis, pod, is_usable_claim, "Karpenter ignores the pod"); break;
    case Reason::UnresolvedVolume:
      blame_claim(diagnosis, pod, is_resolved, "the pod cannot leave its deleting node");
      break;
    case Reason::UsesDra:
      diagnosis.cause.text = "the pod has resource claims (DRA), for which Karpenter launches nothing";
      break;
    case Reason::NodeDiscarded: blame_discard(diagnosis, unplaced.pod, run); break;
    default: blame_pools(diagnosis, pod, supply);
  }
  if (diagnosis.gist.empty()) diagnosis.gist = diagnosis.cause.text;
  return diagnosis;
}

void add_nodes(Diagnosis& diagnosis, Supply& supply) {
  if (!diagnosis.attempt) return;
  const Scene scene(supply, *diagnosis.attempt);
  diagnosis.cause.existing_nodes = refusals(scene, scene.run.existing.size());
  if (diagnosis.obstacles.empty()) return;
  note_tainted_nodes(diagnosis, scene);
  note_open_nodes(diagnosis, scene);
}

}  // namespace podfit::ref::explain

#include "ref/explain/obstacle.hpp"

#include <fmt/core.h>

#include "ref/explain/phrases.hpp"
#include "ref/explain/pool_faults.hpp"
#include "ref/explain/room.hpp"

namespace podfit::ref::explain {
namespace {

// The first key on which a new node does not admit what someone wants.
Obstacle label_conflict(const Requirements& node, const Requirements& wanted, std::string_view who_needs,
                        const Provider& provider) {
  for (const auto& [key, constraint] : wanted) {
    if (leniently_admits(node, {{key, constraint}}, provider)) continue;
    Obstacle obstacle{.key = key};
    const Constraint* own = node.find(key);
    if (key == label::kHostname) {
      obstacle.text =
          is_impossible(constraint)
              ? "the pod's required node affinity term is empty or has matchFields, which no new node can meet"
              : fmt::format("{} {}, which no new node has", who_needs, phrase(key, constraint));
    } else if (is_impossible(constraint)) {
      obstacle.text = fmt::format("no value of {} can meet the pod's node selector and affinity", key);
    } else {
      obstacle.text = fmt::format(
          "{} {}, but {}", who_needs, phrase(key, constraint),
          own != nullptr ? "its nodes would have " + phrase(key, *own) : "the pool does not define that label");
    }
    return obstacle;
  }
  return {};
}

Obstacle requirements_obstacle(const NodePool& pool, const Requirements& node, const Scene& scene) {
  Obstacle obstacle = label_conflict(node, scene.attempt.working, "the pod needs", scene.provider());
  obstacle.nearness = Nearness::Requirements;
  if (obstacle.key == node_class_key(pool)) obstacle.text += ", from its nodeClassRef";
  obstacle.remedies.push_back(Remedy::DropNodeRule);
  return obstacle;
}

Obstacle volume_obstacle(const Requirements& node, const Scene& scene) {
  std::vector<std::string> claims;
  std::vector<std::string> needs;
  for (const Claim& claim : scene.pod().claims) {
    std::string offers;
    for (const Requirements& offer : offers_of(claim, scene.provider())) {
      offers += (offers.empty() ? "" : " or ") + phrase(offer);
    }
    if (offers.empty()) continue;
    claims.push_back(claim_id(claim, scene.pod()));
    needs.push_back(fmt::format("{} needs {}", claims.back(), offers));
  }
  Obstacle obstacle;
  if (scene.attempt.volume_alternatives.empty()) {
    obstacle.text = "no node can mount all the pod's volumes: " + listed(needs);
  } else {
    const Requirements& wanted = scene.attempt.volume_alternatives.front();
    const bool pod_at_fault = !agree(scene.attempt.working, wanted);
    obstacle = label_conflict(pod_at_fault ? scene.attempt.working : node, wanted,
                              listed(claims) + " can be mounted only with", scene.provider());
    if (pod_at_fault) {
      obstacle = {.remedies = {Remedy::DropNodeRule}, .key = obstacle.key};
      obstacle.text = fmt::format("{}, but the pod needs {}", listed(needs), phrase(scene.attempt.working));
    }
  }
  obstacle.nearness = Nearness::Volumes;
  obstacle.of_volumes = true;
  obstacle.objects = claims;
  return obstacle;
}

Obstacle reservation_obstacle(const OpenNode& node, const Scene& scene) {
  return {.nearness = Nearness::Reservations,
          .text = fmt::format("the pod suits the reservation {}, which has nothing left; Karpenter waits for it, and "
                              "tries neither other capacity nor a later pool",
                              listed(wanted_reservations(node, scene.provider())))};
}

// How much of a limit is taken, and by which nodes.
std::string limit_use(const NodePool& pool, const std::string& name, Quantity taken, const ClusterState& state) {
  Quantity existing;
  for (const ExistingNode& node : state.nodes) {
    if (node.state == ExistingNode::State::Active && !node.launched() &&
        node.labels.get(label::kNodePool) == pool.meta.name)
      existing += charge_of(node.capacity, name);
  }
  std::vector<std::string> parts;
  if (existing > Quantity{}) parts.push_back("its existing nodes take " + readable(name, existing));
  if (taken > existing) parts.push_back("the plan's new nodes take " + readable(name, taken - existing));
  return parts.empty() ? "no node takes any" : listed(parts);
}

// `node` is what the pool would have opened with no limits.
Obstacle limits_obstacle(const Pool& pool, const OpenNode& node, const Scene& scene) {
  const auto cost_in = [](std::string_view name) {
    return [name](const Type* type) { return charge_of(type->object->capacity, name); };
  };
  // The limit that rules out the most types.
  const auto& [name, left] = *std::ranges::max_element(pool.headroom, {}, [&](const ResourceList::Entry& entry) {
    return std::ranges::count_if(node.types,
                                 [&](const Type* type) { return cost_in(entry.first)(type) > entry.second; });
  });
  Types blocked = node.types;
  std::erase_if(blocked, [&, key = name, most = left](const Type* type) { return cost_in(key)(type) <= most; });
  const Type* smallest = &least_by(blocked, cost_in(name), node.requirements, scene.provider());
  const Quantity limit = pool.object->limits.get(name);

  Obstacle obstacle{.nearness = Nearness::OnlyLimits, .gist = "limits", .remedies = {Remedy::RaiseLimit}, .key = name};
  obstacle.text = fmt::format("limits.{} is {}, of which {}", name, readable(name, limit),
                              limit_use(*pool.object, name, limit - left, scene.run.state));
  if (contains(scene.run.open, &pool, &OpenNode::pool) && name != resource::kNodes) {
    obstacle.text += ", those of this run at the largest type that each might become";
  }
  if (name != resource::kNodes) {
    obstacle.text +=
        fmt::format("; {}, {}, takes {} more",
                    blocked.size() == node.types.size() ? "the smallest type that would do" : "a type that it needs",
                    smallest->object->name, readable(name, cost_in(name)(smallest)));
  }
  return obstacle;
}

// The pod selects nodes by labels, and the pool spells them all out.
bool is_meant_for(const Requirements& node, const Scene& scene) {
  return !scene.attempt.working.empty() && strictly_admits(node, scene.attempt.working);
}

Scene tolerant_scene(Scene scene) {
  scene.attempt.tolerations.push_back({.op = TolerationOperator::Exists});
  return scene;
}

Obstacle closed_obstacle(const Pool& pool, const Scene& scene) {
  const Origin why = why_closed(pool, scene.supply);
  Obstacle obstacle{.nearness = Nearness::Closed, .text = why.text, .remedies = {Remedy::LowerMinValues}};
  add_culprit(obstacle, why);
  const Attempt& attempt = scene.attempt;
  if (!tolerates(attempt.tolerations, pool.object->taints) ||
      !leniently_admits(pool.node_template, attempt.working, scene.provider()))
    return obstacle;
  const Requirements node = meet(pool.node_template, attempt.working);
  const auto volumes = std::ranges::find_if(attempt.volume_alternatives, [&](const Requirements& alternative) {
    return leniently_admits(node, alternative, scene.provider());
  });
  if (volumes == attempt.volume_alternatives.end()) return obstacle;
  if (strictly_admits(pool.node_template, attempt.working)) obstacle.nearness = Nearness::Meant;
  if (pool.base_list.empty() && is_sold_out(pool, scene, meet(node, *volumes))) obstacle.nearness = Nearness::SoldOut;
  if (volumes->empty()) return obstacle;
  const std::vector<std::string> claims = tying_claims(scene.pod(), scene.provider());
  obstacle.text += fmt::format("; {} can be mounted only with {}", listed(claims), phrase(*volumes));
  obstacle.objects.insert(obstacle.objects.end(), claims.begin(), claims.end());
  obstacle.of_volumes = true;
  return obstacle;
}

Obstacle find_obstacle(const Pool& pool, const Scene& scene);

Obstacle taint_obstacle(const Pool& pool, const Scene& scene) {
  const std::string taints = phrase(untolerated(scene.attempt.tolerations, pool.object->taints));
  Obstacle obstacle{.nearness = Nearness::TaintAndMore,
                    .text = "the pod does not tolerate its taint " + taints,
                    .remedies = {Remedy::AddToleration}};
  if (!leniently_admits(pool.node_template, scene.attempt.working, scene.provider())) return obstacle;
  const Scene tolerant = tolerant_scene(scene);
  if (!scene.supply.try_new(pool, tolerant.attempt, scene.rules).back().failure) {
    obstacle.nearness = Nearness::OnlyTaint;
  } else if (is_meant_for(pool.node_template, scene)) {
    // A toleration would not be enough, so what lies behind it leads.
    obstacle = find_obstacle(pool, tolerant);
    obstacle.nearness = Nearness::Meant;
    obstacle.text += "; nor does the pod tolerate the pool's taint " + taints;
    if (!obstacle.gist.empty()) obstacle.gist += taints;
  }
  return obstacle;
}

// Spread and affinity can be softened, so they are blamed only if some type would do without them.
Obstacle obstacle_behind_topology(const Pool& pool, const Scene& scene, const Requirements& volumes,
                                  const Requirements& node) {
  Obstacle by_rule = topology_obstacle(scene, node);
  if (scene.attempt.volume_alternatives.size() > 1) return by_rule;
  Obstacle lasting = funnel_obstacle(pool, scene, volumes, {});
  if (lasting.text.empty()) return by_rule;
  lasting.text += "; besides, " + by_rule.text;
  return lasting;
}

Obstacle find_obstacle(const Pool& pool, const Scene& scene) {
  if (!pool.opens_nodes) return closed_obstacle(pool, scene);
  if (!tolerates(scene.attempt.tolerations, pool.object->taints)) return taint_obstacle(pool, scene);
  const std::vector<Trial> trials = scene.supply.try_new(pool, scene.attempt, scene.rules);
  if (!trials.back().failure) {
    const bool affordable =
        !try_new_node(scene.run, pool, affordable_types(pool), scene.attempt, scene.rules).back().failure;
    if (!affordable) return limits_obstacle(pool, trials.back().node, scene);
    return {.nearness = Nearness::WouldOpen, .text = "it would open a node, but is not tried"};
  }
  const auto furthest = std::ranges::max_element(trials, {}, &Trial::failure);
  const OpenNode& node = furthest->node;
  const Requirements blank = blank_node(pool, {}, 0).requirements;
  if (furthest->failure == Reason::IncompatibleRequirements) return requirements_obstacle(*pool.object, blank, scene);
  if (furthest->failure == Reason::VolumeConflict) return volume_obstacle(meet(blank, scene.attempt.working), scene);
  if (furthest->failure == Reason::ReservationsExhausted) return reservation_obstacle(node, scene);
  const Requirements& volumes = scene.attempt.volume_alternatives[furthest - trials.begin()];
  if (furthest->failure == Reason::TopologyUnsatisfied)
    return obstacle_behind_topology(pool, scene, volumes, node.requirements);

  Requirements domains;
  for (const TopologyRule& rule : scene.rules) domains[rule.counter->key] = node.requirements.get(rule.counter->key);
  domains.erase(label::kHostname);
  Obstacle obstacle = funnel_obstacle(pool, scene, volumes, domains);
  if (furthest->failure == Reason::MinValuesUnmet) {
    obstacle.nearness = Nearness::MinValues;
    obstacle.text = min_values_shortfall(node.types, node.requirements);
    obstacle.remedies = {Remedy::LowerMinValues};
    obstacle.objects = tying_claims(scene.pod(), scene.provider());
  }
  return obstacle;
}

}  // namespace

Obstacle obstacle_in(const Pool& pool, const Scene& scene) {
  Obstacle obstacle = find_obstacle(pool, scene);
  obstacle.pool = pool.object;
  // Each pod has claims of its own, and what they have in common is where they lie.
  if (obstacle.of_volumes && !scene.attempt.volume_alternatives.empty())
    obstacle.gist = fmt::format("volumes {} {}", obstacle.key, phrase(scene.attempt.volume_alternatives.front()));
  if (obstacle.gist.empty()) obstacle.gist = obstacle.text;
  return obstacle;
}

Obstacle obstacle_in(const NodePool& pool, const Scene& scene) {
  const std::string text = why_unusable(pool, scene.provider());
  Labels labels = pool.labels;
  labels[label::kNodePool] = pool.meta.name;
  const Requirements node =
      meet(requirements_of(pool.requirements, scene.provider()), requirements_of(labels, scene.provider()));
  return {.nearness = is_meant_for(node, scene) ? Nearness::Meant : Nearness::Unusable,
          .text = text,
          .gist = text,
          .pool = &pool};
}

std::optional<Obstacle> lasting_obstacle_in(const Pool& pool, const Scene& scene) {
  const auto is_served = [&](const Requirements& volumes) {
    const Requirements& node = pool.node_template;
    return leniently_admits(node, volumes, scene.provider()) &&
           !scene.supply.offered(pool, meet(node, volumes)).empty();
  };
  if (!pool.opens_nodes || std::ranges::any_of(scene.attempt.volume_alternatives, is_served)) return std::nullopt;
  Scene bare = tolerant_scene(scene);
  bare.attempt.working = {};
  bare.rules.clear();
  return obstacle_in(pool, bare);
}

void add_verdict(std::vector<PoolVerdict>& verdicts, const Obstacle& obstacle) {
  auto same = std::ranges::find(verdicts, obstacle.text, &PoolVerdict::text);
  if (same == verdicts.end()) {
    same = verdicts.insert(same, {{}, obstacle.text, obstacle.objects, obstacle.funnel, obstacle.arithmetic});
  }
  same->pools.push_back(pool_id(*obstacle.pool));
}

Taints untolerated(const Tolerations& tolerations, Taints taints) {
  std::erase_if(taints, [&](const Taint& taint) { return tolerates(tolerations, taint); });
  return taints;
}

std::string claim_id(const Claim& claim, const PodInfo& pod) {
  return object_id("PersistentVolumeClaim", {.name = claim.name, .ns = pod.ns});
}

std::vector<std::string> tying_claims(const PodInfo& pod, const Provider& provider) {
  std::vector<std::string> ids;
  for (const Claim& claim : pod.claims) {
    if (!offers_of(claim, provider).empty()) ids.push_back(claim_id(claim, pod));
  }
  return ids;
}

bool is_sold_out(const Pool& pool, const Scene& scene, const Requirements& node) {
  return scene.supply.is_sold_out(pool, node, scene.pod().request);
}

void add_culprit(Obstacle& obstacle, const Origin& origin) {
  if (!origin.object.empty()) add_once(obstacle.objects, origin.object);
}

}  // namespace podfit::ref::explain

#include "app/advise/fixes/blockers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "app/advise/fixes/culprits.hpp"
#include "input/edits/running_cluster.hpp"
#include "input/manifests/disruption.hpp"
#include "input/problem/owners.hpp"
#include "model/phrases.hpp"

namespace podfit::advise {
namespace {

constexpr std::int32_t kOpenPercentage = 10;  // Karpenter's default budget
constexpr std::int64_t kWaitMinutes = 1;

// Returns whether the manifest is there to take it.
bool add_rewrite(Lift& lift, Rewrite rewrite, const Manifests& manifests) {
  if (!manifests.is_changed_by(rewrite)) return false;
  lift.rewrites.push_back(std::move(rewrite));
  return true;
}

void unannotate(Field& manifest) {
  for_each_map(manifest, [](Field& map) {
    if (map.key == "annotations") erase_member(map, input::kDoNotDisrupt);
  });
}

// The ids are of pools, nodes, pods and what makes pods.
Lift unannotating(const std::string& what, const std::vector<std::string>& holders) {
  const auto apply = [ids = std::set(holders.begin(), holders.end())](Problem& problem) {
    for (NodePool& pool : problem.pools) pool.do_not_disrupt &= !ids.contains(pool_id(pool));
    for (Node& node : problem.nodes) node.do_not_disrupt &= !ids.contains(object_id("Node", node.meta));
    for (NodeClaim& claim : problem.node_claims)
      claim.do_not_disrupt &= !ids.contains(object_id("NodeClaim", claim.meta));
    const auto clear = [](PodTemplate& shape) {
      shape.do_not_disrupt = false;
      shape.do_not_disrupt_seconds = 0;
    };
    for (PodSet& set : problem.pods) {
      if (has_do_not_disrupt(*set.shape) && (ids.contains(maker_of(set)) || ids.contains(object_id("Pod", set.meta))))
        set.shape = set.shape.edited(clear);
    }
    for (DaemonSet& daemon : problem.daemon_sets) {
      if (ids.contains(object_id("DaemonSet", daemon.meta))) daemon.shape = daemon.shape.edited(clear);
    }
  };
  return {"take karpenter.sh/do-not-disrupt off " + what, apply};
}

// A pool's nodes keep what its template gave them.
Lift lift_node_annotation(const std::string& culprit, const Problem& problem, const Manifests& manifests) {
  const bool is_pool = culprit.starts_with("NodePool/");
  std::vector<std::string> holders{culprit};
  const auto add_node = [&](const auto& node, std::string_view kind) {
    if (is_pool && "NodePool/" + node.labels.get(label::kNodePool) == culprit)
      holders.push_back(object_id(kind, node.meta));
  };
  for (const Node& node : problem.nodes) add_node(node, "Node");
  for (const NodeClaim& claim : problem.node_claims) add_node(claim, "NodeClaim");
  Lift lift = unannotating(is_pool ? culprit + "'s template and its nodes" : culprit, holders);
  for (const std::string& holder : holders) add_rewrite(lift, {holder, unannotate}, manifests);
  return lift;
}

// In what makes them, or else in each live pod.
void unannotate_pods(Lift& lift, const std::string& culprit, const Problem& problem, const Manifests& manifests) {
  if (add_rewrite(lift, {culprit, unannotate}, manifests)) return;
  for (const PodSet& set : problem.pods) {
    if (!has_do_not_disrupt(*set.shape) || input::is_terminal(set) || maker_of(set) != culprit) continue;
    // An operator's replicas go by the name of their group.
    const std::string holder =
        set.is_replica() ? object_id(set.meta.owners[0].kind, {.name = set.meta.owners[0].name, .ns = set.meta.ns})
                         : object_id("Pod", set.meta);
    add_rewrite(lift, {holder, unannotate}, manifests);
  }
}

std::string pod_budget_id(const DisruptionBudget& budget) { return object_id("PodDisruptionBudget", budget.meta); }

void allow_one_eviction(Field& manifest) {
  Field& spec = manifest.member("spec");
  erase_member(spec, "minAvailable");
  set_member(spec, "maxUnavailable", {.type = ValueType::Plain, .text = "1"});
}

// Its spec comes first. What is then left is the state of its pods, which no edit of the budget mends.
Lift lift_pod_budget(const std::string& id, const Problem& problem, const Manifests& manifests) {
  const DisruptionBudget& budget = pod_budget_named(id, problem);
  if (budget.disruptions_allowed.value_or(0) > 0) {
    return {fmt::format("delete {}, which overlaps another", id), [id](Problem& edited) {
              std::erase_if(edited.disruption_budgets, [&](const auto& other) { return pod_budget_id(other) == id; });
            }};
  }
  const input::BudgetHold hold = input::hold_of(budget, problem);
  Lift lift{.apply = [id, hold](Problem& edited) {
    DisruptionBudget& own = *std::ranges::find(edited.disruption_budgets, id, pod_budget_id);
    own.disruptions_allowed = hold.by_spec && hold.unhealthy_pods > 0 ? 0 : 1;
    if (!hold.by_spec) return;
    own.min_available.clear();
    own.max_unavailable = "1";
  }};
  if (hold.by_spec) {
    lift.advice = fmt::format("let {} allow one eviction at a time", id);
    add_rewrite(lift, {id, allow_one_eviction}, manifests);
  } else if (budget.disruptions_allowed || hold.unhealthy_pods > 0) {
    lift.advice = fmt::format("get all the pods of {} running and Ready", id);
  } else {
    lift.advice = fmt::format("add the status of {} to the input", id);
  }
  return lift;
}

std::function<void(Problem&)> in_pool(const std::string& id, std::function<void(NodePool&)> change) {
  return [id, change = std::move(change)](Problem& problem) { change(*std::ranges::find(problem.pools, id, pool_id)); };
}

// `change` gets its spec.disruption and its API version. A Provisioner has one switch for it all.
Rewrite with_disruption(const std::string& pool, std::function<void(Field&, std::string_view)> change) {
  return {pool, [change = std::move(change)](Field& manifest) {
            const bool is_provisioner = manifest["kind"].text == "Provisioner";
            const std::string version = manifest["apiVersion"].text;
            Field& spec = manifest.member("spec");
            if (!is_provisioner) return change(spec.member("disruption"), version);
            erase_member(spec, "ttlSecondsAfterEmpty");
            set_member(spec.member("consolidation"), "enabled", {.type = ValueType::Plain, .text = "true"});
          }};
}

Lift lift_policy(const std::string& id, const Manifests& manifests) {
  Lift lift{"set consolidationPolicy: WhenEmptyOrUnderutilized on " + id, in_pool(id, [](NodePool& pool) {
              pool.disruption.policy = ConsolidationPolicy::WhenEmptyOrUnderutilized;
            })};
  const auto change = [](Field& disruption, std::string_view version) {
    set_member(disruption, "consolidationPolicy",
               text_field(version.ends_with("/v1beta1") ? "WhenUnderutilized" : "WhenEmptyOrUnderutilized"));
  };
  add_rewrite(lift, with_disruption(id, change), manifests);
  return lift;
}

Lift lift_never(const std::string& id, const Manifests& manifests) {
  Lift lift{fmt::format("give {} a duration for consolidateAfter", id),
            in_pool(id, [](NodePool& pool) { pool.disruption.consolidate_after_seconds = kWaitMinutes * 60; })};
  const auto change = [](Field& disruption, std::string_view /*version*/) {
    set_member(disruption, "consolidateAfter", text_field(fmt::format("{}m", kWaitMinutes)));
  };
  add_rewrite(lift, with_disruption(id, change), manifests);
  return lift;
}

Lift lift_min_values(const std::string& id) {
  return {"drop the minValues of " + id, in_pool(id, [](NodePool& pool) {
            for (Requirement& requirement : pool.requirements) requirement.min_values = 0;
          })};
}

bool is_closed(const NodeBudget& budget) { return budget.nodes == 0 && (budget.for_empty || budget.for_underutilized); }

// A window is someone's choice of when, so it is opened only where no other budget is to blame.
std::vector<std::size_t> closed_budgets(const NodePool& written, const Problem& problem) {
  const auto counting = std::ranges::find(problem.pools, pool_id(written), pool_id);
  if (std::ranges::none_of(counting->disruption.budgets, is_closed)) return {};
  std::vector<std::size_t> always;
  std::vector<std::size_t> scheduled;
  const std::vector<NodeBudget>& budgets = written.disruption.budgets;
  for (std::size_t i = 0; i < budgets.size(); ++i) {
    if (is_closed(budgets[i])) (budgets[i].schedule.empty() ? always : scheduled).push_back(i);
  }
  return always.empty() ? scheduled : always;
}

// It has no `apply`, since a Problem has lost the schedules that tell which to open.
Lift lift_closed_budgets(const std::string& id, const std::vector<std::size_t>& closed, const Manifests& manifests) {
  const std::string open = fmt::format("{}%", kOpenPercentage);
  Lift lift{fmt::format("raise the disruption budget of {} from 0 nodes to {}", id, open)};
  const auto change = [closed, open](Field& disruption, std::string_view /*version*/) {
    for (const std::size_t i : closed)
      set_member(disruption.member("budgets").children.at(i), "nodes", text_field(open));
  };
  add_rewrite(lift, with_disruption(id, change), manifests);
  return lift;
}

}  // namespace

Lift lift_of(VerdictReason reason, const std::string& culprit, const Problem& problem, const Manifests& manifests) {
  switch (reason) {
    case VerdictReason::NodeDoNotDisrupt: return lift_node_annotation(culprit, problem, manifests);
    case VerdictReason::PodDoNotDisrupt: return lift_of_annotations({culprit}, problem, manifests);
    case VerdictReason::PodDisruptionBudget: return lift_pod_budget(culprit, problem, manifests);
    case VerdictReason::ConsolidationDisabled: return lift_never(culprit, manifests);
    case VerdictReason::PolicyWhenEmpty:
    case VerdictReason::ScoreTooLow: return lift_policy(culprit, manifests);
    case VerdictReason::MinValuesUnmet: return lift_min_values(culprit);
    case VerdictReason::SpotToSpotDisabled:
      return {"turn on Karpenter's SpotToSpotConsolidation gate (--spot-to-spot here)",
              [](Problem& edited) { edited.plan_settings.spot_to_spot = true; }};
    default: return {};
  }
}

Lift lift_of_annotations(const std::vector<std::string>& culprits, const Problem& problem, const Manifests& manifests) {
  std::vector<std::string> names;
  names.reserve(culprits.size());
  for (const std::string& culprit : culprits)
    names.push_back(culprit.starts_with("Pod/") ? culprit : "the pods of " + culprit);
  Lift lift = unannotating(listed(names, 2), culprits);
  for (const std::string& culprit : culprits) unannotate_pods(lift, culprit, problem, manifests);
  return lift;
}

std::vector<Lift> lifts_of_pool(const NodePool& written, const Problem& problem, const Manifests& manifests) {
  const std::string id = pool_id(written);
  std::vector<Lift> lifts;
  if (written.disruption.policy != ConsolidationPolicy::WhenEmptyOrUnderutilized)
    lifts.push_back(lift_policy(id, manifests));
  if (!written.disruption.consolidate_after_seconds) lifts.push_back(lift_never(id, manifests));
  if (const std::vector<std::size_t> closed = closed_budgets(written, problem); !closed.empty())
    lifts.push_back(lift_closed_budgets(id, closed, manifests));
  if (written.do_not_disrupt) lifts.push_back(lift_node_annotation(id, problem, manifests));
  return lifts;
}

Lift lift_of_all_budgets(const std::string& pool) {
  return {"lift the disruption budgets of " + pool,
          in_pool(pool, [](NodePool& own) { own.disruption.budgets.clear(); })};
}

const DisruptionBudget& pod_budget_named(const std::string& id, const Cluster& cluster) {
  return *std::ranges::find(cluster.disruption_budgets, id, pod_budget_id);
}

}  // namespace podfit::advise

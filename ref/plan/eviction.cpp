#include "ref/plan/eviction.hpp"

#include "model/well_known.hpp"
#include "ref/after_plan.hpp"

namespace podfit::ref {
namespace {

// P20: several PodDisruptionBudgets select the pod, or one that never allows an eviction.
bool is_held_by_budget(const PodInfo& pod, const Cluster& cluster) {
  const std::vector<const DisruptionBudget*> budgets = budgets_over(pod, cluster);
  if (budgets.size() != 1) return !budgets.empty();
  const DisruptionBudget& budget = *budgets.front();
  return budget.max_unavailable == "0" || budget.max_unavailable == "0%" || budget.min_available == "100%";
}

}  // namespace

bool is_running(const PodInfo& pod) { return !pod.terminal && !pod.terminating; }

bool is_movable(const PodInfo& pod) {
  return !pod.of_daemon_set && !pod.of_node && (is_running(pod) || (pod.terminating && pod.of_stateful_set));
}

bool is_held_by_annotation(const PodInfo& pod, const Problem& problem) {
  if (pod.shape->do_not_disrupt) return true;
  const std::int64_t seconds = pod.shape->do_not_disrupt_seconds;
  const std::optional<Instant>& now = problem.plan_settings.now;
  if (!now || pod.set == nullptr || !pod.set->status.started) return seconds > 0;
  return seconds > 0 && now->unix_seconds - pod.set->status.started->unix_seconds < seconds;
}

std::vector<const DisruptionBudget*> budgets_over(const PodInfo& pod, const Cluster& cluster) {
  if (tolerates(pod.shape->spec.tolerations, Taint{.key = std::string(well_known::kDisruptedTaint)})) return {};
  std::vector<const DisruptionBudget*> budgets;
  for (const DisruptionBudget& budget : cluster.disruption_budgets) {
    if (budget.meta.ns == pod.ns && selector_matches(budget.selector, pod.shape->labels)) budgets.push_back(&budget);
  }
  const bool not_ready = pod.set != nullptr && pod.set->status.not_ready;
  if (budgets.size() == 1 && budgets.front()->always_allow_unhealthy && not_ready) return {};
  return budgets;
}

bool is_displaced(const PodInfo& pod, const Problem& problem) {
  if (!is_movable(pod)) return false;
  return pod.terminating || (!is_held_by_annotation(pod, problem) && !is_held_by_budget(pod, problem));
}

bool is_held(const PodSet& set, const Problem& problem) {
  const PodInfo pod = pod_of(set, set.first);
  return is_movable(pod) && !is_displaced(pod, problem);
}

}  // namespace podfit::ref

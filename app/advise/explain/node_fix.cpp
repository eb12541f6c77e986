// Lifts what keeps a node, one thing after another, and consolidates again each time.
#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "app/advise/explain/node.hpp"
#include "app/advise/fixes/blockers.hpp"
#include "app/advise/fixes/culprits.hpp"
#include "input/problem/owners.hpp"
#include "model/phrases.hpp"

namespace podfit::advise {
namespace {

constexpr std::size_t kMostLifts = 5;

Lift lift_of_fate(const Fate& fate, const ExistingNode& node, const Problem& problem) {
  if (fate.held_by_budget) return lift_of_all_budgets("NodePool/" + node.pool);
  const Verdict& verdict = *fate.last;
  const Culprits culprits(problem);
  if (verdict.reason != VerdictReason::PodDoNotDisrupt)
    return lift_of(verdict.reason, culprits.of(verdict, node), problem);
  // The verdict names only the first of the node's annotated pods.
  std::set<std::string> all{culprits.of(verdict, node)};
  for (const PodSet& set : problem.pods) {
    if (set.node_name == node.name && has_do_not_disrupt(*set.shape) && !input::is_terminal(set))
      all.insert(culprits.of_annotation(set));
  }
  return lift_of_annotations({all.begin(), all.end()}, problem);
}

// Each of these edits the Problem and returns the advice, or nothing if it has nothing to change.

std::string lift_blocker(Problem& problem, const Fate& fate, const ExistingNode& node) {
  const Lift lift = lift_of_fate(fate, node, problem);
  if (!lift.advice.empty()) lift.apply(problem);
  return lift.advice;
}

// Of the pod that does not fit, and of those in its namespace with the same rules, which are its fellow replicas.
std::string lift_spread(Problem& problem, PodId pod) {
  const PodSet& own = set_of(problem, pod);
  const Shared<PodTemplate> rules = own.shape;
  const bool has_spread = std::ranges::any_of(rules->spec.spread, &SpreadConstraint::hard);
  const bool has_anti_affinity = !rules->spec.anti_affinity.required.empty();
  if (!has_spread && !has_anti_affinity) return {};
  for (PodSet& set : problem.pods) {
    const PodSpec& spec = set.shape->spec;
    if (set.meta.ns != own.meta.ns || spec.spread != rules->spec.spread ||
        spec.anti_affinity != rules->spec.anti_affinity)
      continue;
    set.shape = set.shape.edited([](PodTemplate& shape) {
      std::erase_if(shape.spec.spread, [](const SpreadConstraint& constraint) { return constraint.hard; });
      shape.spec.anti_affinity.required.clear();
    });
  }
  return fmt::format("drop the required {} of {} and the pods that share {}",
                     has_spread && has_anti_affinity ? "spread and anti-affinity"
                     : has_spread                    ? "spread"
                                                     : "anti-affinity",
                     maker_of(own), has_spread && has_anti_affinity ? "them" : "it");
}

std::string lift_limits(Problem& problem) {
  std::vector<std::string> pools;
  for (NodePool& pool : problem.pools) {
    if (!std::exchange(pool.limits, {}).empty()) pools.push_back(pool_id(pool));
  }
  return pools.empty() ? "" : "lift the limits of " + listed(pools);
}

class FixSearch {
 public:
  FixSearch(const results::Settlement& base, const NodeExplanation& explained, const Engine& engine)
      : base_(base), node_(explained.node), launch_(explained.fate.launch), engine_(engine) {}

  // A blocker is worth lifting even if another stands behind it.
  std::optional<NodeFix> lift_blockers(results::RunningCluster cluster, Fate fate) {
    std::vector<std::string> advice;
    std::optional<NodeFix> fix;
    while (fate.last != nullptr && advice.size() < kMostLifts) {
      std::string lifted = fate.held_by_budget ? wait_for_deletions(cluster, *fate.last) : "";
      if (lifted.empty()) lifted = lift_blocker(cluster.problem, fate, node_);
      if (lifted.empty()) break;
      advice.push_back(std::move(lifted));
      fix = solve(cluster, advice);
      fate = fix ? fate_of(latest_, node_.name) : Fate();
    }
    return fix;
  }

  // A rule that may be what keeps the pods from fitting is named only if the node then goes.
  template <class Guess>
  std::optional<NodeFix> try_guess(Guess guess) {
    results::RunningCluster cluster = base_;
    const std::string advice = guess(cluster.problem);
    if (advice.empty()) return std::nullopt;
    std::optional<NodeFix> fix = solve(std::move(cluster), {advice});
    return fix && fix->node_goes && fix->hourly_saving > 0 ? fix : std::nullopt;
  }

 private:
  // Gives the pods of deleting nodes other nodes, if that takes those nodes out of the pool's budgets.
  std::string wait_for_deletions(results::RunningCluster& cluster, const Verdict& verdict) {
    const std::vector<std::string> deleting = results::deletions_in_budget(cluster.problem, node_.pool, verdict.reason);
    if (deleting.empty()) return {};
    results::RunningCluster later =
        results::cluster_after(cluster.problem, engine_.plan(cluster.problem), cluster.before, /*literal=*/true);
    if (!results::deletions_in_budget(later.problem, node_.pool, verdict.reason).empty()) return {};
    cluster = std::move(later);
    return fmt::format("wait until {} {} gone", listed(deleting), deleting.size() == 1 ? "has" : "have");
  }

  // Nothing if the node is a replacement and the steps no longer lead to it, so that its name would be another's.
  std::optional<NodeFix> solve(results::RunningCluster cluster, std::vector<std::string> advice) {
    latest_ = results::settle(std::move(cluster), engine_);
    const std::vector<Step>& steps = base_.consolidation.steps;
    const auto parting = std::ranges::mismatch(steps, results::steps_taken(latest_.consolidation)).in1;
    if (launch_ && std::cmp_less_equal(parting - steps.begin(), *launch_)) return std::nullopt;
    // The nodes that are launched during a wait are no cost of the fix.
    const double launched = latest_.before.hourly_cost - base_.before.hourly_cost;
    const Fate fate = fate_of(latest_, node_.name);
    const std::size_t evicted = results::evicted_pods(latest_.consolidation).size();
    return NodeFix{.advice = std::move(advice),
                   .node_goes = fate.step.has_value(),
                   .is_replaced = fate.step && latest_.consolidation.steps[*fate.step].replacement,
                   .then_kept_for = fate.last != nullptr ? std::optional(fate.last->reason) : std::nullopt,
                   .hourly_saving = round_cost(base_.after.hourly_cost + launched - latest_.after.hourly_cost),
                   .evicted_pods = evicted - std::min(evicted, results::evicted_pods(base_.consolidation).size())};
  }

  const results::Settlement& base_;
  const ExistingNode& node_;
  std::optional<std::size_t> launch_;
  const Engine& engine_;
  results::Settlement latest_;
};

}  // namespace

std::optional<NodeFix> find_fix(const results::Settlement& settlement, const NodeExplanation& explained,
                                const Engine& engine) {
  FixSearch search(settlement, explained, engine);
  std::optional<NodeFix> fix = search.lift_blockers(settlement, explained.fate);
  if (fix || !explained.trial || !explained.trial->pod) return fix;
  fix = search.try_guess(lift_limits);
  const PodId pod = *explained.trial->pod;
  return fix ? fix : search.try_guess([&](Problem& problem) { return lift_spread(problem, pod); });
}

}  // namespace podfit::advise

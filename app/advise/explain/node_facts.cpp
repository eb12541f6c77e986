// What the objects say about a node that is blocked, or that its pool's budgets hold.
#include <fmt/core.h>

#include <algorithm>

#include "app/advise/explain/node.hpp"
#include "app/advise/fixes/blockers.hpp"
#include "app/advise/fixes/culprits.hpp"
#include "app/results/plan_warnings.hpp"
#include "input/edits/running_cluster.hpp"
#include "input/text/schedule.hpp"
#include "model/phrases.hpp"
#include "ref/after_plan.hpp"

namespace podfit::advise {
namespace {

std::string budget_fact(const std::string& object, const Problem& problem) {
  const DisruptionBudget& budget = pod_budget_named(object, problem);
  if (budget.disruptions_allowed.value_or(0) > 0)
    return object + " and another select the same pod, and the API server evicts no such pod.";
  std::string text = fmt::format("{} allows no disruption of {}", object, phrase(budget.selector));
  if (!budget.min_available.empty()) text += ": it has minAvailable " + budget.min_available;
  if (!budget.max_unavailable.empty()) text += ": it has maxUnavailable " + budget.max_unavailable;
  if (budget.expected_pods) text += ", for " + counted(*budget.expected_pods, "pod");
  const input::BudgetHold hold = input::hold_of(budget, problem);
  if (hold.unhealthy_pods > 0)
    text += fmt::format(". It counts {} with no node or not Ready", counted(hold.unhealthy_pods, "pod"));
  return text + (hold.by_spec ? "." : ". Its spec would allow one if all its pods were healthy.");
}

std::string annotation_fact(const std::string& culprit) {
  if (culprit.starts_with("NodePool/")) return culprit + " gives its nodes the annotation karpenter.sh/do-not-disrupt.";
  const bool is_own = culprit.starts_with("Pod/") || culprit.starts_with("Node/") || culprit.starts_with("NodeClaim/");
  return fmt::format("{} {} the annotation karpenter.sh/do-not-disrupt.", culprit, is_own ? "has" : "gives its pods");
}

// Empty where the reason says it all.
std::string blocker_fact(const Verdict& verdict, const ExistingNode& node, const Problem& problem) {
  const std::string& object = verdict.object;
  switch (verdict.reason) {
    case VerdictReason::Unmanaged: return "No NodeClaim in the input has its provider id.";
    case VerdictReason::NotInitialized: return "It lacks the label karpenter.sh/initialized=true.";
    case VerdictReason::NodeDoNotDisrupt:
    case VerdictReason::PodDoNotDisrupt: return annotation_fact(Culprits(problem).of(verdict, node));
    case VerdictReason::NoNodePool:
      return fmt::format("Its label karpenter.sh/nodepool is {}.", shown_value(node.pool));
    case VerdictReason::PodDisruptionBudget: return budget_fact(object, problem);
    case VerdictReason::StaticPool: return object + " has spec.replicas, so Karpenter keeps that many nodes.";
    case VerdictReason::UnknownInstanceType:
      return fmt::format("The catalogue of NodePool/{} lacks {}; --catalog gives another.", node.pool,
                         shown_value(node.instance_type));
    case VerdictReason::ConsolidationDisabled: return object + " has consolidateAfter: Never.";
    case VerdictReason::PolicyWhenEmpty: return object + " has consolidationPolicy: WhenEmpty.";
    case VerdictReason::ConsolidateAfter:
      return fmt::format(
          "{} is not Initialized, or has gained or lost a pod within the consolidateAfter of NodePool/{}.", object,
          node.pool);
    case VerdictReason::MinValuesUnmet:
      return "The types that are cheaper fall short of the minValues of " + object + '.';
    case VerdictReason::SpotToSpotDisabled:
      return "It is a spot node, and Karpenter replaces one with another only behind its SpotToSpotConsolidation gate.";
    case VerdictReason::ScoreTooLow:
      return object + " has consolidationPolicy: Balanced, and the saving is too small for the pods that would move.";
    default: return {};
  }
}

std::string describe(const NodeBudget& budget) {
  std::string text = fmt::format("{}{}", budget.nodes, budget.is_percentage ? "%" : "");
  if (budget.schedule.empty()) return text;
  if (!input::Schedule::parse(budget.schedule))
    return fmt::format("{} on the malformed schedule \"{}\"", text, budget.schedule);
  return fmt::format("{} for {} from \"{}\"", text, counted(budget.duration_seconds / 60, "minute"), budget.schedule);
}

void add_budget_facts(std::vector<std::string>& facts, const NodePool& pool, bool is_empty, const Problem& problem) {
  std::vector<std::string> budgets;
  for (const NodeBudget& budget : pool.disruption.budgets) {
    const bool is_malformed = !budget.schedule.empty() && !input::Schedule::parse(budget.schedule);
    if (is_malformed || (is_empty ? budget.for_empty : budget.for_underutilized)) budgets.push_back(describe(budget));
  }
  facts.push_back(fmt::format("The disruption budgets of {} for {} nodes are {}, and the least that is active counts.",
                              pool_id(pool), is_empty ? "empty" : "underutilized", listed(budgets, 5)));
  std::vector<std::string> down;
  for (const Node& node : problem.nodes) {
    if (node.labels.get(label::kNodePool) == pool.meta.name && (!node.ready || node.meta.deleting))
      down.push_back(node.meta.name);
  }
  if (!down.empty())
    facts.push_back(fmt::format("Nodes that are not Ready or are being deleted use them up: {}.", listed(down)));
}

}  // namespace

std::vector<std::string> facts_about(const ExistingNode& node, const Fate& fate, const Problem& problem,
                                     const std::vector<NodePool>& written) {
  std::vector<std::string> facts;
  if (results::untracked_nodes(problem).contains(node.name))
    return {"It has a NodePool's label but no spec.providerID, by which Karpenter knows its nodes; add that field."};
  for (const Verdict* verdict : {fate.first, fate.last}) {
    const std::string fact = verdict != nullptr ? blocker_fact(*verdict, node, problem) : "";
    if (!fact.empty()) add_once(facts, fact);
  }
  for (const PodSet& set : problem.pods) {
    if (!node.held || set.node_name != node.name || !ref::is_held(set, problem)) continue;
    facts.push_back(fmt::format("Pod/{} may not be evicted, for do-not-disrupt or a PodDisruptionBudget.",
                                full_pod_name(problem, set.first)));
  }
  if (std::string note = results::grace_period_note(node, problem); !note.empty()) facts.push_back(note + '.');
  for (const NodePool& pool : written) {
    if (fate.held_by_budget && pool.meta.name == node.pool)
      add_budget_facts(facts, pool, fate.last->reason == VerdictReason::Empty, problem);
  }
  return facts;
}

}  // namespace podfit::advise

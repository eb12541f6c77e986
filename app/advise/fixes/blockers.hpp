// Lifting what keeps consolidation from a node (C7). `explain` makes a lift in the cluster that it consolidates again,
// and `savings` in the manifests that it hands back.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/advise/fixes/manifests.hpp"
#include "model/consolidation.hpp"

namespace podfit::advise {

struct Lift {
  std::string advice;  // empty if nothing is known to help
  std::function<void(Problem&)> apply;
  std::vector<Rewrite> rewrites;  // none if no manifest of the input takes the change
};

// For a verdict's reason and its culprit in this Problem.
Lift lift_of(VerdictReason reason, const std::string& culprit, const Problem& problem, const Manifests& manifests = {});
// For the culprits of pods with do-not-disrupt, all at once.
Lift lift_of_annotations(const std::vector<std::string>& culprits, const Problem& problem,
                         const Manifests& manifests = {});
// All by which the pool blocks nodes: its policy, consolidateAfter, budgets of 0 and its template's annotation.
// `written` still has its budgets' schedules, and the lift of those is only for the manifests.
std::vector<Lift> lifts_of_pool(const NodePool& written, const Problem& problem, const Manifests& manifests);
// For a pool whose budgets hold a node, whatever they allow.
Lift lift_of_all_budgets(const std::string& pool);

// It must be there.
const DisruptionBudget& pod_budget_named(const std::string& id, const Cluster& cluster);

}  // namespace podfit::advise

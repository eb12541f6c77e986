#include "app/results/plan_warnings.hpp"

#include <fmt/core.h>

#include <set>

#include "app/results/fleet.hpp"
#include "app/results/group_notes.hpp"
#include "app/results/preemption.hpp"
#include "model/wording.hpp"
#include "ref/after_plan.hpp"

namespace podfit::results {
namespace {

std::vector<std::string> starting_nodes_used(const Problem& problem, const Plan& plan) {
  std::set<std::string> names;
  for (const Placement& placement : plan.placements) {
    if (placement.node.kind() == NodeRef::Kind::NodeClaim)
      names.insert(problem.node_claims[placement.node.index()].meta.name);
  }
  return {names.begin(), names.end()};
}

std::vector<std::string> held_pods(const Problem& problem, const Fleet& fleet) {
  std::set<std::string_view> held;
  for (const ExistingNode& node : fleet.nodes) {
    if (node.held) held.insert(node.name);
  }
  if (held.empty()) return {};
  std::vector<std::string> names;
  for (const PodSet& set : problem.pods) {
    if (held.contains(set.node_name) && ref::is_held(set, problem)) names.push_back(full_pod_name(problem, set.first));
  }
  return names;
}

}  // namespace

std::string grace_period_note(const ExistingNode& node, const Cluster& cluster) {
  for (const NodePool& pool : cluster.pools) {
    if (!node.held || pool.meta.name != node.pool || pool.termination_grace_period.empty()) continue;
    return fmt::format(
        "Node {} is billed as if held for ever, but NodePool/{} ends that after its terminationGracePeriod of {}",
        node.name, node.pool, pool.termination_grace_period);
  }
  return {};
}

std::vector<std::string> plan_warnings(const Problem& problem, const Plan& plan, const Fleet& fleet) {
  std::vector<std::string> warnings = growth_warnings(problem, plan);
  if (const auto names = starting_nodes_used(problem, plan); !names.empty()) {
    warnings.push_back(
        fmt::format("pods are placed on NodeClaim {}, which has no Node yet; if it never starts, they stay pending",
                    listed(names)));
  }
  if (const auto names = held_pods(problem, fleet); !names.empty()) {
    warnings.push_back(fmt::format(
        "do-not-disrupt or a PodDisruptionBudget holds {} on a deleting node, so the plan has no room for them "
        "and that node stays on the bill",
        listed(names)));
  }
  for (const ExistingNode& node : fleet.nodes) {
    if (std::string note = grace_period_note(node, problem); !note.empty()) warnings.push_back(std::move(note));
  }
  if (const auto names = would_preempt(problem, plan, fleet); !names.empty()) {
    warnings.push_back(fmt::format(
        "{} would preempt pods of a lower priority, which is not modelled: those would wait for a node instead",
        listed(names)));
  }
  if (const auto names = overfilled_nodes(fleet); !names.empty()) {
    warnings.push_back(fmt::format(
        "the pods on node {} request more than is allocatable, and the plan has no room for those that must make way; "
        "--repack places all pods anew",
        listed(names)));
  }
  return warnings;
}

}  // namespace podfit::results

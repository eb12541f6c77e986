// The checker is as strict as the engines. They take the first node that accepts a pod, so a node that they passed over
// breaks some rule, and a result that puts the pod there must be refused.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "check/check.hpp"
#include "fast/fast.hpp"
#include "props/gen/scenario.hpp"
#include "props/property.hpp"

namespace podfit::props {
namespace {

using gen::Command;
using Kind = NodeRef::Kind;

constexpr int kPassedOverRuns = 3000;
constexpr int kLeastTrials = kPassedOverRuns / 8;

void assert_refused(const Findings& findings, const Problem& problem, PodId pod, const std::string& node) {
  const std::string name = full_pod_name(problem, pod);
  const bool blames = std::ranges::any_of(findings, [&](const Finding& finding) {
    return finding.object == "Pod/" + name || finding.object == "Node/" + node;
  });
  if (!blames) RC_FAIL("check lets " + name + " go to " + node);
}

TEST(ANodeThatWasPassedOver, IsRefusedInAnEstimate) {
  int trials = 0;
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    const std::optional<Problem> problem = gen::to_problem(gen::draw_scenario(choices, Command::Estimate));
    RC_PRE(problem.has_value());
    const Estimate valid = fast::estimate(*problem);
    const auto move_forward = [&](const auto& list_of) {
      Estimate estimate = valid;
      std::vector<Binding>& bindings = list_of(estimate);
      if (bindings.empty()) return;
      auto& [pod, node] = bindings[choices.below(bindings.size())];
      if (node.index() == 0) return;
      node = {node.kind(), choices.below(node.index())};
      // The searches pass over cordoned nodes (E15), and only a regular group keeps to the order (E17).
      const auto is_cordoned = [](const NodeGroup& group) { return group.model.unschedulable; };
      const auto& spread = set_of(*problem, pod).shape->spec.spread;
      if (node.kind() == Kind::Node
              ? problem->nodes[node.index()].unschedulable
              : std::ranges::any_of(problem->node_groups, is_cordoned) ||
                    std::ranges::count(spread, label::kHostname, &SpreadConstraint::topology_key) > 0) {
        return;
      }
      ++trials;
      assert_refused(check::check(*problem, estimate), *problem, pod, "node " + std::to_string(node.index()));
    };
    move_forward([](Estimate& estimate) -> auto& { return estimate.prefiltered; });
    for (std::size_t i = 0; i < valid.groups.size(); ++i) {
      move_forward([i](Estimate& estimate) -> auto& { return estimate.groups[i].placements; });
    }
  });
  EXPECT_GT(trials, kLeastTrials);
}

// A plan's input without what makes a run pass over a node that breaks no hard rule.
Problem draw_with_hard_rules(gen::Choices& choices) {
  std::optional<Problem> drawn = gen::to_problem(gen::draw_scenario(choices, Command::Plan));
  RC_PRE(drawn.has_value());
  Problem problem = std::move(*drawn);
  problem.plan_settings.preference_policy = PreferencePolicy::Ignore;
  problem.plan_settings.max_rounds = 1;
  const auto harden = [](std::vector<Taint>& taints) {
    std::erase_if(taints, [](const Taint& taint) { return taint.effect == Effect::PreferNoSchedule; });
  };
  for (NodePool& pool : problem.pools) harden(pool.taints);
  for (Node& node : problem.nodes) harden(node.taints);
  for (NodeClaim& claim : problem.node_claims) harden(claim.taints);
  for (PodSet& pod : problem.pods) {
    pod.shape = pod.shape.edited([](PodTemplate& shape) {
      PodSpec& spec = shape.spec;
      if (spec.required_node_terms && spec.required_node_terms->size() > 1) spec.required_node_terms->resize(1);
      // Karpenter also keeps these pods from domains that it does not know, and counts all pods for a null selector.
      std::erase_if(spec.anti_affinity.required, [](const PodAffinityTerm& term) {
        return term.topology_key != label::kHostname || !term.selector;
      });
      std::erase_if(spec.spread, [](const SpreadConstraint& constraint) { return !constraint.selector; });
    });
  }
  return problem;
}

bool has_only_host_rules(const Problem& problem, PodId pod) {
  const PodSpec& spec = set_of(problem, pod).shape->spec;
  const auto is_by_host = [](const auto& rule) { return rule.topology_key == label::kHostname; };
  return std::ranges::all_of(spec.spread, is_by_host) && std::ranges::all_of(spec.affinity.required, is_by_host);
}

// Up to the first new node every count is certain. But a node that is still starting may be in a domain that the run
// does not know (P58).
TEST(ANodeThatWasPassedOver, IsRefusedInAPlanIfItExisted) {
  int trials = 0;
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_with_hard_rules(choices);
    Plan plan = fast::plan(problem);
    const auto first =
        std::ranges::find_if(plan.placements, [](const Placement& p) { return p.node.kind() >= Kind::New; });
    if (first == plan.placements.end()) return;
    if (!problem.node_claims.empty() && !has_only_host_rules(problem, first->pod)) return;
    for (const auto& [kind, count] :
         {std::pair(Kind::Node, problem.nodes.size()), {Kind::NodeClaim, problem.node_claims.size()}}) {
      if (count == 0) continue;
      first->node = {kind, choices.below(count)};
      ++trials;
      assert_refused(check::check(problem, plan), problem, first->pod, node_name(problem, plan, first->node));
    }
  });
  EXPECT_GT(trials, kLeastTrials);
}

// Spread takes only its best domain, so it may pass over a node that would have done.
TEST(ANodeThatWasPassedOver, IsRefusedInAPlanIfItWasOpen) {
  int trials = 0;
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_with_hard_rules(choices);
    Plan plan = fast::plan(problem);
    if (plan.new_nodes.size() < 2) return;
    const std::uint32_t opened = 1 + choices.below(plan.new_nodes.size() - 1);
    Placement& opener = *std::ranges::find(plan.placements, NodeRef(Kind::New, opened), &Placement::node);
    if (!has_only_host_rules(problem, opener.pod)) return;
    opener.node = {Kind::New, choices.below(opened)};
    ++trials;
    assert_refused(check::check(problem, plan), problem, opener.pod, node_name(problem, plan, opener.node));
  });
  EXPECT_GT(trials, kLeastTrials);
}

}  // namespace
}  // namespace podfit::props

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

constexpr int kPassedOverRuns = 6000;

// Counts its trials, since a property that finds nothing to try would pass.
class PassedOver : public testing::Test {
 protected:
  void TearDown() override { EXPECT_TRUE(HasFailure() || trials_ > kPassedOverRuns / 8) << trials_; }

  // The pod or the node must be blamed, and not for the book-keeping that the change has upset.
  void assert_refused(const Findings& findings, const std::string& pod, const std::string& node) {
    ++trials_;
    const bool blames = std::ranges::any_of(findings, [&](const Finding& finding) {
      return !finding.code.starts_with("Pod") && (finding.object == "Pod/" + pod || finding.object == "Node/" + node);
    });
    if (!blames) RC_FAIL("check lets " + pod + " go to " + node);
  }
  void assert_refused(const Problem& problem, const Estimate& estimate, const Binding& binding) {
    assert_refused(check::check(problem, estimate), full_pod_name(problem, binding.pod),
                   "node " + std::to_string(binding.node.index()));
  }
  void assert_refused(const Problem& problem, const Plan& plan, const Placement& placement) {
    assert_refused(check::check(problem, plan), full_pod_name(problem, placement.pod),
                   node_name(problem, plan, placement.node));
  }

 private:
  int trials_ = 0;
};

Problem draw_problem(gen::Choices& choices, Command command) {
  std::optional<Problem> problem = gen::to_problem(gen::draw_scenario(choices, command));
  RC_PRE(problem.has_value());
  return *std::move(problem);
}

TEST_F(PassedOver, AnEarlierNodeInAnEstimate) {
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_problem(choices, Command::Estimate);
    const Estimate valid = fast::estimate(problem);
    const auto move_forward = [&](const auto& list_of) {
      Estimate estimate = valid;
      std::vector<Binding>& bindings = list_of(estimate);
      if (bindings.empty()) return;
      Binding& moved = bindings[choices.below(bindings.size())];
      auto& [pod, node] = moved;
      if (node.index() == 0) return;
      node = {node.kind(), choices.below(node.index())};
      // The searches pass over cordoned nodes (E15), and only a regular group keeps to the order (E17).
      const auto is_cordoned = [](const NodeGroup& group) { return group.model.unschedulable; };
      const auto& spread = set_of(problem, pod).shape->spec.spread;
      if (node.kind() == Kind::Node
              ? problem.nodes[node.index()].unschedulable
              : std::ranges::any_of(problem.node_groups, is_cordoned) ||
                    std::ranges::count(spread, label::kHostname, &SpreadConstraint::topology_key) > 0) {
        return;
      }
      assert_refused(problem, estimate, moved);
    };
    move_forward([](Estimate& estimate) -> auto& { return estimate.prefiltered; });
    for (std::size_t i = 0; i < valid.groups.size(); ++i) {
      move_forward([i](Estimate& estimate) -> auto& { return estimate.groups[i].placements; });
    }
  });
}

TEST_F(PassedOver, ATemplateOrAnExistingNodeThatRejectsAPod) {
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_problem(choices, Command::Estimate);
    Estimate estimate = fast::estimate(problem);
    if (estimate.groups.empty()) return;
    GroupEstimate& group = estimate.groups[choices.below(estimate.groups.size())];
    if (group.unscheduled.empty()) return;
    const auto [pod, reason] = choices.pick(group.unscheduled);
    if (reason == Reason::TemplateRejects) {
      group = {.placements = {{pod, {Kind::New, 0}}}, .additions = {0}};
      assert_refused(problem, estimate, group.placements.front());
    }
    if (!problem.estimate_settings.prefilter || !estimate.prefiltered.empty()) return;
    for (std::uint32_t node = 0; node < problem.nodes.size(); ++node) {
      estimate.prefiltered = {{pod, {Kind::Node, node}}};
      if (!problem.nodes[node].unschedulable) assert_refused(problem, estimate, estimate.prefiltered.front());
    }
  });
}

// A plan's input without what makes a run pass over a node that breaks no hard rule.
Problem draw_with_hard_rules(gen::Choices& choices) {
  Problem problem = draw_problem(choices, Command::Plan);
  problem.plan_settings.max_rounds = 0;
  problem.plan_settings.preference_policy = PreferencePolicy::Ignore;
  const auto harden = [](std::vector<Taint>& taints) {
    std::erase_if(taints, [](const Taint& taint) { return taint.effect == Effect::PreferNoSchedule; });
  };
  for (NodePool& pool : problem.pools) harden(pool.taints);
  for (Node& node : problem.nodes) harden(node.taints);
  for (NodeClaim& claim : problem.node_claims) harden(claim.taints);
  // Spread never yields a domain without a name (P60).
  const auto name_domains = [](Labels& labels) {
    for (const auto& [key, value] : Labels(labels)) labels[key] = value.empty() ? "unnamed" : value;
  };
  for (Node& node : problem.nodes) name_domains(node.labels);
  for (NodeClaim& claim : problem.node_claims) name_domains(claim.labels);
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

// Takes a pod off the list of those left over, and places it in one more round. Null if there is none to take.
Placement* place_a_leftover(gen::Choices& choices, Plan& plan) {
  if (plan.unscheduled.empty() || !plan.discarded_nodes.empty()) return nullptr;
  const auto leftover = plan.unscheduled.begin() + choices.below(plan.unscheduled.size());
  plan.placements.push_back({leftover->pod, {}, plan.rounds + 1});
  plan.unscheduled.erase(leftover);
  return &plan.placements.back();
}

// The placement that opens the first node of some round. Null if there is none.
Placement* first_opener(gen::Choices& choices, Plan& plan) {
  if (plan.new_nodes.empty() || !plan.discarded_nodes.empty()) return nullptr;
  const auto first = std::ranges::find(plan.new_nodes, choices.pick(plan.new_nodes).round, &NewNode::round);
  const NodeRef node(Kind::New, static_cast<std::uint32_t>(first - plan.new_nodes.begin()));
  return &*std::ranges::find(plan.placements, node, &Placement::node);
}

// Until a round opens a node, every count is certain. But a node that is still starting may be in a domain that the run
// does not know (P58).
TEST_F(PassedOver, ANodeThatExistedInAPlan) {
  for_all(2 * kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_with_hard_rules(choices);
    Plan plan = fast::plan(problem);
    const auto is_usable = [](const Unplaced& left) { return left.reason != Reason::NoUsablePool; };
    const bool tried_all = std::ranges::all_of(plan.unscheduled, is_usable);
    Placement* moved = tried_all && choices.one_in(2) ? place_a_leftover(choices, plan) : first_opener(choices, plan);
    if (moved == nullptr || (!problem.node_claims.empty() && !has_only_host_rules(problem, moved->pod))) return;
    // On other keys, a pool or a type may give a launched node a domain without a name.
    const bool has_named_domains =
        std::ranges::all_of(set_of(problem, moved->pod).shape->spec.spread, [](const SpreadConstraint& constraint) {
          return constraint.topology_key == label::kHostname || constraint.topology_key == label::kZone;
        });
    const auto is_launched = [&](const NewNode& node) { return has_named_domains && node.round < moved->round; };
    for (const auto& [kind, count] : {std::pair(Kind::Node, problem.nodes.size()),
                                      {Kind::NodeClaim, problem.node_claims.size()},
                                      {Kind::New, std::ranges::count_if(plan.new_nodes, is_launched)}}) {
      for (std::uint32_t index = 0; index < std::min<std::size_t>(count, 4); ++index) {
        moved->node = {kind, index};
        assert_refused(problem, plan, *moved);
      }
    }
  });
}

// Leaves the node one offering of one type, so that no other is a ground for refusing it.
void settle_on(gen::Choices& choices, const Problem& problem, NewNode& node, TypeIndex type) {
  const std::vector<Offering>& offerings = (*problem.pools[node.pool].catalog)[type].offerings;
  RC_PRE(!offerings.empty());
  node.launch = {type, choices.below(offerings.size())};
  node.instance_types = Shared(std::vector{type});
  const Offering& offering = offerings[node.launch->offering];
  node.requirements = node.requirements.edited([&](std::vector<LabelConstraint>& stated) {
    stated.push_back({.key = std::string(label::kZone), .values = {offering.zone}});
    stated.push_back(
        {.key = std::string(label::kCapacityType), .values = {std::string(to_string(offering.capacity_type))}});
  });
}

// A run also passes over a node, or a type, that would take a reservation of which all are held (P67).
bool has_reservations(const Problem& problem) {
  return std::ranges::any_of(problem.pools, [](const NodePool& pool) {
    return std::ranges::any_of(*pool.catalog, [](const InstanceType& type) {
      return std::ranges::count(type.offerings, CapacityType::Reserved, &Offering::capacity_type) > 0;
    });
  });
}

// Spread takes only its best domain, so it may pass over a node that would have done.
TEST_F(PassedOver, ANodeThatWasOpenInAPlan) {
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    Problem problem = draw_with_hard_rules(choices);
    problem.plan_settings.max_rounds = 1;
    Plan plan = fast::plan(problem);
    if (plan.new_nodes.size() < 2) return;
    const std::uint32_t opened = 1 + choices.below(plan.new_nodes.size() - 1);
    Placement& opener = *std::ranges::find(plan.placements, NodeRef(Kind::New, opened), &Placement::node);
    if (!has_only_host_rules(problem, opener.pod)) return;
    opener.node = {Kind::New, choices.below(opened)};
    assert_refused(problem, plan, opener);
    if (has_reservations(problem)) return;
    NewNode& node = plan.new_nodes[opener.node.index()];
    settle_on(choices, problem, node, choices.pick(*node.instance_types));
    assert_refused(problem, plan, opener);
  });
}

NewNode made_up_node(gen::Choices& choices, const Problem& problem, std::uint32_t pool, TypeIndex type,
                     std::uint32_t round) {
  NewNode node{.pool = pool, .number = 1000, .round = round, .requirements = Shared(std::vector<LabelConstraint>())};
  settle_on(choices, problem, node, type);
  return node;
}

TEST_F(PassedOver, ANewNodeForAPodThatIsLeftOver) {
  int accepted = 0;
  for_all(2 * kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_with_hard_rules(choices);
    Plan plan = fast::plan(problem);
    // The control: in place of a true node, one that is made up is often right.
    if (plan.new_nodes.size() == 1 && plan.new_nodes[0].launch) {
      Plan control = plan;
      NewNode& node = control.new_nodes[0];
      node = made_up_node(choices, problem, node.pool, node.launch->type, node.round);
      accepted += check::check(problem, control).empty() ? 1 : 0;
    }
    Placement* moved = place_a_leftover(choices, plan);
    if (moved == nullptr || has_reservations(problem) || !has_only_host_rules(problem, moved->pod)) return;
    moved->node = {Kind::New, static_cast<std::uint32_t>(plan.new_nodes.size())};
    plan.new_nodes.emplace_back();
    for (std::uint32_t pool = 0; pool < std::min<std::size_t>(problem.pools.size(), 3); ++pool) {
      for (TypeIndex type = 0; type < std::min<std::size_t>(problem.pools[pool].catalog->size(), 3); ++type) {
        plan.new_nodes.back() = made_up_node(choices, problem, pool, type, moved->round);
        assert_refused(problem, plan, *moved);
      }
    }
  });
  EXPECT_TRUE(HasFailure() || accepted > kPassedOverRuns / 8) << accepted;
}

TEST_F(PassedOver, ATypeThatANewNodeDoesNotList) {
  for_all(kPassedOverRuns, [&](gen::Choices& choices) {
    const Problem problem = draw_problem(choices, Command::Plan);
    const Plan valid = fast::plan(problem);
    if (valid.new_nodes.empty() || !valid.discarded_nodes.empty() || has_reservations(problem)) return;
    const std::uint32_t index = choices.below(valid.new_nodes.size());
    const NewNode& node = valid.new_nodes[index];
    // An earlier node was charged for the types that it had when it opened, which the plan does not give (P31).
    if (index > 0 && !problem.pools[node.pool].limits.empty()) return;
    const std::size_t types = problem.pools[node.pool].catalog->size();
    for (TypeIndex type = 0; type < types && types < 16; ++type) {
      if (std::ranges::count(*node.instance_types, type) > 0) continue;
      Plan plan = valid;
      plan.new_nodes[index].instance_types = node.instance_types.edited([&](auto& listed) { listed.push_back(type); });
      assert_refused(check::check(problem, plan), "type " + std::to_string(type), node_name(problem, node));
    }
  });
}

}  // namespace
}  // namespace podfit::props

// Results that no engine gives: a true one with one field changed.
#include <gtest/gtest.h>

#include "check/inputs_test.hpp"
#include "ref/ref.hpp"

namespace podfit::check {
namespace {

// Moves the last pod to the first node, in a round of its own.
Plan with_a_latecomer(const Problem& problem) {
  Plan plan = ref::plan(problem);
  plan.new_nodes.resize(1);
  plan.placements.back().node = {NodeRef::Kind::New, 0};
  plan.rounds = plan.placements.back().round = 2;
  return plan;
}

void keep_first_type(NewNode& node) {
  node.instance_types = node.instance_types.edited([](auto& types) { types.resize(1); });
}

TEST(Check, JudgesACutListByTheTypesThatWouldServe) {
  const Problem problem = problem_of(kBoth + min_types(2) + app("x", 1, "1"));
  Plan plan = ref::plan(problem);
  keep_first_type(plan.new_nodes[0]);
  EXPECT_EQ(codes_of(check(problem, plan)), Codes{"MinValuesUnmet"});
  EXPECT_EQ(codes_of(check(problem, plan, 5)), Codes{"MinValuesUnmet"});
  EXPECT_EQ(codes_of(check(problem, plan, 1)), Codes());
  EXPECT_EQ(codes_of(check(problem_of(kBoth + min_types(3) + app("x", 1, "1")), plan, 1)), Codes{"MinValuesUnmet"});
}

TEST(Check, HoldsABestEffortNodeToItsOwnMinValues) {
  Problem problem = problem_of(kBoth + min_types(3) + app("x", 1, "1"));
  problem.plan_settings.min_values_policy = MinValuesPolicy::BestEffort;
  Plan plan = ref::plan(problem);
  EXPECT_EQ(codes_of(check(problem, plan)), Codes());
  keep_first_type(plan.new_nodes.at(0));
  EXPECT_EQ(codes_of(check(problem, plan)), Codes{"MinValuesUnmet"});
}

TEST(Check, AsksNoMinValuesOfABestEffortListThatKarpenterMayHaveCut) {
  Problem problem = problem_of(kBoth + min_types(2) + app("x", 1, "1"));
  problem.plan_settings.min_values_policy = MinValuesPolicy::BestEffort;
  Plan plan = ref::plan(problem);
  const auto codes_with = [&](std::size_t types) {
    NewNode& node = plan.new_nodes.at(0);
    node.instance_types = Shared(std::vector(types, node.launch->type));
    return codes_of(check(problem, plan));
  };
  EXPECT_EQ(codes_with(599), Codes{"MinValuesUnmet"});
  EXPECT_EQ(codes_with(600), Codes());
}

TEST(Check, RefusesALaunchOutsideTheNodesRequirements) {
  const Problem problem =
      problem_of(kBoth + pool() + app("x", 1, "1", "nodeSelector: {size: small, " + kZone + ": a}"));
  Plan plan = ref::plan(problem);
  plan.new_nodes.at(0).launch = {0, 1};
  EXPECT_EQ(codes_of(check(problem, plan)), Codes{"InvalidLaunch"});
  plan.new_nodes[0].launch = {1, 0};
  EXPECT_TRUE(codes_of(check(problem, plan, 1)).contains("InvalidLaunch"));
}

TEST(Check, GivesALaunchedNodeOnlyWhatIsLeftOfIt) {
  const std::string port = "ports: [{containerPort: 80, hostPort: 80}]";
  const std::string daemon = workload("DaemonSet", "d", 0, "100m", "", port);
  const auto judge = [&](const std::string& latecomer) {
    const Plan plan = with_a_latecomer(problem_of(kPool + daemon + app("x", 1, "1") + app("y", 1, "900m")));
    return codes_of(check(problem_of(kPool + daemon + app("x", 1, "1") + latecomer), plan));
  };
  EXPECT_EQ(judge(app("y", 1, "900m")), Codes());
  EXPECT_EQ(judge(app("y", 1, "901m")), Codes{"InsufficientResources"});
  EXPECT_EQ(judge(workload("Deployment", "y", 1, "900m", "", port)), Codes{"HostPortConflict"});
  EXPECT_EQ(judge(app("y", 1, "900m", in_zone("b"))), Codes{"NodeSelectorUnmet"});
  for (const char* rival : {"x", "d"}) {
    EXPECT_EQ(judge(app("y", 1, "900m", required("podAntiAffinity", kHost, rival))), Codes{"AntiAffinityViolated"});
  }
}

TEST(Check, MeasuresSkewFromThePodsPlacedSoFar) {
  const Problem problem = problem_of(kPool + app("x", 4, "100m", spread(kZone, "x", 1)));
  Plan plan = ref::plan(problem);
  ASSERT_EQ(plan.new_nodes.size(), 2U);
  plan.placements.back().node = plan.placements.front().node;
  EXPECT_TRUE(codes_of(check(problem, plan)).contains("SpreadViolated"));
}

TEST(Check, RefusesToCallGroupsAlikeThatDifferInOneRespect) {
  const auto problem_with = [](const std::string& second) {
    const Snapshot all = input::read_text(node_group("a", 2) + second + app("x", 4, "2"), "test.yaml");
    Problem problem = input::make_problem(all, EstimateSettings{.balance = true});
    for (NodeGroup& group : problem.node_groups) group.model.labels["os"] = "linux";
    return problem;
  };
  Problem problem = problem_with(node_group("b", 2));
  const Estimate estimate = ref::estimate(problem);
  EXPECT_EQ(codes_of(check(problem, estimate)), Codes());
  EXPECT_TRUE(codes_of(check(problem_with(node_group("b", 3)), estimate)).contains("NotAlike"));
  problem.node_groups[1].model.labels["team"] = "b";
  const std::string findings = texts_of(check(problem, estimate));
  EXPECT_NE(findings.find("NotAlike NodeGroup/a"), std::string::npos) << findings;
}

TEST(Check, RefusesAPodOnANodeThatWasNeverLaunched) {
  const Problem problem = problem_of(kPool + app("x", 2, "1"));
  Plan plan = with_a_latecomer(problem);
  plan.new_nodes[0].launch.reset();
  EXPECT_EQ(codes_of(check(problem, plan)), (Codes{"InvalidLaunch", "NodeUnavailable"}));
}

// By the codes in docs/check.md, requirements are at fault only if they allow more than the NodePool does, and this
// one has none. A launch must be among the node's types.
TEST(Check, JudgesANodeThatStatesNoTypesOrRequirements) {
  const Problem problem = problem_of(kPool + app("x", 1, "1"));
  Plan plan = ref::plan(problem);
  plan.new_nodes.at(0).requirements = {};
  EXPECT_EQ(codes_of(check(problem, plan)), Codes());
  plan.new_nodes[0].instance_types = {};
  EXPECT_EQ(texts_of(check(problem, plan)),
            "InvalidLaunch Node/p-0: small (a, on-demand) is not among its instance types\n");
}

// Placements are replayed "round by round" (docs/check.md), and no code there refuses the round 0 of an edited plan.
// An existing node is there before any round, so even that one keeps its place.
TEST(Check, ReplaysAnExistingNodesPodsByTheirRounds) {
  const std::string node = object("v1", "Node", "name: old", "status: {allocatable: {cpu: 2, pods: 9}}");
  Plan plan = ref::plan(problem_of(kPool + node + app("x", 2, "1")));
  plan.placements.at(1).round = 0;
  EXPECT_EQ(texts_of(check(problem_of(kPool + node + app("x", 2, "2")), plan)),
            "InsufficientResources Pod/default/x-0: on old, there is too little cpu: 2 needed, 0 available\n");
}

TEST(Check, RefusesALabelThatNothingGivesTheNode) {
  const std::string pods = app("x", 1, "1") + app("y", 1, "500m", "nodeSelector: {team: red}");
  const Plan plan = with_a_latecomer(problem_of(kSmall + pool("template: {metadata: {labels: {team: red}}}") + pods));
  EXPECT_EQ(codes_of(check(problem_of(kPool + pods), plan)), Codes{"PoolRequirementUnmet"});
}

TEST(Check, GoesOnAfterAnEntryThatItCannotReplay) {
  const Problem problem = problem_of(kPool + app("x", 3, "2"));
  const Plan valid = ref::plan(problem);
  const auto findings_after = [&](const auto& change) {
    Plan plan = valid;
    change(plan);
    return texts_of(check(problem, plan));
  };
  EXPECT_EQ(findings_after([](Plan& plan) { plan.placements[0].node = {NodeRef::Kind::Node, 0}; }),
            "InvalidReference Pod/default/x-0: on node #0, there is no such node\n");
  EXPECT_EQ(findings_after([](Plan& plan) { plan.new_nodes[0].pool = 1; }),
            "InvalidReference Node/#0: its pool, one of its instance types or its launch is not in the input\n"
            "InvalidReference Pod/default/x-0: on node #0, there is no such node\n");
  EXPECT_EQ(findings_after([](Plan& plan) { plan.placements[0].pod = 3; }),
            "InvalidReference Pod/#3: the plan lists a pod that is not in the input\n"
            "PodMissing Pod/default/x-0: the plan neither places it nor lists it as left without a node\n");
  EXPECT_EQ(findings_after([](Plan& plan) { plan.placements[1].pod = 0; }),
            "PodRepeated Pod/default/x-0: the plan lists it more than once\n"
            "PodMissing Pod/default/x-1: the plan neither places it nor lists it as left without a node\n");
  EXPECT_EQ(findings_after([](Plan& plan) { plan.new_nodes[1].number = 0; }),
            "InvalidReference Node/p-0: another node has the same name\n");
  for (const Launch launch : {Launch{1, 0}, Launch{0, 2}}) {
    EXPECT_TRUE(
        findings_after([&](Plan& plan) { plan.new_nodes[2].launch = launch; }).starts_with("InvalidReference Node/#2"));
  }
}

class AnEstimateOfTwoNodes : public testing::Test {
 protected:
  Codes codes() const { return codes_of(check(problem, estimate)); }

  Problem problem = input::make_problem(
      input::read_text(node_group("fit", 2) + node_group("unfit", 1) + resident("y") + app("x", 2, "2"), "test.yaml"),
      EstimateSettings{});
  Estimate estimate = ref::estimate(problem);
};

TEST_F(AnEstimateOfTwoNodes, MustBeAllowedThemInOneScaleUp) {
  estimate.settings.max_nodes_per_scaleup = 2;
  EXPECT_EQ(codes(), Codes());
  estimate.settings.max_nodes_per_scaleup = 1;
  EXPECT_EQ(codes(), Codes{"LimitsExceeded"});
}

TEST_F(AnEstimateOfTwoNodes, MustBeAllowedThemBesideTheExistingOne) {
  estimate.settings.max_nodes_total = 3;
  EXPECT_EQ(codes(), Codes());
  estimate.settings.max_nodes_total = 2;
  EXPECT_EQ(codes(), Codes{"LimitsExceeded"});
}

TEST_F(AnEstimateOfTwoNodes, HasNoThirdAndNoSecondExistingOne) {
  for (const NodeRef node : {NodeRef(NodeRef::Kind::New, 2), {NodeRef::Kind::Node, 1}, {NodeRef::Kind::NodeClaim, 0}}) {
    estimate.groups[0].placements[1].node = node;
    EXPECT_TRUE(codes().contains("InvalidReference"));
    EXPECT_FALSE(codes().contains("PodMissing"));
  }
}

TEST_F(AnEstimateOfTwoNodes, SaysWhatAPodBreaks) {
  const std::string rules = spread(kHost, "x", 1) + required("podAntiAffinity", kHost, "x");
  problem = input::make_problem(
      input::read_text(node_group("fit", 2) + node_group("unfit", 1) + resident("y") + app("x", 2, "2", rules),
                       "test.yaml"),
      EstimateSettings{});
  estimate.groups[0].placements[1].node = {NodeRef::Kind::New, 0};
  EXPECT_EQ(texts_of(check(problem, estimate)),
            "InsufficientResources Pod/default/x-1: on fit-e-0, there is too little cpu: 2 needed, 0 available\n"
            "SpreadViolated Pod/default/x-1: on fit-e-0, it brings the skew of kubernetes.io/hostname=fit-e-0 to 2, "
            "and maxSkew is 1\n"
            "AntiAffinityViolated Pod/default/x-1: on fit-e-0, kubernetes.io/hostname=fit-e-0 has a pod that its "
            "required anti-affinity selects\n"
            "WrongCount NodeGroup/fit: it states 2 nodes with 2 added, but its pods are on 1 with 1 added\n");
}

TEST_F(AnEstimateOfTwoNodes, PutsNoPodWhereOnlyAMalformedFieldLetsIt) {
  const auto codes_with = [&](const Requirement& field) {
    for (PodSet& pods : problem.pods)
      pods.shape = pods.shape.edited(
          [&](PodTemplate& shape) { shape.spec.required_node_terms = std::vector{NodeSelectorTerm{{}, {field}}}; });
    return codes();
  };
  EXPECT_EQ(codes_with({"metadata.name", Operator::NotIn, {"a"}}), Codes());
  EXPECT_EQ(codes_with({"metadata.name", Operator::NotIn, {"a", "b"}}), Codes{"NodeSelectorUnmet"});
  EXPECT_EQ(codes_with({"metadata.name", Operator::Gt, {"1"}}), Codes{"NodeSelectorUnmet"});
}

TEST(Check, GivesAnArrivingNodeNoDaemonThatIsPinnedToItsName) {
  const std::string pinned = workload("DaemonSet", "d", 0, "1", "nodeName: a-0");
  const Problem problem = input::make_problem(
      input::read_text(node_group("a", 2) + pinned + app("x", 1, "2"), "test.yaml"), EstimateSettings{.settle = true});
  const Estimate estimate = ref::estimate(problem);
  EXPECT_EQ(estimate.settled->placements.size(), 1U);
  EXPECT_EQ(codes_of(check(problem, estimate)), Codes());
}

TEST_F(AnEstimateOfTwoNodes, CannotChooseAGroupThatPlacesNothing) {
  EXPECT_EQ(estimate.chosen, 0U);
  estimate.chosen = 1;
  EXPECT_EQ(codes(), Codes{"InvalidReference"});
}

}  // namespace
}  // namespace podfit::check

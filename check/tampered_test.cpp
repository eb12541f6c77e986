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

TEST(Check, RefusesAPodOnANodeThatWasNeverLaunched) {
  const Problem problem = problem_of(kPool + app("x", 2, "1"));
  Plan plan = with_a_latecomer(problem);
  plan.new_nodes[0].launch.reset();
  EXPECT_EQ(codes_of(check(problem, plan)), (Codes{"InvalidLaunch", "NodeUnavailable"}));
}

TEST(Check, RefusesALabelThatNothingGivesTheNode) {
  const std::string pods = app("x", 1, "1") + app("y", 1, "500m", "nodeSelector: {team: red}");
  const Plan plan = with_a_latecomer(problem_of(kSmall + pool("template: {metadata: {labels: {team: red}}}") + pods));
  EXPECT_EQ(codes_of(check(problem_of(kPool + pods), plan)), Codes{"PoolRequirementUnmet"});
}

class AnEstimateOfTwoNodes : public testing::Test {
 protected:
  static std::string group(const std::string& name, int cpus) {
    return object("podfit/v1", "NodeGroup", "name: " + name,
                  "spec: {template: {status: {capacity: {pods: 9, cpu: " + std::to_string(cpus) + "}}}}");
  }
  Codes codes() const { return codes_of(check(problem, estimate)); }

  Problem problem = input::make_problem(
      input::read_text(group("fit", 2) + group("unfit", 1) + resident("y") + app("x", 2, "2"), "test.yaml"),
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

TEST_F(AnEstimateOfTwoNodes, CannotChooseAGroupThatPlacesNothing) {
  EXPECT_EQ(estimate.chosen, 0U);
  estimate.chosen = 1;
  EXPECT_EQ(codes(), Codes{"InvalidReference"});
}

}  // namespace
}  // namespace podfit::check

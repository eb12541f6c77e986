// Where a step's pods may go, and what the step leaves behind for the next.
#include <gtest/gtest.h>

#include "check/consolidate/scene_test.hpp"

namespace podfit::check {
namespace {

const std::string kThreeNodes =
    kSizes + pool() + managed("m", "large") + managed("n", "large") + managed("o", "large", "b");
const std::string kXAndY = pod_on("m", "x") + pod_on("n", "y");
const std::string kAvoidsX = required("podAntiAffinity", kZone, "x");

TEST(AStep, ListsEachPodThatLosesItsNodeOnce) {
  Scene scene(kThreeNodes + kXAndY + pod_on("", "w"));
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}}), "");
  EXPECT_EQ(scene.faults({"m"}, {{"w", "o"}, {"x", "o"}}), "");
  EXPECT_EQ(scene.faults({"m"}, {{"w", "o"}}), "PodMissing");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}, {"x", "n"}}), "PodRepeated");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}, {"y", "o"}}), "PodNotPending");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}, {"nobody", "o"}}), "InvalidReference");
  EXPECT_EQ(scene.faults({"m"}, {{"x", ""}}), "PodEvicted");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}, {"w", ""}}), "PodEvicted");
  EXPECT_EQ(scene.faults({scene.emptying({"o"}, {{"w", "m"}})}), "PodNotPending");
  EXPECT_EQ(scene.faults({scene.step({"m"}, {{"x", "o"}, {"w", "o"}}), scene.step({"n"}, {{"y", "o"}, {"w", "o"}})}),
            "PodNotPending");
}

TEST(AStep, MovesThePodsOfNodesThatWereAlreadyDeletingUnlessItIsEmpty) {
  Scene scene(kThreeNodes + managed("r", "large") + kXAndY + pod_on("r", "z"));
  scene.claim("n").meta.deleting = true;
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}}), "PodMissing");
  EXPECT_EQ(scene.faults({scene.emptying({"o"})}), "");
  EXPECT_EQ(scene.faults({scene.step({"m"}, {{"x", "o"}, {"y", "o"}}), scene.step({"r"}, {{"z", "o"}})}), "");
}

TEST(AStep, EvictsHeldAndWeightlessPodsWhichAreThenPending) {
  Scene scene(kThreeNodes + kXAndY + pod_on("m", "w"));
  DisruptionBudget& budget = scene.budget("never", "x");
  budget.max_unavailable = "0";
  budget.disruptions_allowed = 1;
  EXPECT_EQ(scene.faults({"m"}, {{"w", "o"}}), "PodMissing");
  EXPECT_EQ(scene.faults({"m"}, {{"w", "o"}, {"x", "o"}}), "PodNotPending");
  EXPECT_EQ(scene.faults({scene.step({"m"}, {{"w", "o"}, {"x", ""}}), scene.step({"n"}, {{"y", "o"}, {"x", "o"}})}),
            "");
  scene.weigh_nothing("y");
  EXPECT_EQ(scene.faults({scene.emptying({"n"})}), "PodMissing");
  EXPECT_EQ(scene.faults({scene.emptying({"n"}, {{"y", "o"}})}), "PodNotPending");
  EXPECT_EQ(scene.faults({scene.emptying({"n"}, {{"y", ""}})}), "");
}

TEST(AnEvictedPod, NeedsAClaimThatCanBindWhereADisplacedOneDoesNot) {
  Scene scene(kThreeNodes + kXAndY + object("v1", "PersistentVolumeClaim", "name: data", "spec: {}"));
  scene.pod("x").claims = {"data"};
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}}), "");
  scene.weigh_nothing("x");
  EXPECT_EQ(scene.faults({scene.emptying({"m"}, {{"x", ""}}), scene.step({"n"}, {{"y", "o"}, {"x", "o"}})}),
            "VolumeUnusable");
}

TEST(APodOfARemovedNode, GoesOnlyToANodeThatIsReadyForIt) {
  Scene scene(kThreeNodes + kXAndY + pod_on("", "w"));
  for (const char* node : {"nowhere", "new", "#0"}) EXPECT_EQ(scene.faults({"m"}, {{"x", node}}), "InvalidReference");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "m"}}), "NodeUnavailable");
  EXPECT_EQ(scene.faults({scene.emptying({"o"}), scene.step({"m"}, {{"x", "o"}})}), "InvalidReference");

  Scene starting = scene;
  starting.node("o").labels.erase(label::kInitialized);
  EXPECT_EQ(starting.faults({"m"}, {{"x", "o"}}), "NodeUnavailable");
  EXPECT_EQ(starting.faults({"m"}, {{"x", "n"}, {"w", "o"}}), "");

  scene.make_wait("o");
  Step step = scene.step({"m"}, {{"x", "o"}});
  EXPECT_EQ(scene.faults({step}), "NodeUnavailable");
  scene.claim("o").conditions = {{"Initialized", "False"}};
  EXPECT_EQ(scene.faults({step}), "");
  scene.claim("o").conditions.clear();
  step.waited = true;
  EXPECT_EQ(scene.faults({step}), "");
  scene.pod("x").status.phase = Phase::Pending;
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}}), "");
}

TEST(AWaitingNode, TakesPodsOfOtherDeletingNodesAndAnyIfItsPoolIsUnusable) {
  Scene scene(kThreeNodes + named_pool("q") + managed("r", "large", "a", "q") + kXAndY);
  scene.make_wait("r");
  scene.claim("n").meta.deleting = true;
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}, {"y", "r"}}), "");
  scene.pool("q").meta.deleting = true;
  EXPECT_EQ(scene.faults({"m"}, {{"x", "r"}, {"y", "r"}}), "");
  scene.pool().meta.deleting = true;
  EXPECT_EQ(scene.faults({"m"}, {{"x", "r"}, {"y", "r"}}), "PoolUnusable");
  EXPECT_EQ(scene.faults({scene.emptying({"o"})}), "");
}

TEST(ANodeThatIsNeverConsolidated, DoesNotWait) {
  Scene scene(kThreeNodes + named_pool("q") + managed("r", "large", "a", "q") + kXAndY);
  scene.make_wait("r");
  scene.claim("r").last_pod_event = scene.result.settings.now;
  EXPECT_EQ(scene.faults({"m"}, {{"x", "r"}}), "NodeUnavailable");
  scene.pool("q").disruption.consolidate_after_seconds.reset();
  EXPECT_EQ(scene.faults({"m"}, {{"x", "r"}}), "");
}

TEST(KarpentersOwnTaint, IsTakenOffNodesThatAreNotGoing) {
  Scene scene(kThreeNodes + kXAndY);
  const auto faults = [](Scene edited, const std::function<void(Scene&)>& edit) {
    edited.node("o").taints = {{"karpenter.sh/disrupted"}};
    edit(edited);
    return edited.faults({"m"}, {{"x", "o"}});
  };
  EXPECT_EQ(faults(scene, [](Scene&) {}), "");
  EXPECT_EQ(faults(scene, [](Scene& s) { s.node("o").meta.deleting = true; }), "UntoleratedTaint");
  EXPECT_EQ(faults(scene, [](Scene& s) { s.problem.node_claims.pop_back(); }), "UntoleratedTaint");
  EXPECT_EQ(faults(scene, [](Scene& s) { s.node("o").taints[0].effect = Effect::NoExecute; }), "UntoleratedTaint");
  EXPECT_EQ(faults(scene,
                   [](Scene& s) {
                     s.node("o").labels.erase(label::kRegistered);
                     s.claim("o").taints = s.node("o").taints;
                   }),
            "UntoleratedTaint");
}

TEST(ATrial, CountsThePodsThatStayBehindAndNotThoseThatMove) {
  Scene scene(kThreeNodes + pod_on("m", "x") + pod_on("m", "w", "1", kAvoidsX));
  EXPECT_EQ(scene.faults({"m"}, {{"w", "n"}, {"x", "o"}}), "");
  EXPECT_EQ(scene.faults({"m"}, {{"w", "n"}, {"x", "n"}}), "AntiAffinityViolated");
  scene.own("x", "DaemonSet");
  EXPECT_EQ(scene.faults({"m"}, {{"w", "n"}}), "AntiAffinityViolated");
  scene.pod("x").meta.deleting = true;
  EXPECT_EQ(scene.faults({"m"}, {{"w", "n"}}), "");
  scene.pod("x").meta.deleting = false;
  scene.pod("x").status.phase = Phase::Succeeded;
  EXPECT_EQ(scene.faults({"m"}, {{"w", "n"}}), "");
}

TEST(ALaterStep, FindsEachPodWhereTheEarlierOneLeftIt) {
  Scene scene(kThreeNodes + managed("r", "large", "c") + pod_on("m", "x") + pod_on("r", "w", "1", kAvoidsX));
  const auto then_to = [&](const Step& first, const std::string& node) {
    return scene.faults({first, scene.step({"r"}, {{"w", node}})});
  };
  EXPECT_EQ(then_to(scene.step({"m"}, {{"x", "o"}}), "n"), "");
  EXPECT_EQ(then_to(scene.step({"m"}, {{"x", "o"}}), "o"), "AntiAffinityViolated");
  EXPECT_EQ(then_to(scene.step({"m"}, {{"x", "new"}}, scene.replacement({"small"})), "n"), "AntiAffinityViolated");
  scene.weigh_nothing("x");
  EXPECT_EQ(then_to(scene.emptying({"m"}, {{"x", ""}}), "n"), "");
  scene.own("x", "DaemonSet");
  EXPECT_EQ(then_to(scene.emptying({"m"}), "n"), "");
}

TEST(ALaterStep, FindsTheRoomAndPodsThatAnEarlierOneAdded) {
  Scene scene(kThreeNodes + pod_on("m", "x", "2") + pod_on("n", "y", "3"));
  const Step first = scene.step({"m"}, {{"x", "o"}});
  EXPECT_EQ(scene.faults({first, scene.step({"n"}, {{"y", "o"}})}), "InsufficientResources");
  EXPECT_EQ(scene.faults({first, scene.emptying({"o"})}), "WrongMethod");
  EXPECT_EQ(scene.faults({first, scene.step({"o"}, {})}), "PodMissing");
}

TEST(AMovedPod, IsRunningAndSoCanBlockItsNewNode) {
  Scene scene(kThreeNodes + kXAndY);
  scene.own("x", "StatefulSet");
  scene.pod("x").meta.deleting = true;
  scene.pod("x").status.phase = Phase::Failed;
  scene.budget("db", "x");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "o"}}), "");
  EXPECT_EQ(scene.block_of("o", /*at_the_end=*/true), "PodDisruptionBudget by PodDisruptionBudget/default/db");
}

TEST(AReplacement, HasItsPoolsAnnotationAndACopyOfEachDaemon) {
  Scene scene(kThreeNodes + kXAndY + workload("DaemonSet", "d", 0, "0", ""));
  const Step first = scene.step({"m"}, {{"x", "new"}}, scene.replacement({"small"}));
  scene.pool().disruption.budgets = {{.nodes = 1, .is_percentage = false}};
  EXPECT_EQ(scene.faults({first, scene.step({"#0"}, {{"x", "o"}})}), "");
  EXPECT_EQ(
      scene.faults({first, scene.step({"#0"}, {{"x", "o"}}), scene.step({"n"}, {{"y", "new"}}, first.replacement)}),
      "InvalidReference");
  EXPECT_EQ(scene.faults({first}), "");
  scene.budget("agents", "d");
  EXPECT_EQ(scene.block_of("#0", true), "PodDisruptionBudget by PodDisruptionBudget/default/agents");
  Shared<PodTemplate>& daemon = scene.problem.daemon_sets[0].shape;
  daemon = daemon.edited([](PodTemplate& shape) { shape.do_not_disrupt = true; });
  EXPECT_EQ(scene.block_of("#0", true), "PodDoNotDisrupt by Pod/default/d:p-0");
  scene.pool().do_not_disrupt = true;
  EXPECT_EQ(scene.block_of("#0", true), "NodeDoNotDisrupt by Node/p-0");
}

// Daemons of two kinds can share a name, and so can their copies.
TEST(AReplacement, IsBlockedForTheFirstOfTwoDaemonsOfOneName) {
  Scene scene(kThreeNodes + kXAndY + workload("DaemonSet", "d", 0, "0", "") + workload("DaemonSet", "e", 0, "0", ""));
  scene.problem.daemon_sets[1].meta.name = "d";
  scene.budget("of-first", "d");
  scene.budget("of-second", "e");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "new"}}, scene.replacement({"small"})), "");
  EXPECT_EQ(scene.block_of("#0", true), "PodDisruptionBudget by PodDisruptionBudget/default/of-first");
}

TEST(AReplacement, MustSuitItsPods) {
  Scene scene(kThreeNodes + kXAndY);
  scene.pool().taints = {{"dedicated"}};
  EXPECT_EQ(scene.faults({"m"}, {{"x", "new"}}, scene.replacement({"small"})), "UntoleratedTaint");
}

TEST(AReplacement, TakesNoNameOfTheInput) {
  Scene scene(kThreeNodes + kXAndY);
  const Step step = scene.step({"m"}, {{"x", "new"}}, scene.replacement({"small"}));
  scene.claim("o").meta.name = "p-0";
  EXPECT_EQ(scene.faults({step}), "InvalidReference");
  std::swap(scene.problem.node_claims.back().meta.name, scene.problem.nodes.back().meta.name);
  EXPECT_EQ(scene.faults({step}), "InvalidReference");
}

TEST(AReplacement, HasTheCapacityOfTheRemovedNodesBackUnderItsLimits) {
  Scene scene(kThreeNodes + kXAndY + pod_on("o", "z"));
  const Step first = scene.step({"m"}, {{"x", "new"}}, scene.replacement({"small"}));
  scene.pool().limits["cpu"] = Quantity::from_units(9);
  EXPECT_EQ(scene.faults({first}), "LimitsExceeded");
  scene.pool().limits["cpu"] = Quantity::from_units(10);
  EXPECT_EQ(scene.faults({first, scene.step({"n"}, {{"y", "new"}}, scene.replacement({"small"}, {"on-demand"}, 0, 1))}),
            "");
  scene.sell("huge", {offer(CapacityType::OnDemand, 1)});
  EXPECT_EQ(scene.faults({first, scene.step({"n"}, {{"y", "new"}}, scene.replacement({"huge"}, {"on-demand"}, 0, 1))}),
            "LimitsExceeded");
  scene.pool().limits["cpu"] = Quantity::from_units(13);
  EXPECT_EQ(scene.faults({first, scene.step({"n"}, {{"y", "new"}}, scene.replacement({"huge"}, {"on-demand"}, 0, 1))}),
            "LimitsExceeded");
}

TEST(ADomain, StopsHoldingDownTheFloorWhenItsLastNodeGoes) {
  const std::string spreads = spread(kZone, "x", 1);
  Scene scene(kThreeNodes + managed("r", "large", "c") + managed("s", "large", "c") + pod_on("m", "x1") +
              pod_on("o", "x2") + pod_on("r", "x3", "1", spreads));
  const Step step = scene.step({"r"}, {{"x3", "n"}});
  EXPECT_EQ(scene.faults({step}), "SpreadViolated");
  EXPECT_EQ(scene.faults({scene.emptying({"s"}), step}), "");
  scene.edit("x3", [](PodTemplate& shape) { shape.spec.spread[0].min_domains = 3; });
  EXPECT_EQ(scene.faults({scene.emptying({"s"}), step}), "SpreadViolated");
}

TEST(ADomain, OfAPoolHoldsDownTheFloorWithNoNode) {
  Scene scene(kThreeNodes + pod_on("m", "x1") + pod_on("o", "x2", "1", spread(kZone, "x", 1)));
  EXPECT_EQ(scene.faults({"o"}, {{"x2", "n"}}), "SpreadViolated");
}

TEST(APod, MayHaveFollowedAPendingOneOntoANodeThatWasDiscarded) {
  Scene scene(kThreeNodes + named_pool("q") + pod_on("m", "x", "1", required("podAffinity", kZone, "w")) +
              pod_on("", "w") + pod_on("n", "y1") + pod_on("m", "y2", "1", spread(kZone, "y", 1)));
  const Scene::Moves moves{{"x", "n"}, {"y2", "n"}};
  const std::string both = "AffinityViolated SpreadViolated";
  const auto list = [&](std::size_t types) {
    scene.pool().catalog = scene.pool().catalog.edited([&](Catalog& catalog) { catalog.resize(types); });
  };
  list(601);
  scene.pool().requirements = {{"size", Operator::Exists}, {kZone, Operator::Exists}};
  EXPECT_EQ(scene.faults({"m"}, moves), both);
  scene.pool().requirements[0].min_values = 1;
  EXPECT_EQ(scene.faults({"m"}, moves), "");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}}), "PodMissing");
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}, {"y2", "n"}, {"w", "o"}}), both);
  scene.result.settings.min_values_policy = MinValuesPolicy::BestEffort;
  EXPECT_EQ(scene.faults({"m"}, moves), both);
  scene.result.settings.min_values_policy = MinValuesPolicy::Strict;
  list(600);
  EXPECT_EQ(scene.faults({"m"}, moves), both);
}

}  // namespace
}  // namespace podfit::check

// Where the edges of the prices, spot rules and scores lie.
#include <gtest/gtest.h>

#include "check/consolidate/scene_test.hpp"

namespace podfit::check {
namespace {

using enum CapacityType;

const std::string kTwoLarge = managed("m", "large") + managed("n", "large") + pod_on("m", "x") + pod_on("n", "y");
const Scene::Moves kXToNew{{"x", "new"}};
const Scene::Moves kBothToNew{{"x", "new"}, {"y", "new"}};

Scene two_large_nodes() { return Scene(kSizes + pool() + kTwoLarge); }

TEST(EachTypeOfAReplacement, CostsLessAtItsWorst) {
  Scene scene = two_large_nodes();
  const auto faults = [&](const Scene::Names& types) { return scene.faults({"m"}, kXToNew, scene.replacement(types)); };
  EXPECT_EQ(faults({"small"}), "");
  EXPECT_EQ(faults({"small", "large"}), "NotCheaper");
  std::vector offerings{offer(OnDemand, 1), offer(OnDemand, 4, "b"), offer(OnDemand, 3.9, "c"), offer(Spot, 9)};
  scene.sell("small", offerings);
  EXPECT_EQ(faults({"small"}), "NotCheaper");
  offerings[1].available = false;
  scene.sell("small", offerings);
  EXPECT_EQ(faults({"small"}), "");
}

TEST(AReplacement, IsPricedByItsReservationsButMustLaunchForLess) {
  Scene scene = two_large_nodes();
  scene.sell("small", {offer(Reserved, 1), offer(OnDemand, 4)});
  EXPECT_EQ(scene.faults({"m"}, kXToNew, scene.replacement({"small"}, {"on-demand", "reserved"}, 0)), "");
  EXPECT_EQ(scene.faults({"m"}, kXToNew, scene.replacement({"small"}, {"on-demand", "reserved"}, 1)), "NotCheaper");
}

TEST(AReplacement, IsForcedOntoSpotAfterItsTypesArePriced) {
  Scene scene = two_large_nodes();
  const auto faults = [&](const Scene::Names& types, std::optional<std::uint32_t> launch = 0) {
    return scene.faults({"m"}, kXToNew, scene.replacement(types, {"spot"}, launch));
  };
  EXPECT_EQ(faults({"small"}, std::nullopt), "");
  EXPECT_EQ(faults({}, std::nullopt), "NotCheaper");
  scene.sell("huge", {offer(Spot, 3), offer(OnDemand, 8), offer(Reserved, 5)});
  EXPECT_EQ(faults({"huge", "small"}), "");
  EXPECT_EQ(faults({"huge", "small"}, std::nullopt), "InvalidLaunch");
  EXPECT_EQ(scene.faults({"m"}, kXToNew, scene.replacement({"huge"}, {"on-demand", "spot"})), "SpotRuleBroken");
  EXPECT_EQ(scene.faults({"m", "n"}, kBothToNew, scene.replacement({"huge", "small"}, {"spot"})), "NotCheaper");
  scene.sell("huge", {offer(Spot, 5), offer(OnDemand, 3)});
  EXPECT_EQ(faults({"huge"}), "NotCheaper");
  scene.sell("huge", {offer(Spot, 5), offer(Reserved, 3)});
  EXPECT_EQ(faults({"huge"}), "");
  scene.sell("small", {offer(OnDemand, 3), offer(Reserved, 5)});
  EXPECT_EQ(faults({"small"}, std::nullopt), "");
  scene.sell("small", {offer(OnDemand, 2)});

  scene.pool().requirements = {{std::string(label::kCapacityType), Operator::In, {"reserved", "spot"}}};
  EXPECT_EQ(faults({"huge"}), "NotCheaper");
  EXPECT_EQ(faults({"small"}, std::nullopt), "IncompatibleInstanceType NotCheaper");
}

TEST(AReplacementOfSeveralNodes, CostsLessThanKeepingOneOfAListedType) {
  Scene scene = two_large_nodes();
  const auto faults = [&](const Scene::Names& types, const std::string& capacity_type) {
    return scene.faults({"m", "n"}, kBothToNew, scene.replacement(types, {capacity_type}));
  };
  EXPECT_EQ(faults({"small"}, "on-demand"), "");
  EXPECT_EQ(faults({"small", "large"}, "on-demand"), "NotCheaper");
  scene.sell("huge", {offer(Spot, 4)});
  scene.sell("large", {offer(Spot, 3), offer(OnDemand, 4), offer(OnDemand, 5, "b"), offer(OnDemand, 1, "c")});
  scene.node("n").labels[label::kZone] = "b";
  EXPECT_EQ(faults({"large"}, "spot"), "");
  EXPECT_EQ(faults({"huge"}, "spot"), "");
  EXPECT_EQ(faults({"large", "huge"}, "spot"), "NotCheaper");
  // With no offering of its own, a type costs nothing to keep.
  scene.node("n").labels[label::kInstanceType] = "huge";
  scene.sell("huge", {offer(Spot, 0.5)});
  EXPECT_EQ(faults({"large", "huge"}, "spot"), "NotCheaper");
  EXPECT_EQ(faults({"huge"}, "spot"), "NotCheaper");
}

TEST(ThePriceOfSeveralNodes, IsSummedByRank) {
  Scene scene(kSizes + pool() + kTwoLarge + managed("o", "large", "c") + pod_on("o", "z", "0") + pod_on("o", "w", "0"));
  scene.node("n").labels[label::kZone] = "b";
  scene.sell("large", {offer(OnDemand, 0.1), offer(OnDemand, 0.2, "b"), offer(OnDemand, 0.3, "c")});
  scene.sell("small", {offer(OnDemand, 0.6)});
  const auto faults = [&] {
    return scene.faults({"m", "n", "o"}, {{"x", "new"}, {"y", "new"}, {"z", "new"}, {"w", "new"}},
                        scene.replacement({"small"}));
  };
  EXPECT_EQ(faults(), "NotCheaper");  // 0.2 + 0.3 + 0.1 is 0.6
  scene.edit("z", [](PodTemplate& shape) { shape.deletion_cost = INT32_MAX; });
  EXPECT_EQ(faults(), "");  // 0.2 + 0.1 + 0.3 is a little more
}

// Two spot nodes, and the names of 17 cheaper types.
Scene two_spot_nodes(Scene::Names& names) {
  std::string types;
  for (int i = 0; i < 17; ++i) types += type(names.emplace_back("t" + std::to_string(i)), 2);
  Scene scene(kSizes + types + pool() + kTwoLarge);
  for (const std::string& name : names) scene.sell(name, {offer(Spot, 1), offer(OnDemand, 2)});
  scene.sell("large", {offer(Spot, 3), offer(OnDemand, 4)});
  for (const char* node : {"m", "n"}) scene.node(node).labels[label::kCapacityType] = "spot";
  return scene;
}

TEST(SpotForSpot, TakesTheSettingAndNothingButSpot) {
  Scene::Names names;
  Scene scene = two_spot_nodes(names);
  const auto faults = [&](const Scene::Names& capacity_types, const Scene::Names& types = {"t0"}) {
    return scene.faults({"m", "n"}, kBothToNew,
                        scene.replacement(types, capacity_types, capacity_types[0] == "on-demand"));
  };
  EXPECT_EQ(faults({"spot"}), "SpotRuleBroken");
  EXPECT_EQ(faults({"on-demand"}), "");
  scene.result.settings.spot_to_spot = true;
  EXPECT_EQ(faults({"spot"}), "");
  EXPECT_EQ(faults({"reserved", "spot"}), "SpotRuleBroken");
  EXPECT_EQ(faults({"spot"}, {"t0", "small"}), "NotCheaper");
  // A type that is labelled on-demand is listed while the node's capacity type is open, and then cannot launch.
  scene.pool().catalog =
      scene.pool().catalog.edited([](Catalog& catalog) { catalog.back().labels[label::kCapacityType] = "on-demand"; });
  EXPECT_EQ(scene.faults({"m", "n"}, kBothToNew, scene.replacement({"t16"}, {"spot"}, std::nullopt)), "");
  scene.result.settings.spot_to_spot = false;
  scene.node("n").labels[label::kCapacityType] = "on-demand";
  EXPECT_EQ(faults({"spot"}), "");
}

TEST(SpotForOneSpotNode, HasFifteenTypesOrAsManyAsMinValuesNeeds) {
  Scene::Names names;
  Scene scene = two_spot_nodes(names);
  scene.result.settings.spot_to_spot = true;
  const auto faults = [&](int types) {
    return scene.faults({"m"}, kXToNew, scene.replacement({names.begin(), names.begin() + types}, {"spot"}));
  };
  EXPECT_EQ(faults(14), "SpotRuleBroken");
  EXPECT_EQ(faults(15), "");
  EXPECT_EQ(faults(16), "SpotRuleBroken");
  scene.pool().requirements = {{"size", Operator::Exists, {}, 16}};
  EXPECT_EQ(faults(15), "MinValuesUnmet");
  EXPECT_EQ(faults(16), "");
  EXPECT_EQ(faults(17), "SpotRuleBroken");
  scene.max_types = 3;
  EXPECT_EQ(faults(3), "");
}

TEST(ABalancedPool, WantsAScoreOfAHalf) {
  Scene scene = two_large_nodes();
  scene.pool().disruption.policy = ConsolidationPolicy::Balanced;
  const auto faults = [&] { return scene.faults({"m"}, kXToNew, scene.replacement({"small"})); };
  scene.sell("small", {offer(OnDemand, 3), offer(OnDemand, 2, "b"), offer(Spot, 1)});
  EXPECT_EQ(faults(), "");
  scene.sell("small", {offer(OnDemand, 2.01), offer(Spot, 1)});
  EXPECT_EQ(faults(), "ScoreTooLow");
  scene.sell("huge", {offer(Spot, 3)});
  NewNode unpriced = scene.replacement({"huge", "small"}, {"spot"});
  scene.sell("small", {offer(OnDemand, 3)});
  EXPECT_EQ(scene.faults({"m"}, kXToNew, unpriced), "ScoreTooLow");
  unpriced.instance_types = scene.replacement({"small", "huge"}).instance_types;
  EXPECT_EQ(scene.faults({"m"}, kXToNew, unpriced), "");
}

TEST(AScore, WeighsThePoolsPartAgainstTheWholePool) {
  Scene scene(kSizes + pool() + named_pool("q") + kTwoLarge + managed("o", "huge", "a", "q") + pod_on("o", "z") +
              pod_on("n", "d") + pod_on("n", "e") + pod_on("n", "f") + managed("r", "huge", "a", "q"));
  scene.pool().disruption.policy = ConsolidationPolicy::Balanced;
  scene.own("d", "DaemonSet");
  scene.own("e", "Node");
  scene.pod("f").status.phase = Phase::Failed;
  scene.edit("x", [](PodTemplate& shape) { shape.deletion_cost = INT32_MAX; });
  scene.sell("small", {offer(OnDemand, 3)});
  const auto score = [&](const Scene::Names& removed, const Scene::Moves& moves) {
    EXPECT_EQ(scene.faults(removed, moves, scene.replacement({"small"})), "ScoreTooLow");
    return scene.findings("in step").at(0).message.substr(21, 5);
  };
  EXPECT_EQ(score({"m"}, kXToNew), "0.148");                          // 1/8 over 11/13
  EXPECT_EQ(score({"m", "o"}, {{"x", "new"}, {"z", "r"}}), "0.443");  // a third of 9, so 3/8 over 11/13
  scene.node("n").do_not_disrupt = true;
  EXPECT_EQ(score({"m"}, kXToNew), "0.159");  // the mirror pod counts too: 1/8 over 11/14

  // A pod that has left a deleting node counts only where it went.
  scene.claim("n").meta.deleting = true;
  scene.faults({scene.step({"o"}, {{"z", "r"}, {"y", "r"}}), scene.step({"m"}, kXToNew, scene.replacement({"small"}))});
  EXPECT_EQ(texts_of(scene.findings("in step")),
            "ScoreTooLow NodePool/p: in step 2: it scores 0.148, and Balanced asks for 0.5\n");

  // One that has finished never counted.
  const Findings with_a_running_pod = scene.findings("in step");
  scene.own("y", "StatefulSet");
  scene.pod("y").meta.deleting = true;
  scene.pod("y").status.phase = Phase::Failed;
  EXPECT_EQ(scene.findings("in step"), with_a_running_pod);
}

TEST(APoolsPrice, IsThatOfItsNodeClaimsOrElseOfItsEvictableNodes) {
  Scene scene(kSizes + pool() + kTwoLarge);
  scene.pool().disruption.policy = ConsolidationPolicy::Balanced;
  scene.sell("small", {offer(OnDemand, 3.5)});
  const auto score = [&] {
    EXPECT_EQ(scene.faults({"m"}, kXToNew, scene.replacement({"small"})), "ScoreTooLow");
    return scene.findings("in step").at(0).message.substr(21, 5);
  };
  scene.problem.node_claims.push_back({{"unlaunched"}, scene.claim("n").labels});
  EXPECT_EQ(score(), "0.083");  // 0.5 of 12, over a half
  scene.claim("n").labels = {};
  EXPECT_EQ(score(), "0.125");  // of 8
  scene.claim("m").labels = scene.problem.node_claims.back().labels = {};
  scene.node("n").do_not_disrupt = true;
  EXPECT_EQ(score(), "0.250");  // of 4
}

TEST(APoolsPrice, IsSummedFromTheCheapestUnlaunchedNodeClaimUp) {
  Scene scene = two_large_nodes();
  scene.pool().disruption.policy = ConsolidationPolicy::Balanced;
  scene.sell("large",
             {offer(OnDemand, 0.15), offer(OnDemand, 0.1, "b"), offer(OnDemand, 0.2, "c"), offer(OnDemand, 0.3, "d")});
  Labels labels = scene.claim("m").labels;
  scene.claim("m").labels = scene.claim("n").labels = {};
  for (const char* zone : {"d", "c", "b"}) {
    labels[label::kZone] = zone;
    scene.problem.node_claims.push_back({{zone}, labels});
  }
  // 0.3 + 0.2 + 0.1 is 0.6, which would give a score of exactly a half. 0.1 + 0.2 + 0.3 is a little more.
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}}), "ScoreTooLow");
}

TEST(AScore, AddsUpTheNodesOfEachPoolHoweverCheapTheyAre) {
  Scene scene(kSizes + pool() + named_pool("q") + kTwoLarge + managed("o", "large", "a", "q") + pod_on("o", "z", "0"));
  scene.pool().disruption.policy = ConsolidationPolicy::Balanced;
  scene.sell("large", {offer(OnDemand, 0.25)});
  scene.sell("small", {offer(OnDemand, 0.45)});
  scene.claim("m").labels = scene.claim("n").labels = {};
  scene.faults({"m", "n", "o"}, {{"x", "new"}, {"y", "new"}, {"z", "new"}}, scene.replacement({"small"}));
  // Two thirds of 0.3, in a pool of 0.5 that loses all its pods.
  EXPECT_EQ(texts_of(scene.findings("in step")),
            "ScoreTooLow NodePool/p: in step 1: it scores 0.400, and Balanced asks for 0.5\n");
}

TEST(AScore, IsAskedOnlyOfThePoolsThatLoseANode) {
  Scene scene(kSizes + named_pool("idle") + pool() + kTwoLarge + managed("another", "large", "a", "idle"));
  for (NodePool& each : scene.problem.pools) each.disruption.policy = ConsolidationPolicy::Balanced;
  scene.node("another").labels[label::kZone] = "unpriced";
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}}), "");
  scene.node("m").labels[label::kZone] = "unpriced";
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}}), "ScoreTooLow");
}

TEST(AScore, IsZeroInAPoolThatCostsNothingAndIsNotAskedOfEmptyNodes) {
  Scene scene(kSizes + pool() + kTwoLarge + managed("o", "large"));
  scene.pool().disruption.policy = ConsolidationPolicy::Balanced;
  scene.sell("large", {offer(OnDemand, 0), offer(OnDemand, 1, "b")});
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}}), "ScoreTooLow");
  EXPECT_EQ(scene.faults({scene.emptying({"o"})}), "");
  scene.node("n").labels[label::kZone] = "b";
  EXPECT_EQ(scene.faults({"m"}, {{"x", "n"}}), "ScoreTooLow");
}

TEST(AReservation, RunsOutWithLaunchesAndComesBackWithItsNodes) {
  Scene scene(kSizes + pool() + kTwoLarge + managed("o", "large"));
  const auto into_it = [&](const std::string& node, const std::string& pod, std::uint32_t number) {
    return scene.step({node}, {{pod, "new"}}, scene.replacement({"small"}, {"reserved"}, 0, number));
  };
  const std::string unavailable = "IncompatibleInstanceType InvalidLaunch NotCheaper";
  const Step first = into_it("m", "x", 0);
  const Step second = into_it("n", "y", 1);
  scene.sell("small", {offer(Reserved, 1, "a", 2)});
  EXPECT_EQ(scene.faults({first, second}), "");
  for (const int stock : {1, 0}) {
    scene.sell("small", {offer(Reserved, 1, "a", stock)});
    EXPECT_EQ(scene.faults({first}), "");
    EXPECT_EQ(scene.faults({first, second}), unavailable);
    EXPECT_EQ(scene.faults({first, scene.step({"#0"}, {{"x", "o"}}), second}), "");
  }
}

TEST(AReservation, HasNoBearingOnOtherOfferings) {
  Scene scene(kSizes + pool() + kTwoLarge + managed("o", "large"));
  Offering unavailable = offer(OnDemand, 1);
  unavailable.available = false;
  scene.sell("small", {unavailable});
  scene.node("o").labels[label::kReservationId] = "";
  EXPECT_EQ(scene.faults({scene.emptying({"o"}), scene.step({"m"}, kXToNew, scene.replacement({"small"}))}),
            "IncompatibleInstanceType InvalidLaunch NotCheaper");
}

TEST(AReservation, TakesItsZoneOutOfASpreadWhenItRunsOut) {
  const std::string spreads = spread(kZone, "x", 1) + "nodeSelector: {karpenter.sh/capacity-type: on-demand}";
  Scene scene(kSizes + pool() + managed("m", "large") + managed("n", "large", "b") + managed("o", "large") +
              managed("r", "large") + pod_on("m", "x1") + pod_on("n", "x2") + pod_on("o", "x3", "1", spreads) +
              pod_on("r", "y"));
  // Zone c has only the reservation, and the node that enters it is one that the spread does not count.
  const Step entering = scene.step({"r"}, {{"y", "new"}}, scene.replacement({"small"}, {"reserved"}));
  const Step crowding = scene.step({"o"}, {{"x3", "m"}});
  // This has the domains looked up before the reservation is entered.
  scene.result.verdicts = {{scene.ref("o"), VerdictReason::Underutilized, "", 4, crowding}};
  scene.sell("small", {offer(Reserved, 1, "c", 2)});
  EXPECT_EQ(scene.faults({entering, crowding}), "SpreadViolated");
  scene.sell("small", {offer(Reserved, 1, "c", 1)});
  EXPECT_EQ(scene.faults({entering, crowding}), "");
}

}  // namespace
}  // namespace podfit::check

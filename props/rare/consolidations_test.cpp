// Consolidations of small running clusters, and of a few large ones.
#include <array>

#include "props/rare/running_cluster_test.hpp"

namespace podfit::props {
namespace {

// One step on a pool with a node at each price. The nodes are n0, n1 and so on, and each has a pod that may go
// anywhere.
gen::Scenario with_running_nodes(const std::vector<double>& prices) {
  RunningCluster cluster;
  cluster.scenario.plan_settings.max_steps = 1;
  for (const double price : prices) {
    const std::string name = "n" + std::to_string(cluster.all.nodes.size());
    cluster.add_node(name, {.pool = "pool", .price = price, .pods = 200});
    add_pod(cluster.scenario, pod_of(0), name);
  }
  return cluster.scenario;
}

// The prices put n0 so near the least score that one more pod on the blocked node lets it go.
TEST(RareConsolidations, AFinishedPodOfABlockedNodeHasNoWeight) {
  for (const Phase phase : {Phase::Running, Phase::Succeeded}) {
    gen::Scenario scenario = with_running_nodes({1, 3.5});
    Snapshot& all = scenario.snapshot;
    all.pools[0].disruption.policy = ConsolidationPolicy::Balanced;
    const Metadata leaving{
        .name = "db-0", .ns = "default", .deleting = true, .owners = {{"apps/v1", "StatefulSet", "db"}}};
    all.pods.push_back({leaving, all.pods[1].shape, "n1", {.phase = phase}});
    all.pods[1].shape = all.pods[1].shape.edited([](PodTemplate& shape) { shape.do_not_disrupt = true; });
    EXPECT_EQ(agreed_consolidation(scenario).steps.size(), phase == Phase::Running ? 1U : 0U);
  }
}

// Random clusters are too full for so many nodes to go at once.
TEST(RareConsolidations, OneStepRemovesAtMost101Nodes) {
  const gen::Scenario scenario = with_running_nodes(std::vector<double>(105, 1));
  EXPECT_EQ(agreed_consolidation(scenario).steps.at(0).removed.size(), 101U);
}

TEST(RareConsolidations, APercentageOfNodesIsRoundedUp) {
  gen::Scenario scenario = with_running_nodes(std::vector<double>(3, 1));
  for (const auto& [percent, nodes] : {std::pair{0, 0U}, {1, 1}, {33, 1}, {34, 2}, {66, 2}, {67, 3}, {100, 3}}) {
    scenario.snapshot.pools[0].disruption.budgets = {{.nodes = percent}};
    EXPECT_EQ(agreed_consolidation(scenario).allowances.at(0).underutilized, nodes) << percent;
  }
}

TEST(RareConsolidations, TheSmallestPricesStillRank) {
  gen::Scenario scenario = with_running_nodes({1e-310, 2e-310});
  scenario.snapshot.pools[0].disruption.budgets = {{.nodes = 1, .is_percentage = false}};
  EXPECT_EQ(agreed_consolidation(scenario).steps.at(0).removed, (std::vector<NodeRef>{{NodeRef::Kind::Node, 1}}));
}

// In decimals n0 scores just the least that passes, so the rounding of the pool's price decides.
TEST(RareConsolidations, UnlaunchedClaimsAreSummedCheapestFirst) {
  gen::Scenario scenario = with_running_nodes({0.3, 0.1, 0.5, 0.2, 0.1});
  Snapshot& all = scenario.snapshot;
  all.pools[0].disruption.policy = ConsolidationPolicy::Balanced;
  all.nodes.resize(2);
  all.pods.resize(2);
  for (NodeClaim& claim : std::span(all.node_claims).subspan(2)) claim.provider_id.clear();
  EXPECT_EQ(agreed_consolidation(scenario).verdicts.at(0).reason, VerdictReason::Underutilized);
}

TEST(RareConsolidations, SpotReplacesSpotWithFifteenTypes) {
  for (const std::size_t cheaper : {14U, 15U, 16U}) {
    gen::Scenario scenario = with_running_nodes({2});
    Snapshot& all = scenario.snapshot;
    scenario.plan_settings.spot_to_spot = true;
    all.pools[0].requirements.clear();
    all.nodes[0].labels[label::kCapacityType] = "spot";
    all.instance_types.resize(1 + cheaper, InstanceType(all.instance_types[0]));
    for (std::size_t i = 0; i <= cheaper; ++i) {
      all.instance_types[i].name = "n" + std::to_string(i);
      all.instance_types[i].offerings =
          std::vector<Offering>{{.zone = "zone", .capacity_type = CapacityType::Spot, .price = i == 0 ? 2.0 : 1.0}};
    }
    const std::optional<NewNode> replacement = agreed_consolidation(scenario).verdicts.at(0).command.replacement;
    EXPECT_EQ(replacement ? replacement->instance_types->size() : 0, cheaper < 15 ? 0U : 15U);
  }
}

TEST(RareConsolidations, APoolThatNeverConsolidatesHasNoWaitingNodes) {
  RunningCluster cluster;
  cluster.add_node("n0", {.pool = "a"});
  cluster.add_node("n1", {.pool = "never", .welcomes = {"p"}});
  cluster.add_pod("p", "n0");
  cluster.pool("never").disruption.consolidate_after_seconds.reset();
  cluster.all.node_claims.back().last_pod_event = cluster.scenario.plan_settings.now = Instant{1000};
  EXPECT_EQ(agreed_consolidation(cluster.scenario).verdicts.at(0).reason, VerdictReason::Underutilized);
}

// With nothing saved, the node of the Balanced pool scores 0, and stays.
TEST(RareConsolidations, FreeNodesOfTwoPoolsSaveNothing) {
  RunningCluster cluster;
  cluster.add_node("n0", {.pool = "balanced", .price = 0});
  cluster.add_node("n1", {.pool = "plain", .price = 0});
  cluster.add_node("n2", {.pool = "balanced", .welcomes = {"p", "q"}});
  cluster.node("n2").do_not_disrupt = true;
  cluster.pool("balanced").disruption.policy = ConsolidationPolicy::Balanced;
  cluster.add_pod("p", "n0");
  cluster.add_pod("q", "n1");
  EXPECT_EQ(cluster.removals(), RunningCluster::Names{"n1"});
}

// The first step leaves the pod w pending. In the second it joins the replacement.
TEST(RareConsolidations, APendingPodOfADiscardedNodeStaysPending) {
  RunningCluster cluster;
  cluster.add_discarding_pool("wide", {"w"});
  cluster.add_type("cheap", 0.1);
  cluster.add_node("n0", {.pool = "a"});
  cluster.add_node("n1", {.pool = "b"});
  cluster.add_node("n2", {.welcomes = {"e"}});
  cluster.add_node("stuck", {.pool = "c", .price = 9});
  cluster.pool("b").labels = RunningCluster::welcoming({"p", "w"});
  cluster.add_pod("w", "");
  cluster.add_pod("e", "n0");
  cluster.add_pod("p", "n1");
  cluster.add_pod("unwelcome", "stuck");
  const Consolidation result = agreed_consolidation(cluster.scenario);
  ASSERT_EQ(result.steps.size(), 2U);
  EXPECT_EQ(result.steps[0].moves, (std::vector<Move>{{1, NodeRef{NodeRef::Kind::Node, 2}}}));
  EXPECT_EQ(result.steps[1].moves, (std::vector<Move>{{2, kReplacement}, {0, kReplacement}}));
}

// The pool is over its limit until both of its nodes go, and `other` ranks between them.
TEST(RareConsolidations, ANodeThatCannotGoAloneMayLaterGoWithAnother) {
  RunningCluster cluster;
  cluster.add_type("cheap", 0.1);
  cluster.add_node("kept", {.pool = "a", .price = 3});
  cluster.add_node("other", {.pool = "b", .price = 2});
  cluster.add_node("partner", {.pool = "a", .price = 1});
  cluster.add_node("aside", {.welcomes = {"e"}});
  cluster.pool("a").limits = {{"nodes", Quantity::from_units(1)}};
  cluster.pool("a").labels = RunningCluster::welcoming({"p", "q"});
  cluster.add_pod("p", "kept");
  cluster.add_pod("e", "other");
  cluster.add_pod("q", "partner");
  EXPECT_EQ(cluster.removals(), (RunningCluster::Names{"other", "kept+partner"}));
}

// Nodes are searched 64 at a time. These are at the ends of a word, or have the same place in two.
TEST(RareConsolidations, APodMovesToTheOnlyNodeWithRoomWhereverThatIs) {
  constexpr std::array<std::array<std::uint32_t, 3>, 7> kCases{
      {{64, 63, 0}, {64, 0, 63}, {65, 0, 64}, {130, 5, 64}, {130, 69, 5}, {130, 1, 129}, {4100, 1, 4097}}};
  for (const auto& [count, from, to] : kCases) {
    RunningCluster cluster;
    const auto name = [](std::uint32_t node) {
      return "n" + std::to_string(10000 + node);
    };  // sorts as the number does
    for (std::uint32_t i = 0; i < count; ++i) {
      cluster.add_node(name(i), {.pool = i == from ? "pool" : "", .pods = i == from || i == to ? 1 : 0});
    }
    add_pod(cluster.scenario, pod_of(0), name(from));
    const Consolidation result = agreed_consolidation(cluster.scenario);
    ASSERT_EQ(result.steps.size(), 1U) << from << " to " << to;
    EXPECT_EQ(result.steps[0].moves.at(0).to, NodeRef(NodeRef::Kind::Node, to));
  }
}

}  // namespace
}  // namespace podfit::props

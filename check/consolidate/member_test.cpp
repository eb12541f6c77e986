// What the checker works out in full: blocks, prices and allowances.
#include <gtest/gtest.h>

#include "check/consolidate/scene_test.hpp"

namespace podfit::check {
namespace {

Scene one_node() { return Scene(kSizes + pool() + managed("m", "large") + pod_on("m", "y") + pod_on("m", "x")); }

void annotate(PodTemplate& shape) { shape.do_not_disrupt = true; }

TEST(ABlockedNode, HasTheFirstReasonThatApplies) {
  Scene scene = one_node();
  EXPECT_EQ(scene.block_of("m"), "");
  scene.make_wait("m");
  EXPECT_EQ(scene.block_of("m"), "ConsolidateAfter by NodeClaim/m-claim");
  scene.pool().disruption.policy = ConsolidationPolicy::WhenEmpty;
  EXPECT_EQ(scene.block_of("m"), "PolicyWhenEmpty by NodePool/p");
  scene.pool().disruption.consolidate_after_seconds.reset();
  EXPECT_EQ(scene.block_of("m"), "ConsolidationDisabled by NodePool/p");
  scene.node("m").labels.erase(label::kZone);
  EXPECT_EQ(scene.block_of("m"), "MissingLabel by Node/m");
  scene.node("m").labels[label::kZone] = "a";
  scene.node("m").labels.erase(label::kCapacityType);
  EXPECT_EQ(scene.block_of("m"), "MissingLabel by Node/m");
  scene.node("m").labels[label::kInstanceType] = "retired";
  EXPECT_EQ(scene.block_of("m"), "UnknownInstanceType by Node/m");
  scene.pool().is_static = true;
  EXPECT_EQ(scene.block_of("m"), "StaticPool by NodePool/p");
  scene.budget("db", "x");
  EXPECT_EQ(scene.block_of("m"), "PodDisruptionBudget by PodDisruptionBudget/default/db");
  scene.edit("y", annotate);
  EXPECT_EQ(scene.block_of("m"), "PodDoNotDisrupt by Pod/default/y");
  scene.pool().catalog = Shared(Catalog());
  EXPECT_EQ(scene.block_of("m"), "NoNodePool by Node/m");
  scene.problem.pools.clear();
  EXPECT_EQ(scene.block_of("m"), "NoNodePool by Node/m");
  scene.claim("m").do_not_disrupt = true;
  EXPECT_EQ(scene.block_of("m"), "NoNodePool by Node/m");
  scene.node("m").labels.erase(label::kRegistered);
  EXPECT_EQ(scene.block_of("m"), "NodeDoNotDisrupt by NodeClaim/m-claim");
  scene.node("m").labels[label::kRegistered] = "true";
  scene.node("m").do_not_disrupt = true;
  EXPECT_EQ(scene.block_of("m"), "NodeDoNotDisrupt by Node/m");
  scene.claim("m").meta.deleting = true;
  EXPECT_EQ(scene.block_of("m"), "Deleting by NodeClaim/m-claim");
  scene.node("m").labels.erase(label::kInitialized);
  EXPECT_EQ(scene.block_of("m"), "NotInitialized by NodeClaim/m-claim");
  scene.problem.node_claims.clear();
  EXPECT_EQ(scene.block_of("m"), "Unmanaged by Node/m");
}

TEST(AnEmptyNode, NeedsNoTypeOrLabelsAndMayHoldPodsThatWeighNothing) {
  Scene scene = one_node();
  scene.weigh_nothing("x");
  EXPECT_EQ(scene.block_of("m"), "");
  scene.edit("y", [](PodTemplate& shape) { shape.spec.priority = 1 - (1 << 25); });
  EXPECT_EQ(scene.block_of("m"), "");
  scene.edit("y", [](PodTemplate& shape) { shape.deletion_cost = -3; });
  EXPECT_EQ(scene.block_of("m"), "");
  scene.edit("y", [](PodTemplate& shape) { shape.deletion_cost = -4; });
  EXPECT_EQ(scene.block_of("m"), "empty");
  scene.edit("y", [](PodTemplate& shape) { shape.deletion_cost = INT32_MIN; });
  scene.node("m").labels.erase(label::kZone);
  scene.node("m").labels[label::kInstanceType] = "retired";
  scene.pool().disruption.policy = ConsolidationPolicy::WhenEmpty;
  EXPECT_EQ(scene.block_of("m"), "empty");
}

TEST(AnEmptyNode, HasNoMovablePod) {
  Scene scene = one_node();
  scene.own("x", "DaemonSet");
  scene.pod("y").meta.deleting = true;
  EXPECT_EQ(scene.block_of("m"), "empty");
  scene.own("y", "StatefulSet");
  EXPECT_EQ(scene.block_of("m"), "");
}

TEST(AnEmptyNode, MayHoldAWeightlessPodWithNoPriority) {
  Scene scene = one_node();
  for (const char* name : {"x", "y"}) {
    scene.weigh_nothing(name);
    scene.edit(name, [](PodTemplate& shape) { shape.spec.priority.reset(); });
  }
  EXPECT_EQ(scene.block_of("m"), "empty");
}

TEST(ThePodAtFault, IsTheFirstRunningOneByNamespaceAndName) {
  Scene scene = one_node();
  for (const char* name : {"x", "y"}) scene.edit(name, annotate);
  EXPECT_EQ(scene.block_of("m"), "PodDoNotDisrupt by Pod/default/x");
  scene.pod("y").meta.ns = "before";
  EXPECT_EQ(scene.block_of("m"), "PodDoNotDisrupt by Pod/before/y");
  scene.pod("y").meta.deleting = true;
  EXPECT_EQ(scene.block_of("m"), "PodDoNotDisrupt by Pod/default/x");
  scene.pod("x").status.phase = Phase::Failed;
  EXPECT_EQ(scene.block_of("m"), "empty");
}

TEST(ADisruptionBudget, GuardsAPodIfItAllowsNothingOrIsNotAlone) {
  const std::string guarded = "PodDisruptionBudget by PodDisruptionBudget/default/";
  Scene scene = one_node();
  scene.budget("second", "x").disruptions_allowed = 1;
  EXPECT_EQ(scene.block_of("m"), "");
  scene.budget("other", "y").always_allow_unhealthy = true;
  EXPECT_EQ(scene.block_of("m"), guarded + "other");
  scene.budget("first", "x").disruptions_allowed = 1;
  EXPECT_EQ(scene.block_of("m"), guarded + "first");
  scene.own("x", "DaemonSet");
  EXPECT_EQ(scene.block_of("m"), guarded + "first");
  scene.own("x", "Node");
  EXPECT_EQ(scene.block_of("m"), guarded + "other");
  scene.pod("y").status.not_ready = true;
  EXPECT_EQ(scene.block_of("m"), "");
}

TEST(ANode, WaitsFromItsLastPodEventOrElseFromItsStart) {
  const std::string waits = "ConsolidateAfter by NodeClaim/m-claim";
  Scene scene = one_node();
  scene.make_wait("m");
  EXPECT_EQ(scene.block_of("m", /*at_the_end=*/true), "");
  scene.claim("m").initialized_at = Instant{1001};
  scene.claim("m").last_pod_event = Instant{940};
  EXPECT_EQ(scene.block_of("m"), "");
  scene.claim("m").last_pod_event.reset();
  EXPECT_EQ(scene.block_of("m"), waits);
  scene.pool().disruption.consolidate_after_seconds = 0;
  EXPECT_EQ(scene.block_of("m"), "");
  scene.pool().disruption.consolidate_after_seconds = 1;
  EXPECT_EQ(scene.block_of("m"), waits);
  scene.result.settings.now.reset();
  EXPECT_EQ(scene.block_of("m"), "");
  scene.claim("m").conditions = {{"Initialized", "Unknown"}};
  EXPECT_EQ(scene.block_of("m", /*at_the_end=*/true), waits);
}

TEST(ANodesPrice, IsTheLowestForItsZoneAndCapacityType) {
  Scene scene = one_node();
  const auto cost = [&] { return scene.findings("the hourly cost before").at(0).message; };
  scene.result.hourly_cost_before = 9;
  std::vector offerings{offer(CapacityType::OnDemand, 5), offer(CapacityType::OnDemand, 3),
                        offer(CapacityType::OnDemand, 4), offer(CapacityType::OnDemand, 2, "b"),
                        offer(CapacityType::Spot, 1)};
  offerings[1].available = false;
  std::ranges::reverse(offerings);
  scene.sell("large", offerings);
  EXPECT_EQ(cost(), "the hourly cost before is 3, not 9");
  scene.node("m").labels[label::kZone] = "c";
  EXPECT_EQ(cost(), "the hourly cost before is 0, not 9");
}

TEST(AnAllowance, IsTheLeastBudgetLessTheNodesThatAreDown) {
  Scene scene(kSizes + pool() + named_pool("q") + managed("m", "small") + managed("n", "small") +
              managed("o", "small") + managed("other", "small", "a", "q"));
  const auto allowed = [&] { return scene.findings("its budgets allow").at(0).message.substr(18); };
  std::vector<NodeBudget>& budgets = scene.pool().disruption.budgets;
  EXPECT_EQ(allowed(), "unlimited empty and unlimited underutilized nodes");
  budgets = {{.nodes = 67, .for_empty = false}};
  EXPECT_EQ(allowed(), "unlimited empty and 3 underutilized nodes");
  budgets = {{.nodes = 66, .for_underutilized = false}, {.nodes = 100}, {.nodes = 5, .is_percentage = false}};
  EXPECT_EQ(allowed(), "2 empty and 3 underutilized nodes");
  scene.claim("m").meta.deleting = true;
  EXPECT_EQ(allowed(), "1 empty and 2 underutilized nodes");
  scene.node("n").ready = scene.node("o").ready = false;
  EXPECT_EQ(allowed(), "0 empty and 0 underutilized nodes");
  budgets = {{.nodes = 5, .is_percentage = false}};
  scene.claim("m").conditions = {{"InstanceTerminating", "True"}};
  scene.node("n").labels.erase(label::kInitialized);
  EXPECT_EQ(allowed(), "4 empty and 4 underutilized nodes");
}

}  // namespace
}  // namespace podfit::check

#include "props/rare/agreed_test.hpp"

namespace podfit::props {
namespace {

using gen::Command;

// One step on a pool with a node at each price. Node n0 has the pod n0, and so on.
gen::Scenario with_running_nodes(const std::vector<double>& prices) {
  gen::Scenario scenario{Command::Consolidate, {}, {.max_steps = 1}};
  Snapshot& all = scenario.snapshot;
  const ResourceList capacity{{"pods", Quantity::from_units(200)}};
  all.pools = {{.meta = {"pool"}, .disruption = {.budgets = {}}}};
  for (const double price : prices) {
    const std::string name = "n" + std::to_string(all.nodes.size());
    const Labels labels{{std::string(label::kNodePool), "pool"},   {std::string(label::kInstanceType), name},
                        {std::string(label::kZone), "zone"},       {std::string(label::kCapacityType), "on-demand"},
                        {std::string(label::kRegistered), "true"}, {std::string(label::kInitialized), "true"}};
    all.instance_types.push_back({.name = name, .capacity = capacity, .offerings = {{.zone = "zone", .price = price}}});
    all.nodes.push_back({.meta = {name}, .labels = labels, .provider_id = name, .ready = true, .capacity = capacity});
    all.node_claims.push_back({.meta = {name}, .labels = labels, .provider_id = name});
    all.pods.push_back({{name, "default"}, Shared(PodTemplate{.spec = {.containers = {{"main"}}}}), name});
  }
  return scenario;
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

}  // namespace
}  // namespace podfit::props

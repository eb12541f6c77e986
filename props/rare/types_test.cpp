// Plans that depend on the size and shape of a catalogue.
#include "props/rare/agreed_test.hpp"

namespace podfit::props {
namespace {

InstanceType type_with_cpus(const std::string& name, int cpus, double price) {
  return {.name = name,
          .capacity = ResourceList{{"cpu", Quantity::from_units(cpus)}, {"pods", Quantity::from_units(10)}},
          .offerings = {{.zone = "zone", .price = price}}};
}

PodTemplate asking_for_cpus(int cpus) {
  return {.spec = {.containers = {{"main", {{"cpu", Quantity::from_units(cpus)}}}}}};
}

// One pool and one pod. Type i is named ti, and each is larger and dearer than the one before.
gen::Scenario with_rising_types(int count, PodTemplate pod) {
  gen::Scenario scenario;
  for (int i = 0; i < count; ++i) {
    scenario.snapshot.instance_types.push_back(type_with_cpus("t" + std::to_string(i), i + 1, i));
  }
  scenario.snapshot.pools = {{.meta = {"pool"}}};
  scenario.snapshot.pods = {{{"pod", "default"}, Shared(std::move(pod))}};
  return scenario;
}

TEST(RareTypes, ANodeListsAllButTheOneThatItsPodExcludes) {
  constexpr int kTypes = 130;
  for (const TypeIndex excluded : {0, 1, 63, 64, 65, 127, 128, 129}) {
    const Requirement not_it{std::string(label::kInstanceType), Operator::NotIn, {"t" + std::to_string(excluded)}};
    PodTemplate pod = asking_for_cpus(1);
    pod.spec.required_node_terms = {{NodeSelectorTerm{{not_it}}}};
    std::vector<TypeIndex> others;
    for (TypeIndex type = 0; type < kTypes; ++type) {
      if (type != excluded) others.push_back(type);
    }
    EXPECT_EQ(*agreed_plan(with_rising_types(kTypes, pod)).new_nodes.at(0).instance_types, others);
  }
}

TEST(RareTypes, MinValuesAreCountedAmongThe600Cheapest) {
  for (const int min_values : {600, 601}) {
    gen::Scenario scenario = with_rising_types(601, asking_for_cpus(1));
    scenario.snapshot.pools[0].requirements = {{std::string(label::kInstanceType), Operator::Exists, {}, min_values}};
    const Plan plan = agreed_plan(scenario);
    const NewNode& node = (min_values == 600 ? plan.new_nodes : plan.discarded_nodes).at(0);
    EXPECT_EQ(node.instance_types->size(), 600U);
    EXPECT_EQ(node.instance_types->back(), 599U);
  }
}

TEST(RareTypes, SeveralInARowMayHaveNoOfferings) {
  PodTemplate pod = asking_for_cpus(1);
  pod.spec.node_selector[label::kZone] = "zone";
  gen::Scenario scenario = with_rising_types(5, pod);
  for (const int type : {1, 2, 3}) scenario.snapshot.instance_types[type].offerings.edit().clear();
  EXPECT_EQ(*agreed_plan(scenario).new_nodes.at(0).instance_types, (std::vector<TypeIndex>{0, 4}));
}

TEST(RareTypes, APoolWithFewFollowsOneThatNeedsMany) {
  gen::Scenario scenario = with_rising_types(5, asking_for_cpus(1));
  Snapshot& all = scenario.snapshot;
  all.pools[0].requirements = {{std::string(label::kInstanceType), Operator::Exists, {}, 5}};
  all.pools.push_back({.meta = {"other"}, .catalog = Shared(Catalog{type_with_cpus("only", 1, 1)})});
  const PodSpec elsewhere{.containers = {{"main"}}, .node_selector = {{std::string(label::kNodePool), "other"}}};
  all.pods.push_back({{"second", "default"}, Shared(PodTemplate{.spec = elsewhere})});
  const Plan plan = agreed_plan(scenario);
  ASSERT_EQ(plan.new_nodes.size(), 2U);
  EXPECT_EQ(plan.new_nodes[0].instance_types->size(), 5U);
  EXPECT_EQ(plan.new_nodes[1].instance_types->size(), 1U);
}

// Both types have the cpu for a second pod. One lacks the room for it, and the other alone does not meet minValues.
TEST(RareTypes, AFullNodeWaitsOnlyForTheResourceThatSomeLack) {
  gen::Scenario scenario = with_rising_types(0, asking_for_cpus(1));
  Snapshot& all = scenario.snapshot;
  all.instance_types = {type_with_cpus("roomy", 8, 1), type_with_cpus("single", 4, 1)};
  all.instance_types[1].capacity.edit()["pods"] = Quantity::from_units(1);
  all.pools[0].requirements = {{std::string(label::kInstanceType), Operator::Exists, {}, 2}};
  all.pods.push_back({{"second", "default"}, all.pods[0].shape});
  fast::Stats stats;
  EXPECT_EQ(fast::plan(agreed_problem(scenario), stats).new_nodes.size(), 2U);
  EXPECT_EQ(stats.hits.get("sleep"), 1U);
  EXPECT_EQ(stats.hits.get("sleep-on-several"), 0U);
}

// The open node of such a pool refuses a pod that selects the label, which only a displaced pod may do.
}  // namespace
}  // namespace podfit::props

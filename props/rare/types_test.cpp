// Plans that depend on the size and shape of a catalogue.
#include "props/rare/parts_test.hpp"

namespace podfit::props {
namespace {

TEST(RareTypes, ANodeListsAllButTheOneThatItsPodExcludes) {
  constexpr int kTypes = 130;
  for (const TypeIndex excluded : {0, 1, 63, 64, 65, 127, 128, 129}) {
    const Requirement not_it{std::string(label::kInstanceType), Operator::NotIn, {"t" + std::to_string(excluded)}};
    PodTemplate pod = pod_of(1000);
    pod.spec.required_node_terms = {{NodeSelectorTerm{{not_it}}}};
    gen::Scenario scenario = with_one_pool(kTypes);
    add_pod(scenario, pod);
    std::vector<TypeIndex> others;
    for (TypeIndex type = 0; type < kTypes; ++type) {
      if (type != excluded) others.push_back(type);
    }
    EXPECT_EQ(*agreed_plan(scenario).new_nodes.at(0).instance_types, others);
  }
}

TEST(RareTypes, MinValuesAreCountedAmongThe600Cheapest) {
  for (const int min_values : {600, 601}) {
    gen::Scenario scenario = with_one_pool(601);
    add_pod(scenario, pod_of(1000));
    scenario.snapshot.pools[0].requirements = {{std::string(label::kInstanceType), Operator::Exists, {}, min_values}};
    const Plan plan = agreed_plan(scenario);
    const NewNode& node = (min_values == 600 ? plan.new_nodes : plan.discarded_nodes).at(0);
    EXPECT_EQ(node.instance_types->size(), 600U);
    EXPECT_EQ(node.instance_types->back(), 599U);
  }
}

TEST(RareTypes, SeveralInARowMayHaveNoOfferings) {
  PodTemplate pod = pod_of(1000);
  pod.spec.node_selector[label::kZone] = "zone";
  gen::Scenario scenario = with_one_pool(5);
  add_pod(scenario, pod);
  for (const int type : {1, 2, 3}) scenario.snapshot.instance_types[type].offerings.edit().clear();
  EXPECT_EQ(*agreed_plan(scenario).new_nodes.at(0).instance_types, (std::vector<TypeIndex>{0, 4}));
}

TEST(RareTypes, OnePoolsMinValuesDoNotBindTheNext) {
  gen::Scenario scenario = with_one_pool(5);
  add_pod(scenario, pod_of(1000));
  Snapshot& all = scenario.snapshot;
  all.pools[0].requirements = {{std::string(label::kInstanceType), Operator::Exists, {}, 5}};
  all.pools.push_back({.meta = {"other"}, .catalog = Shared(Catalog{all.instance_types[0]})});
  PodTemplate elsewhere = pod_of(0);
  elsewhere.spec.node_selector[label::kNodePool] = "other";
  add_pod(scenario, elsewhere);
  const Plan plan = agreed_plan(scenario);
  ASSERT_EQ(plan.new_nodes.size(), 2U);
  EXPECT_EQ(plan.new_nodes[0].instance_types->size(), 5U);
  EXPECT_EQ(plan.new_nodes[1].instance_types->size(), 1U);
}

// Both types have the cpu for a second pod. One lacks the room for it, and the other alone does not meet minValues.
TEST(RareTypes, ASecondPodOpensANodeRatherThanBreakMinValues) {
  gen::Scenario scenario = with_one_pool(2);
  scenario.snapshot.instance_types[0].capacity.edit()["pods"] = Quantity::from_units(1);
  scenario.snapshot.pools[0].requirements = {{std::string(label::kInstanceType), Operator::Exists, {}, 2}};
  deploy(scenario, 2, pod_of(100));
  EXPECT_EQ(agreed_plan(scenario).new_nodes.size(), 2U);
}

}  // namespace
}  // namespace podfit::props

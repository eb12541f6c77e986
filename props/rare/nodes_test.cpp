// Results that depend on the search for a node, and the labels of a new one.
#include <rapidcheck.h>

#include "props/property.hpp"
#include "props/rare/parts_test.hpp"

namespace podfit::props {
namespace {

// A node refuses a pod that needs a custom key until another pod's NotIn defines it. Random scenarios seldom do that to
// a node far down the order, between two searches.
TEST(RareNodes, ANodeGainsAKeyBetweenSearches) {
  constexpr int kLoners = 8;
  for_all(300, [](gen::Choices& choices) {
    gen::Scenario scenario = with_one_pool();
    for (int i = 0; i < kLoners; ++i) add_pod(scenario, pod_of(600, std::to_string(i)));  // each opens a node
    if (choices.one_in(2)) scenario.snapshot.nodes = {{.meta = {"full"}}};
    for (int i = 0; i < 10; ++i) {
      const bool needs_key = choices.one_in(2);
      const Requirement key{
          choices.pick({"a", "b"}), needs_key ? Operator::In : Operator::NotIn, {needs_key ? "x" : "y"}};
      PodTemplate shape = pod_of(0);
      shape.spec.required_node_terms = {{NodeSelectorTerm{{key}}}};
      if (!needs_key) shape.spec.affinity.required = {{kHostKey, app_is(std::to_string(choices.below(kLoners)))}};
      add_pod(scenario, shape);
    }
    RC_ASSERT(gen::to_problem(scenario).has_value());
    if (const auto fault = judge::find_fault(scenario, fast::kEngine)) RC_FAIL(fault->detail);
  });
}

// Only the second node has the port free, and its second pod makes it the last in the order. `ref` would take seconds.
TEST(RareNodes, APortIsFreeOnOneOfThousandsOfOpenNodes) {
  gen::Scenario scenario = with_one_pool();
  const auto add = [&](int count, int millicores, const std::vector<ContainerPort>& ports) {
    PodTemplate shape = pod_of(millicores);
    shape.spec.containers[0].ports = ports;
    deploy(scenario, count, shape);
  };
  add(1, 990, {{80, 80}});            // opens the first node
  add(1, 700, {});                    // opens the second
  add(4200, 600, {{80, 80}});         // open one each
  add(1, 300, {});                    // joins the second
  add(1, 0, {{80, 80}, {443, 443}});  // unlike the others, so that its search starts afresh
  const Plan plan = fast::plan(gen::to_problem(scenario).value());
  EXPECT_EQ(plan.placements.back().node, NodeRef(NodeRef::Kind::New, 1));
}

TEST(RareNodes, TheNodeClassReplacesAPoolsLabel) {
  gen::Scenario scenario = with_one_pool();
  add_pod(scenario, pod_of(100));
  NodePool& pool = scenario.snapshot.pools.front();
  pool.node_class = {.group = "example.com", .kind = "Class", .name = "own"};
  pool.labels = {{"example.com/class", "other"}};
  const Plan plan = agreed_plan(scenario);
  EXPECT_EQ(plan.new_nodes.at(0).requirements->front().values, std::vector<std::string>{"own"});
}

}  // namespace
}  // namespace podfit::props

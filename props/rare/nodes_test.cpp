// Plans that depend on the search for a node.
#include <rapidcheck.h>

#include "props/property.hpp"
#include "props/rare/agreed_test.hpp"

namespace podfit::props {
namespace {

// A plan that opens a node for each of some loners, labelled with their number. The largest pods go first.
gen::Scenario with_loners(int count) {
  gen::Scenario scenario;
  const ResourceList capacity{{"cpu", Quantity::from_units(100)}, {"pods", Quantity::from_units(100)}};
  scenario.snapshot.instance_types = {{.name = "type", .capacity = capacity, .offerings = {{.zone = "zone"}}}};
  scenario.snapshot.pools = {{.meta = {"pool"}}};
  for (int i = 0; i < count; ++i) {
    PodTemplate loner{{{"loner", std::to_string(i)}}, {.containers = {{"main", {{"cpu", Quantity::from_units(60)}}}}}};
    scenario.snapshot.pods.push_back({{"loner-" + std::to_string(i), "default"}, Shared(std::move(loner))});
  }
  return scenario;
}

// A node refuses a pod that needs a custom key until another pod's NotIn defines it. Random scenarios seldom do that to
// a node far down the order, between two searches.
TEST(RarePlans, ANodeGainsAKeyBetweenSearches) {
  constexpr int kLoners = 8;
  for_all(300, [](gen::Choices& choices) {
    gen::Scenario scenario = with_loners(kLoners);
    if (choices.one_in(2)) scenario.snapshot.nodes = {{.meta = {"full"}}};
    for (int i = 0; i < 10; ++i) {
      const bool needs_key = choices.one_in(2);
      const Requirement key{
          choices.pick({"a", "b"}), needs_key ? Operator::In : Operator::NotIn, {needs_key ? "x" : "y"}};
      PodTemplate shape{.spec = {.containers = {{"main"}}, .required_node_terms = {{NodeSelectorTerm{{key}}}}}};
      const Labels host{{"loner", std::to_string(choices.below(kLoners))}};
      if (!needs_key) shape.spec.affinity.required = {{std::string(label::kHostname), LabelSelector{host}}};
      scenario.snapshot.pods.push_back({{"pod-" + std::to_string(i), "default"}, Shared(std::move(shape))});
    }
    RC_ASSERT(gen::to_problem(scenario).has_value());
    if (const auto fault = judge::find_fault(scenario, fast::kEngine)) RC_FAIL(fault->detail);
  });
}

TEST(RarePlans, TheNodeClassReplacesAPoolsLabel) {
  gen::Scenario scenario = with_loners(1);
  NodePool& pool = scenario.snapshot.pools.front();
  pool.node_class = {.group = "example.com", .kind = "Class", .name = "own"};
  pool.labels = {{"example.com/class", "other"}};
  const Plan plan = agreed_plan(scenario);
  EXPECT_EQ(plan.new_nodes.at(0).requirements->front().values, std::vector<std::string>{"own"});
}

}  // namespace
}  // namespace podfit::props

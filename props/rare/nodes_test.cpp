// Results that depend on the search for a node.
#include <rapidcheck.h>

#include <array>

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

// Only the second node has the port free, and its second pod makes it the last in the order. `ref` would take seconds.
TEST(RarePlans, APortIsFreeOnOneOfThousandsOfOpenNodes) {
  gen::Scenario scenario = with_loners(0);
  const auto add = [&](const std::string& name, int count, int cpus, const std::vector<ContainerPort>& ports) {
    const Container main{.name = "main", .requests = {{"cpu", Quantity::from_units(cpus)}}, .ports = ports};
    const Shared shape(PodTemplate{.spec = {.containers = {main}}});
    for (int i = 0; i < count; ++i) scenario.snapshot.pods.push_back({{name + std::to_string(i), "default"}, shape});
  };
  add("opens-the-first-", 1, 99, {{80, 80}});
  add("opens-the-second-", 1, 70, {});
  add("opens-another-", 4200, 60, {{80, 80}});
  add("joins-the-second-", 1, 30, {});
  add("last-", 1, 0, {{80, 80}, {443, 443}});  // unlike the others, so that its search starts afresh
  const Plan plan = fast::plan(gen::to_problem(scenario).value());
  EXPECT_EQ(plan.placements.back().node, NodeRef(NodeRef::Kind::New, 1));
}

TEST(RarePlans, TheNodeClassReplacesAPoolsLabel) {
  gen::Scenario scenario = with_loners(1);
  NodePool& pool = scenario.snapshot.pools.front();
  pool.node_class = {.group = "example.com", .kind = "Class", .name = "own"};
  pool.labels = {{"example.com/class", "other"}};
  const Plan plan = agreed_plan(scenario);
  EXPECT_EQ(plan.new_nodes.at(0).requirements->front().values, std::vector<std::string>{"own"});
}

// Node `from` is a pool's and has a pod, for which only node `to` has room. Names sort as the numbers do.
gen::Scenario with_one_vacancy(std::uint32_t count, std::uint32_t from, std::uint32_t to) {
  gen::Scenario scenario = with_loners(1);
  scenario.command = gen::Command::Consolidate;
  Snapshot& all = scenario.snapshot;
  all.pools[0].disruption.budgets = {};
  for (std::uint32_t i = 0; i < count; ++i) all.nodes.push_back({.meta = {"n" + std::to_string(10000 + i)}});
  all.nodes[to].allocatable = all.nodes[from].allocatable = *all.instance_types[0].capacity;
  Node& node = all.nodes[from];
  node.labels = {{std::string(label::kNodePool), "pool"},   {std::string(label::kInstanceType), "type"},
                 {std::string(label::kZone), "zone"},       {std::string(label::kCapacityType), "on-demand"},
                 {std::string(label::kRegistered), "true"}, {std::string(label::kInitialized), "true"}};
  node.provider_id = all.pods[0].node_name = node.meta.name;
  all.node_claims = {{.meta = node.meta, .labels = node.labels, .provider_id = node.provider_id}};
  return scenario;
}

// Nodes are searched 64 at a time. These are at the ends of a word, or have the same place in two.
TEST(RareConsolidations, APodMovesToTheOnlyNodeWithRoomWhereverThatIs) {
  constexpr std::array<std::array<std::uint32_t, 3>, 7> kCases{
      {{64, 63, 0}, {64, 0, 63}, {65, 0, 64}, {130, 5, 64}, {130, 69, 5}, {130, 1, 129}, {4100, 1, 4097}}};
  for (const auto& [count, from, to] : kCases) {
    const Consolidation result = agreed_consolidation(with_one_vacancy(count, from, to));
    ASSERT_EQ(result.steps.size(), 1U) << from << " to " << to;
    EXPECT_EQ(result.steps[0].moves.at(0).to, NodeRef(NodeRef::Kind::Node, to));
  }
}

}  // namespace
}  // namespace podfit::props

// The engines agree on whole results, and `check` accepts them.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <iostream>

#include "fast/fast.hpp"
#include "props/judge/judge.hpp"
#include "props/property.hpp"

namespace podfit::props {
namespace {

using gen::Command;
using gen::Size;

judge::Mix expect_agreement(Command command, Size size, int count) {
  judge::Mix mix;
  const std::string target = std::string(to_string(command)) + (size == Size::Large ? " --large" : "");
  for_all(count, [&](gen::Choices& choices) {
    gen::Scenario scenario = gen::draw_scenario(choices, command, size);
    if (command == Command::Estimate && choices.one_in(2)) scenario = gen::with_scale_ups(choices, std::move(scenario));
    if (const auto fault = judge::find_fault(scenario, mix)) {
      RC_FAIL(fault->kind + '\n' + fault->detail + "\nFor a corpus case, run: podfit-soak " + target +
              " --input CHOICES");
    }
  });
  std::cout << to_string(mix);
  return mix;
}

// Agreement means little unless the scenarios could go either way, and reach every reason and every shortcut.
void expect_a_telling_mix(const judge::Mix& mix, Reason first_reason, Reason last_reason) {
  for (auto i = static_cast<int>(first_reason); i <= static_cast<int>(last_reason); ++i) {
    const auto reason = static_cast<Reason>(i);
    EXPECT_TRUE(reason == Reason::NodeDiscarded || mix.outcomes.contains(to_string(reason))) << to_string(reason);
  }
  EXPECT_GT(mix.outcomes.get("placed all pods"), mix.scenarios / 8);
  EXPECT_GT(mix.outcomes.get("placed some pods"), mix.scenarios / 8);
  EXPECT_LT(mix.outcomes.get("refused as bad input"), mix.scenarios / 20);
}

void expect_every_shortcut(const judge::Mix& mix) {
  EXPECT_FALSE(mix.stats.hits.empty());
  for (const auto& [shortcut, hits] : mix.stats.hits) EXPECT_GT(hits, 0U) << shortcut << " never fired";
}

TEST(EnginesAgree, OnPlans) {
  const judge::Mix mix = expect_agreement(Command::Plan, Size::Any, 20'000);
  if (!HasFailure()) expect_a_telling_mix(mix, Reason::ExcludesNodePools, Reason::ReservationsExhausted);
}

TEST(EnginesAgree, OnLargePlans) {
  const judge::Mix mix = expect_agreement(Command::Plan, Size::Large, 1500);
  if (HasFailure()) return;
  expect_every_shortcut(mix);
  EXPECT_TRUE(mix.outcomes.contains(to_string(Reason::NodeDiscarded)));  // it takes over 600 types
}

TEST(EnginesAgree, OnEstimates) {
  const judge::Mix mix = expect_agreement(Command::Estimate, Size::Any, 15'000);
  if (HasFailure()) return;
  expect_a_telling_mix(mix, Reason::TemplateRejects, Reason::Expendable);
  for (const char* outcome : {"Settled", "Stalled", "RoundLimit", "live", "empty", "filled up a group",
                              "used a later zone", "chose by rank"}) {
    EXPECT_TRUE(mix.outcomes.contains(outcome)) << outcome;
  }
  EXPECT_GT(mix.outcomes.get("several scale-ups"), mix.scenarios / 20);
  EXPECT_GT(mix.outcomes.get("shared a scale-up"), mix.scenarios / 100);
}

TEST(EnginesAgree, OnLargeEstimates) {
  const judge::Mix mix = expect_agreement(Command::Estimate, Size::Large, 600);
  if (!HasFailure()) expect_every_shortcut(mix);
}

TEST(EnginesAgree, OnConsolidations) {
  const judge::Mix mix = expect_agreement(Command::Consolidate, Size::Any, 8000);
  if (HasFailure()) return;
  expect_every_shortcut(mix);
  for (int i = 0; i <= static_cast<int>(VerdictReason::Underutilized); ++i) {
    const std::string_view reason = to_string(static_cast<VerdictReason>(i));
    EXPECT_TRUE(mix.outcomes.contains(reason)) << reason;
  }
  for (const char* outcome :
       {"deleted empty nodes", "MultiNode", "SingleNode", "Settled", "StepLimit", "LaunchFails", "Cycle",
        "evicted a pod", "placed a pending pod", "took its first step after the waits"}) {
    EXPECT_TRUE(mix.outcomes.contains(outcome)) << outcome;
  }
  EXPECT_GT(mix.outcomes.get("took a step"), mix.scenarios / 3);
  EXPECT_GT(mix.outcomes.get("took no step"), mix.scenarios / 8);
  EXPECT_GT(mix.outcomes.get("used an earlier replacement"), mix.scenarios / 50);
  EXPECT_LT(mix.outcomes.get("refused as bad input"), mix.scenarios / 20);
}

TEST(EnginesAgree, OnLargeConsolidations) {
  const judge::Mix mix = expect_agreement(Command::Consolidate, Size::Large, 200);
  if (HasFailure()) return;
  EXPECT_TRUE(mix.outcomes.contains("over 64 existing nodes"));
  EXPECT_TRUE(mix.outcomes.contains("removed a replacement"));
}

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
TEST(EnginesAgree, OnAFinishedPodOfABlockedNodeInConsolidations) {
  for (const Phase phase : {Phase::Running, Phase::Succeeded}) {
    gen::Scenario scenario = with_running_nodes({1, 3.5});
    Snapshot& all = scenario.snapshot;
    all.pools[0].disruption.policy = ConsolidationPolicy::Balanced;
    const Metadata leaving{
        .name = "db-0", .ns = "default", .deleting = true, .owners = {{"apps/v1", "StatefulSet", "db"}}};
    all.pods.push_back({leaving, all.pods[1].shape, "n1", {.phase = phase}});
    all.pods[1].shape = all.pods[1].shape.edited([](PodTemplate& shape) { shape.do_not_disrupt = true; });
    const std::optional<judge::Fault> fault = judge::find_fault(scenario, fast::kEngine);
    EXPECT_FALSE(fault) << fault->detail;
    EXPECT_EQ(fast::consolidate(gen::to_problem(scenario).value()).steps.size(), phase == Phase::Running ? 1U : 0U);
  }
}

// Random clusters are too full for so many nodes to go at once.
TEST(EnginesAgree, OnTheMostNodesThatOneStepRemoves) {
  const gen::Scenario scenario = with_running_nodes(std::vector<double>(105, 1));
  const std::optional<judge::Fault> fault = judge::find_fault(scenario, fast::kEngine);
  EXPECT_FALSE(fault) << fault->detail;
  EXPECT_EQ(fast::consolidate(gen::to_problem(scenario).value()).steps.at(0).removed.size(), 101U);
}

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
TEST(EnginesAgree, OnKeysThatNodesGainInPlans) {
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

TEST(EnginesAgree, OnThePoolLabelsThatKarpenterReplacesInPlans) {
  gen::Scenario scenario = with_loners(1);
  NodePool& pool = scenario.snapshot.pools.front();
  pool.node_class = {.group = "example.com", .kind = "Class", .name = "own"};
  pool.labels = {{"example.com/class", "other"}};
  const std::optional<judge::Fault> fault = judge::find_fault(scenario, fast::kEngine);
  EXPECT_FALSE(fault) << fault->detail;
  const Plan plan = fast::plan(gen::to_problem(scenario).value());
  EXPECT_EQ(plan.new_nodes.at(0).requirements->front().values, std::vector<std::string>{"own"});
}

TEST(ATrialUndone, LeavesTheClusterAsItWas) {
  for (const Size size : {Size::Any, Size::Large}) {
    for_all(size == Size::Any ? 2000 : 50, [size](gen::Choices& choices) {
      const std::optional<Problem> problem = judge::problem_of(gen::draw_scenario(choices, Command::Consolidate, size));
      RC_PRE(problem.has_value());
      RC_ASSERT(fast::consolidate_and_verify(*problem) == fast::consolidate(*problem));
    });
  }
}

TEST(ARememberedRefusal, LapsesBeforeItsTrialWouldRunOtherwise) {
  for_all(3000, [](gen::Choices& choices) {
    const Problem problem = gen::to_problem(gen::draw_teams_scenario(choices)).value();
    RC_ASSERT(fast::consolidate_and_verify(problem) == ref::consolidate(problem));
  });
}

void expect_agreement_on_all(const std::function<gen::Scenario(gen::Choices&)>& draw) {
  judge::Mix mix;
  gen::ExhaustiveChoices choices;
  do {
    const auto fault = judge::find_fault(draw(choices), mix);
    ASSERT_FALSE(fault) << "cluster " << mix.scenarios << ": " << fault->kind << '\n' << fault->detail;
  } while (choices.advance());
  EXPECT_EQ(mix.scenarios, 4096U);
  EXPECT_FALSE(mix.outcomes.contains("refused as bad input"));
}

TEST(EnginesAgree, OnEveryTinyCluster) {
  for (const Command command : {Command::Plan, Command::Estimate})
    expect_agreement_on_all([&](gen::Choices& choices) { return gen::draw_tiny_scenario(choices, command); });
  expect_agreement_on_all(gen::draw_tiny_hosts_scenario);
}

}  // namespace
}  // namespace podfit::props

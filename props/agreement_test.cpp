// The engines agree on whole results, and `check` accepts them.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <iostream>

#include "fast/fast.hpp"
#include "props/judge/judge.hpp"
#include "props/property.hpp"
#include "ref/ref.hpp"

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

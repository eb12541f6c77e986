// What `savings` promises of its bound, its options and its split.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>

#include "app/advise/savings/bound.hpp"
#include "app/advise/savings/cover.hpp"
#include "app/advise/savings/split.hpp"
#include "fast/fast.hpp"
#include "input/manifests/write.hpp"
#include "input/outside_data_test.hpp"
#include "input/read.hpp"
#include "input/text/field.hpp"
#include "props/gen/scenario.hpp"
#include "props/property.hpp"

namespace podfit::props::saving {
namespace {

using advise::Action;
using results::Forecast;

constexpr double kRounding = 1e-6;

gen::Scenario draw_cluster(gen::Choices& choices) {
  gen::Scenario scenario = gen::draw_scenario(choices, choices.pick({gen::Command::Consolidate, gen::Command::Plan}));
  scenario.literal = choices.one_in(2);
  return scenario;
}

// Nothing for the rare draw that is refused as bad input.
std::optional<Forecast> settled(Snapshot read, const input::PrepareOptions& how, const PlanSettings& settings) {
  try {
    return results::forecast(input::prepare(std::move(read), how), {settings, true, how.literal}, fast::kEngine);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::optional<Forecast> settled(const gen::Scenario& scenario) {
  return settled(scenario.snapshot, {.literal = scenario.literal}, scenario.plan_settings);
}

// Those that have no node in the end.
std::set<PodId> homeless(const Forecast& forecast) {
  const std::vector<PodId> evicted = results::evicted_pods(forecast.settled->consolidation);
  std::set<PodId> pods(evicted.begin(), evicted.end());
  for (const Unplaced& unplaced : forecast.plan.unscheduled) pods.insert(unplaced.pod);
  for (const Unplaced& unplaced : forecast.plan.ignored) pods.insert(unplaced.pod);
  for (const Placement& placement : forecast.plan.placements) {
    if (placement.node.kind() == NodeRef::Kind::New && !forecast.plan.new_nodes[placement.node.index()].launch)
      pods.insert(placement.pod);
  }
  return pods;
}

TEST(Savings, TheCoverOfTwoNeedsCostsWhatItsBestVertexDoes) {
  for_all(500, [](gen::Choices& choices) {
    std::vector<double> prices;
    advise::Need a;
    advise::Need b;
    for (std::uint32_t i = choices.below(6) + 1; i > 0; --i) {
      prices.push_back((choices.below(100) + 1) / 10.0);
      a.push_back((choices.below(20) + 1) / 7.0);
      b.push_back((choices.below(20) + 1) / 7.0);
    }
    double best = HUGE_VAL;
    for (std::size_t i = 0; i < prices.size(); ++i) {
      best = std::min(best, prices[i] / std::min(a[i], b[i]));
      for (std::size_t j = 0; j < i; ++j) {
        const double determinant = (a[i] * b[j]) - (a[j] * b[i]);
        if (std::abs(determinant) < kRounding) continue;
        const double of_i = (b[j] - a[j]) / determinant;
        const double of_j = (a[i] - b[i]) / determinant;
        if (of_i >= 0 && of_j >= 0) best = std::min(best, (of_i * prices[i]) + (of_j * prices[j]));
      }
    }
    RC_ASSERT(std::abs(advise::least_cost(prices, {a, b}) - best) < kRounding);
  });
}

TEST(Savings, TheBoundIsBelowTheSettledFleetAndTheSplitSumsToTheBill) {
  std::size_t close = 0;
  for_all(600, [&](gen::Choices& choices) {
    const std::optional<Forecast> given = settled(draw_cluster(choices));
    if (!given) return;
    const advise::LowerBound bound = advise::lower_bound_of(*given->settled);
    RC_ASSERT(bound.cost <= given->final_hourly_cost());
    close += bound.fixed_nodes == 0 && bound.cost > given->final_hourly_cost() / 2 ? 1 : 0;

    const advise::CostSplit split = advise::split_cost(*given->settled);
    double sum = split.daemons + split.reserved + split.idle;
    for (const auto& [name, cost] : split.namespaces) sum += cost;
    RC_ASSERT(std::abs(sum - given->summary.total_hourly_cost) < kRounding);
  });
  EXPECT_GT(close, 20U);
}

// Other weights, settings and shortages lead Karpenter to other fleets that are valid for the same pools.
gen::Scenario steered(gen::Choices& choices, gen::Scenario scenario) {
  for (NodePool& pool : scenario.snapshot.pools) {
    pool.weight = static_cast<std::int32_t>(choices.below(3));
    if (choices.one_in(2)) pool.limits = {};
    if (!choices.one_in(3)) continue;
    const InstanceType& type = choices.pick(scenario.snapshot.instance_types);
    pool.requirements.push_back({std::string(label::kInstanceType), Operator::NotIn, {type.name}});
  }
  PlanSettings& settings = scenario.plan_settings;
  settings.preference_policy = choices.pick({PreferencePolicy::Ignore, PreferencePolicy::Respect});
  settings.spot_to_spot = choices.one_in(2);
  settings.max_steps = choices.one_in(3) ? std::optional(0U) : std::nullopt;  // with none, it is the plan
  return scenario;
}

TEST(Savings, TheBoundIsBelowEveryOtherFleetOfThePoolsThatHoldsThePods) {
  std::size_t others = 0;
  for_all(400, [&](gen::Choices& choices) {
    const gen::Scenario scenario = draw_cluster(choices);
    const std::optional<Forecast> given = scenario.snapshot.instance_types.empty() ? std::nullopt : settled(scenario);
    if (!given) return;
    const advise::LowerBound bound = advise::lower_bound_of(*given->settled);
    for (int i = 0; i < 4 && bound.fixed_nodes == 0 && bound.cost > 0; ++i) {
      const std::optional<Forecast> other = settled(steered(choices, scenario));
      if (!other || !std::ranges::includes(homeless(*given), homeless(*other)) ||
          advise::lower_bound_of(*other->settled).fixed_nodes > 0)
        continue;
      RC_ASSERT(bound.cost <= other->final_hourly_cost());
      others += other->final_hourly_cost() != given->final_hourly_cost() ? 1 : 0;
    }
  });
  EXPECT_GT(others, 20U);
}

template <class Write>
Snapshot through_yaml(Write write, std::vector<CustomObject>* originals = nullptr) {
  std::stringstream text;
  input::Emitter out(text, input::Syntax::Yaml);
  write(out);
  return input::read_files({"-"}, {.standard_input = &text, .originals = originals});
}

// What `plan --settle` gives, with or without the outcome's manifests and flags.
Forecast as_advised(const advise::SavingsInput& asked, const advise::Outcome& outcome, bool with_edits) {
  input::PrepareOptions how = asked.how;
  PlanSettings settings = asked.options.settings;
  const auto has_flag = [&](std::string_view flag) {
    return with_edits && std::ranges::count(outcome.flags, flag) > 0;
  };
  how.what_ifs.repack = outcome.compared == advise::Comparison::Afresh || has_flag("--repack");
  if (has_flag("--spot-to-spot")) settings.spot_to_spot = true;
  if (has_flag("--preference-policy")) settings.preference_policy = PreferencePolicy::Ignore;
  if (with_edits && !outcome.objects.empty()) {
    how.applied = through_yaml([&](input::Emitter& out) {
      for (const Field& manifest : outcome.objects) input::write_field(out, manifest);
    });
  }
  return settled(asked.read, how, settings).value();
}

// The generator seldom holds a pool to on-demand and amd64, or has replicas that would rather keep apart, as
// most real clusters do.
void add_things_to_save(gen::Choices& choices, Snapshot& snapshot) {
  for (Workload& workload : snapshot.workloads) {
    if (!choices.one_in(3)) continue;
    workload.groups[0].shape = workload.groups[0].shape.edited([](PodTemplate& shape) {
      shape.spec.anti_affinity.preferred.push_back(
          {.term = {std::string(label::kHostname), LabelSelector{shape.labels}}});
    });
  }
  for (InstanceType& type : snapshot.instance_types) {
    if (type.labels.empty() && type.label_choices.empty()) type.labels[label::kArch] = choices.pick({"amd64", "arm64"});
  }
  for (NodePool& pool : snapshot.pools) {
    if (choices.one_in(3))
      pool.requirements.push_back({std::string(label::kCapacityType), Operator::In, {"on-demand"}});
    if (choices.one_in(3)) pool.requirements.push_back({std::string(label::kArch), Operator::In, {"amd64"}});
  }
}

TEST(Savings, EachOptionAppliedCostsWhatItSaysAndStrandsNoPod) {
  std::map<Action, std::size_t> offered;
  for_all(500, [&](gen::Choices& choices) {
    gen::Scenario scenario = draw_cluster(choices);
    add_things_to_save(choices, scenario.snapshot);
    scenario.plan_settings.spot_to_spot = false;
    advise::SavingsInput asked{.how = {.literal = scenario.literal},
                               .options = {scenario.plan_settings, true, scenario.literal}};
    if (!gen::to_problem(scenario)) return;
    asked.read =
        through_yaml([&](input::Emitter& out) { input::write_manifests(scenario.snapshot, out); }, &asked.originals);
    const std::optional<Forecast> given = settled(asked.read, asked.how, scenario.plan_settings);
    if (!given) return;
    asked.prepared = input::prepare(asked.read, asked.how);
    const advise::Savings savings = advise::find_savings(asked, *given, fast::kEngine);

    const auto holds = [&](const advise::Outcome& outcome) {
      const Forecast without = as_advised(asked, outcome, false);
      const Forecast with = as_advised(asked, outcome, true);
      RC_ASSERT(without.final_hourly_cost() == outcome.cost_without);
      RC_ASSERT(with.final_hourly_cost() == outcome.cost_with);
      RC_ASSERT(homeless(with).size() <= homeless(without).size());
    };
    for (const advise::SavingsOption& option : savings.options) {
      holds(option);
      RC_ASSERT(option.cost_with < option.cost_without && option.worst_saving <= option.mean_saving);
      ++offered[option.action];
    }
    holds(savings.together);
    RC_ASSERT(std::ranges::is_sorted(savings.options, std::greater{}, &advise::SavingsOption::mean_saving));
  });
  for (const Action action : {Action::Unblock, Action::SpotToSpot, Action::IgnorePreferences, Action::DropPreference,
                              Action::AllowSpot, Action::AllowArm64, Action::WidenPool, Action::Repack})
    EXPECT_GT(offered[action], 0U) << to_string(action);
}

// The figures are those of a separate program with a solver of its own.
TEST(Savings, TheBoundIsCloseToKnownFigures) {
  const std::string data = input::outside_data("data/");
  if (!std::filesystem::exists(data + "loads")) GTEST_SKIP() << "there is no " << data << "loads";
  for (const auto& [load, known] : {std::pair{"startup", 2.09}, {"java", 42.92}, {"weighted", 43.48}}) {
    const Snapshot read = input::read_files({data + "loads/" + load + ".json", data + "aws-us-east-1.json"});
    EXPECT_NEAR(advise::lower_bound_of(*settled(read, {}, {}).value().settled).cost, known, known * 0.02) << load;
  }
}

}  // namespace
}  // namespace podfit::props::saving

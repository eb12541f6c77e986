#include "props/gen/scenario.hpp"

#include "input/edits/overlays.hpp"
#include "input/edits/static_pools.hpp"
#include "input/known_clouds.hpp"
#include "input/problem/make_problem.hpp"
#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

PlanSettings draw_plan_settings(Draw& draw) {
  PlanSettings settings;
  if (draw.one_in(8)) settings.preference_policy = PreferencePolicy::Ignore;
  if (draw.uses(Feature::MinValues)) settings.min_values_policy = MinValuesPolicy::BestEffort;
  if (draw.uses(Feature::Draining)) settings.now = kNow;
  if (draw.one_in(6)) settings.max_rounds = draw.between(1, 3);
  return settings;
}

// Each pass of `ref` may try every node against every node, so a large cluster gets only a few.
void draw_consolidation_settings(Draw& draw, Scenario& scenario) {
  PlanSettings& settings = scenario.plan_settings;
  if (draw.has(Feature::Waiting) && !draw.one_in(8)) settings.now = kNow;
  settings.spot_to_spot = draw.has(Feature::Spot) && !draw.one_in(3);
  if (draw.one_in(12) || draw.scale().nodes > 40) settings.max_steps = draw.pick({2, 1, 3, 6, 0});
  scenario.plan_first = draw.uses(Feature::PendingPods, 3);
  if (!scenario.plan_first) settings.max_rounds = 0;
}

EstimateSettings draw_estimate_settings(Draw& draw) {
  EstimateSettings settings;
  settings.prefilter = !draw.one_in(3);
  if (draw.uses(Feature::Limits, 3)) settings.max_nodes_per_scaleup = draw.pick({2, 1, 3, 0, 5, -1});
  if (draw.uses(Feature::Limits, 4)) settings.max_nodes_total = draw.scale().nodes + draw.between(-1, 4);
  if (draw.one_in(2)) {
    settings.expanders.resize(draw.between(1, 2));
    for (Expander& expander : settings.expanders) {
      expander = draw.pick({Expander::LeastWaste, Expander::LeastNodes, Expander::MostPods, Expander::Random});
    }
    if (settings.expanders.front() == settings.expanders.back()) settings.expanders.resize(1);
  }
  return settings;
}

}  // namespace

std::string_view to_string(Command command) {
  if (command == Command::Plan) return "plan";
  return command == Command::Estimate ? "estimate" : "consolidate";
}

Scenario draw_scenario(Choices& choices, Command command, Size size) {
  if (size == Size::Themed && command == Command::Estimate && choices.one_in(6)) return draw_twins_scenario(choices);
  Draw draw(choices, command, size);
  // In place of half of the clusters that would have three pools anyway.
  if (draw.consolidating() && size == Size::Any && draw.scale().pools == 3 && draw.one_in(2)) {
    return draw_teams_scenario(choices);
  }
  Scenario scenario{command};
  Snapshot& snapshot = scenario.snapshot;
  snapshot.instance_types = draw_catalog(draw);
  if (command != Command::Estimate) {
    scenario.plan_settings = draw_plan_settings(draw);
    add_pools(draw, snapshot);
  } else {
    scenario.estimate_settings = draw_estimate_settings(draw);
    add_node_groups(draw, snapshot);
  }
  add_nodes(draw, snapshot);
  add_pods(draw, snapshot);
  add_storage(draw, snapshot);
  if (command == Command::Consolidate) {
    add_disruption_rules(draw, snapshot);
    draw_consolidation_settings(draw, scenario);
  }
  return scenario;
}

std::optional<Problem> to_problem(Scenario scenario) {
  try {
    if (!scenario.literal) {
      const input::Cloud& cloud = input::cloud_of(scenario.snapshot);
      scenario.snapshot =
          input::assume_static_nodes(input::assume_overlays(std::move(scenario.snapshot), cloud), cloud);
    }
    return scenario.command != Command::Estimate
               ? input::make_problem(std::move(scenario.snapshot), scenario.plan_settings)
               : input::make_problem(std::move(scenario.snapshot), scenario.estimate_settings);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Problem unshared(const Problem& problem) {
  Problem result = problem;
  result.pods.clear();
  for (const PodSet& set : problem.pods) {
    for (std::uint32_t i = 0; i < set.count; ++i) {
      PodSet& pod = result.pods.emplace_back(set);
      pod.shape = Shared(*set.shape);
      pod.first += i;
      pod.first_ordinal += i;
      pod.count = 1;
    }
  }
  for (NodePool& pool : result.pools) pool.catalog = Shared(*pool.catalog);
  return result;
}

}  // namespace podfit::gen

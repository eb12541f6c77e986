#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "fast/fast.hpp"
#include "fuzz/case_file.hpp"
#include "fuzz/guard_target.hpp"

namespace podfit::fuzz {
namespace {

template <gen::Command kCommand>
gen::Scenario draw(gen::Choices& choices, gen::Size size) {
  gen::Scenario scenario = gen::draw_scenario(choices, kCommand, size);
  if (scenario.estimate_settings.settle) return scenario;
  if (kCommand == gen::Command::Estimate && choices.one_in(2)) return gen::with_scale_ups(choices, std::move(scenario));
  return choices.one_in(8) ? gen::with_overlays_and_static_pools(choices, std::move(scenario)) : scenario;
}

std::optional<Fault> find_canary(const gen::Scenario& scenario, judge::Mix& /*mix*/) {
  return judge::find_fault(scenario, Engine{plan_with_misplaced_pod, fast::estimate});
}

constexpr std::array kTargets{
    ScenarioTarget{"plan", draw<gen::Command::Plan>, judge::find_fault, write_case},
    ScenarioTarget{"estimate", draw<gen::Command::Estimate>, judge::find_fault, write_case},
    ScenarioTarget{"consolidate", draw<gen::Command::Consolidate>, judge::find_fault, write_case},
    ScenarioTarget{"guard", draw_guarded, find_guard_fault, write_guard_case},
    ScenarioTarget{"canary", draw<gen::Command::Plan>, find_canary, write_case},
};

}  // namespace

Plan plan_with_misplaced_pod(const Problem& problem) {
  Plan plan = fast::plan(problem);
  if (plan.new_nodes.size() > 1) plan.placements.back().node = NodeRef(NodeRef::Kind::New, 0);
  return plan;
}

std::span<const ScenarioTarget> scenario_targets() { return kTargets; }

const ScenarioTarget* find_scenario_target(std::string_view name) {
  const auto* target = std::ranges::find(kTargets, name, &ScenarioTarget::name);
  return target != kTargets.end() ? target : nullptr;
}

std::optional<Fault> run_target(std::string_view name, std::span<const std::uint8_t> input) {
  if (const ScenarioTarget* target = find_scenario_target(name)) {
    gen::ByteChoices choices(input);
    judge::Mix mix;
    return target->find_fault(target->draw(choices, gen::Size::Any), mix);
  }
  for (const TextTarget& target : text_targets()) {
    if (target.name == name) return target.find_fault({reinterpret_cast<const char*>(input.data()), input.size()});
  }
  throw std::invalid_argument("no fuzz target is named " + std::string(name));
}

}  // namespace podfit::fuzz

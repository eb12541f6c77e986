// Random inputs on which the engines are compared.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/problem.hpp"
#include "model/snapshot.hpp"
#include "props/gen/choices.hpp"

namespace podfit::gen {

enum class Command : std::uint8_t { Plan, Estimate, Consolidate };
std::string_view to_string(Command command);

// What podfit is given.
struct Scenario {
  Command command = Command::Plan;
  Snapshot snapshot;
  PlanSettings plan_settings;
  EstimateSettings estimate_settings;
  bool plan_first = false;  // consolidate the cluster that its plan leaves, as `plan --settle` does
  bool literal = true;      // otherwise overlays and static pools count, though nothing else is assumed

  bool operator==(const Scenario&) const = default;
};

// Most scenarios have a handful of each object. A large one has more of something than a machine word has bits.
// A themed one dwells on a few features that some rule needs together, and has little else that could hide them.
enum class Size : std::uint8_t { Any, Large, Themed };

Scenario draw_scenario(Choices& choices, Command command, Size size = Size::Any);

// The same with NodeOverlays, static pools and offerings without a zone.
Scenario with_overlays_and_static_pools(Choices& choices, Scenario scenario);

// Whether to draw what write_manifests leaves out: the priority expander's ConfigMap, and what a cloud says of a group.
enum class Unwritten : std::uint8_t { Draw, Omit };
// An estimate's scenario with members, like groups and priorities, and most often with --settle.
Scenario with_scale_ups(Choices& choices, Scenario scenario, Unwritten unwritten = Unwritten::Draw);

// A tidy running cluster of three pools, whose pods mostly keep to their own. Some of `draw_scenario`'s are these.
Scenario draw_teams_scenario(Choices& choices);

// Node groups that are alike but for a respect or two, to be balanced. Some themed estimates are these.
Scenario draw_twins_scenario(Choices& choices);

// One of a few thousand clusters of three pods, made for ExhaustiveChoices.
Scenario draw_tiny_scenario(Choices& choices, Command command);

// The same for plans whose rules are on the hostname: one that a new node shares with an old one, and terms against
// "all but these" whose exceptions overlap. Random scenarios almost never bring all that either takes together.
Scenario draw_tiny_hosts_scenario(Choices& choices);

// Nothing for the rare loose draw that podfit refuses as bad input.
std::optional<Problem> to_problem(Scenario scenario);

// The same problem with every pod in a set of its own, and with no spec or catalogue shared.
Problem unshared(const Problem& problem);

}  // namespace podfit::gen

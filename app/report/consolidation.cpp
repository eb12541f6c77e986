#include "app/report/consolidation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "app/report/coverage.hpp"
#include "app/report/verdicts.hpp"
#include "app/report/words.hpp"
#include "app/results/constraints.hpp"
#include "app/results/fleet.hpp"
#include "app/results/load.hpp"
#include "app/results/plan_warnings.hpp"
#include "input/edits/pods.hpp"
#include "input/problem/owners.hpp"

namespace podfit::report {
namespace {

using results::Settlement;

bool has_spot(const Fleet& fleet) {
  return std::ranges::any_of(fleet.nodes, [](const ExistingNode& n) { return n.stays && n.capacity_type == "spot"; });
}

// The pods that have no node, or must leave theirs, at the start.
struct Homeless {
  std::uint64_t placed = 0;  // by a step
  std::uint64_t left = 0;
};

Homeless homeless_pods(const Settlement& settlement) {
  std::set<std::string_view> leaving;
  for (const ExistingNode& node : settlement.before.nodes) {
    if (!node.stays) leaving.insert(node.name);
  }
  std::set<PodId> moved;
  for (const Step& step : results::steps_taken(settlement.consolidation)) {
    for (const Move& move : step.moves) moved.insert(move.pod);
  }
  Homeless pods;
  for (const PodSet& set : settlement.problem.pods) {
    if (input::is_terminal(set) || set.meta.deleting || input::is_node_bound(set)) continue;
    if (set.node_name.empty() ? set.status.scheduled != Scheduled::Unschedulable : !leaving.contains(set.node_name))
      continue;
    const auto placed = std::distance(moved.lower_bound(set.first), moved.lower_bound(set.first + set.count));
    pods.placed += placed;
    pods.left += set.count - placed;
  }
  return pods;
}

// The deleting nodes that use up a budget which keeps other nodes, and that go by themselves.
std::vector<std::string> awaited_nodes(const Settlement& settlement) {
  const Consolidation& consolidation = settlement.consolidation;
  std::map<std::string_view, const ExistingNode*> staying;
  for (const ExistingNode& node : settlement.after.nodes) staying.emplace(node.name, &node);
  std::set<std::pair<std::string_view, VerdictReason>> holding;  // by pool
  for (const Verdict& verdict : consolidation.final_verdicts) {
    const auto node = staying.find(results::fleet_name(settlement.problem, consolidation, verdict.node));
    if (node != staying.end() && results::is_held_by_budget(consolidation, verdict))
      holding.emplace(node->second->pool, verdict.reason);
  }
  std::set<std::string> names;
  for (const auto& [pool, reason] : holding) {
    for (const std::string& name : results::deletions_in_budget(settlement.problem, pool, reason)) {
      if (!staying.contains(name)) names.insert(name);
    }
  }
  return {names.begin(), names.end()};
}

std::string headline(const Settlement& settlement, const OffPeak& off_peak) {
  const Consolidation& consolidation = settlement.consolidation;
  const std::size_t steps = results::steps_taken(consolidation).size();
  if (steps == 0 && consolidation.end == LoopEnd::Settled) {
    const std::vector<std::string> awaited = awaited_nodes(settlement);
    if (awaited.empty()) return "Consolidation changes nothing.";
    return fmt::format("Consolidation waits for the deletion of {}.", listed(awaited));
  }
  if (steps == 0) {
    return fmt::format("{} of {} could go or be replaced, each taken alone.",
                       number(std::ranges::count_if(consolidation.verdicts, can_go, &Verdict::reason)),
                       counted(settlement.before.staying, "node"));
  }
  const double before = settlement.before.hourly_cost - off_peak.planned;
  const double saving = round_cost(before - settlement.after.hourly_cost + off_peak.settled);
  if (saving == 0) return fmt::format("Consolidation takes {}, with no known saving.", counted(steps, "step"));
  const std::string share = before > 0 ? fmt::format(" ({})", percent(std::abs(saving), before)) : "";
  return fmt::format("Consolidation {} {} a month{}, in {}.", saving > 0 ? "saves" : "adds", monthly(std::abs(saving)),
                     share, counted(steps, "step"));
}

Table cost_table(const Settlement& settlement, Start start, const Context& context, bool typical) {
  Table table{{{"Cluster"},
               {"Nodes", Align::Right},
               {"CPU", Align::Right},
               {"Memory", Align::Right},
               {"GPU", Align::Right},
               {"An hour", Align::Right},
               {"A month", Align::Right}}};
  const auto add = [&](std::string title, const Fleet& fleet, double off_peak) {
    const Load used = Load::of(fleet.requested);
    const Load room = Load::of(fleet.allocatable);
    const auto cost = [&](std::string (*format)(double)) -> std::string {
      if (fleet.staying > 0 && fleet.unpriced == fleet.staying) return "unknown";
      return (has_gaps(context)            ? "At least "
              : typical && has_spot(fleet) ? "typically "
                                           : "") +
             format(fleet.hourly_cost - off_peak);
    };
    table.rows.push_back({std::move(title), number(fleet.staying), percent(used.cpu, room.cpu),
                          percent(used.memory, room.memory), percent(used.accelerators_in(room), room.accelerators),
                          cost(hourly), cost(monthly)});
  };
  add(start == Start::Plan ? "As planned" : "Now", settlement.before, context.off_peak.planned);
  const std::size_t steps = results::steps_taken(settlement.consolidation).size();
  if (settlement.consolidation.end == LoopEnd::Settled) {
    add("Settled", settlement.after, context.off_peak.settled);
  } else if (steps > 0) {
    add("After " + counted(steps, "step"), settlement.after, context.off_peak.settled);
  }
  return table;
}

void add_caveats(Document& document, const Settlement& settlement, bool typical) {
  if (typical) {
    document.paragraph(
        "Spot nodes have typical prices. With today's (--catalog), the steps and the saving will differ.");
  }
  if (const std::uint32_t unpriced = settlement.before.unpriced; unpriced > 0)
    document.paragraph(fmt::format("The costs leave out {} with no price.", counted(unpriced, "node")));
  if (const std::uint64_t placed = homeless_pods(settlement).placed; placed > 0) {
    document.paragraph(fmt::format("The steps also place {} that needed a node, and the saving is net of that.",
                                   counted(placed, "pod")));
  }
  if (const std::vector<PodId> evicted = results::evicted_pods(settlement.consolidation); !evicted.empty()) {
    std::vector<std::string> names;
    names.reserve(evicted.size());
    for (const PodId pod : evicted) names.push_back(full_pod_name(settlement.problem, pod));
    document.strong(
        fmt::format("Evicted and left with no node: {}. The cost leaves out any node for them.", listed(names)));
  }
  const LoopEnd end = settlement.consolidation.end;
  if (end == LoopEnd::LaunchFails) {
    document.strong("It never settles: the last step's replacement cannot launch, and Karpenter would keep trying.");
    const std::optional<NewNode>& wanted = settlement.consolidation.steps.back().replacement;
    if (wanted && results::allowed_capacity_types(*wanted->requirements) == std::vector<std::string>{"spot"})
      document.paragraph("Where a pool allows spot, Karpenter insists on it, and no cheaper type has a spot offering.");
  }
  if (end == LoopEnd::Cycle)
    document.strong(
        "It never settles: the last step replaces a new node with one that is no cheaper, again and again.");
}

// What a step, or several, come to.
struct StepTotals {
  std::size_t removed = 0;
  std::size_t launched = 0;
  std::size_t moves = 0;
  double saving = 0;
  bool priced = true;
};

void add_steps(Document& document, const Settlement& settlement, Detail detail) {
  const Problem& problem = settlement.problem;
  const Consolidation& consolidation = settlement.consolidation;
  const std::vector<Step>& steps = consolidation.steps;
  const std::size_t most = detail == Detail::Page ? 20 : 4;
  const std::size_t shown = steps.size() <= most + 1 ? steps.size() : most;
  const std::size_t taken = results::steps_taken(consolidation).size();
  std::unordered_map<std::string, std::optional<double>> prices;
  for (const ExistingNode& node : settlement.before.nodes) prices.emplace(node.name, node.price);
  const auto saving = [](const StepTotals& totals) { return totals.priced ? monthly(totals.saving) : "unknown"; };

  Table table{{{"Step", Align::Right},
               {"Removes"},
               {"Launches"},
               {"Pods moved", Align::Right},
               {"Saves a month", Align::Right}}};
  StepTotals rest;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Step& step = steps[i];
    const bool has_row = i < shown || i >= taken;
    StepTotals own;
    StepTotals& totals = has_row ? own : rest;
    std::vector<std::string> names;
    for (const NodeRef node : step.removed) {
      const std::optional<double> price = prices[names.emplace_back(results::fleet_name(problem, consolidation, node))];
      totals.saving += price.value_or(0);
      totals.priced = totals.priced && price;
    }
    totals.removed += names.size();
    totals.moves += step.moves.size();
    std::string launch;
    if (step.replacement) {
      const Offering* offering = launched_offering(problem, *step.replacement);
      const std::string name = node_name(problem, *step.replacement);
      if (offering != nullptr) totals.saving -= *(prices[name] = offering->price);
      launch = fmt::format("{} ({})", name, launch_in_brief(problem, *step.replacement));
      ++totals.launched;
    }
    if (has_row) {
      table.rows.push_back({number(i + 1), listed(names, detail == Detail::Page ? 3 : 1), launch, number(totals.moves),
                            i < taken ? saving(totals) : "not taken"});
    } else if (i + 1 == taken) {
      table.rows.push_back({i == shown ? number(taken) : fmt::format("{}-{}", number(shown + 1), number(taken)),
                            counted(rest.removed, "node"), rest.launched > 0 ? counted(rest.launched, "node") : "",
                            number(rest.moves), saving(rest)});
    }
  }
  document.add(std::move(table));
}

}  // namespace

std::vector<std::string> unfinished_notes(const Settlement& settlement) {
  std::vector<std::string> notes;
  if (const std::vector<std::string> awaited = awaited_nodes(settlement); !awaited.empty()) {
    notes.push_back(fmt::format(
        "Deleting {} uses the disruption budget, so other nodes stay meanwhile: podfit plan --settle gives the bill "
        "after that.",
        listed(awaited)));
  }
  if (const std::uint64_t pods = homeless_pods(settlement).left; pods > 0) {
    notes.push_back(fmt::format("{} {} a node, and this command provisions none: podfit plan --settle does that first.",
                                counted(pods, "pod"), pods == 1 ? "needs" : "need"));
  }
  for (const ExistingNode& node : settlement.after.nodes) {
    if (const std::string note = results::grace_period_note(node, settlement.problem); !note.empty())
      notes.push_back(note + '.');
  }
  return notes;
}

void add_settlement(Document& document, const Settlement& settlement, Start start, const Context& context,
                    Detail detail) {
  const bool typical =
      context.catalog_origin.spot_is_typical && (has_spot(settlement.before) || has_spot(settlement.after));
  document.strong(headline(settlement, context.off_peak));
  document.add(cost_table(settlement, start, context, typical));
  if (start == Start::Input) add_coverage(document, context);
  if (context.off_peak.planned != 0)
    document.paragraph("These costs are a month's average. The nodes and steps are those of the peak.");
  add_caveats(document, settlement, typical);
  add_steps(document, settlement, detail);
  add_staying_nodes(document, settlement, detail);
  if (settlement.after.staying == 0) return;
  document.paragraph(fmt::format("For one node, and what would let it go, run podfit explain Node/NAME{}.",
                                 start == Start::Plan ? " with the same flags" : ""));
}

Document consolidation_document(const Settlement& settlement, const Context& context, Detail detail) {
  Document document{"Consolidation"};
  if (settlement.before.nodes.empty()) {
    document.strong("The input has no nodes to consolidate.");
  } else {
    add_settlement(document, settlement, Start::Input, context, detail);
  }
  for (std::string& note : unfinished_notes(settlement)) document.paragraph(std::move(note));
  if (detail == Detail::Page) add_settled_figures(document, settlement, Start::Input);
  return document;
}

}  // namespace podfit::report

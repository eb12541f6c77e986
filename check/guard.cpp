#include "check/guard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <unordered_map>

namespace podfit::check {
namespace {

std::string object_name(const PodSet& pod) { return fmt::format("Pod/{}/{}", pod.meta.ns, pod.meta.name); }

std::string and_others(std::size_t pods) { return pods > 1 ? fmt::format(" (and {} more)", pods - 1) : ""; }

// One finding for each uid, not for each pod: a broken generator spoils thousands of pods alike.
void check_uids(const Problem& problem, Findings& findings) {
  std::unordered_map<std::string_view, std::vector<const PodSet*>> holders;
  for (const PodSet& pod : problem.pods) {
    if (!pod.is_replica()) holders[pod.meta.uid].push_back(&pod);
  }
  for (const PodSet& pod : problem.pods) {
    if (pod.is_replica()) continue;
    const std::vector<const PodSet*>& pods = holders[pod.meta.uid];
    if (pod.meta.uid.empty() && &pod == pods[0]) {
      findings.push_back({"MissingUID", object_name(pod),
                          fmt::format("this pod{} has no metadata.uid; Karpenter takes all such pods for one pod",
                                      and_others(pods.size()))});
    } else if (!pod.meta.uid.empty() && pods.size() > 1 && &pod == pods[1]) {
      findings.push_back({"DuplicateUID", object_name(pod),
                          fmt::format("this pod{} has the uid {} of {}; Karpenter takes them for one pod",
                                      and_others(pods.size() - 1), pod.meta.uid, object_name(*pods[0]))});
    }
  }
}

void check_left_over(std::size_t left_over, const std::string& object, const GuardOptions& options,
                     Findings& findings) {
  if (left_over == options.expect_unscheduled) return;
  findings.push_back({"PodsLeftOver", object,
                      fmt::format("pods left without a node: {}, expected {}", left_over, options.expect_unscheduled)});
}

std::string effect_of_limits(const Plan& with, const Plan& without) {
  if (scheduled_count(with) == scheduled_count(without) && with.new_nodes.size() == without.new_nodes.size()) {
    return "its limits change which pools and instance types the new nodes may have, though not how many there are";
  }
  return fmt::format("its limits change the plan: {} pods scheduled and {} new nodes with them, {} and {} without",
                     scheduled_count(with), with.new_nodes.size(), scheduled_count(without), without.new_nodes.size());
}

// If the plan is the same without the limits of all these pools, none of them has ever turned a type away. Most limits
// are far off, so a few solves do for many pools.
void find_binding(std::span<const std::size_t> pools, Problem& problem, const Plan& plan, const Engine& engine,
                  Findings& findings) {
  const std::vector<NodePool> written = problem.pools;
  for (const std::size_t pool : pools) problem.pools[pool].limits = {};
  const Plan other = engine.plan(problem);
  problem.pools = written;
  if (other == plan) return;
  if (pools.size() == 1)
    return findings.push_back({"LimitsBind", "NodePool/" + written[pools[0]].meta.name, effect_of_limits(plan, other)});
  find_binding(pools.first(pools.size() / 2), problem, plan, engine, findings);
  find_binding(pools.subspan(pools.size() / 2), problem, plan, engine, findings);
}

void guard_plan(Problem problem, const Engine& engine, const GuardOptions& options, Findings& findings) {
  problem.plan_settings.max_rounds = options.all_rounds ? 0 : 1;
  const Plan plan = engine.plan(problem);
  if (!options.all_rounds) std::ranges::move(binding_limits(problem, plan, engine), std::back_inserter(findings));
  check_left_over(plan.unscheduled.size() + plan.ignored.size(), "Plan", options, findings);
}

void guard_estimate(const Problem& problem, const Engine& engine, const GuardOptions& options, Findings& findings) {
  const Estimate estimate = engine.estimate(problem);
  // The next round takes up what a limit on one round has left.
  if (const std::optional<SettledEstimate>& settled = estimate.settled) {
    if (const auto held = std::ranges::count(settled->unscheduled, Reason::LimitsExceeded, &Unplaced::reason); held > 0)
      findings.push_back({"LimitsBind", "Estimate", fmt::format("limits on nodes leave {} of its pods pending", held)});
    return check_left_over(settled->unscheduled.size(), "Estimate", options, findings);
  }
  for (std::size_t i = 0; i < estimate.groups.size(); ++i) {
    if (!estimate.groups[i].limited) continue;
    findings.push_back({"LimitsBind", "NodeGroup/" + problem.node_groups[i].meta.name,
                        fmt::format("the limiter refused a node after {}", estimate.groups[i].additions.size())});
  }
  const std::size_t left_over =
      estimate.chosen ? estimate.groups[*estimate.chosen].unscheduled.size() : estimate.pending;
  check_left_over(left_over, "Estimate", options, findings);
}

}  // namespace

Findings binding_limits(const Problem& problem, const Plan& plan, const Engine& engine) {
  std::vector<std::size_t> limited;
  for (std::size_t i = 0; i < problem.pools.size(); ++i) {
    if (!problem.pools[i].limits.empty()) limited.push_back(i);
  }
  Findings findings;
  if (limited.empty() || (plan.placements.empty() && plan.unscheduled.empty())) return findings;
  Problem scratch = problem;
  find_binding(limited, scratch, plan, engine, findings);
  return findings;
}

Findings guard(const Problem& problem, const Engine& engine, const GuardOptions& options) {
  Findings findings;
  check_uids(problem, findings);
  if (options.estimate) {
    guard_estimate(problem, engine, options, findings);
  } else {
    guard_plan(problem, engine, options, findings);
  }
  return findings;
}

}  // namespace podfit::check

#include "app/advise/savings/proposals.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "app/advise/fixes/blockers.hpp"
#include "app/advise/fixes/culprits.hpp"
#include "app/advise/savings/tenants.hpp"
#include "app/results/fleet.hpp"
#include "input/edits/pods.hpp"
#include "input/known_clouds.hpp"
#include "input/problem/node_groups.hpp"
#include "input/problem/owners.hpp"
#include "model/phrases.hpp"
#include "ref/explain.hpp"

namespace podfit::advise {
namespace {

bool is_pools_doing(VerdictReason reason) {
  return reason == VerdictReason::ConsolidationDisabled || reason == VerdictReason::PolicyWhenEmpty ||
         reason == VerdictReason::ScoreTooLow;
}

bool is_objects_doing(VerdictReason reason) {
  return reason == VerdictReason::NodeDoNotDisrupt || reason == VerdictReason::PodDoNotDisrupt ||
         reason == VerdictReason::PodDisruptionBudget;
}

void add_unblocking(std::vector<Proposal>& proposals, const Snapshot& prepared, const results::Settlement& settlement,
                    const Manifests& manifests) {
  const Problem& problem = settlement.problem;
  const Consolidation& consolidation = settlement.consolidation;
  std::unordered_map<std::string_view, const ExistingNode*> nodes;
  for (const ExistingNode& node : settlement.after.nodes) nodes.emplace(node.name, &node);
  struct Blocker {
    VerdictReason reason = VerdictReason::Unmanaged;
    double stake = 0;
  };
  std::map<std::string, Blocker> by_culprit;
  const Culprits culprits(problem);
  for (const Verdict& verdict : results::last_verdicts(consolidation)) {
    const auto found = nodes.find(results::fleet_name(problem, consolidation, verdict.node));
    if (found == nodes.end()) continue;
    const ExistingNode& node = *found->second;
    const bool blames_pool = is_pools_doing(verdict.reason) || results::is_held_by_budget(consolidation, verdict);
    if (!blames_pool && !is_objects_doing(verdict.reason)) continue;
    Blocker& blocker = by_culprit[blames_pool ? "NodePool/" + node.pool : culprits.of(verdict, node)];
    blocker = {verdict.reason, blocker.stake + node.price.value_or(0)};
  }
  for (const auto& [culprit, blocker] : by_culprit) {
    const auto pool = std::ranges::find(prepared.pools, culprit, pool_id);
    const std::vector<Lift> lifts = pool != prepared.pools.end()
                                        ? lifts_of_pool(*pool, problem, manifests)
                                        : std::vector{lift_of(blocker.reason, culprit, problem, manifests)};
    std::vector<std::string> advice;
    std::vector<Rewrite> rewrites;
    for (const Lift& lift : lifts) {
      advice.push_back(lift.advice);
      std::ranges::copy(lift.rewrites, std::back_inserter(rewrites));
    }
    if (rewrites.empty()) continue;
    proposals.push_back({Action::Unblock, culprit, listed(advice, advice.size()), std::move(rewrites), blocker.stake});
  }
}

bool has_soft_host_rule(const PodSpec& spec) {
  return std::ranges::any_of(spec.anti_affinity.preferred,
                             [](const PreferredPodTerm& soft) { return soft.term.topology_key == label::kHostname; }) ||
         std::ranges::any_of(spec.spread, [](const SpreadConstraint& constraint) {
           return !constraint.hard && constraint.topology_key == label::kHostname;
         });
}

bool has_preferences(const PodSet& pod) {
  const PodSpec& spec = pod.shape->spec;
  return !spec.preferred_node_terms.empty() || !spec.affinity.preferred.empty() ||
         !spec.anti_affinity.preferred.empty() || !std::ranges::all_of(spec.spread, &SpreadConstraint::hard);
}

// A list that this leaves empty goes too.
void erase_items(Field& map, std::string_view key, bool (*is_meant)(const Field&)) {
  if (std::ranges::none_of(map[key].children, is_meant)) return;
  std::erase_if(map.member(key).children, is_meant);
  if (map[key].children.empty()) erase_member(map, key);
}

void drop_soft_host_rules(Field& manifest) {
  for_each_map(manifest, [](Field& map) {
    erase_items(map, "topologySpreadConstraints", [](const Field& constraint) {
      return constraint["topologyKey"].text == label::kHostname &&
             constraint["whenUnsatisfiable"].text == "ScheduleAnyway";
    });
    if (map.key != "podAntiAffinity") return;
    erase_items(map, "preferredDuringSchedulingIgnoredDuringExecution",
                [](const Field& soft) { return soft["podAffinityTerm"]["topologyKey"].text == label::kHostname; });
  });
}

void add_preference_edits(std::vector<Proposal>& proposals, const results::Forecast& given,
                          const results::Settlement& settlement, const Manifests& manifests) {
  if (given.problem.plan_settings.preference_policy == PreferencePolicy::Ignore) return;
  if (std::ranges::none_of(given.problem.pods, has_preferences)) return;
  proposals.push_back({Action::IgnorePreferences, "", "run Karpenter with --preference-policy Ignore"});

  const Fleet& fleet = settlement.after;
  const auto tenants =
      tenants_of(fleet, settlement.problem, settlement.consolidation, results::steps_taken(settlement.consolidation));
  const input::Owners owners(given.workloads);
  std::map<std::string, double> stakes;
  for (std::size_t node = 0; node < tenants.size(); ++node) {
    for (const PodSet* pod : tenants[node]) {
      if (input::is_node_bound(*pod) || !has_soft_host_rule(pod->shape->spec)) continue;
      const Workload* workload = owners.workload_of(*pod);
      stakes[workload != nullptr ? object_id(workload->kind, workload->meta) : maker_of(*pod)] +=
          fleet.nodes[node].price.value_or(0);
    }
  }
  for (const auto& [workload, stake] : stakes) {
    const Rewrite rewrite{workload, drop_soft_host_rules};
    if (!manifests.is_changed_by(rewrite)) continue;
    proposals.push_back({Action::DropPreference,
                         workload,
                         fmt::format("in {}, remove the preference for a node of each pod's own", workload),
                         {rewrite},
                         stake});
  }
}

void add_pool_proposals(std::vector<Proposal>& proposals, const Snapshot& prepared, const Problem& problem,
                        const Fleet& settled, const Manifests& manifests) {
  const input::CloudLabels& cloud = input::cloud_of(prepared).labels();
  for (const NodePool& pool : problem.pools) {
    // An edit would have a pool that is not Ready judged anew, and take the credit for that.
    if (!ref::explain::is_usable_pool(pool, problem.provider)) continue;
    // What a pool may launch is of no account if its taints keep every pod out.
    const auto may_use = [&](const PodSet& pod) {
      return !input::is_node_bound(pod) && ref::explain::tolerates_pool(pod.shape->spec, pool);
    };
    if (std::ranges::none_of(problem.pods, may_use)) continue;
    double stake = 0;
    for (const ExistingNode& node : settled.nodes) stake += node.pool == pool.meta.name ? node.price.value_or(0) : 0;
    // A Provisioner's defaults for types come and go with any requirement on them.
    const bool is_provisioner = (*manifests.find(pool_id(pool)))["kind"].text == "Provisioner";
    for (Proposal& proposal : proposals_for(pool, problem.provider, cloud)) {
      if (is_provisioner && proposal.action == Action::WidenPool) continue;
      proposal.stake = stake;
      proposals.push_back(std::move(proposal));
    }
  }
}

std::vector<Proposal> in_turns(std::vector<Proposal> proposals) {
  std::ranges::stable_sort(proposals, std::greater{}, &Proposal::stake);
  std::map<Action, std::size_t> turns;
  std::map<std::pair<std::size_t, Action>, Proposal*> by_turn;
  for (Proposal& proposal : proposals) by_turn[{turns[proposal.action]++, proposal.action}] = &proposal;
  std::vector<Proposal> ordered;
  ordered.reserve(proposals.size());
  for (const auto& [turn, proposal] : by_turn) ordered.push_back(std::move(*proposal));
  return ordered;
}

}  // namespace

std::vector<Proposal> proposals_for(const Snapshot& prepared, const results::Forecast& given,
                                    const Manifests& manifests) {
  const results::Settlement& settlement = given.settled.value();
  std::vector<Proposal> proposals;
  add_unblocking(proposals, prepared, settlement, manifests);
  const auto has_spot = [](const Fleet& fleet) {
    return std::ranges::count(fleet.nodes, to_string(CapacityType::Spot), &ExistingNode::capacity_type) > 0;
  };
  if (!given.problem.plan_settings.spot_to_spot && (has_spot(settlement.before) || has_spot(settlement.after)))
    proposals.push_back({Action::SpotToSpot, "", lift_of(VerdictReason::SpotToSpotDisabled, "", given.problem).advice});
  add_preference_edits(proposals, given, settlement, manifests);
  add_pool_proposals(proposals, prepared, given.problem, settlement.after, manifests);
  // With no pool, a repacked cluster would be priced on the default one, which the user does not have.
  if (!given.problem.pools.empty() && !std::ranges::all_of(given.fleet.nodes, &ExistingNode::planned)) {
    proposals.push_back({Action::Repack, "",
                         input::karpenter_nodes(prepared).empty()
                             ? "move every pod to Karpenter, and keep no node or node group"
                             : "replace Karpenter's nodes, so that their pods are packed afresh"});
  }
  return in_turns(std::move(proposals));
}

}  // namespace podfit::advise

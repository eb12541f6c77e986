#include "app/advise/savings/trials.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "app/advise/owner_id.hpp"
#include "app/results/coverage.hpp"
#include "input/edits/apply.hpp"
#include "input/edits/catalog_notes.hpp"
#include "input/edits/pods.hpp"
#include "input/known_clouds.hpp"
#include "input/manifests/identity.hpp"
#include "model/phrases.hpp"

namespace podfit::advise {
namespace {

// From 0.8 to 1.2. It is a hash of the load and the name, so it is the same everywhere and in any order of the input.
double load_factor(int load, std::string_view workload) {
  auto hash = static_cast<std::uint64_t>(load);
  for (const char letter : workload) {
    hash = (hash + static_cast<unsigned char>(letter)) * 0x9E3779B97F4A7C15;
    hash ^= hash >> 32;
  }
  return 0.8 + (0.4 * static_cast<double>(hash % 1001) / 1000);
}

void scale_to_load(Snapshot& snapshot, int load) {
  const input::Owners owners(snapshot.workloads);
  const std::vector<std::vector<std::size_t>> live = input::live_pods_by_workload(snapshot);
  std::vector<std::size_t> surplus;
  for (std::size_t i = 0; i < snapshot.workloads.size(); ++i) {
    Workload& workload = snapshot.workloads[i];
    if (owners.owner_of(workload.meta) != nullptr) continue;
    const double factor = load_factor(load, object_id(workload.kind, workload.meta));
    for (PodGroup& group : workload.groups) {
      const std::int32_t wanted = input::wanted_replicas(workload, group);
      if (wanted == 0) continue;
      const auto count = static_cast<std::int32_t>(std::lround(wanted * factor));
      group.replicas = count;
      group.completions.reset();
      const std::vector<std::size_t> own = input::pods_of_group(snapshot, live[i], workload, group);
      std::ranges::copy(input::surplus_pods(snapshot, own, count), std::back_inserter(surplus));
    }
  }
  input::erase_pods(snapshot, surplus);
}

// What `prepare` makes of the rest does not depend on the fields of these kinds that proposals edit.
bool can_skip_preparing(const Field& manifest) {
  const std::string& kind = manifest["kind"].text;
  return kind == "NodePool" || kind == "Provisioner" || kind == "PodDisruptionBudget";
}

// A prepared pool has more than its manifest says, such as its own catalogue, and keeps that.
void lay_over(Snapshot& prepared, const Snapshot& written) {
  Snapshot change;
  change.disruption_budgets = written.disruption_budgets;
  for (const NodePool& edited : written.pools) {
    NodePool& pool = change.pools.emplace_back(*std::ranges::find(prepared.pools, pool_id(edited), pool_id));
    pool.requirements = edited.requirements;
    pool.disruption = edited.disruption;
    pool.do_not_disrupt = edited.do_not_disrupt;
    pool.conditions.clear();
  }
  const input::Cloud& cloud = input::cloud_of(prepared);
  prepared = input::state_spot_prices(input::apply(std::move(prepared), change), cloud);
}

// Or groups of them, or pods that name one.
bool has_nodes(const Snapshot& snapshot) {
  const auto names_one = [](const Pod& pod) { return !pod.node_name.empty() || !pod.status.nominated_node.empty(); };
  return !snapshot.nodes.empty() || !snapshot.node_claims.empty() || !snapshot.node_groups.empty() ||
         std::ranges::any_of(snapshot.pods, names_one);
}

bool has_action(const Proposals& proposals, Action action) {
  return std::ranges::count(proposals, action, &Proposal::action) > 0;
}

}  // namespace

std::size_t Trial::strands_beyond(const Trial& other) const {
  std::size_t further = 0;
  for (const auto& [workload, pods] : stranded) {
    const auto before = other.stranded.find(workload);
    further += pods - std::min(pods, before != other.stranded.end() ? before->second : 0);
  }
  return further;
}

Trial trial_of(const results::Forecast& settled) {
  std::vector<PodId> pods = results::left_over(settled.plan);
  std::ranges::copy(results::evicted_pods(settled.settled.value().consolidation), std::back_inserter(pods));
  for (const Placement& placement : settled.plan.placements) {
    if (placement.node.kind() == NodeRef::Kind::New && !settled.plan.new_nodes[placement.node.index()].launch)
      pods.push_back(placement.pod);
  }
  Trial trial{settled.final_hourly_cost()};
  const input::Owners owners(settled.workloads);
  for (const PodId pod : pods) ++trial.stranded[owner_id(set_of(settled.problem, pod), owners)];
  return trial;
}

std::vector<Field> objects_of(const Proposals& proposals, const Manifests& manifests) {
  std::vector<Rewrite> rewrites;
  for (const Proposal* proposal : proposals) std::ranges::copy(proposal->rewrites, std::back_inserter(rewrites));
  return manifests.edited(rewrites);
}

std::vector<std::string> flags_of(const Proposals& proposals) {
  std::vector<std::string> flags;
  if (has_action(proposals, Action::SpotToSpot)) flags.emplace_back("--spot-to-spot");
  if (has_action(proposals, Action::IgnorePreferences)) flags.insert(flags.end(), {"--preference-policy", "Ignore"});
  if (has_action(proposals, Action::Repack)) flags.emplace_back("--repack");
  return flags;
}

std::optional<Trial> Trials::settle(const Proposals& proposals, bool afresh, int load) {
  if (search_.is_spent()) return std::nullopt;
  const std::vector<Field> objects = objects_of(proposals, manifests_);
  Snapshot change = read_back(objects);
  input::fill_namespaces(change, input_.how.default_namespace);
  // Pods, workloads and nodes pass through what-ifs and admission, which an edit of one has to take again.
  std::optional<Snapshot> own;
  if (!std::ranges::all_of(objects, can_skip_preparing)) own = prepare_with(change, afresh);

  std::vector<std::string> assumptions;
  const auto edit = [&](Snapshot& snapshot) {
    if (!own && !objects.empty()) lay_over(snapshot, change);
    if (has_action(proposals, Action::SpotToSpot)) snapshot.karpenter.spot_to_spot = true;
    if (has_action(proposals, Action::IgnorePreferences))
      snapshot.karpenter.preference_policy = PreferencePolicy::Ignore;
    if (load > 0) scale_to_load(snapshot, load);
    assumptions = snapshot.assumptions;
  };
  Trial trial = trial_of(search_.solve(own ? *own : base_for(change, afresh), {.apply = edit}, input_.options).value());
  trial.assumptions = std::move(assumptions);
  return trial;
}

Snapshot Trials::prepare_with(const Snapshot& change, bool afresh) const {
  input::PrepareOptions how = input_.how;
  how.what_ifs.repack = how.what_ifs.repack || afresh;
  if (how.applied) input::fill_namespaces(*how.applied, how.default_namespace);
  how.applied = how.applied ? input::apply(std::move(*how.applied), change) : change;
  return input::prepare(input_.read, std::move(how));
}

// Under any --apply or --repack, a PodDisruptionBudget's status is set aside if an assumption changes its pods.
const Snapshot& Trials::base_for(const Snapshot& change, bool afresh) {
  const Snapshot& prepared = input_.prepared;
  const bool applies = !change.pools.empty() || !change.disruption_budgets.empty();
  const bool replaces_nodes = afresh && has_nodes(prepared);
  if (!replaces_nodes && (!(applies || afresh) || prepared.disruption_budgets.empty())) return prepared;
  if (!bases_.contains(afresh)) bases_.emplace(afresh, prepare_with({}, afresh));
  return bases_.at(afresh);
}

}  // namespace podfit::advise

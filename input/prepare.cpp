#include "input/prepare.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "input/edits/apply.hpp"
#include "input/edits/assumptions.hpp"
#include "input/edits/blind_spots.hpp"
#include "input/edits/catalog_notes.hpp"
#include "input/edits/coverage.hpp"
#include "input/edits/custom_resources.hpp"
#include "input/edits/karpenter_settings.hpp"
#include "input/edits/node_groups.hpp"
#include "input/edits/overlays.hpp"
#include "input/edits/running_cluster.hpp"
#include "input/edits/scalers.hpp"
#include "input/edits/shortages.hpp"
#include "input/edits/static_pools.hpp"
#include "input/edits/what_ifs.hpp"
#include "input/known_clouds.hpp"
#include "input/manifests/identity.hpp"
#include "input/problem/node_groups.hpp"

namespace podfit::input {

namespace {

CloudRequest cloud_request(const PrepareOptions& options) { return {options.purpose, options.literal, options.cloud}; }

Snapshot with_namespaces(Snapshot snapshot, const PrepareOptions& options) {
  if (!options.literal) snapshot = assume_namespace(std::move(snapshot), options.default_namespace);
  fill_namespaces(snapshot, options.default_namespace);
  drop_repeats(snapshot);
  return snapshot;
}

bool makes_additions(const PrepareOptions& options) {
  return !options.literal && !options.without_additions && options.purpose != Purpose::Catalog;
}

bool may_outdate_budgets(const PrepareOptions& options) {
  const bool edits_pods = options.applied || options.max_replicas || options.what_ifs.repack ||
                          !options.what_ifs.scale.empty() || !options.what_ifs.outage.empty();
  return edits_pods && !options.literal && options.purpose == Purpose::Plan;
}

// Operators act once the change is in, and compare with what they had made before it.
Snapshot with_applied(Snapshot snapshot, const PrepareOptions& options) {
  const Snapshot change = options.applied ? with_namespaces(*options.applied, options) : Snapshot();
  CustomResources resources(snapshot, change, options.base.get(), makes_additions(options));
  if (options.applied) snapshot = apply(std::move(snapshot), change);
  return resources.add_workloads(std::move(snapshot), options.what_ifs.scale, options.max_replicas);
}

bool needs_catalog(const Snapshot& snapshot, const PrepareOptions& options) {
  const auto is_typed = [](const NodeGroup& group) { return !group.instance_type.empty(); };
  if (options.purpose != Purpose::Estimate || !snapshot.cloud_node_groups.empty() ||
      std::ranges::any_of(snapshot.node_groups, is_typed))
    return true;
  const bool has_prices = !snapshot.instance_types.empty() || std::ranges::none_of(snapshot.nodes, is_on_google_cloud);
  if (!has_prices || options.literal) return false;
  if (snapshot.node_groups.empty()) return has_labelled_members(snapshot);
  // A settled estimate bills every node.
  const auto has_type = [](const Node& node) { return node.labels.contains(label::kInstanceType); };
  const auto needs_price = [&](const NodeGroup& group) { return !group.price && has_type(group.model); };
  return options.estimate.settle &&
         (std::ranges::any_of(snapshot.nodes, has_type) || std::ranges::any_of(snapshot.node_groups, needs_price));
}

Snapshot with_catalog(Snapshot snapshot, const PrepareOptions& options, const Cloud& cloud) {
  if (!needs_catalog(snapshot, options)) return snapshot;
  if (options.purpose != Purpose::Estimate) refuse_foreign_pools(snapshot, cloud);
  snapshot = state_exported_prices(cloud.provide_catalog(std::move(snapshot), cloud_request(options)));
  return discount(std::move(snapshot), options.cloud.discount);
}

// A stored plan without `coverage` was made without node groups.
Snapshot with_node_groups(Snapshot snapshot, const PrepareOptions& options, const Cloud& cloud) {
  if (options.purpose == Purpose::Catalog || (options.purpose == Purpose::Plan && options.without_additions))
    return snapshot;
  snapshot = gather_node_groups(std::move(snapshot), cloud, cloud_request(options), options.estimate.startup_taints);
  if (options.literal && !options.estimate.settle) return snapshot;
  return assume_node_group_prices(std::move(snapshot), cloud);
}

// An applied change may have begun to drain some.
Cluster nodes_today(const Snapshot& snapshot, const std::set<std::string>& deleting_before) {
  Cluster today{.nodes = snapshot.nodes, .node_claims = snapshot.node_claims, .node_groups = snapshot.node_groups};
  for (Node& node : today.nodes) node.meta.deleting = deleting_before.contains(node.meta.name);
  for (NodeClaim& claim : today.node_claims) claim.meta.deleting = deleting_before.contains(claim.meta.name);
  return today;
}

Snapshot with_what_ifs(Snapshot snapshot, const PrepareOptions& options, const std::set<std::string>& deleting_before,
                       const Cloud& cloud, std::vector<Outage>& outages) {
  const WhatIfs& what_ifs = options.what_ifs;
  const MemberCounts members_before = member_counts(snapshot);
  if (what_ifs.repack) snapshot.today = nodes_today(snapshot, deleting_before);
  for (const std::string& request : what_ifs.scale) {
    if (!options.base || can_scale(snapshot, request))
      snapshot = scale(std::move(snapshot), request, options.default_namespace);
  }
  for (const std::string& request : what_ifs.drain) snapshot = drain(std::move(snapshot), request);
  outages = lose_nodes(snapshot, what_ifs.outage, cloud);
  if (options.purpose != Purpose::Estimate) {
    const bool all = what_ifs.repack_all || options.without_additions;
    return what_ifs.repack ? repack(std::move(snapshot), all) : std::move(snapshot);
  }
  if (what_ifs.repack) return repack_groups(std::move(snapshot));

  // Cluster Autoscaler provisions only for pods that are already pending, so for it a drain must have finished.
  std::set<std::string> drained = deleting_nodes(snapshot);
  std::erase_if(drained, [&](const std::string& name) { return deleting_before.contains(name); });
  evict_named(snapshot, drained);
  return shrink_groups(std::move(snapshot), members_before);
}

Snapshot with_admitted_pods(Snapshot snapshot, const PrepareOptions& options) {
  if (options.literal || options.purpose == Purpose::Catalog) return snapshot;
  snapshot = assume_idle_cron_jobs(std::move(snapshot));
  snapshot = assume_scaled_replicas(std::move(snapshot), options.max_replicas);
  snapshot = assume_patches_are_empty(std::move(snapshot));
  snapshot = assume_limit_ranges(std::move(snapshot));
  snapshot = assume_runtime_classes(std::move(snapshot));
  if (makes_additions(options)) {
    snapshot = assume_resource_tolerations(std::move(snapshot));
    snapshot = assume_drained_queues(assume_job_labels(std::move(snapshot)));
    if (options.purpose == Purpose::Plan) snapshot = assume_run_lengths(std::move(snapshot));
  }
  snapshot = assume_generated_claims(std::move(snapshot));
  return assume_claims_bind(std::move(snapshot));
}

Snapshot with_pools(Snapshot snapshot, const PrepareOptions& options, const Cloud& cloud) {
  if (options.literal || options.purpose == Purpose::Estimate) return snapshot;
  if (options.purpose == Purpose::Plan) snapshot = warn_of_gaps(assume_default_pool(std::move(snapshot), cloud));
  snapshot = cloud.provide_pool_catalogs(std::move(snapshot), cloud_request(options));
  return warn_of_missing_types(assume_overlays(std::move(snapshot), cloud), cloud);
}

Snapshot with_shortages(Snapshot snapshot, const PrepareOptions& options, const std::vector<Outage>& outages,
                        const Cloud& cloud) {
  for (const std::string& request : options.what_ifs.unavailable)
    snapshot = make_unavailable(std::move(snapshot), request, cloud);
  for (const Outage& outage : outages) snapshot = sell_out(std::move(snapshot), outage, cloud);
  return snapshot;
}

Snapshot with_scale_up(Snapshot snapshot, const PrepareOptions& options, const Cloud& cloud) {
  if (options.purpose != Purpose::Estimate) return snapshot;
  if (options.estimate.settle && !options.literal) snapshot = assume_groups_fill_up(std::move(snapshot));
  return warn_of_priorities(state_spot_groups(std::move(snapshot), cloud), options.estimate);
}

}  // namespace

bool has_groups_alone(const Snapshot& snapshot, const PrepareOptions& options) {
  const auto anywhere = [&](auto list) {
    return !(snapshot.*list).empty() || (options.applied && !((*options.applied).*list).empty());
  };
  if (anywhere(&Snapshot::pools)) return false;
  // A dump with nodes of Karpenter's has merely left its pools out.
  return anywhere(&Snapshot::node_groups) || anywhere(&Snapshot::cloud_node_groups) ||
         (!options.literal && has_labelled_members(snapshot) && karpenter_nodes(snapshot).empty());
}

// The order matters. The catalogue learns zones and memory from nodes that a what-if may then remove; claims are made
// for the replicas that remain; a shortage must reach each pool's own catalogue; and a static pool launches from what
// is left.
Snapshot prepare(Snapshot snapshot, PrepareOptions options) {
  const std::set<std::string> deleting_before = deleting_nodes(snapshot);
  snapshot = with_namespaces(std::move(snapshot), options);
  const PodsByBudget pods_before = may_outdate_budgets(options) ? pods_by_budget(snapshot) : PodsByBudget();
  snapshot = with_applied(std::move(snapshot), options);
  if (makes_additions(options) && options.purpose == Purpose::Plan)
    snapshot = assume_karpenter_settings(std::move(snapshot), options.given_flags, options.cloud);
  const Cloud& cloud = cloud_of(snapshot, options.cloud.region);
  snapshot = with_catalog(std::move(snapshot), options, cloud);
  snapshot = with_node_groups(std::move(snapshot), options, cloud);
  if (makes_additions(options)) snapshot = cloud.add_to_cluster(std::move(snapshot), cloud_request(options));
  std::vector<Outage> outages;
  snapshot = with_what_ifs(std::move(snapshot), options, deleting_before, cloud, outages);
  snapshot = with_admitted_pods(std::move(snapshot), options);
  if (!pods_before.empty()) outdate_budgets(snapshot, budgets_with_other_pods(pods_before, pods_by_budget(snapshot)));
  snapshot = with_pools(std::move(snapshot), options, cloud);
  snapshot = with_shortages(std::move(snapshot), options, outages, cloud);
  if (!options.literal && options.purpose == Purpose::Plan) snapshot = assume_static_nodes(std::move(snapshot), cloud);
  snapshot = with_scale_up(std::move(snapshot), options, cloud);
  if (options.purpose != Purpose::Estimate) snapshot = state_spot_prices(std::move(snapshot), cloud);
  snapshot = count_coverage(std::move(snapshot));
  if (!options.base && options.purpose != Purpose::Catalog) snapshot = warn_of_coverage(std::move(snapshot));
  if (makes_additions(options) && options.purpose == Purpose::Plan)
    snapshot = assume_group_members(std::move(snapshot));
  return warn_of_unmodelled(std::move(snapshot));
}

}  // namespace podfit::input

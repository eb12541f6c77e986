// Existing nodes, at each stage of their lives, and the storage that pods bring to them.
#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

enum class Stage : std::uint8_t { Unmanaged, Initialized, Registered, Unregistered, ClaimOnly, SetAside };

Labels draw_node_labels(Draw& draw, const std::string& name) {
  Labels labels;
  if (!draw.one_in(8)) labels[label::kHostname] = name;
  if (!draw.one_in(8)) labels[draw.spelling(label::kZone)] = draw.one_in(12) ? "far" : draw.pick(draw.zones());
  for (const Key& key : draw.keys()) {
    const bool usual = key.name != label::kHostname && key.name != label::kNodePool;
    if (usual ? !draw.one_in(4) : draw.one_in(3)) labels[draw.spelling(key.name)] = draw.value(key);
  }
  if (draw.uses(Feature::OddNames, 3)) labels[label::kHostname] = draw.pick({"n0", "p0-0", "p0-1", ""});
  return labels;
}

Taint draw_transient_taint(Draw& draw) {
  return {draw.pick({"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable", "karpenter.sh/unregistered",
                     "node.cloudprovider.kubernetes.io/uninitialized", "readiness.k8s.io/network"}),
          "", draw.pick({Effect::NoSchedule, Effect::NoExecute})};
}

Node draw_node(Draw& draw, const std::string& name) {
  Node node{.meta = {.name = name}, .labels = draw_node_labels(draw, name), .provider_id = "id/" + name};
  node.ready = !draw.uses(Feature::NodeLifecycle, 4);
  node.unschedulable = draw.uses(Feature::NodeLifecycle, 4);
  node.capacity = draw_capacity(draw);
  if (draw.uses(Feature::Overhead)) node.allocatable = draw_capacity(draw);
  if (draw.uses(Feature::Taints, 3)) node.taints.push_back(draw.taint());
  if (draw.uses(Feature::NodeLifecycle, 3)) node.taints.push_back(draw_transient_taint(draw));
  if (draw.uses(Feature::OddNames, 6)) node.provider_id = draw.pick({"", "id/n0"});
  return node;
}

// The claim that launched the node, differing from it here and there.
NodeClaim draw_claim(Draw& draw, const Node& node) {
  NodeClaim claim{.meta = {.name = draw.uses(Feature::OddNames) ? node.meta.name : "claim-" + node.meta.name},
                  .labels = node.labels,
                  .provider_id = node.provider_id,
                  .capacity = node.capacity,
                  .allocatable = node.capacity};
  if (!draw.uses(Feature::OddNames)) claim.labels.erase(label::kHostname);
  if (draw.one_in(4)) claim.labels[draw.spelling(label::kZone)] = draw.pick(draw.zones());
  if (draw.one_in(4)) claim.capacity = draw_capacity(draw);
  if (draw.one_in(4)) claim.allocatable = draw_capacity(draw);
  if (draw.one_in(2)) claim.taints = node.taints;
  if (draw.one_in(3)) claim.startup_taints = node.taints;
  if (draw.uses(Feature::Taints, 4)) claim.startup_taints.push_back(draw.taint());
  claim.meta.deleting = draw.uses(Feature::Draining, 4);
  if (draw.uses(Feature::Draining, 4))
    claim.conditions.push_back({"InstanceTerminating", draw.pick({"True", "False"})});
  return claim;
}

void add_node(Draw& draw, Node node, Snapshot& snapshot) {
  Stage stage = draw.pick({Stage::Unmanaged, Stage::Initialized});
  if (draw.has(Feature::NodeLifecycle)) stage = static_cast<Stage>(draw.below(static_cast<int>(Stage::SetAside) + 1));
  if (draw.estimating()) stage = Stage::Unmanaged;

  if (stage != Stage::Unmanaged) {
    node.labels[label::kNodePool] = numbered("p", draw.below(draw.scale().pools));
    if (stage != Stage::SetAside && !node.labels.contains(label::kInstanceType)) {
      node.labels[label::kInstanceType] = draw.pick(snapshot.instance_types).name;
    }
    if (!draw.one_in(stage == Stage::SetAside ? 2 : 12)) snapshot.node_claims.push_back(draw_claim(draw, node));
    if (stage <= Stage::Registered) node.labels[label::kRegistered] = "true";
    if (stage == Stage::Initialized || draw.uses(Feature::Malformed, 4)) {
      node.labels[label::kInitialized] = draw.uses(Feature::Malformed, 4) ? "false" : "true";
    }
    if (stage != Stage::Initialized && draw.one_in(2)) node.capacity[resource::kCpu] = {};
    if (stage != Stage::Initialized && draw.one_in(2)) node.capacity.erase(resource::kMemory);
  }
  node.meta.deleting = draw.uses(Feature::Draining, 3);
  if (stage != Stage::ClaimOnly) snapshot.nodes.push_back(std::move(node));
}

std::vector<NodeSelectorTerm> draw_volume_terms(Draw& draw, bool only_in) {
  const Key zone{std::string(label::kZone), Carrier::BuiltIn, draw.zones()};
  std::vector<NodeSelectorTerm> terms(draw.pick({1, 1, 2, 3, 0}));
  for (NodeSelectorTerm& term : terms) {
    if (!only_in && draw.one_in(2)) {
      term = draw.node_term();
      continue;
    }
    for (int i = draw.pick({1, 1, 1, 1, 2, 0}); i > 0; --i) {
      const Key& key = draw.one_in(draw.scale().shapes > 4 ? 1 : 3) ? draw.pick(draw.keys()) : zone;
      term.match_expressions.push_back({draw.spelling(key.name), Operator::In, draw.values(key)});
    }
  }
  return terms;
}

PersistentVolume draw_volume(Draw& draw, const std::string& name) {
  PersistentVolume volume{.meta = {.name = name, .deleting = draw.uses(Feature::PodLifecycle, 24)}};
  volume.source = draw.pick({VolumeSource::Csi, VolumeSource::Csi, VolumeSource::InTree, VolumeSource::Local,
                             VolumeSource::HostPath, VolumeSource::Other});
  if (volume.source == VolumeSource::Csi) volume.csi_driver = draw.one_in(4) ? "other" : kCsiDriver;
  if (volume.source == VolumeSource::InTree) volume.csi_driver = kCsiDriver;
  if (!draw.one_in(3)) volume.required_node_terms = draw_volume_terms(draw, false);
  for (int i = draw.estimating() && draw.one_in(2) ? 1 + int{draw.dwells_on(Feature::Aliases)} : 0; i > 0; --i) {
    volume.labels[draw.pick({label::kZone, label::kBetaZone, label::kRegion, label::kBetaRegion})] =
        draw.pick({"z0", "z1", "z0__z1", "z1__z0", "z1__z2", "east", "z1__", ""});
    if (i > 1 && draw.one_in(2)) volume.labels[label::kBetaZone] = draw.pick({"__z1", "z2__z1__z0"});
  }
  return volume;
}

void add_claim(Draw& draw, const std::string& ns, const std::string& name, Snapshot& snapshot) {
  const auto is_missing = [&] { return draw.uses(Feature::PodLifecycle, 16) || draw.uses(Feature::Draining, 8); };
  if (is_missing()) return;
  VolumeClaim claim{.meta = {.name = name, .ns = ns, .deleting = draw.uses(Feature::PodLifecycle, 24)}};
  if (!draw.one_in(16)) claim.storage_class = draw.one_in(24) ? draw.pick({"", "gone"}) : draw.pick({"sc0", "sc1"});
  if (draw.one_in(2)) {
    claim.volume_name = numbered("pv", snapshot.claims.size());
    claim.bind_completed = !draw.uses(Feature::PodLifecycle, 16);
    if (!is_missing()) snapshot.volumes.push_back(draw_volume(draw, claim.volume_name));
  }
  if (draw.uses(Feature::PodLifecycle, 16)) claim.phase = draw.pick({"Lost", "Bound"});
  if (draw.estimating() && draw.one_in(8)) claim.selected_node = "n0";
  snapshot.claims.push_back(std::move(claim));
}

StorageClass draw_storage_class(Draw& draw, const char* name) {
  StorageClass result{.meta = {.name = name}, .provisioner = std::string(kCsiDriver)};
  if (draw.one_in(3)) {
    result.provisioner = draw.pick({"kubernetes.io/aws-ebs", "other", "kubernetes.io/no-provisioner",
                                    "kubernetes.io/gce-pd", "kubernetes.io/aws-ebs"});
  }
  result.waits_for_consumer = !draw.one_in(24);
  result.is_default = !draw.one_in(3);
  if (draw.one_in(2)) result.allowed_topologies = draw_volume_terms(draw, true);
  return result;
}

}  // namespace

void add_nodes(Draw& draw, Snapshot& snapshot) {
  for (const std::string& name : draw.node_names()) {
    const bool launched = draw.consolidating() && !draw.uses(Feature::OddNodes, 3);
    (launched ? add_launched_node : add_node)(draw, draw_node(draw, name), snapshot);
  }
  if (draw.has(Feature::Identity)) draw.shuffle(snapshot.nodes);
}

void add_storage(Draw& draw, Snapshot& snapshot) {
  if (!draw.has(Feature::Volumes)) return;
  snapshot.storage_classes = {draw_storage_class(draw, "sc0"), draw_storage_class(draw, "sc1")};
  for (int i = 0; i < 3; ++i) {
    add_claim(draw, "default", numbered("c", i), snapshot);
    if (draw.has(Feature::Namespaces)) add_claim(draw, "other", numbered("c", i), snapshot);
  }
  for (const Pod& pod : snapshot.pods) {
    for (const ClaimVolume& volume : pod.shape->spec.volumes) {
      if (volume.claim_name.empty()) add_claim(draw, pod.meta.ns, pod.meta.name + '-' + volume.name, snapshot);
    }
  }
  for (const Workload& workload : snapshot.workloads) {
    for (std::size_t i = 0; i < 3; ++i) {
      const std::string pod = numbered(workload.meta.name + '-', i);
      for (const ClaimTemplate& each : workload.groups[0].claim_templates) {
        if (!draw.one_in(3)) add_claim(draw, workload.meta.ns, each.name + '-' + pod, snapshot);
      }
      for (const ClaimVolume& volume : workload.groups[0].shape->spec.volumes) {
        if (volume.claim_name.empty()) add_claim(draw, workload.meta.ns, pod + '-' + volume.name, snapshot);
      }
    }
  }
  for (const std::string& name : draw.node_names()) {
    if (draw.one_in(3)) continue;
    CsiNode limits{.meta = {.name = name}};
    limits.volume_limits[kCsiDriver] = draw.between(0, 3);
    if (draw.one_in(3)) limits.volume_limits[draw.pick({"other", "pd.csi.storage.gke.io"})] = draw.between(0, 1);
    snapshot.csi_nodes.push_back(std::move(limits));
  }
}

}  // namespace podfit::gen

#include "fast/plan/volumes.hpp"

#include <cassert>

#include "fast/sorted.hpp"
#include "model/well_known.hpp"

namespace podfit::fast {
namespace {

std::string_view driver_of(const StorageClass& storage_class) {
  using well_known::kInTreePlugins;
  const auto* const found =
      std::ranges::find(kInTreePlugins, storage_class.provisioner, &well_known::InTreePlugin::provisioner);
  return found != kInTreePlugins.end() ? found->csi_driver : storage_class.provisioner;
}

}  // namespace

Volumes::Volumes(Tables& tables) : tables_(tables), alternatives_{{kAnything}}, mounts_(1) {
  const Problem& problem = tables.problem;
  alternative_ids_.intern(signature_.restart().add(alternatives_[kUnconstrained]));
  for (const CsiNode& node : problem.csi_nodes) {
    for (const auto& [driver, limit] : node.volume_limits) drivers_.intern(driver);
  }
  for (const PersistentVolume& volume : problem.volumes) volume_names_.intern(volume.meta.name);
  for (const StorageClass& storage_class : problem.storage_classes) class_names_.intern(storage_class.meta.name);
  for (const VolumeClaim& claim : problem.claims) {
    claim_names_.intern(signature_.restart().add(claim.meta.ns, std::string_view(claim.meta.name)));
    claims_.push_back(resolve(claim));
  }
}

Volumes::Claim Volumes::resolve(const VolumeClaim& written) const {
  Claim claim;
  bool usable = false;
  if (!written.volume_name.empty()) {
    const Index volume = volume_names_.find(written.volume_name);
    if (volume == kNone) return {Health::Unresolved};
    claim.volume = &tables_.problem.volumes[volume];
    const VolumeSource source = claim.volume->source;
    if (source == VolumeSource::Csi || source == VolumeSource::InTree) claim.driver = driver(claim.volume->csi_driver);
    usable = written.bind_completed && !claim.volume->meta.deleting;
  } else if (written.storage_class && !written.storage_class->empty()) {
    const Index storage_class = class_names_.find(*written.storage_class);
    if (storage_class == kNone) return {Health::Unresolved};
    claim.storage_class = &tables_.problem.storage_classes[storage_class];
    claim.driver = driver(driver_of(*claim.storage_class));
    usable = claim.storage_class->waits_for_consumer;
  }
  if (!usable || written.meta.deleting || written.phase == "Lost") claim.health = Health::Unusable;
  return claim;
}

Index Volumes::find(const PodSet& pods, std::string_view name) {
  return claim_names_.find(signature_.restart().add(pods.meta.ns, name));
}

[[gnu::noinline]] Volumes::Health Volumes::worst_claim(const PodSet& pods) {
  Health worst = Health::Usable;
  for (const std::string& name : pods.claims) {
    const Index claim = find(pods, name);
    worst = std::max(worst, claim == kNone ? Health::Unresolved : claims_[claim].health);
  }
  return worst;
}

std::vector<State> Volumes::offers(const Claim& claim) {
  std::vector<State> offers;
  const PersistentVolume* volume = claim.volume;
  const auto add = [&](const std::vector<NodeSelectorTerm>& terms) {
    for (const NodeSelectorTerm& term : terms) {
      if (!term.match_expressions.empty()) offers.push_back(tables_.algebra.state({}, term.match_expressions));
    }
  };
  if (claim.storage_class != nullptr) add(claim.storage_class->allowed_topologies);
  if (volume == nullptr || !volume->required_node_terms) return offers;
  add(*volume->required_node_terms);
  if (volume->source == VolumeSource::Local || volume->source == VolumeSource::HostPath) {
    for (State& offer : offers) offer = tables_.algebra.without(offer, kHostname);
  }
  return offers;
}

[[gnu::noinline]] Alternatives Volumes::meet_claims(const PodSet& pods) {
  assert(health(pods) != Health::Unresolved);
  Algebra& algebra = tables_.algebra;
  std::vector<State> alternatives{kAnything};
  for (const std::string& name : pods.claims) {
    const std::vector<State> choices = offers(claims_[find(pods, name)]);
    if (choices.empty()) continue;
    for (const State so_far : std::exchange(alternatives, {})) {
      for (const State choice : choices) {
        // No further meet makes an impossible constraint possible.
        const State both = algebra.meet(so_far, choice);
        if (std::ranges::none_of(algebra[both], &Constraint::impossible)) alternatives.push_back(both);
      }
    }
  }
  const auto [id, is_new] = alternative_ids_.intern(signature_.restart().add(alternatives));
  if (is_new) alternatives_.push_back(std::move(alternatives));
  return id;
}

[[gnu::noinline]] Mounts Volumes::list_claims(const PodSet& pods) {
  std::vector<Mount> mounts;
  for (const std::string& name : pods.claims) {
    const Index claim = find(pods, name);
    if (claim != kNone && claims_[claim].driver != kNone) mounts.push_back({claims_[claim].driver, claim});
  }
  if (mounts.empty()) return kNoMounts;
  sort_unique(mounts);
  mounts_.push_back(std::move(mounts));
  return Mounts{size_of(mounts_) - 1};
}

}  // namespace podfit::fast

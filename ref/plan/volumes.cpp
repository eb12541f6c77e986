#include "ref/plan/volumes.hpp"

#include <utility>

#include "model/well_known.hpp"

namespace podfit::ref {
namespace {

// P40: the CSI driver of its volume or else of its class, or empty if there is none.
std::string_view driver_of(const Claim& claim) {
  if (claim.volume != nullptr) {
    return claim.volume->csi_driver;
  }
  if (claim.storage_class == nullptr) return {};
  for (const auto& [provisioner, driver] : well_known::kInTreePlugins) {
    if (claim.storage_class->provisioner == provisioner) return driver;
  }
  return claim.storage_class->provisioner;
}

const std::vector<NodeSelectorTerm>* terms_of(const Claim& claim) {
  if (claim.volume != nullptr && claim.volume->required_node_terms) return &*claim.volume->required_node_terms;
  return claim.storage_class != nullptr ? &claim.storage_class->allowed_topologies : nullptr;
}

bool is_on_host(const PersistentVolume* volume) {
  return volume != nullptr && (volume->source == VolumeSource::Local || volume->source == VolumeSource::HostPath);
}

bool is_possible(const Requirements& set) {
  return std::ranges::none_of(set, [](const Requirements::Entry& entry) { return is_impossible(entry.second); });
}

}  // namespace

Storage::Storage(const Cluster& cluster)
    : claims(cluster.claims), volumes(cluster.volumes), classes(cluster.storage_classes) {}

std::vector<Claim> claims_of(const PodSet& pod, const Storage& storage) {
  std::vector<Claim> claims;
  for (const std::string& name : pod.claims) {
    Claim& claim = claims.emplace_back(Claim{name, storage.claims.find(name, pod.meta.ns)});
    if (claim.object == nullptr) continue;
    if (!claim.object->volume_name.empty()) {
      claim.volume = storage.volumes.find(claim.object->volume_name);
    } else {
      claim.storage_class = storage.classes.find(claim.object->storage_class.value_or(""));
    }
  }
  return claims;
}

bool is_usable_claim(const Claim& claim) {
  const VolumeClaim* object = claim.object;
  if (object == nullptr || object->meta.deleting || object->phase == "Lost") return false;
  if (object->volume_name.empty()) return claim.storage_class != nullptr && claim.storage_class->waits_for_consumer;
  return object->bind_completed && claim.volume != nullptr && !claim.volume->meta.deleting;
}

bool is_resolved(const Claim& claim) {
  if (claim.object == nullptr) return false;
  if (!claim.object->volume_name.empty()) return claim.volume != nullptr;
  return claim.storage_class != nullptr || claim.object->storage_class.value_or("").empty();
}

void attach(Attachments& attachments, const std::vector<Claim>& claims) {
  for (const Claim& claim : claims) {
    const std::string driver(driver_of(claim));
    if (!driver.empty()) attachments[driver].insert(claim.object->meta.ns + '/' + claim.name);
  }
}

bool within_volume_limits(Attachments attachments, const std::vector<Claim>& claims, const CsiNode& limits) {
  attach(attachments, claims);
  return std::ranges::all_of(limits.volume_limits,
                             [&](const auto& limit) { return std::ssize(attachments[limit.first]) <= limit.second; });
}

std::vector<Requirements> offers_of(const Claim& claim, const Provider& provider) {
  std::vector<Requirements> offers;
  const std::vector<NodeSelectorTerm>* terms = terms_of(claim);
  if (terms == nullptr) return offers;
  for (const NodeSelectorTerm& term : *terms) {
    if (term.match_expressions.empty()) continue;
    offers.push_back(requirements_of(term.match_expressions, provider));
    if (is_on_host(claim.volume)) offers.back().erase(label::kHostname);
  }
  return offers;
}

std::vector<Requirements> volume_alternatives(const std::vector<Claim>& claims, const Provider& provider) {
  std::vector<Requirements> alternatives(1);
  for (const Claim& claim : claims) {
    const std::vector<Requirements> offers = offers_of(claim, provider);
    if (offers.empty()) continue;
    std::vector<Requirements> extended;
    for (const Requirements& alternative : alternatives) {
      for (const Requirements& offer : offers) {
        Requirements both = meet(alternative, offer);
        if (is_possible(both)) extended.push_back(std::move(both));
      }
    }
    alternatives = std::move(extended);
  }
  return alternatives;
}

}  // namespace podfit::ref

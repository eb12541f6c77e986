// P40 to P42, and what P19 and P21 ask of claims.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "ref/plan/requirements.hpp"

namespace podfit::ref {

// P40: one of a pod's claims, and the objects behind it. Each is null if missing.
struct Claim {
  std::string name;
  const VolumeClaim* object = nullptr;
  const PersistentVolume* volume = nullptr;     // only with a volumeName
  const StorageClass* storage_class = nullptr;  // only without one
};
std::vector<Claim> claims_of(const PodSet& pod, const Cluster& cluster);

// P19
bool is_usable_claim(const Claim& claim);
// P21
bool is_resolved(const Claim& claim);

// P41: the distinct claims, as `namespace/name`, by driver.
using Attachments = std::map<std::string, Strings>;
void attach(Attachments& attachments, const std::vector<Claim>& claims);
bool within_volume_limits(Attachments attachments, const std::vector<Claim>& claims, const CsiNode& limits);

// P42
std::vector<Requirements> offers_of(const Claim& claim, const Provider& provider);
std::vector<Requirements> volume_alternatives(const std::vector<Claim>& claims, const Provider& provider);

}  // namespace podfit::ref

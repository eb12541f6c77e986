// P40 to P42: a pod's claims, the nodes that can mount them, and the limits on attached volumes.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ref/plan/requirements.hpp"

namespace podfit::ref {

// Points into the objects. Cluster-scoped kinds have no namespace.
template <class Object>
class ByName {
 public:
  explicit ByName(const std::vector<Object>& objects) {
    for (const Object& object : objects) objects_.try_emplace({object.meta.name, object.meta.ns}, &object);
  }
  // Null if there is none.
  const Object* find(std::string_view name, std::string_view ns = {}) const {
    const auto found = objects_.find({name, ns});
    return found == objects_.end() ? nullptr : found->second;
  }

 private:
  std::map<std::pair<std::string_view, std::string_view>, const Object*> objects_;
};

// P40: one of a pod's claims, and the objects behind it. Each is null if missing.
struct Claim {
  std::string name;
  const VolumeClaim* object = nullptr;
  const PersistentVolume* volume = nullptr;     // only with a volumeName
  const StorageClass* storage_class = nullptr;  // only without one
};

// A cluster's claims, volumes and storage classes, by name.
struct Storage {
  explicit Storage(const Cluster& cluster);

  ByName<VolumeClaim> claims;
  ByName<PersistentVolume> volumes;
  ByName<StorageClass> classes;
};
std::vector<Claim> claims_of(const PodSet& pod, const Storage& storage);

// P19: it is bound to a volume that stays, or its class waits for a consumer. Otherwise its pending pod is ignored.
bool is_usable_claim(const Claim& claim);
// P21: the claim, and the volume or class that it names, are in the input.
bool is_resolved(const Claim& claim);

// P41: the distinct claims, as `namespace/name`, by driver.
using Attachments = std::map<std::string, Strings>;
void attach(Attachments& attachments, const std::vector<Claim>& claims);
bool within_volume_limits(Attachments attachments, const std::vector<Claim>& claims, const CsiNode& limits);

// P42: where the claim can be mounted: one set for each term of its volume or class, or none if anywhere.
std::vector<Requirements> offers_of(const Claim& claim, const Provider& provider);
// P42: each possible way to pick one offer for every claim. With none, the pod fits nowhere.
std::vector<Requirements> volume_alternatives(const std::vector<Claim>& claims, const Provider& provider);

}  // namespace podfit::ref

// A pod as provisioning reads it.
#pragma once

#include <string>
#include <vector>

#include "check/ledger.hpp"
#include "check/plan/requirements.hpp"
#include "check/pods.hpp"

namespace podfit::check {

struct Claim {
  std::string name;
  const VolumeClaim* object = nullptr;
  std::string driver;                // P40: its CSI driver, if any
  std::vector<Requirements> offers;  // P42; none if it can be mounted anywhere
  bool resolved = false;             // P21: it and the volume or class that it names are in the input
};

struct PodInfo {
  std::size_t id = 0;  // of its PodSet; a daemon has none
  // Pods of one template and namespace have the same number, counted from 0, and so the same rules.
  std::size_t kind = 0;
  const Metadata* meta = nullptr;
  const PodTemplate* shape = nullptr;
  CopyOnWrite<ResourceList> request;
  HostPorts ports;
  CopyOnWrite<std::vector<Requirements>>
      options;  // the hard requirements under each required term that can hold (P16, P32)
  std::vector<Claim> claims;
  std::vector<std::string> optional_keys;  // those that it may add to an open node (P50)
};

struct PodInfos {
  PodInfos(const Problem& problem, const LabelKeys& keys, const Storage& storage);
  PodInfos(const PodInfos&) = delete;
  PodInfos& operator=(const PodInfos&) = delete;

  std::vector<PodInfo> pods;          // one for each PodSet
  std::vector<PodInfo> daemons;       // the representatives of P32
  std::vector<const PodInfo*> kinds;  // the first of each
};

bool has_owner(const Metadata& meta, std::string_view api_version, std::string_view kind);
bool tolerates(const PodSpec& spec, const Taint& taint);
// The first taint that keeps the pod away for good, or null: PreferNoSchedule can be relaxed (P46).
const Taint* barring_taint(const PodSpec& spec, const std::vector<Taint>& taints);
// One of `wanted` that clashes with one of `taken` (P8), or null.
const ContainerPort* clash(const HostPorts& wanted, const HostPorts& taken);
// Why the demand does not fit the supply (P6), or nothing.
std::string shortage(const ResourceList& demand, const ResourceList& supply);

}  // namespace podfit::check

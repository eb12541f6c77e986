// What AWS catalogues are made from. No engine reads any of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/cluster.hpp"
#include "model/labels.hpp"
#include "model/object.hpp"
#include "model/quantity.hpp"

namespace podfit {

struct EvictionThreshold {
  Quantity amount;
  double percent = 0;  // of capacity; at most one of the two is set

  bool operator==(const EvictionThreshold&) const = default;
};

struct Kubelet {
  std::optional<std::int64_t> max_pods;
  std::int64_t pods_per_core = 0;
  ResourceList kube_reserved;
  ResourceList system_reserved;
  StringMap<EvictionThreshold> eviction;  // by resource

  bool operator==(const Kubelet&) const = default;
};

// Before v1, kubelet settings belonged to the pool. `meta` is the pool's.
struct PoolKubelet {
  Metadata meta;
  Kubelet kubelet;

  bool operator==(const PoolKubelet&) const = default;
};

struct Zone {
  std::string name;
  std::string id;  // empty if unknown

  bool operator==(const Zone&) const = default;
};

struct CapacityReservation {
  std::string id;
  std::string instance_type;
  std::string zone;
  std::string kind;                       // default or capacity-block
  std::optional<std::int32_t> available;  // the status of a node class leaves it out

  bool operator==(const CapacityReservation&) const = default;
};

enum class AmiFamily : std::uint8_t { AmazonLinux, Bottlerocket, Windows, Custom };

// An EC2NodeClass, or the NodeClass of EKS Auto Mode.
struct NodeClass {
  Metadata meta;
  std::string kind;
  AmiFamily family = AmiFamily::AmazonLinux;
  std::string windows_build;
  Kubelet kubelet;
  std::optional<Quantity> disk;  // the volume that holds ephemeral storage
  bool raid0 = false;
  std::int64_t efa_only_interfaces = 0;  // on the first network card
  std::vector<Zone> zones;
  std::vector<CapacityReservation> reservations;
  std::vector<Condition> conditions;

  bool operator==(const NodeClass&) const = default;
};

// A node group of eksctl's ClusterConfig, before the catalogue gives it a template. `model.capacity` has extras only.
struct EksctlGroup : NodeGroup {
  std::vector<Requirement> selector;  // picks the type where none is named
  NodeClass settings;
  bool spot = false;
  bool mixed = false;  // it has more zones or types than the first

  bool operator==(const EksctlGroup&) const = default;
};

// GPUs or other accelerators of one kind. Names are spelled as in labels; an empty one means that there are none.
struct Devices {
  std::string name;
  std::string maker;
  std::int64_t count = 0;

  bool operator==(const Devices&) const = default;
};

// An EC2 instance type as AWS describes it. A figure that it lacks is 0.
struct Ec2Type {
  std::string name;
  std::string arch;
  std::int64_t vcpus = 0;
  std::int64_t memory_mib = 0;
  std::string cpu_maker;
  std::int64_t clock_mhz = 0;
  std::string hypervisor;
  std::int64_t interfaces = 0;  // on the default network card
  std::int64_t addresses_per_interface = 0;
  bool encrypts_in_transit = false;
  std::int64_t efa_interfaces = 0;
  std::int64_t ebs_mbps = 0;
  std::int64_t local_disk_gb = 0;
  bool local_nvme = false;
  Devices gpus;
  std::int64_t gpu_memory_mib = 0;
  Devices accelerators;
  std::int64_t neuron_cores = 0;
  bool on_demand = true;
  bool spot = true;
  std::int64_t network_mbps = 0;
  std::int64_t pod_enis = 0;

  bool operator==(const Ec2Type&) const = default;
};

struct Ec2Offering {
  std::string instance_type;
  std::string location;  // a zone or a region

  bool operator==(const Ec2Offering&) const = default;
};

struct Ec2Price {
  std::string instance_type;
  std::string location;  // a zone for spot; otherwise a region, or empty
  double hourly = 0;
  std::string time;  // of a spot price, as written

  bool operator==(const Ec2Price&) const = default;
};

// What the AWS CLI's files in the input say.
struct Ec2Facts {
  std::vector<Ec2Type> types;
  std::vector<Ec2Offering> offerings;
  std::vector<Ec2Price> on_demand_prices;
  std::vector<Ec2Price> spot_prices;

  bool operator==(const Ec2Facts&) const = default;
};

}  // namespace podfit

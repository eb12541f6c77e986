// Pods and their templates: the fields that scheduling reads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/labels.hpp"
#include "model/object.hpp"
#include "model/quantity.hpp"

namespace podfit {

enum class Protocol : std::uint8_t { Tcp, Udp, Sctp };

struct ContainerPort {
  std::int32_t container_port = 0;
  std::int32_t host_port = 0;
  Protocol protocol = Protocol::Tcp;
  std::string host_ip;  // as written, which is how K9 compares it
  std::string address;  // Problem only: host_ip in canonical form (P8), with an IPv4-mapped address as IPv4

  bool operator==(const ContainerPort&) const = default;
};

struct Container {
  std::string name;
  ResourceList requests;
  ResourceList limits;
  std::vector<ContainerPort> ports;
  bool sidecar = false;  // an init container with restartPolicy: Always

  bool operator==(const Container&) const = default;
};

struct PreferredNodeTerm {
  std::int32_t weight = 1;
  NodeSelectorTerm term;

  bool operator==(const PreferredNodeTerm&) const = default;
};

struct PodAffinityTerm {
  std::string topology_key;
  std::optional<LabelSelector> selector;
  std::vector<std::string> namespaces;
  std::optional<LabelSelector> namespace_selector;
  std::vector<std::string> match_label_keys;  // in a Problem's pods, both lists are already merged into the selector
  std::vector<std::string> mismatch_label_keys;

  bool operator==(const PodAffinityTerm&) const = default;
};

struct PreferredPodTerm {
  std::int32_t weight = 1;
  PodAffinityTerm term;

  bool operator==(const PreferredPodTerm&) const = default;
};

// Either pod affinity or pod anti-affinity.
struct PodAffinity {
  std::vector<PodAffinityTerm> required;
  std::vector<PreferredPodTerm> preferred;

  bool operator==(const PodAffinity&) const = default;
};

struct SpreadConstraint {
  std::string topology_key;
  std::int32_t max_skew = 1;     // at least 1
  std::int32_t min_domains = 0;  // 0 is unset
  bool hard = true;              // DoNotSchedule, not ScheduleAnyway
  bool honor_node_affinity = true;
  bool honor_node_taints = false;
  std::optional<LabelSelector> selector;
  std::vector<std::string> match_label_keys;

  bool operator==(const SpreadConstraint&) const = default;
};

// What a claim asks for, as far as scheduling goes.
struct ClaimTemplate {
  std::string name;
  std::optional<std::string> storage_class;

  bool operator==(const ClaimTemplate&) const = default;
};

// A volume backed by a claim. Other volumes are not kept.
struct ClaimVolume {
  std::string name;
  std::string claim_name;                    // empty for an ephemeral volume
  std::optional<std::string> storage_class;  // of an ephemeral volume

  bool operator==(const ClaimVolume&) const = default;
};

struct PodSpec {
  std::vector<Container> containers;
  std::vector<Container> init_containers;
  ResourceList requests;  // pod-level
  ResourceList limits;    // pod-level
  ResourceList overhead;
  Labels node_selector;
  std::optional<std::vector<NodeSelectorTerm>> required_node_terms;  // present but empty rejects every node in K8
  std::vector<PreferredNodeTerm> preferred_node_terms;
  PodAffinity affinity;
  PodAffinity anti_affinity;
  std::vector<SpreadConstraint> spread;
  std::vector<Toleration> tolerations;
  std::vector<ClaimVolume> volumes;
  std::vector<std::string> scheduling_gates;
  bool host_network = false;
  bool uses_dra = false;                 // it has resource claims (P22)
  std::optional<std::int32_t> priority;  // always set in a Problem's pods
  std::string priority_class;
  std::string runtime_class;
  std::string scheduler_name;
  // A digest of what E3 compares and no field above holds, such as images and arguments. Two specs are equal for E3
  // exactly when they are equal as values, after defaults.
  std::uint64_t rest_digest = 0;

  bool operator==(const PodSpec&) const = default;
};

// What the pods of one workload have in common.
struct PodTemplate {
  Labels labels;
  PodSpec spec;
  bool do_not_disrupt = false;              // karpenter.sh/do-not-disrupt is "true"
  std::int64_t do_not_disrupt_seconds = 0;  // or is a positive duration, rounded up
  bool daemon_annotation = false;           // cluster-autoscaler.kubernetes.io/daemonset-pod is "true"
  bool mirror = false;                      // has kubernetes.io/config.mirror
  std::int32_t deletion_cost = 0;           // controller.kubernetes.io/pod-deletion-cost, if that is a 32-bit integer
  // No engine reads these.
  bool never_preempts = false;
  std::string service_account;

  bool operator==(const PodTemplate&) const = default;
};

enum class Phase : std::uint8_t { Unset, Pending, Running, Succeeded, Failed, Unknown };

// The PodScheduled condition.
enum class Scheduled : std::uint8_t {
  Absent,
  Unschedulable,          // False, with reason Unschedulable
  UnschedulableNotFalse,  // that reason with another status: pending for P18 but not for E1
  Other,
};

// The status of a container, init or ordinary, that reports `resources` (P5).
struct ContainerStatus {
  std::string name;
  ResourceList requests;
  ResourceList allocated;

  bool operator==(const ContainerStatus&) const = default;
};

struct PodStatus {
  Phase phase = Phase::Unset;
  Scheduled scheduled = Scheduled::Absent;
  bool not_ready = false;          // the Ready condition is False
  bool resize_infeasible = false;  // PodResizePending has reason Infeasible
  std::optional<Instant> started;
  std::string nominated_node;
  std::string waiting_reason;  // of the first container that waits, such as ImagePullBackOff
  std::vector<ContainerStatus> containers;

  bool operator==(const PodStatus&) const = default;
};

struct Pod {
  Metadata meta;
  Shared<PodTemplate> shape;  // labels and spec
  std::string node_name;
  PodStatus status;

  bool operator==(const Pod&) const = default;
};

struct DaemonSet {
  Metadata meta;
  Shared<PodTemplate> shape;     // without pod defaults, in a Problem too (P32, E6); only ports have their `address`
  std::string node_name;         // the template's spec.nodeName (K6)
  Shared<PodTemplate> admitted;  // only in an estimate's Problem: with the pod defaults, as its pods have them (S4)

  bool operator==(const DaemonSet&) const = default;
};

}  // namespace podfit

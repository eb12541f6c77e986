// Small manifests for the checker's tests.
#pragma once

#include <set>
#include <string>

#include "check/check.hpp"
#include "input/problem/make_problem.hpp"
#include "input/read.hpp"

namespace podfit::check {

using Codes = std::set<std::string>;

inline const std::string kZone = "topology.kubernetes.io/zone";
inline const std::string kHost = "kubernetes.io/hostname";

inline std::string object(const std::string& api, const std::string& kind, const std::string& metadata,
                          const std::string& rest) {
  return "---\n{apiVersion: " + api + ", kind: " + kind + ", metadata: {" + metadata + "}, " + rest + "}\n";
}

// Sold in zones a and b, at a price that grows with its CPUs.
inline std::string type(const std::string& name, int cpus, const std::string& more_offerings = "") {
  const std::string price = ", capacityType: on-demand, price: " + std::to_string(cpus) + "}, ";
  return object("podfit/v1", "InstanceType",
                "name: " + name + ", labels: {kubernetes.io/os: linux, size: " + name + "}",
                "spec: {capacity: {cpu: " + std::to_string(cpus) + ", pods: 9}, offerings: [{zone: a" + price +
                    "{zone: b" + price + more_offerings + "]}");
}

inline std::string pool(const std::string& spec = "") {
  return object("karpenter.sh/v1", "NodePool", "name: p", "spec: {" + spec + "}");
}

inline std::string node_group(const std::string& name, int cpus, const std::string& spec = "") {
  return object("podfit/v1", "NodeGroup", "name: " + name,
                "spec: {template: {status: {capacity: {pods: 9, cpu: " + std::to_string(cpus) + "}}}, " + spec + "}");
}

inline std::string workload(const std::string& kind, const std::string& name, int replicas, const std::string& cpu,
                            const std::string& spec, const std::string& container = "") {
  return object("apps/v1", kind, "name: " + name,
                "spec: {" + (replicas > 0 ? "replicas: " + std::to_string(replicas) + ", " : "") +
                    "template: {metadata: {labels: {app: " + name +
                    "}}, spec: {containers: [{name: c, resources: {requests: {cpu: " + cpu + "}}, " + container +
                    "}], " + spec + "}}}");
}

inline std::string app(const std::string& name, int replicas, const std::string& cpu, const std::string& spec = "") {
  return workload("Deployment", name, replicas, cpu, spec);
}

inline std::string in_zone(const std::string& zone) { return "nodeSelector: {" + kZone + ": " + zone + "}, "; }

inline std::string spread(const std::string& key, const std::string& name, int skew, const std::string& more = "") {
  return "topologySpreadConstraints: [{topologyKey: " + key + ", maxSkew: " + std::to_string(skew) +
         ", whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: " + name + "}}, " + more + "}], ";
}

inline std::string required(const std::string& kind, const std::string& key, const std::string& name) {
  return "affinity: {" + kind + ": {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: " + key +
         ", labelSelector: {matchLabels: {app: " + name + "}}}]}}, ";
}

// In zone b, full, and with one pod of the app.
inline std::string resident(const std::string& name, const std::string& metadata = "", const std::string& spec = "") {
  return object("v1", "Node", "name: old, labels: {" + kZone + ": b}", "status: {capacity: {pods: 1}}") +
         object("v1", "Pod", "name: there, labels: {app: " + name + "}, " + metadata,
                "spec: {nodeName: old, containers: [{name: c}], " + spec + "}");
}

inline std::string reserved(int count) {
  return "{zone: a, capacityType: reserved, price: 0, reservationId: r, reservationCapacity: " + std::to_string(count) +
         "}";
}

inline std::string min_types(int count) {
  return pool("template: {spec: {requirements: [{key: size, operator: Exists, minValues: " + std::to_string(count) +
              "}]}}");
}

inline Problem problem_of(const std::string& text) {
  return input::make_problem(input::read_text(text, "test.yaml"), PlanSettings{});
}

inline std::string texts_of(const Findings& findings) {
  std::string text;
  for (const auto& finding : findings) text += finding.code + ' ' + finding.object + ": " + finding.message + '\n';
  return text;
}

inline Codes codes_of(const Findings& findings) {
  Codes codes;
  for (const Finding& finding : findings) codes.insert(finding.code);
  return codes;
}

inline const std::string kSmall = type("small", 2);
inline const std::string kBoth = kSmall + type("large", 4);
inline const std::string kPool = kSmall + pool();
inline const std::string kTerminating = "deletionTimestamp: '2026-01-01T00:00:00Z'";

}  // namespace podfit::check

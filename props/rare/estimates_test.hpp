// Parts for estimates that are built by hand.
#pragma once

#include "props/rare/agreed_test.hpp"

namespace podfit::props::estimates {

inline const std::string kHostKey(label::kHostname);
inline const std::string kZoneKey(label::kZone);

inline ResourceList node_of(int millicores) {
  return {{"cpu", Quantity::from_millis(millicores)}, {"pods", Quantity::from_units(110)}};
}

// One node group, whose nodes have one CPU and are in zone a.
inline gen::Scenario with_one_group(const EstimateSettings& settings = {}) {
  gen::Scenario scenario{.command = gen::Command::Estimate, .estimate_settings = settings};
  const Node model{.labels = {{kZoneKey, "a"}}, .capacity = node_of(1000)};
  scenario.snapshot.node_groups = {{.meta = {"workers"}, .model = model}};
  return scenario;
}

inline PodTemplate pod_of(int millicores, const std::string& app = "other") {
  return {{{"app", app}}, {.containers = {{"main", {{"cpu", Quantity::from_millis(millicores)}}}}}};
}

inline LabelSelector app_is(const std::string& app) { return {{{"app", app}}}; }

// Gives the reference by which a pod names it as its controller.
inline OwnerReference deploy(gen::Scenario& scenario, int replicas, const PodTemplate& shape) {
  std::vector<Workload>& workloads = scenario.snapshot.workloads;
  workloads.push_back({.meta = {"deployment" + std::to_string(workloads.size()), "default"},
                       .groups = {{.shape = Shared(shape), .replicas = replicas}}});
  return owner_reference(workloads.back());
}

inline void add_pod(gen::Scenario& scenario, const PodTemplate& shape, const std::vector<OwnerReference>& owners = {}) {
  std::vector<Pod>& pods = scenario.snapshot.pods;
  pods.push_back({{.name = "pod" + std::to_string(pods.size()), .ns = "default", .owners = owners}, Shared(shape)});
}

using Numbers = std::vector<std::uint32_t>;

// The nodes of the placements, but for the first few.
inline Numbers nodes_of(const std::vector<Binding>& placements, std::size_t skipped = 0) {
  Numbers nodes;
  for (std::size_t i = skipped; i < placements.size(); ++i) nodes.push_back(placements[i].node.index());
  return nodes;
}

}  // namespace podfit::props::estimates

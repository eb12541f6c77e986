// Small parts from which the scenarios of this folder are built.
#pragma once

#include "props/rare/agreed_test.hpp"

namespace podfit::props {

inline const std::string kHostKey(label::kHostname);
inline const std::string kZoneKey(label::kZone);

inline ResourceList node_of(int millicores) {
  return {{"cpu", Quantity::from_millis(millicores)}, {"pods", Quantity::from_units(110)}};
}

// A plan with one pool. Type i is named ti, has i + 1 CPUs and costs i.
inline gen::Scenario with_one_pool(int types = 1) {
  gen::Scenario scenario;
  scenario.snapshot.pools = {{.meta = {"pool"}}};
  for (int i = 0; i < types; ++i) {
    scenario.snapshot.instance_types.push_back({.name = "t" + std::to_string(i),
                                                .capacity = node_of(1000 * (i + 1)),
                                                .offerings = {{.zone = "zone", .price = static_cast<double>(i)}}});
  }
  return scenario;
}

// An estimate with one node group, whose nodes have one CPU and are in zone a.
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

// Pods of one size take their turns in the order in which they are added. Without a node it is pending.
inline Pod& add_pod(gen::Scenario& scenario, const PodTemplate& shape, const std::string& node = "") {
  std::vector<Pod>& pods = scenario.snapshot.pods;
  return pods.emplace_back(Pod{{"p" + std::to_string(10000 + pods.size()), "default"}, Shared(shape), node});
}

using Numbers = std::vector<std::uint32_t>;

// The nodes of a plan's or an estimate's placements, but for the first few.
Numbers nodes_of(const auto& placements, std::size_t skipped = 0) {
  Numbers nodes;
  for (std::size_t i = skipped; i < placements.size(); ++i) nodes.push_back(placements[i].node.index());
  return nodes;
}

}  // namespace podfit::props

// Balancing compares node groups in many respects, and groups drawn from the usual parts differ in most of them at
// once.
#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

std::string draw_twin_resource(Choices& choices) {
  return choices.pick({"example.com/a", "example.com/b", "ephemeral-storage", "memory", "cpu"});
}

std::string draw_twin_label(Choices& choices) { return choices.pick({"team", "image", "topology.kubernetes.io/zone"}); }

// Amounts lie on both sides of each tolerance (S10).
void change_one_amount(Choices& choices, ResourceList& amounts) {
  const std::string name = draw_twin_resource(choices);
  const Quantity before = amounts.get(name);
  if (choices.one_in(3)) {
    amounts.erase(name);
    if (choices.one_in(2)) amounts["example.com/c"] = before;
  } else {
    amounts[name] = Quantity::from_millis(before.millis() * choices.pick({1000, 985, 984, 970, 950, 949}) / 1000);
  }
}

void change_one_respect(Choices& choices, Node& node) {
  const std::uint32_t respect = choices.below(4);
  if (respect < 2) return change_one_amount(choices, respect == 0 ? node.capacity : node.allocatable);
  const std::string key = draw_twin_label(choices);
  node.labels.erase(key);
  if (respect == 2) node.labels[key] = "other";
}

// With a selector, it tells the groups apart by the room that it leaves, or by the pods that they can run.
Shared<PodTemplate> draw_twin_pod(Choices& choices, Quantity cpu) {
  PodSpec spec{.containers = {{"main", {{"cpu", cpu}}}}};
  for (int i = choices.between(0, 2); i > 0; --i) {
    const std::string name = draw_twin_resource(choices);
    spec.containers[0].requests[name] = name == resource::kCpu ? cpu * 2 : units(choices.pick({1, 0, 100}));
  }
  if (choices.one_in(2)) spec.node_selector[label::kZone] = numbered("z", choices.below(3));
  return Shared(PodTemplate{.spec = std::move(spec)});
}

}  // namespace

Scenario draw_twins_scenario(Choices& choices) {
  Scenario scenario{Command::Estimate, {}, {}, {.settle = true, .balance = true}};
  Snapshot& all = scenario.snapshot;
  Node usual{.labels = {{"team", "a"}, {"image", "a"}}};
  usual.capacity = {{"cpu", units(4)}, {"memory", units(4000)}, {"pods", units(10)}};
  if (choices.one_in(2)) usual.capacity["example.com/a"] = units(1000);
  usual.allocatable = usual.capacity;
  for (int i = 0, groups = choices.between(2, 4); i < groups; ++i) {
    NodeGroup& group = all.node_groups.emplace_back(NodeGroup{.meta = {numbered("g", i)}, .model = usual});
    group.model.labels[label::kZone] = numbered("z", i);
    for (int changes = choices.between(0, 2); changes > 0; --changes) change_one_respect(choices, group.model);
    if (choices.one_in(4)) group.max_size = choices.between(0, 3);
  }
  for (int i = choices.between(0, 2); i > 0; --i)
    all.daemon_sets.push_back({{numbered("d", i), "default"}, draw_twin_pod(choices, millis(100))});
  for (int i = choices.between(1, 2); i > 0; --i) {
    all.workloads.push_back({.meta = {numbered("w", i), "default"},
                             .kind = "Deployment",
                             .groups = {{.shape = draw_twin_pod(choices, millis(1500)), .replicas = 5}}});
  }
  EstimateSettings& settings = scenario.estimate_settings;
  std::vector<std::string>& keys = choices.one_in(3) ? settings.balancing_labels : settings.balancing_ignore_labels;
  for (int i = choices.between(0, 2); i > 0; --i) keys.push_back(draw_twin_label(choices));
  return scenario;
}

}  // namespace podfit::gen

#include "ref/plan/rounds.hpp"

#include <map>

#include "ref/plan/finish.hpp"

namespace podfit::ref {
namespace {

// In later runs
Machine launched_machine(const NewNode& node, NodeRef ref, const Pool& pool, const Problem& problem) {
  const Type& type = pool.catalog[node.launch->type];
  const Offer& offer = *std::ranges::find(type.offers, node.launch->offering, &Offer::index);
  Machine machine{.ref = ref,
                  .name = node_name(problem, node),
                  .taints = pool.object->taints,
                  .capacity = type.object->capacity,
                  .allocatable = type.allocatable};
  for (const auto& [key, constraint] : meet(meet(requirements_of(node), type.requirements), offer.requirements)) {
    if (const std::optional<std::string> value = label_value(constraint)) machine.labels[key] = *value;
  }
  machine.labels[label::kHostname] = machine.name;
  machine.labels[label::kRegistered] = "true";
  machine.labels[label::kInitialized] = "true";
  machine.node = {machine.name, machine.labels, machine.taints};
  return machine;
}

// Residents: a launched node holds a copy of each expected daemon.
void start_daemons(std::size_t index, World& world) {
  const Machine& machine = world.machines[index];
  const Requirements labels = requirements_of(machine.labels, world.problem->provider);
  for (const Daemon& daemon : world.daemons) {
    if (!is_expected(daemon, machine.taints, labels)) continue;
    world.pods.push_back({.ns = daemon.set->meta.ns,
                          .name = daemon.set->meta.name + ':' + machine.name,
                          .shape = daemon.shape,
                          .request = daemon.request,
                          .ports = daemon.ports,
                          .of_daemon_set = true,
                          .machine = index});
  }
}

// Launch
void launch(const NewNode& node, NodeRef ref, const Pool& pool, World& world) {
  const Offering& offering = *launched_offering(*world.problem, node);
  if (offering.capacity_type == CapacityType::Reserved) ++world.reserved[offering.reservation_id];
  world.machines.push_back(launched_machine(node, ref, pool, *world.problem));
  start_daemons(world.machines.size() - 1, world);
}

// Residents: a placed pod is bound, running and not terminating. It is on no machine if its node had no launch.
void bind(WorldPod& pod, std::optional<std::size_t> machine) {
  pod.in_batch = false;
  pod.terminal = false;
  pod.terminating = false;
  pod.machine = machine;
}

// Starting nodes: once one has received a pod, it has a Node on which its pods are counted.
void show_up(Machine& machine) {
  if (machine.starting_claim == nullptr) return;
  machine.node = {machine.name, labels_with_hostname(machine), machine.starting_claim->taints};
}

}  // namespace

void carry_out(const Plan& plan, std::uint32_t round, const std::vector<Pool>& pools, World& world) {
  for (std::uint32_t i = 0; i < plan.new_nodes.size(); ++i) {
    const NewNode& node = plan.new_nodes[i];
    if (node.round != round || !node.launch) continue;
    launch(node, {NodeRef::Kind::New, i}, *std::ranges::find(pools, node.pool, &Pool::index), world);
  }
  std::map<NodeRef, std::optional<std::size_t>> machines;
  for (std::size_t i = 0; i < world.machines.size(); ++i) machines[world.machines[i].ref] = i;
  for (const Placement& placement : plan.placements) {
    if (placement.round != round || placement.node.kind() == NodeRef::Kind::Discarded) continue;
    const std::optional<std::size_t> machine = machines[placement.node];
    bind(world.pods[placement.pod], machine);
    if (machine) show_up(world.machines[*machine]);
  }
}

}  // namespace podfit::ref

#include "ref/plan/rounds.hpp"

#include <utility>

#include "ref/plan/finish.hpp"
#include "ref/ref.hpp"

namespace podfit::ref {
namespace {

// Where the pods of one node go: in the plan, and in the world of later runs if the node is there.
struct Destination {
  NodeRef ref;
  std::optional<std::size_t> machine;
};

// Name: counted per pool, skipping the names of the input's Nodes and NodeClaims.
void give_number(NewNode& node, const Plan& plan, const Problem& problem) {
  const auto latest = std::find_if(plan.new_nodes.rbegin(), plan.new_nodes.rend(),
                                   [&](const NewNode& other) { return other.pool == node.pool; });
  node.number = latest == plan.new_nodes.rend() ? 0 : latest->number + 1;
  const auto is_taken = [&](const std::string& name) {
    return find_named(problem.nodes, name) != nullptr || find_named(problem.node_claims, name) != nullptr;
  };
  while (is_taken(node_name(problem, node))) ++node.number;
}

// In later runs
Machine launched_machine(const FinishedNode& node, NodeRef ref, const Problem& problem) {
  Machine machine{.ref = ref,
                  .name = node_name(problem, node.result),
                  .labels = node.labels,
                  .taints = problem.pools[node.result.pool].taints,
                  .capacity = node.launched->object->capacity,
                  .allocatable = node.launched->allocatable};
  machine.labels[label::kHostname] = machine.name;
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

Destination launch(FinishedNode node, std::uint32_t round, World& world, Plan& plan) {
  const Problem& problem = *world.problem;
  std::vector<NewNode>& list = node.discarded ? plan.discarded_nodes : plan.new_nodes;
  const NodeRef ref(node.discarded ? NodeRef::Kind::Discarded : NodeRef::Kind::New,
                    static_cast<std::uint32_t>(list.size()));
  node.result.round = round;
  if (!node.discarded) give_number(node.result, plan, problem);
  list.push_back(node.result);
  if (node.launched == nullptr) return {ref, std::nullopt};

  const Offering& offering = *launched_offering(problem, node.result);
  if (offering.capacity_type == CapacityType::Reserved) ++world.reserved[offering.reservation_id];
  world.machines.push_back(launched_machine(node, ref, problem));
  start_daemons(world.machines.size() - 1, world);
  return {ref, world.machines.size() - 1};
}

Destination join(std::size_t index, const WorldPod& pod, World& world, Plan& plan) {
  Machine& machine = world.machines[index];
  // Starting nodes: its pods are counted from now on.
  if (machine.starting_claim != nullptr) {
    machine.node = {machine.name, labels_with_hostname(machine), machine.starting_claim->taints};
  }
  if (machine.ref.kind() == NodeRef::Kind::New) {
    for (const auto& [name, amount] : pod.request) {
      if (amount != Quantity{}) plan.new_nodes[machine.ref.index()].requests[name] += amount;
    }
  }
  return {machine.ref, index};
}

// Residents: a placed pod is bound, running and not terminating.
void bind(WorldPod& pod, const Destination& destination) {
  pod.in_batch = false;
  pod.terminal = false;
  pod.terminating = false;
  pod.machine = destination.machine;
}

}  // namespace

bool carry_out(const Run& run, std::uint32_t round, World& world, Plan& plan) {
  std::vector<Destination> launched;
  launched.reserve(run.open.size());
  for (const OpenNode& node : run.open) launched.push_back(launch(finish(node, run.problem), round, world, plan));

  std::map<PodId, Reason> left_over = run.failures;
  for (const PodId pod : world.unresolved) left_over[pod] = Reason::UnresolvedVolume;
  bool kept_any = false;
  for (const Run::Placed& placed : run.placed) {
    WorldPod& pod = world.pods[placed.pod];
    const Destination destination = placed.on_open_node ? launched[placed.node] : join(placed.node, pod, world, plan);
    plan.placements.push_back({placed.pod, destination.ref, round, placed.relaxations});
    if (destination.ref.kind() == NodeRef::Kind::Discarded) {
      left_over[placed.pod] = Reason::NodeDiscarded;
    } else {
      bind(pod, destination);
      kept_any = true;
    }
  }
  plan.unscheduled.clear();
  for (const auto& [pod, reason] : left_over) plan.unscheduled.push_back({pod, reason});
  return kept_any;
}

Plan plan(const Problem& problem) {
  World world = world_of(problem);
  Plan result{.settings = problem.plan_settings, .ignored = world.ignored};
  for (std::uint32_t round = 1;; ++round) {
    Run run(world);
    schedule(run);
    if (!carry_out(run, round, world, result)) break;
    result.rounds = round;
    if (result.unscheduled.empty() || round == problem.plan_settings.max_rounds) break;
  }
  return result;
}

}  // namespace podfit::ref

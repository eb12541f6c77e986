#include "ref/plan/existing.hpp"

#include <tuple>

namespace podfit::ref {
namespace {

// P39: what the expected daemons ask beyond the daemon pods that have arrived.
void keep_room_for_daemons(ExistingNode& node, const std::vector<const WorldPod*>& residents, const World& world) {
  const Machine& machine = *node.machine;
  const Requirements labels = requirements_of(machine.labels, world.problem->provider);
  ResourceList expected;
  ResourceList arrived;
  for (const Daemon& daemon : world.daemons) {
    if (is_expected(daemon, machine.taints, labels)) add(expected, daemon.request);
  }
  for (const WorldPod* pod : residents) {
    if (pod->of_daemon_set) add(arrived, pod->request);
  }
  for (const auto& [name, amount] : machine.allocatable) {
    node.room[name] -= std::max(Quantity{}, expected.get(name) - arrived.get(name));
  }
}

}  // namespace

std::vector<ExistingNode> existing_nodes(const World& world) {
  std::vector<std::vector<const WorldPod*>> residents(world.machines.size());
  for (const WorldPod& pod : world.pods) {
    if (is_resident(pod, world)) residents[*pod.machine].push_back(&pod);
  }
  std::vector<ExistingNode> nodes;
  for (std::size_t i = 0; i < world.machines.size(); ++i) {
    const Machine& machine = world.machines[i];
    if (machine.state != Machine::State::Active) continue;
    ExistingNode& node = nodes.emplace_back(ExistingNode{
        &machine, i, requirements_of(labels_with_hostname(machine), world.problem->provider), machine.allocatable});
    for (const WorldPod* pod : residents[i]) occupy(node, *pod);
    keep_room_for_daemons(node, residents[i], world);
  }
  std::ranges::sort(nodes, {}, [](const ExistingNode& node) {
    const Machine& machine = *node.machine;
    return std::tuple(!machine.initialised, std::string_view(machine.name), std::string_view(machine.provider_id));
  });
  return nodes;
}

std::optional<Refusal> refusal_of(const ExistingNode& node, const Attempt& attempt, const TopologyRules& rules,
                                  const Provider& provider) {
  const WorldPod& pod = *attempt.pod;
  const CsiNode* limits = node.machine->volume_limits;
  const auto admitted = [&](const Requirements& wanted) { return strictly_admits(node.requirements, wanted); };
  if (!tolerates(attempt.tolerations, node.machine->taints)) return Refusal::Tainted;
  if (!fits(pod.request, node.room)) return Refusal::NoRoom;
  if (!admitted(attempt.working)) return Refusal::WrongLabels;
  if (std::ranges::none_of(attempt.volume_alternatives, admitted)) return Refusal::WrongForVolumes;
  if (clash(pod.ports, node.ports)) return Refusal::PortTaken;
  if (limits != nullptr && !within_volume_limits(node.attachments, pod.claims, *limits)) return Refusal::TooManyVolumes;
  if (!topology_domains(rules, node.requirements, NodeAge::Existing, provider)) return Refusal::Topology;
  return std::nullopt;
}

void occupy(ExistingNode& node, const WorldPod& pod) {
  for (const auto& [name, amount] : pod.request) {
    if (node.room.contains(name)) node.room[name] -= amount;
  }
  node.ports.insert(node.ports.end(), pod.ports.begin(), pod.ports.end());
  attach(node.attachments, pod.claims);
}

}  // namespace podfit::ref

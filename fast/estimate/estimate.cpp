// Estimates every node group from one starting scene, and chooses among them (E10, E22 to E25).
#include <limits>

#include "fast/estimate/packer.hpp"
#include "fast/fast.hpp"

namespace podfit::fast {
namespace estimation {
namespace {

// For each DaemonSet, the rows on which it has a pod (E6).
std::vector<Bits> daemon_rows(const Problem& problem, NodeIndex& nodes) {
  std::vector<Bits> all;
  for (const DaemonSet& set : problem.daemon_sets) {
    Bits& rows = all.emplace_back(nodes.selected(set.shape->spec));
    rows &= nodes.tolerated(nodes.tolerance(set.shape->spec));
    if (!set.node_name.empty()) rows &= nodes.named(set.node_name);
  }
  return all;
}

// Whether an option ranks before a rival. The first expander that tells them apart decides (E23, T5).
bool beats(const GroupEstimate& option, const GroupEstimate& rival, const std::vector<Expander>& expanders) {
  constexpr double kLast = std::numeric_limits<double>::infinity();
  for (const Expander expander : expanders) {
    std::partial_ordering order = std::partial_ordering::equivalent;
    if (expander == Expander::LeastWaste) {
      if (!option.waste && !rival.waste) return false;
      order = option.waste.value_or(kLast) <=> rival.waste.value_or(kLast);
    } else if (expander == Expander::LeastNodes) {
      order = option.node_count <=> rival.node_count;
    } else if (expander == Expander::MostPods) {
      order = rival.placements.size() <=> option.placements.size();
    }
    if (std::is_neq(order)) return std::is_lt(order);
  }
  return false;
}

Estimate estimate_all(const Problem& problem, Hits<Shortcut>& hit) {
  NodeIndex nodes(problem);
  Classes classes(problem, nodes, hit);
  Population population = read_population(problem, nodes, classes);
  Scene scene(problem, nodes, classes, hit);
  for (const Resident& resident : population.residents)
    scene.put(resident.node, resident.presence, resident.pods->count);

  Estimate result{problem.estimate_settings};
  if (result.settings.prefilter) result.prefiltered = prefilter(population.pending, scene, hit);
  const std::vector<Group> groups = make_groups(population.pending);
  for (const Group& group : groups) {
    for (const PodRun* run : group.runs) result.pending += run->end - run->first;
  }

  const std::vector<Bits> reach = daemon_rows(problem, nodes);
  for (Id id = 0; id < problem.node_groups.size(); ++id) {
    std::vector<Presence> template_pods;
    for (std::size_t daemon = 0; daemon < reach.size(); ++daemon) {
      if (reach[daemon].test(nodes.template_row(id))) template_pods.push_back(population.daemons[daemon]);
    }
    const NodeGroup& node_group = problem.node_groups[id];
    scene.set_template(nodes.added_row(id), node_group.model.allocatable, std::move(template_pods));
    const GroupEstimate& option = result.groups.emplace_back(pack(problem, node_group, groups, scene, classes));
    if (option.placements.empty()) continue;
    if (!result.chosen || beats(option, result.groups[*result.chosen], result.settings.expanders)) result.chosen = id;
  }
  return result;
}

}  // namespace
}  // namespace estimation

Estimate estimate(const Problem& problem) {
  Hits<estimation::Shortcut> hit;
  return estimation::estimate_all(problem, hit);
}

Estimate estimate(const Problem& problem, Stats& stats) {
  Hits<estimation::Shortcut> hit;
  Estimate result = estimation::estimate_all(problem, hit);
  hit.report(estimation::kShortcutNames, stats);
  return result;
}

}  // namespace podfit::fast

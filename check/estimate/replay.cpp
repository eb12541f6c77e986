// Replays an estimate (K19, S25): the prefilter, then each node group from the cluster that it left; and from the same
// start, the nodes that arrive and the pods that are bound until it settles.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "check/check.hpp"
#include "check/estimate/node_groups.hpp"
#include "model/estimate_nodes.hpp"

namespace podfit::check {
namespace {

std::int64_t room_below(std::int64_t most, std::int64_t present) { return most > present ? most - present : 0; }

// Whether each index and round is one that can be replayed.
bool is_in_order(const SettledEstimate& settled, std::size_t groups) {
  std::set<std::uint32_t> rounds{0};
  std::uint32_t placed = 0;
  for (const ScaleUp& step : settled.scale_ups) {
    if (step.round <= *rounds.rbegin() || step.chosen >= groups || step.after < placed) return false;
    rounds.insert(step.round);
    placed = step.after;
  }
  const auto is_known = [&](const ArrivedNode& node) { return node.group < groups && rounds.contains(node.round); };
  return placed <= settled.placements.size() && std::ranges::all_of(settled.nodes, is_known) &&
         std::ranges::is_sorted(settled.nodes, {}, &ArrivedNode::round);
}

class Replay {
 public:
  Replay(const Problem& problem, const Estimate& estimate, GroupLists lists)
      : problem_(problem), estimate_(estimate), settings_(estimate.settings), lists_(lists) {
    for (std::size_t i = 0; i < problem.node_groups.size(); ++i) groups_.emplace_back(problem, i, settings_, roster_);
  }

  Findings run() && {
    const std::optional<SettledEstimate>& settled = estimate_.settled;
    if (settled.has_value() != settings_.settle) fault(code::kInvalidReference, "only --settle makes it settled");
    if (settled && !is_in_order(*settled, groups_.size())) {
      fault(code::kInvalidReference, "its rounds and new nodes are out of order, or name what is not there");
      return std::move(findings_);
    }
    names_ = EstimateNames(problem_, estimate_).existing();
    TopologyCounts cluster = input_cluster();
    if (settled) fill_up(*settled, cluster);
    if (settings_.shown_round == 1) play_first_round(cluster);
    if (settled) play_rounds(*settled, cluster);
    return std::move(findings_);
  }

 private:
  void fault(std::string_view code, std::string message) {
    report(findings_, "Estimate", {{code, std::move(message)}});
  }
  void fault(std::size_t group, std::string_view code, std::string message) {
    report(findings_, "NodeGroup/" + problem_.node_groups[group].meta.name, {{code, std::move(message)}});
  }

  TopologyCounts input_cluster() const {
    TopologyCounts cluster(rules_);
    std::unordered_map<std::string_view, std::size_t> by_name;
    for (const Node& node : problem_.nodes) {
      by_name[node.meta.name] = cluster.nodes.size();
      cluster.nodes.emplace_back(node);
    }
    for (std::size_t i = 0; i < problem_.pods.size(); ++i) {
      const auto node = by_name.find(node_of(problem_.pods[i]));
      if (node == by_name.end() || roster_[i].standing != Standing::OnNode) continue;
      for (std::uint32_t replica = 0; replica < problem_.pods[i].count; ++replica) put(i, node->second, cluster);
    }
    return cluster;
  }

  void put(std::size_t pod, std::size_t node, TopologyCounts& cluster) const {
    cluster.nodes[node].take(roster_[pod].demand);
    cluster.record(pod, node);
  }

  void add_node(const Blueprint& blueprint, TopologyCounts& cluster) const {
    cluster.nodes.emplace_back(blueprint.node);
    for (const std::size_t pod : blueprint.pods) put(pod, cluster.nodes.size() - 1, cluster);
  }

  // The first `existing` of the cluster's nodes are of kind Node. Says whether the pod was put on one.
  bool place(const Binding& binding, std::size_t existing, TopologyCounts& cluster, Ledger& ledger) {
    if (!ledger.enter(binding.pod)) return false;
    const bool is_added = binding.node.kind() == NodeRef::Kind::New;
    const std::size_t index = binding.node.index() + (is_added ? existing : 0);
    if (is_added ? index >= cluster.nodes.size() : binding.node.kind() != NodeRef::Kind::Node || index >= existing) {
      report_placement(findings_, problem_, binding.pod, fmt::format("node #{}", binding.node.index()),
                       {{code::kInvalidReference, "there is no such node"}});
      return false;
    }
    const std::size_t set = set_index(problem_, binding.pod);
    Violations violations = filter(problem_.pods[set], roster_[set].demand, cluster.nodes[index], storage_);
    cluster.judge(set, index, violations);
    report_placement(findings_, problem_, binding.pod, cluster.nodes[index].name, violations);
    put(set, index, cluster);
    return true;
  }

  void excuse_daemon_pods(Ledger& ledger) const {
    for (const PodSet& set : problem_.pods) {
      for (PodId pod = set.first; pod < set.first + set.count && is_daemon_pod(set); ++pod) ledger.excuse(pod);
    }
  }

  bool may_share(std::size_t group, std::size_t other) const {
    return settings_.balance && other < groups_.size() && other != group &&
           are_alike(groups_[group].current_template(), groups_[other].current_template(), settings_, roster_);
  }

  void play_first_round(TopologyCounts cluster) {
    Ledger ledger(problem_, roster_.sets_that_are(Standing::Pending), "the estimate", findings_);
    for (const Binding& binding : estimate_.prefiltered) place(binding, cluster.nodes.size(), cluster, ledger);
    excuse_daemon_pods(ledger);

    const std::size_t groups = std::min(estimate_.groups.size(), groups_.size());
    if (estimate_.groups.size() != groups_.size()) {
      fault(code::kWrongCount,
            fmt::format("it has {} node groups, and the input has {}", estimate_.groups.size(), groups_.size()));
    }
    for (std::size_t i = 0; i < groups; ++i) {
      if (lists_ == GroupLists::OfChosen && estimate_.chosen != i) continue;
      play_group(i, cluster, ledger.continued_as("the estimate for " + problem_.node_groups[i].meta.name));
    }
    const std::optional<std::uint32_t> chosen = estimate_.chosen;
    if (chosen && (*chosen >= groups || estimate_.groups[*chosen].placements.empty()))
      fault(code::kInvalidReference, "the chosen node group is not one that schedules a pod");
  }

  // E19: the most nodes that the flags and the maximum sizes let the group's estimate add.
  Int128 node_limit(std::size_t group, std::size_t existing) {
    const auto room_in = [&](std::size_t i) {
      return room_below(problem_.node_groups[i].max_size.value_or(INT64_MAX), groups_[i].size);
    };
    Int128 limit = room_in(group);
    const std::vector<std::uint32_t>& similar = estimate_.groups[group].similar;
    for (const std::uint32_t other : std::set(similar.begin(), similar.end())) {
      if (may_share(group, other)) {
        limit += room_in(other);
      } else {
        fault(group, code::kNotAlike, "it lists a group as similar that it may not be balanced with");
      }
    }
    if (settings_.max_nodes_per_scaleup != 0)
      limit = std::min<Int128>(limit, room_below(settings_.max_nodes_per_scaleup, 0));
    if (settings_.max_nodes_total != 0)
      limit = std::min<Int128>(limit, room_below(settings_.max_nodes_total, static_cast<std::int64_t>(existing)));
    return limit;
  }

  void play_group(std::size_t group, TopologyCounts cluster, Ledger ledger) {
    const GroupEstimate& result = estimate_.groups[group];
    const std::size_t existing = cluster.nodes.size();
    Blueprint next = groups_[group].current_template();
    std::size_t added = 0;
    std::set<NodeRef> used;
    for (std::size_t made = 0; made < result.placements.size(); ++made) {
      const NodeRef target = result.placements[made].node;
      // No pod is on a node before it is added.
      const auto is_due = [&] {
        return result.additions[added] <= made || (target.kind() == NodeRef::Kind::New && added <= target.index());
      };
      for (; added < result.additions.size() && is_due(); ++added) {
        next.node.meta.name = fmt::format("{}-e-{}", problem_.node_groups[group].meta.name, added);
        next.node.labels[label::kHostname] = next.node.meta.name;
        add_node(next, cluster);
      }
      place(result.placements[made], existing, cluster, ledger);
      used.insert(target);
    }
    for (const Unplaced& unplaced : result.unscheduled) ledger.enter(unplaced.pod);
    ledger.close();

    if (const Int128 limit = node_limit(group, existing); std::ssize(result.additions) > limit) {
      fault(group, code::kLimitsExceeded,
            fmt::format("it adds {} nodes, and may add {}", result.additions.size(), static_cast<std::int64_t>(limit)));
    }
    const auto used_added = std::ranges::count(used, NodeRef::Kind::New, &NodeRef::kind);
    if (result.node_count != used.size() || result.added_nodes != used_added) {
      fault(group, code::kWrongCount,
            fmt::format("it states {} nodes with {} added, but its pods are on {} with {} added", result.node_count,
                        result.added_nodes, used.size(), used_added));
    }
  }

  // Adds the nodes of that round, and gives how many each group gained.
  std::vector<std::int64_t> arrive(const SettledEstimate& settled, std::uint32_t round, TopologyCounts& cluster) {
    std::vector<std::int64_t> gains(groups_.size());
    for (std::size_t i = cluster.nodes.size() - problem_.nodes.size();
         i < settled.nodes.size() && settled.nodes[i].round == round; ++i) {
      const ArrivedNode& node = settled.nodes[i];
      const std::string& name = names_[cluster.nodes.size()];
      if (node.zone != groups_[node.group].next_zone())
        fault(node.group, code::kInvalidLaunch, name + " is not in the earliest zone with the fewest members");
      add_node(groups_[node.group].next_member(name), cluster);
      ++gains[node.group];
    }
    return gains;
  }

  // A group that fills up gets exactly the members that it lacks for its size, before the first round (S19).
  void fill_up(const SettledEstimate& settled, TopologyCounts& cluster) {
    const std::vector<std::int64_t> gains = arrive(settled, 0, cluster);
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const NodeGroup& group = problem_.node_groups[i];
      if (const std::int64_t lacking = group.fills_up ? room_below(group.size, group.members) : 0; gains[i] != lacking)
        fault(i, code::kWrongCount, fmt::format("it lacks {} nodes for its size, but gets {}", lacking, gains[i]));
      groups_[i].renew_template();
    }
  }

  void play_scale_up(const SettledEstimate& settled, const ScaleUp& step, TopologyCounts& cluster) {
    for (ReplayedGroup& group : groups_) {
      if (step.round > 1) group.renew_template();
    }
    const std::vector<std::int64_t> gains = arrive(settled, step.round, cluster);
    std::int64_t gained = 0;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      if (gains[i] == 0) continue;
      gained += gains[i];
      groups_[i].size += gains[i];
      if (groups_[i].size > problem_.node_groups[i].max_size.value_or(INT64_MAX))
        fault(i, code::kLimitsExceeded,
              fmt::format("round {} takes it to {}, above maxSize", step.round, groups_[i].size));
      if (i != step.chosen && (std::ranges::count(step.similar, i) == 0 || !may_share(step.chosen, i))) {
        fault(i, code::kNotAlike,
              fmt::format("it grows in round {}, but is neither chosen nor similar to the group that is", step.round));
      }
    }
    if (gained == 0 || gained > step.node_count) {
      fault(code::kWrongCount,
            fmt::format("round {} adds {} nodes, for a nodeCount of {}", step.round, gained, step.node_count));
    }
    if (settings_.max_nodes_total != 0 && std::ssize(cluster.nodes) > settings_.max_nodes_total) {
      fault(code::kLimitsExceeded,
            fmt::format("round {} makes {} nodes, above --max-nodes-total", step.round, cluster.nodes.size()));
    }
    if (settings_.max_rounds != 0 && step.round > settings_.max_rounds)
      fault(code::kLimitsExceeded, fmt::format("round {} is beyond --rounds", step.round));
  }

  void play_rounds(const SettledEstimate& settled, TopologyCounts& cluster) {
    Ledger ledger(problem_, roster_.sets_that_are(Standing::Pending), "the settled estimate", findings_);
    auto step = settled.scale_ups.begin();
    for (std::size_t made = 0; made <= settled.placements.size(); ++made) {
      for (; step != settled.scale_ups.end() && step->after == made; ++step) play_scale_up(settled, *step, cluster);
      if (made == settled.placements.size()) break;
      const Binding& binding = settled.placements[made];
      if (!place(binding, cluster.nodes.size(), cluster, ledger) || !is_daemon_pod(set_of(problem_, binding.pod)))
        continue;
      for (ReplayedGroup& group : groups_)
        group.note_daemon_pod(names_[binding.node.index()], set_index(problem_, binding.pod));
    }
    excuse_daemon_pods(ledger);
    for (const Unplaced& unplaced : settled.unscheduled) ledger.enter(unplaced.pod);
    ledger.close();

    Ledger expendable(problem_, roster_.sets_that_are(Standing::Expendable), "the list of ignored pods", findings_);
    for (const Unplaced& ignored : estimate_.ignored) expendable.enter(ignored.pod);
    expendable.close();
    if (settled.end != ScaleUpEnd::Settled && settled.unscheduled.empty())
      fault(code::kWrongEnd, "no pod is left, so it is settled");
    if (settled.end == ScaleUpEnd::RoundLimit && settings_.max_rounds == 0)
      fault(code::kWrongEnd, "it ends at a limit on rounds, but has none");
  }

  const Problem& problem_;
  const Estimate& estimate_;
  const EstimateSettings& settings_;
  GroupLists lists_;
  Findings findings_;
  Storage storage_{problem_};
  Roster roster_{problem_};
  TopologyRules rules_{problem_, roster_};
  std::vector<ReplayedGroup> groups_;
  std::vector<std::string> names_;  // of the input's nodes and those that arrive
};

}  // namespace

Findings check(const Problem& problem, const Estimate& estimate, GroupLists lists) {
  return Replay(problem, estimate, lists).run();
}

}  // namespace podfit::check

#include "fast/estimate/round.hpp"

#include <limits>

#include "fast/estimate/balancing.hpp"

namespace podfit::fast::estimation {

Round::Round(const Problem& problem, const std::vector<GrowingGroup>& groups, const std::vector<PodRun>& pending,
             Simulation& simulation, const Classes& classes)
    : problem_(problem), groups_(groups), simulation_(simulation), classes_(classes), pods_(make_groups(pending)) {
  for (const GrowingGroup& group : groups) schedulable_.push_back(schedulable_groups(group, pods_, simulation));
  similar_ = similar_groups(groups, schedulable_, classes, problem.estimate_settings);
}

Int128 Round::cluster_headroom() const {
  const std::int64_t most = problem_.estimate_settings.max_nodes_total;
  return most == 0 ? Int128{std::numeric_limits<Index>::max()} : Int128{most} - Index{simulation_.existing()};
}

Option Round::estimate(Index group, Lists lists) {
  // The tightest limit holds. Similar groups will share the scale-up, so their headroom counts too (E19).
  Int128 most_nodes = groups_[group].headroom();
  for (const Index other : similar_[group]) most_nodes += groups_[other].headroom();
  most_nodes = std::min(most_nodes, cluster_headroom());
  if (const Int128 at_once = problem_.estimate_settings.max_nodes_per_scaleup; at_once != 0)
    most_nodes = std::min(most_nodes, at_once);

  Option option = pack(groups_[group], most_nodes, pods_, schedulable_[group], lists, simulation_, classes_);
  option.similar = similar_[group];
  option.origin = groups_[group].origin();
  return option;
}

std::vector<Option> Round::estimate_all(Lists lists) {
  std::vector<Option> options;
  options.reserve(groups_.size());
  for (Index group = 0; group < groups_.size(); ++group) options.push_back(estimate(group, lists));
  return options;
}

// The first expander that tells them apart decides (E23, T5).
bool Round::beats(const std::vector<Option>& options, Index group, Index rival) const {
  constexpr double kLast = std::numeric_limits<double>::infinity();
  const Option& own = options[group];
  const Option& other = options[rival];
  for (const Expander expander : problem_.estimate_settings.expanders) {
    std::partial_ordering order = std::partial_ordering::equivalent;
    if (expander == Expander::LeastWaste) {
      if (!own.waste && !other.waste) return false;
      order = own.waste.value_or(kLast) <=> other.waste.value_or(kLast);
    } else if (expander == Expander::LeastNodes) {
      order = own.node_count <=> other.node_count;
    } else if (expander == Expander::MostPods) {
      order = other.scheduled <=> own.scheduled;
    } else if (expander == Expander::Priority) {
      order = problem_.node_groups[rival].rank <=> problem_.node_groups[group].rank;
    }
    if (std::is_neq(order)) return std::is_lt(order);
  }
  return false;
}

std::optional<Index> Round::choose(const std::vector<Option>& options) const {
  std::optional<Index> chosen;
  for (Index group = 0; group < options.size(); ++group) {
    if (options[group].scheduled > 0 && (!chosen || beats(options, group, *chosen))) chosen = group;
  }
  return chosen;
}

}  // namespace podfit::fast::estimation

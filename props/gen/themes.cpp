// Some rules act only when three or four features meet, which an ordinary scenario brings about once in thousands.
#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

using Theme = std::vector<Feature>;

const std::vector<Theme>& themes() {
  using enum Feature;
  static const std::vector<Theme> kAll{
      // Which nodes a pod may use.
      {Taints, Bounds, Nodes},
      {Taints, Bounds, Malformed},
      {NodeAffinity, Operators, Bounds, Limits, Spread, CustomTopology},
      {NodeAffinity, NodePreferences, Bounds, Malformed, Nodes},
      {NodeAffinity, Hostnames, Malformed, Daemons, Nodes},
      {NodeAffinity, NodeSelectors, Aliases, OddNames, Limits, Daemons, Nodes},
      {Volumes, Nodes, Limits},
      {Volumes, Hostnames, Operators, Nodes},
      {Volumes, Aliases, PodLifecycle, Nodes},
      {Ports, Daemons, Limits, Nodes},
      // Topology.
      {Spread, NodeAffinity, Operators, Taints, Nodes},
      {Spread, Affinity, NodeAffinity, Operators, CustomTopology},
      {Spread, Preferences, Ports, Selectors, Nodes},
      {Spread, AntiAffinity, NodeLifecycle, Limits, Daemons, Nodes},
      {Spread, AntiAffinity, Hostnames, Aliases, OddNames, Limits, Nodes},
      {Affinity, AntiAffinity, Taints, NodeLifecycle, Limits, Nodes},
      {Affinity, AntiAffinity, Spread, Exclusions, Limits, Nodes},
      {Affinity, AntiAffinity, Selectors, Operators, Malformed, Namespaces, Nodes},
      // Types, and what is left of them.
      {MinValues, OddCatalog, NodeAffinity, Operators, Spot},
      {Reservations, Limits, Spread, Daemons, NodeAffinity, MinValues},
      {ExtraResources, FineAmounts, Overhead, Daemons, Nodes},
      {Daemons, Identity, Namespaces, Containers, Nodes},
      {Draining, Identity, PodLifecycle, Nodes},
  };
  return kAll;
}

const std::vector<Theme>& running_themes() {
  using enum Feature;
  static const std::vector<Theme> kAll{
      {Balanced, Weights, Draining, Nodes},
      {Balanced, Weights, Draining, PodLifecycle, Nodes},
      {Balanced, Weights, Blockers, Daemons, Nodes},
      {Balanced, OddNodes, OddNames, NodeLifecycle, Nodes},
      {Balanced, Spot, Reservations, PatchyOfferings, Nodes},
      {Spot, MinValues, PatchyOfferings, Nodes},
      {Spot, Reservations, FalseBargain, Nodes},
      {Waiting, PendingPods, PodLifecycle, Draining, Nodes},
      {Blockers, Volumes, Draining, PendingPods, Spread, Nodes},
  };
  return kAll;
}

}  // namespace

void Draw::draw_theme() {
  for (int times = between(2, 6); times > 0; --times) thin_features();
  for (const Feature feature : pick(consolidating() && one_in(2) ? running_themes() : themes()))
    theme_.set(static_cast<std::size_t>(feature));
  features_ |= theme_;
  draw_scale();
  if (consolidating() || !one_in(3)) return;
  scale_.shapes = between(2, 6);
  scale_.replicas = between(6, 14);
  scale_.loners = one_in(4);
}

}  // namespace podfit::gen

// What the parts of one scenario are drawn from: its features, its scale and its few words.
//
// Each scenario turns on its own subset of features, because with all of them on nothing would schedule. Its names and
// label values are fixed first and are few, so that whatever is drawn later mentions, and collides with, the rest.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "props/gen/scenario.hpp"

namespace podfit::gen {

enum class Feature : std::uint8_t {
  // Often on.
  Nodes,
  NodeSelectors,
  NodeAffinity,
  Operators,  // beyond `In`
  Spread,
  AntiAffinity,
  Limits,
  Daemons,
  // Sometimes on.
  Affinity,
  Preferences,
  NodePreferences,
  Bounds,
  Selectors,   // beyond one label
  Exclusions,  // selectors of all but some pods
  Namespaces,
  CustomTopology,
  Taints,
  Ports,
  Volumes,
  Containers,  // init containers, sidecars, limits and pod-level resources
  ExtraResources,
  FineAmounts,
  Overhead,
  Spot,
  PatchyOfferings,
  SoldOut,
  Reservations,
  LastResort,
  PoolCatalogs,
  MinValues,
  NodeLifecycle,
  Draining,
  PodLifecycle,
  Identity,  // uids, timestamps and owners
  // Loose draws, which no sensible user would write. Seldom on.
  Hostnames,
  Aliases,
  EmptyValues,
  OddCatalog,
  OddNames,
  Malformed,
  HugeAmounts,
  // Only in a running cluster that is to be consolidated.
  PendingPods,
  OddNodes,  // not as their pool would have launched them
  Blockers,
  Balanced,
  Waiting,
  Weights,
  FalseBargain,  // the cheapest reservation has no stock and the next runs out, which makes cycles (C27)
  NodeBudgets,
};

// Who gives a key its value on a new node.
enum class Carrier : std::uint8_t { BuiltIn, Type, TypeChoice, Offering, Pool };

struct Key {
  std::string name;
  Carrier carrier = Carrier::BuiltIn;
  std::vector<std::string> values;
};

struct Scale {
  int types = 1;
  int zones = 1;
  int pools = 1;  // or node groups
  int nodes = 0;
  int daemons = 0;
  int shapes = 1;       // distinct pod templates
  int replicas = 1;     // the most pods of one shape
  int residents = 0;    // the most pods on one node of a running cluster
  int apps = 1;         // values of the label that selectors read
  bool loners = false;  // many pods want a node each
};

inline constexpr int kTypesPerNode = 600;  // where Karpenter cuts a new node's list of types (P69)
inline constexpr std::string_view kGpu = "example.com/gpu";
inline constexpr std::string_view kHugePages = "hugepages-2Mi";
inline constexpr std::string_view kCsiDriver = "ebs.csi.aws.com";
inline constexpr Instant kNow{1'800'000'000};

class Draw final : public Choices {
 public:
  Draw(Choices& source, Command command, Size size);

  bool has(Feature feature) const { return features_[static_cast<std::size_t>(feature)]; }
  // Whether the feature is part of the scenario's theme.
  bool dwells_on(Feature feature) const { return theme_[static_cast<std::size_t>(feature)]; }
  // Whether to use the feature at this opportunity.
  bool uses(Feature feature, std::uint32_t one_time_in = 2) {
    return has(feature) && one_in(dwells_on(feature) ? 2 + one_time_in / 6 : one_time_in);
  }

  bool estimating() const { return command_ == Command::Estimate; }
  bool consolidating() const { return command_ == Command::Consolidate; }
  const Scale& scale() const { return scale_; }
  const std::vector<std::string>& zones() const { return zones_; }
  const std::vector<std::string>& node_names() const { return node_names_; }
  // The node label keys that this scenario is about.
  const std::vector<Key>& keys() const { return keys_; }

  std::string spelling(std::string_view key);  // the key or an alias
  std::string value(const Key& key);
  std::vector<std::string> values(const Key& key);
  Requirement requirement(const Key& key);
  NodeSelectorTerm node_term();
  std::string name_space();
  Taint taint();
  Toleration toleration();
  // The amount, or one just beside it.
  Quantity near(Quantity amount);

 private:
  std::uint32_t next(std::uint32_t bound) override { return source_.below(bound); }
  void turn_on(Feature feature) { features_.set(static_cast<std::size_t>(feature)); }
  std::size_t feature_count() const;
  void draw_features();
  void thin_features();
  void draw_scale();
  void enlarge();
  void draw_theme();
  void fit_for_consolidation(bool large);
  void draw_words();
  Key draw_key();

  Choices& source_;
  Command command_;
  std::bitset<static_cast<std::size_t>(Feature::NodeBudgets) + 1> features_, theme_;
  Scale scale_;
  std::uint32_t harmony_ = 1;  // all but one in so many values are their key's first, so that constraints can be met
  std::vector<std::string> zones_;
  std::vector<std::string> node_names_;
  std::vector<Key> keys_;
};

inline std::string numbered(std::string_view prefix, std::size_t number) {
  return std::string(prefix) + std::to_string(number);
}
constexpr Quantity millis(std::int64_t amount) { return Quantity::from_millis(amount); }
constexpr Quantity units(std::int64_t amount) { return Quantity::from_units(amount); }
constexpr Quantity mebibytes(std::int64_t amount) { return units(amount << 20); }

// The parts of a scenario, in the order drawn.
ResourceList draw_capacity(Draw& draw);
Catalog draw_catalog(Draw& draw);
void add_pools(Draw& draw, Snapshot& snapshot);
void add_node_groups(Draw& draw, Snapshot& snapshot);
void add_nodes(Draw& draw, Snapshot& snapshot);
void add_launched_node(Draw& draw, Node node, Snapshot& snapshot);
LabelSelector draw_selector(Draw& draw, const Labels& own_labels);
PodTemplate draw_shape(Draw& draw);
PodTemplate draw_daemon_shape(Draw& draw);
PodTemplate with_one_facet_redrawn(Draw& draw, PodTemplate shape);
void add_pods(Draw& draw, Snapshot& snapshot);
void add_storage(Draw& draw, Snapshot& snapshot);
void add_disruption_rules(Draw& draw, Snapshot& snapshot);

}  // namespace podfit::gen

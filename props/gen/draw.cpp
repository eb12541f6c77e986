#include "props/gen/draw.hpp"

#include <algorithm>

namespace podfit::gen {
namespace {

constexpr std::uint32_t kLargeOneIn = 500;
constexpr const char* kMaxInteger = "9223372036854775807";
constexpr const char* kMinInteger = "-9223372036854775808";

std::vector<std::string> names(std::string_view prefix, int count) {
  std::vector<std::string> result;
  result.reserve(count);
  for (int i = 0; i < count; ++i) result.push_back(numbered(prefix, i));
  return result;
}

Key generation_key() { return {"example.com/generation", Carrier::Type, {"2", "1", "3", "4"}}; }

bool is_numeric(const Key& key) { return parse_int64(key.values.front()).has_value(); }

}  // namespace

Draw::Draw(Choices& source, Command command, Size size) : source_(source), command_(command) {
  draw_features();
  draw_scale();
  const bool large = size == Size::Large || (size == Size::Any && one_in(kLargeOneIn));
  if (size == Size::Themed) draw_theme();
  if (large) {
    thin_features();
    enlarge();
    if (one_in(6)) enlarge();
  }
  if (consolidating()) fit_for_consolidation(large);
  draw_words();
}

std::size_t Draw::feature_count() const {
  return consolidating() ? features_.size() : static_cast<std::size_t>(Feature::PendingPods);
}

void Draw::draw_features() {
  const std::uint32_t rarity = pick({6U, 4U, 8U, 3U, 5U, 2U});
  for (std::size_t i = 0; i < feature_count(); ++i) {
    const auto feature = static_cast<Feature>(i);
    const bool loose = feature >= Feature::Hostnames && feature <= Feature::HugeAmounts;
    features_[i] = one_in(feature < Feature::Affinity ? 2 : loose ? 2 * rarity : rarity);
  }
}

// A large scenario that places nothing is a waste of time.
void Draw::thin_features() {
  for (std::size_t i = 0; i < feature_count(); ++i) {
    if (one_in(4)) features_.reset(i);
  }
}

void Draw::draw_scale() {
  const auto few = [this](int most) { return between(1, one_in(24) ? 3 * most : most); };
  scale_.types = few(4);
  scale_.zones = between(1, 3);
  scale_.pools = pick({1, 1, 2, 2, 3});
  scale_.nodes = has(Feature::Nodes) ? few(3) : 0;
  scale_.daemons = has(Feature::Daemons) ? between(1, 3) : 0;
  scale_.shapes = few(4);
  scale_.replicas = few(4);
  scale_.apps = between(1, 3);
}

void Draw::enlarge() {
  if (one_in(2)) {  // enough unlike pods on enough nodes that an engine stops walking them, and turns to its indexes
    scale_.shapes = between(5, 14);
    scale_.replicas = between(4, 12);
    scale_.nodes *= 3;
    scale_.loners = one_in(2);
    turn_on(pick({Feature::NodeSelectors, Feature::NodeAffinity, Feature::Spread, Feature::AntiAffinity}));
    if (one_in(3)) {  // a key that no pool defines, so that nodes gain it from their pods (P50)
      keys_ = {{"example.com/gained", Carrier::BuiltIn, {"a", "b", "c"}}};
      thin_features();
      turn_on(Feature::NodeAffinity);
      turn_on(Feature::Operators);
      if (one_in(2)) turn_on(Feature::Volumes);
    }
    return;
  }
  const int many = between(62, one_in(4) ? 140 : 72);
  switch (below(16)) {
    case 0:
    case 1: scale_.types = many; break;
    case 3:
    case 4:
    case 5: scale_.nodes = many; break;
    case 6:
    case 7:
    case 8:  // many new nodes
      scale_.shapes = between(1, 4);
      scale_.replicas = one_in(2) ? many : 2 * many;
      scale_.nodes = between(0, 1);
      scale_.loners = true;
      if (one_in(2)) thin_features();
      break;
    case 9:
    case 10:
    case 11:  // many counters
      scale_.shapes = many;
      scale_.apps = one_in(3) ? 3 : many;
      scale_.replicas = 2;
      turn_on(pick({Feature::Spread, Feature::AntiAffinity, Feature::NodeAffinity}));
      break;
    case 12: scale_.zones = many; break;
    case 13: scale_.pools = many; break;
    case 14: scale_.daemons = many; break;
    default:  // more types than a node lists, so that it can be discarded
      scale_ = {
          .types = kTypesPerNode + between(0, 12), .pools = between(1, 2), .shapes = between(1, 3), .replicas = 2};
      keys_ = {generation_key()};
      for (int times = between(1, 8); times > 0; --times) thin_features();
  }
}

// Steps need several nodes, a choice of types and pods that can move.
void Draw::fit_for_consolidation(bool large) {
  if (one_in(2)) thin_features();
  features_ |= theme_;
  if (one_in(4)) turn_on(Feature::Spot);
  if (one_in(8)) {  // what it takes for a launch to fail, or to save nothing (C26, C27)
    turn_on(Feature::Spot);
    turn_on(Feature::Reservations);
  }
  if (scale_.types < kTypesPerNode) {
    scale_.types += uses(Feature::Spot, 6) ? between(15, 30) : between(1, 4);  // C17 asks for 15
    scale_.nodes += large ? between(4, 16) : between(1, 7);
    if (large && one_in(6)) scale_.nodes = between(62, one_in(3) ? 125 : 72);  // C22 stops at 101
  } else {
    scale_.nodes = between(1, 3);
  }
  scale_.residents = std::max(pick({2, 1, 3, 2, 4}), 2 * scale_.shapes / scale_.nodes);
}

void Draw::draw_words() {
  harmony_ = pick({2, 1, 3, 6});
  zones_ = names("z", scale_.zones);
  if (uses(Feature::EmptyValues, 4)) zones_.emplace_back("7");
  node_names_ = names("n", scale_.nodes);
  for (std::size_t i = 0; i < node_names_.size(); ++i) {
    if (uses(Feature::OddNames)) node_names_[i] = numbered("p0-", i);  // as the first pool would name a new node
  }
  if (has(Feature::Hostnames)) {
    keys_.insert(keys_.begin(), {std::string(label::kHostname), Carrier::BuiltIn, node_names_});
    keys_[0].values.insert(keys_[0].values.end(), {"p0-0", "p0-1", "1"});
  }
  for (int i = between(theme_.any() && !keys_.empty() ? 0 : 1, 3); i > 0; --i) {
    Key key = draw_key();
    if (std::ranges::count(keys_, key.name, &Key::name) == 0) keys_.push_back(std::move(key));
  }
}

Key Draw::draw_key() {
  const auto built_in = [](std::string_view name, std::vector<std::string> values) {
    return Key{std::string(name), Carrier::BuiltIn, std::move(values)};
  };
  if (dwells_on(Feature::Bounds) && one_in(2)) return {"rack", Carrier::Pool, {"2", "1", "3", "0"}};
  if (dwells_on(Feature::Aliases) && one_in(2)) return built_in(label::kZone, zones_);
  if (uses(Feature::Reservations, 6)) return built_in(label::kReservationId, {"r0", "r1", "r2"});
  if (uses(Feature::OddNames, 4)) {
    return pick({built_in(label::kInitialized, {"true", "false"}), built_in(label::kRegistered, {"true"}),
                 built_in("example.com/nodeclass", {"default", "other"}),
                 built_in(pick({"x.karpenter.sh/own", "karpenter.sh/own", "xkarpenter.sh/own"}), {"a"}),
                 built_in("cluster-autoscaler.kubernetes.io/template-node", {"true"})});
  }
  switch (below(14)) {
    case 0:
    case 1:
    case 2: return built_in(label::kZone, zones_);
    case 3:
    case 4: return {"example.com/team", Carrier::Pool, {"a", "b", "c"}};
    case 5: return {"rack", Carrier::Pool, {"2", "1", "3", "0", "02", "x"}};
    case 6: return {std::string(label::kArch), Carrier::Type, {"amd64", "arm64"}};
    case 7: return generation_key();
    case 8: return built_in(label::kInstanceType, names("t", scale_.types));
    case 9: return built_in(label::kCapacityType, {"on-demand", "spot", "reserved"});
    case 10: return built_in(label::kNodePool, names("p", scale_.pools));
    case 11: return {"example.com/tenancy", Carrier::TypeChoice, {"1", "shared", "2"}};
    case 12: return {"example.com/zone-id", Carrier::Offering, {"1", "2", "far"}};
    default: return {std::string(label::kRegion), pick({Carrier::Pool, Carrier::Type}), {"east", "west"}};
  }
}

std::string Draw::spelling(std::string_view key) {
  if (!uses(Feature::Aliases)) return std::string(key);
  if (key == label::kZone) return one_in(2) ? "topology.ebs.csi.aws.com/zone" : std::string(label::kBetaZone);
  if (key == label::kRegion) return std::string(label::kBetaRegion);
  if (key == label::kInstanceType) return std::string(label::kBetaInstanceType);
  return key == label::kArch ? "beta.kubernetes.io/arch" : std::string(key);
}

std::string Draw::value(const Key& key) {
  if (uses(Feature::EmptyValues, 4)) return "";
  if (!one_in(harmony_)) return key.values.front();
  return one_in(24) ? "other" : pick(key.values);
}

std::vector<std::string> Draw::values(const Key& key) {
  std::vector<std::string> result(between(1, static_cast<int>(key.values.size()) + 1));
  for (std::string& each : result) each = &each == &result.front() ? value(key) : pick(key.values);
  return result;
}

Requirement Draw::requirement(const Key& key) {
  Requirement result{.key = spelling(key.name)};
  if (uses(Feature::Malformed, 6)) {
    result.op = static_cast<Operator>(below(static_cast<std::size_t>(Operator::Unknown) + 1));
    result.values.resize(below(3));
    for (std::string& each : result.values) each = pick({"1", "x", "-1", "+2", "not legal", kMaxInteger, kMinInteger});
    if (one_in(4)) result.key = "not a key";
  } else if (uses(Feature::Bounds, is_numeric(key) ? 2 : 12)) {
    result.op = pick({Operator::Gt, Operator::Lt, Operator::Gt, Operator::Lt, Operator::Gte, Operator::Lte});
    const bool lower = result.op == Operator::Gt || result.op == Operator::Gte;
    result.values = {one_in(32) ? kMaxInteger
                                : std::to_string(lower ? pick({1, 0, 2, 1, 3}) : pick({3, 4, 2, 3, 1, 0}))};
  } else {
    if (uses(Feature::Operators)) {
      result.op = pick({Operator::NotIn, Operator::NotIn, Operator::Exists, Operator::DoesNotExist});
    }
    if (result.op == Operator::In) result.values = values(key);
    if (result.op == Operator::NotIn) result.values = one_in(4) ? values(key) : std::vector{pick(key.values)};
  }
  return result;
}

NodeSelectorTerm Draw::node_term() {
  NodeSelectorTerm term;
  for (int i = uses(Feature::Malformed, 8) ? 0 : pick({1, 1, 1, 2}); i > 0; --i) {
    term.match_expressions.push_back(requirement(pick(keys_)));
  }
  if (uses(Feature::Hostnames, 6)) {
    Requirement field{.key = "metadata.name", .op = pick({Operator::In, Operator::NotIn})};
    field.values = {pick(keys_.front().values)};
    if (uses(Feature::Malformed)) field = requirement({one_in(4) ? "metadata.uid" : field.key, {}, field.values});
    if (one_in(2)) term.match_expressions.clear();
    term.match_fields.push_back(std::move(field));
  }
  return term;
}

std::string Draw::name_space() { return uses(Feature::Namespaces, 3) ? "other" : "default"; }

Taint Draw::taint() {
  Taint result{pick({"dedicated", "level"}), pick({"", "1", "2"}),
               pick({Effect::NoSchedule, Effect::PreferNoSchedule, Effect::NoExecute})};
  if (uses(Feature::Malformed, 4)) result.value = pick({"01", "-1", "not legal", "+1", "-0", "0"});
  if (uses(Feature::Malformed, 8)) result.effect = pick({Effect::None, Effect::Unknown});
  if (uses(Feature::Malformed, 16)) result.key = "not a key";
  return result;
}

Toleration Draw::toleration() {
  if (one_in(3)) return {.op = TolerationOperator::Exists};
  if (uses(Feature::Draining, 4) || uses(Feature::NodeLifecycle, 8)) {
    return {.key = estimating() ? "node.kubernetes.io/unschedulable" : "karpenter.sh/disrupted",
            .op = pick({TolerationOperator::Exists, TolerationOperator::Equal}),
            .effect = pick({Effect::NoSchedule, Effect::None, Effect::NoExecute})};
  }
  const Taint covered = taint();
  Toleration result{covered.key, pick({TolerationOperator::Exists, TolerationOperator::Equal}), covered.value};
  if (uses(Feature::Bounds)) result.op = pick({TolerationOperator::Gt, TolerationOperator::Lt});
  if (result.op == TolerationOperator::Exists) result.value.clear();
  if (covered.effect != Effect::Unknown && one_in(3)) result.effect = covered.effect;
  if (one_in(8)) result.key.clear();
  return result;
}

Quantity Draw::near(Quantity amount) {
  if (uses(Feature::HugeAmounts, 8)) return Quantity::from_millis(kMaxAmount.millis() / pick({16, 32, 1 << 20}));
  if (!uses(Feature::FineAmounts)) return amount;
  return std::max(Quantity(), amount + millis(pick({1, -1, 2, -2, 37, -400})));
}

}  // namespace podfit::gen

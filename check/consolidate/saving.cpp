#include "check/consolidate/saving.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace podfit::check {
namespace {

constexpr double kInfinite = std::numeric_limits<double>::infinity();
constexpr std::size_t kSpotToSpotTypes = 15;
constexpr double kLeastScore = 0.5;

const std::string kSpot(to_string(CapacityType::Spot));
const std::string kOnDemand(to_string(CapacityType::OnDemand));

bool allows_spot_and_on_demand(const Constraint& capacity_type) {
  return capacity_type.allows(kSpot) && capacity_type.allows(kOnDemand);
}

// By price over disruption, then by name (C9).
bool ranks_higher(const Member* a, const Member* b) {
  const double first = a->price / a->disruption();
  const double second = b->price / b->disruption();
  return first != second ? first > second : goes_before_by_name(a, b);
}

}  // namespace

bool is_spot_only(const OpenNode& node) {
  const Constraint capacity_type = node.requirements().get(label::kCapacityType);
  return capacity_type.is_single() && capacity_type.allows(kSpot);
}

Saving::Saving(RunningCluster& cluster, std::vector<Member*> removed)
    : cluster_(cluster), removed_(std::move(removed)) {
  // The order of the sum decides whether a type of the very same price is cheaper.
  std::ranges::sort(removed_, ranks_higher);
  for (const Member* member : removed_) price_ += member->price;
}

bool Saving::are_all_spot() const {
  return std::ranges::all_of(
      removed_, [](const Member* member) { return member->node->labels.get(label::kCapacityType) == kSpot; });
}

bool Saving::may_be_forced_onto_spot(const OpenNode& replacement) const {
  return is_spot_only(replacement) && !are_all_spot() &&
         allows_spot_and_on_demand(replacement.pool().node_template.get(label::kCapacityType));
}

// The type's available offerings that the requirements leniently admit.
std::vector<const Offering*> Saving::admitted(const OpenNode& node, TypeIndex type,
                                              const Requirements& requirements) const {
  const auto& available = cluster_.state.catalogs.type(node.pool(), type).offerings;
  std::vector<const Offering*> found;
  for (std::size_t i = 0; i < available.size(); ++i) {
    if (!available[i] || !cluster_.state.keys.leniently_admits(requirements, *available[i])) continue;
    found.push_back(&(*node.pool().spec->catalog)[type].offerings[i]);
  }
  return found;
}

// C16: the dearest offering of the first capacity type that has any.
double Saving::worst_price(const OpenNode& node, TypeIndex type, const Requirements& requirements) const {
  const std::vector<const Offering*> offerings = admitted(node, type, requirements);
  if (offerings.empty()) return kInfinite;
  const auto precedence = [](const Offering* offering) { return std::pair(offering->capacity_type, -offering->price); };
  return std::ranges::min(offerings, {}, precedence)->price;
}

// C18, as far as the list still shows: a type that the cut has removed no longer tells its price.
double Saving::least_own_price(const OpenNode& replacement) const {
  double least = kInfinite;
  for (const TypeIndex listed : replacement.candidates()) {
    std::optional<double> own;
    for (const Member* member : removed_) {
      if (member->type->name != (*replacement.pool().spec->catalog)[listed].name) continue;
      own = own.value_or(kInfinite);
      const Requirements labels = cluster_.state.keys.read(member->node->labels);
      for (const Offering& offering : member->type->offerings) {
        if (!cluster_.state.keys.leniently_admits(labels, cluster_.state.catalogs.requirements(offering))) continue;
        own = std::min(*own, offering.price);
      }
    }
    if (own) least = std::min(least, *own == kInfinite ? 0 : *own);
  }
  return least;
}

Violations Saving::check_prices(const OpenNode& replacement, bool list_may_be_cut) const {
  const auto refuse = [](std::string why) { return Violations{{code::kNotCheaper, std::move(why)}}; };
  if (replacement.listed().empty() && !list_may_be_cut) return refuse("it has no instance type");

  // What its requirements may have been when its types were priced: with reservations, or without.
  std::vector<Requirements> priced_under{replacement.requirements()};
  const bool may_be_forced = may_be_forced_onto_spot(replacement);
  if (may_be_forced) {
    priced_under.push_back(replacement.requirements());
    priced_under[0][label::kCapacityType] = Constraint::one_of({kSpot, kOnDemand});
    priced_under[1][label::kCapacityType] = replacement.pool().node_template.get(label::kCapacityType);
  }
  const double own_price = least_own_price(replacement);
  for (const TypeIndex type : replacement.candidates()) {
    const std::string& name = (*replacement.pool().spec->catalog)[type].name;
    const auto is_cheaper = [&](const Requirements& set) { return worst_price(replacement, type, set) < price_; };
    if (std::ranges::none_of(priced_under, is_cheaper)) {
      return refuse(fmt::format("{} may cost no less than the {} of what it replaces", name, price_));
    }
    if (removed_.size() > 1 && worst_price(replacement, type, replacement.requirements()) >= own_price) {
      return refuse(fmt::format("{} may cost no less than keeping one of the nodes that it replaces", name));
    }
  }
  // C27: a type that was priced by a reservation may launch as spot, for more.
  const Offering* launch = launched_offering(cluster_.problem, replacement.spec());
  if (launch == nullptr || launch->price < price_ || may_be_forced) return {};
  return refuse(fmt::format("its launch costs {}, and what it replaces {}", launch->price, price_));
}

// When spot may replace spot, and with how many types (C17).
Violations Saving::check_spot_rules(const OpenNode& replacement, bool list_may_be_cut) const {
  const auto refuse = [](std::string why) { return Violations{{code::kSpotRuleBroken, std::move(why)}}; };
  const Constraint capacity_type = replacement.requirements().get(label::kCapacityType);
  if (allows_spot_and_on_demand(capacity_type)) return refuse("it allows both spot and on-demand");
  if (!are_all_spot() || !capacity_type.allows(kSpot)) return {};
  if (!cluster_.settings.spot_to_spot) return refuse("it replaces spot with spot, and spot-to-spot is off");
  if (!is_spot_only(replacement)) return refuse("it replaces spot, and allows more than spot");
  if (removed_.size() > 1) return {};

  std::vector<TypeIndex> types = replacement.listed();
  const std::string count =
      fmt::format("it has {} instance types, and spot for one spot node takes {}", types.size(), kSpotToSpotTypes);
  if (types.size() < kSpotToSpotTypes && !list_may_be_cut) return refuse(count);
  if (types.size() <= kSpotToSpotTypes) return {};
  types.pop_back();
  return replacement.check_min_values(cluster_.settings.min_values_policy, types).empty() ? refuse(count)
                                                                                          : Violations();
}

// The pool's share of the saving against its share of the disruption (C19, C20).
double Saving::score(const NodePool& pool, double saving) const {
  const double pool_price = cluster_.pool_price(pool);
  double pool_disruption = 0;
  for (const Member* member : cluster_.members()) {
    if (member->pool == &pool) pool_disruption += member->disruption_in_pool();
  }
  double part_price = 0;
  double part_disruption = 0;
  for (const Member* member : removed_) {
    if (member->pool != &pool) continue;
    part_price += member->price;
    part_disruption += member->disruption();
  }
  // Where the part is all that is removed, the factor is exactly 1.
  const double share = price_ > 0 ? saving * (part_price / price_) : saving;
  return pool_price == 0 ? 0 : (share / pool_price) / (part_disruption / pool_disruption);
}

void Saving::check_scores(const OpenNode* replacement, Findings& findings) const {
  double saving = price_;
  if (replacement != nullptr && !replacement->listed().empty()) {
    const auto offerings = admitted(*replacement, replacement->listed()[0], replacement->requirements());
    if (!offerings.empty()) saving -= std::ranges::min(offerings, {}, &Offering::price)->price;
  }
  for (const NodePool& pool : cluster_.problem.pools) {
    if (pool.disruption.policy != ConsolidationPolicy::Balanced) continue;
    if (std::ranges::count(removed_, &pool, &Member::pool) == 0) continue;
    if (const double found = score(pool, saving); found < kLeastScore) {
      report(findings, "NodePool/" + pool.meta.name,
             {{code::kScoreTooLow, fmt::format("it scores {:.3f}, and Balanced asks for {}", found, kLeastScore)}});
    }
  }
}

}  // namespace podfit::check

#include "fast/plan/finisher.hpp"

#include <limits>
#include <numeric>
#include <tuple>

#include "model/well_known.hpp"

namespace podfit::fast {

Finisher::Finisher(Tables& tables, const Reservations& reservations) : tables_(tables), reservations_(reservations) {
  const Requests& requests = tables.requests;
  for (Resource r{}; r < requests.width(); ++r) every_resource_[requests.name(r)];
  for (Resource r{}; r < requests.width(); ++r) amounts_.push_back(&every_resource_[requests.name(r)]);
}

// P68. The hostname is left in, since no type or offering reads it.
State Finisher::with_reservations(const OpenNode& node) {
  if (node.held.empty()) return node.state;
  Algebra& algebra = tables_.algebra;
  const Key key = algebra.key(label::kReservationId);
  std::vector<Value> ids;
  ids.reserve(node.held.size());
  for (const Reservation id : node.held) ids.push_back(algebra.value(key, reservations_.name(id)));
  const State reserved =
      algebra.with(node.state, algebra.label(label::kCapacityType, to_string(CapacityType::Reserved)));
  return algebra.meet(reserved, algebra.state({algebra.one_of(key, ids)}));
}

[[gnu::flatten]] const Finisher::Finish& Finisher::finish(const OpenNode& node, Amounts requests) {
  Sizing::surviving(node, node.state, requests, types_);
  const State state = with_reservations(node);
  // Exact because nothing else about a node goes into a Finish.
  const auto [id, is_new] =
      finish_ids_.intern(signature_.restart().add(node.pool->index, state, types_.first_word(), types_.words()));
  if (is_new) return finishes_.emplace_back(compile(*node.pool, state));
  tables_.hit(Shortcut::SharedTypeList);
  return finishes_[id];
}

// Puts the positions of `types_` in `listed_`, and gives their number.
std::size_t Finisher::list_by_price(const PriceOrder& order) {
  const Index size = size_of(order.types);
  kept_.assign(words_for(size), ~Word{0});
  kept_.back() >>= size_of(kept_) * kWordBits - size;
  dropped_.fill(size);
  dropped_ -= types_;
  dropped_.for_each([&](Type type) { kept_[order.places[type] / kWordBits] ^= bit_of(order.places[type]); });
  listed_.resize(size);
  TypeIndex* end = listed_.data();
  for (Index index = 0; index < kept_.size(); ++index) {
    const TypeIndex* positions = &order.positions[std::size_t{index} * kWordBits];
    if (kept_[index] == ~Word{0}) {
      end = std::copy_n(positions, kWordBits, end);
    } else {
      for (Word rest = kept_[index]; rest != 0; rest &= rest - 1) *end++ = positions[lowest_bit(rest)];
    }
  }
  return static_cast<std::size_t>(end - listed_.data());
}

[[gnu::noinline]] Finisher::Finish Finisher::compile(const Pool& pool, State state) {
  CatalogIndex& catalog = *pool.catalog;
  Finish finish{.state = state, .requirements = describe(state), .least_overhead = pool.fit->least_overhead(types_)};
  const PriceOrder& order = price_order(catalog, state);
  const std::size_t count = list_by_price(order);
  finish.instance_types = Shared(std::vector(listed_.data(), listed_.data() + std::min(count, kMostTypes)));
  if (count > kMostTypes && tables_.problem.plan_settings.min_values_policy == MinValuesPolicy::Strict) {
    Bits<Type> kept;
    for (const TypeIndex position : *finish.instance_types) kept.set(catalog.type_at(position));
    finish.discarded = !catalog.meets_min_values(state, kept);
  }
  if (!finish.discarded) pick_launch(catalog, order, true, finish);
  return finish;
}

Finisher::Finish Finisher::narrowed(const Pool& pool, Finish finish, State state, std::span<const Type> types) {
  finish.state = state;
  finish.requirements = describe(state);
  std::vector<TypeIndex> positions(types.size());
  std::ranges::transform(types, positions.begin(), [&](Type type) { return pool.catalog->position(type); });
  finish.instance_types = Shared(std::move(positions));
  pick_launch(*pool.catalog, price_order(*pool.catalog, state), false, finish);
  return finish;
}

const Finisher::PriceOrder& Finisher::price_order(const CatalogIndex& catalog, State state) {
  Bits<Index> groups;
  for (Index group = 0; group < catalog.groups().size(); ++group) {
    if (catalog.admits(state, catalog.groups()[group])) groups.set(group);
  }
  const auto [id, is_new] = order_ids_.intern(
      signature_.restart().add(static_cast<const void*>(&catalog), groups.first_word(), groups.words()));
  if (!is_new) return orders_[id];

  Table<Type, double> prices(catalog.size(), std::numeric_limits<double>::infinity());
  groups.for_each([&](Index group) {
    const std::vector<double>& offered = catalog.groups()[group].prices;
    for (Type type{}; type < prices.size(); ++type) prices[type] = std::min(prices[type], offered[type]);
  });
  std::vector<Type> types(catalog.size());
  std::iota(types.rbegin(), types.rend(), Type{});
  // Zones mostly rank the types alike.
  if (!orders_.empty() && orders_.back().types.size() == types.size()) types = orders_.back().types;
  const auto cheaper = [&](Type a, Type b) {
    return prices[a] != prices[b] ? prices[a] < prices[b] : catalog[a].name < catalog[b].name;
  };
  if (!std::ranges::is_sorted(types, cheaper)) std::ranges::sort(types, cheaper);
  std::vector<TypeIndex> positions(types.size());
  Table<Type, Index> places(types.size());
  for (Index place = 0; place < types.size(); ++place) {
    positions[place] = catalog.position(types[place]);
    places[types[place]] = place;
  }
  return orders_.emplace_back(
      PriceOrder{std::move(groups), std::move(prices), std::move(types), std::move(positions), std::move(places)});
}

void Finisher::pick_launch(CatalogIndex& catalog, const PriceOrder& order, bool sorted, Finish& finish) {
  const Bits<Type>& serving = catalog.serving(finish.state);
  const auto rank = [&](Type type, Index index) {
    const Offering& offering = catalog[type].offerings[index];
    return std::tuple<bool, double, CapacityType, bool, std::string_view, std::string_view, std::string_view>(
        catalog[type].last_resort, offering.price, offering.capacity_type, offering.zone == well_known::kRegionalZone,
        catalog[type].name, offering.zone, offering.reservation_id);
  };
  Type& best = finish.launched_type = kNone;
  finish.launch.reset();
  for (const TypeIndex position : *finish.instance_types) {
    const Type type = catalog.type_at(position);
    if (sorted && best != kNone && !catalog[best].last_resort && order.prices[type] > order.prices[best]) break;
    if (!serving.test(type)) continue;
    for (Index index = 0; index < catalog[type].offerings.size(); ++index) {
      const Index group = catalog.group_of(type, index);
      if (group == kNone || !order.groups.test(group)) continue;
      if (best != kNone && rank(type, index) >= rank(best, finish.launch->offering)) continue;
      best = type;
      finish.launch = {position, index};
    }
  }
}

Shared<std::vector<LabelConstraint>> Finisher::describe(State state) {
  Shared<std::vector<LabelConstraint>>& description = grown_to(descriptions_, state);
  if (description) return description;
  const Algebra& algebra = tables_.algebra;
  std::vector<LabelConstraint> constraints;
  constraints.reserve(algebra[state].size());
  for (const Constraint* constraint : algebra[state]) {
    const std::string_view key = algebra.name(constraint->key);
    if (key == label::kHostname || key == label::kRegistered || key == label::kInitialized) continue;
    std::vector<std::string> values;
    values.reserve(constraint->values.size());
    for (const Value value : constraint->values) values.emplace_back(algebra.name(constraint->key, value));
    std::ranges::sort(values);
    constraints.push_back({std::string(key), constraint->finite, constraint->may_be_absent, std::move(values),
                           constraint->at_least, constraint->at_most, constraint->min_values});
  }
  std::ranges::sort(constraints, {}, &LabelConstraint::key);
  return description = Shared(std::move(constraints));
}

[[gnu::flatten]] ResourceList Finisher::resource_list(Amounts requests, const Finish& finish) {
  bool has_zeros = false;
  for_each_resource(amounts_.size(), [&](Resource r) {
    const Millis amount = requests[r] + finish.least_overhead[r];
    *amounts_[r] = Quantity::from_millis(amount);
    has_zeros |= amount == 0;
  });
  ResourceList list = every_resource_;
  for (Resource r{}; has_zeros && r < amounts_.size(); ++r) {
    if (*amounts_[r] == Quantity{}) list.erase(tables_.requests.name(r));
  }
  return list;
}

// The value that a launched node takes for a label: the smallest that the constraint allows (P80).
std::optional<std::string> Finisher::label_value(const Constraint& constraint) {
  const auto name = [&](Value value) { return tables_.algebra.name(constraint.key, value); };
  if (constraint.finite) {
    if (constraint.values.empty()) return std::nullopt;
    return std::string(name(std::ranges::min(constraint.values, {}, name)));
  }
  const std::int64_t highest = constraint.at_most.value_or(std::numeric_limits<std::int64_t>::max());
  for (Int128 number = std::max<std::int64_t>(constraint.at_least.value_or(0), 0); number <= highest; ++number) {
    std::string text = std::to_string(static_cast<std::int64_t>(number));
    if (std::ranges::find(constraint.values, text, name) == constraint.values.end()) return text;
  }
  return std::nullopt;
}

Labels Finisher::launched_labels(const Pool& pool, const Finish& finish) {
  Algebra& algebra = tables_.algebra;
  CatalogIndex& catalog = *pool.catalog;
  const Type type = finish.launched_type;
  Constraints of_type{catalog.constraint_of(type, algebra.key(label::kInstanceType)),
                      catalog.constraint_of(type, algebra.key(label::kZone)),
                      catalog.constraint_of(type, algebra.key(label::kCapacityType))};
  for (const std::string& key : tables_.problem.provider.type_keys) {
    of_type.push_back(catalog.constraint_of(type, algebra.key(key)));
  }
  const State of_offering = catalog.groups()[catalog.group_of(type, finish.launch->offering)].state;
  Labels labels;
  for (const Constraint* constraint :
       algebra[algebra.meet(algebra.meet(finish.state, of_offering), algebra.state(of_type))]) {
    if (std::optional<std::string> value = label_value(*constraint))
      labels[algebra.name(constraint->key)] = std::move(*value);
  }
  labels[label::kRegistered] = "true";
  labels[label::kInitialized] = "true";
  return labels;
}

}  // namespace podfit::fast

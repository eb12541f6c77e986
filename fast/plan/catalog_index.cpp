#include "fast/plan/catalog_index.hpp"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <limits>
#include <numeric>

#include "fast/sorted.hpp"

namespace podfit::fast {
namespace {

// Fills in a type's allocatable (P27), and says whether none of it is negative.
bool read_allocatable(const InstanceType& type, const Requests& requests, std::span<Millis> row) {
  bool sound = true;
  std::optional<Quantity> huge_pages;
  for (const auto& [name, capacity] : type.capacity) {
    const Quantity* overhead = look_up(*type.overhead, name);
    const Millis amount = millis(overhead != nullptr ? capacity - *overhead : capacity);
    const Resource r = requests.find(name);
    if (r != kNone) row[r] = amount;
    sound &= amount >= 0 || r == kMemory;
    if (name.starts_with(resource::kHugePagesPrefix)) huge_pages = huge_pages.value_or(Quantity{}) + capacity;
  }
  if (huge_pages) row[kMemory] = static_cast<Millis>(std::max<Int128>(row[kMemory] - huge_pages->millis(), 0));
  return sound && row[kMemory] >= 0;
}

bool same_requirements(const Offering& a, const Offering& b) {
  return a.capacity_type == b.capacity_type && same_text(a.zone, b.zone) &&
         same_text(a.reservation_id, b.reservation_id) && a.labels == b.labels;
}

}  // namespace

State state_of(const Offering& offering, Algebra& algebra) {
  const State own = algebra.state({algebra.label(label::kZone, offering.zone),
                                   algebra.label(label::kCapacityType, to_string(offering.capacity_type)),
                                   offering.capacity_type == CapacityType::Reserved
                                       ? algebra.label(label::kReservationId, offering.reservation_id)
                                       : algebra.one_of(algebra.key(label::kReservationId), {})});
  return algebra.meet(own, algebra.state(offering.labels));
}

CatalogIndex::CatalogIndex(Tables& tables, const Catalog& catalog, Reservations& reservations)
    : tables_(tables),
      catalog_(catalog),
      width_(tables.requests.width()),
      instance_type_key_(tables.algebra.key(label::kInstanceType)),
      zone_key_(tables.algebra.key(label::kZone)),
      capacity_type_key_(tables.algebra.key(label::kCapacityType)) {
  rank_types();
  group_offerings(reservations);
}

void CatalogIndex::rank_types() {
  std::vector<Millis> rows(catalog_.size() * width_);
  const auto row = [&](TypeIndex position) { return std::span(rows).subspan(std::size_t{position} * width_, width_); };
  Bits<TypeIndex> sound;
  for (TypeIndex position = 0; position < catalog_.size(); ++position) {
    if (read_allocatable(catalog_[position], tables_.requests, row(position))) sound.set(position);
  }
  positions_.resize(catalog_.size());
  // Catalogues mostly list a family from small to large.
  std::iota(positions_.rbegin(), positions_.rend(), 0);
  boost::sort::pdqsort(positions_.begin(), positions_.end(), [&](TypeIndex a, TypeIndex b) {
    return std::pair(row(a)[kCpu], row(a)[kMemory]) > std::pair(row(b)[kCpu], row(b)[kMemory]);
  });
  allocatable_.resize(rows.size());
  types_.resize(size());
  for (Type type{}; type < size(); ++type) {
    for (Resource r{}; r < width_; ++r) allocatable_[std::size_t{type} * width_ + r] = row(position(type))[r];
    types_[position(type)] = type;
    if (sound.test(position(type))) sound_.set(type);
  }
}

void CatalogIndex::group_offerings(Reservations& reservations) {
  offering_starts_.resize(size() + 1);
  for (Type type{}; type < size(); ++type) {
    offering_starts_[type + 1] = offering_starts_[type] + size_of((*this)[type].offerings);
  }
  offering_groups_.assign(offering_starts_.back(), kNone);
  std::vector<Index> guesses;  // types mostly list their offerings in the same order
  for (Type type{}; type < size(); ++type) {
    const std::span<const Offering> offerings = *(*this)[type].offerings;
    if (guesses.size() < offerings.size()) guesses.resize(offerings.size(), kNone);
    const Index start = offering_starts_[type];
    for (Index i = 0; i < offerings.size(); ++i) {
      const Offering& offering = offerings[i];
      if (offering.capacity_type == CapacityType::Reserved) reserved_offerings_.push_back(&offering);
      if (!reservations.available(offering)) continue;
      if (offering.sold_out) {
        sold_out_.set(start + i);
        continue;
      }
      Index& guess = guesses[i];
      if (guess == kNone || !same_requirements(*groups_[guess].sample, offering))
        guess = find_group(offering, reservations);
      OfferingGroup& group = groups_[offering_groups_[start + i] = guess];
      group.types.set(type);
      group.prices[type] = std::min(group.prices[type], offering.price);
    }
  }
}

[[gnu::noinline]] Index CatalogIndex::find_group(const Offering& offering, Reservations& reservations) {
  const auto found = std::ranges::find_if(
      groups_, [&](const OfferingGroup& group) { return same_requirements(*group.sample, offering); });
  if (found != groups_.end()) return static_cast<Index>(found - groups_.begin());

  const bool reserved = offering.capacity_type == CapacityType::Reserved;
  if (reserved) reserved_groups_.push_back(size_of(groups_));
  const State state = state_of(offering, tables_.algebra);
  groups_.push_back({&offering,
                     state,
                     tables_.algebra.find(state, zone_key_)->only,
                     tables_.algebra.find(state, capacity_type_key_)->only,
                     reserved ? reservations.id(offering) : kNone,
                     {},
                     std::vector(size(), std::numeric_limits<double>::infinity())});
  return size_of(groups_) - 1;
}

bool CatalogIndex::is_type_label(Key key) const {
  return has(tables_.problem.provider.type_keys, tables_.algebra.name(key));
}

// Finds the values that a type allows on a key that types define, and says whether the label may be absent.
bool CatalogIndex::read_values(Type type, Key key, std::vector<Value>& values) {
  Algebra& algebra = tables_.algebra;
  const InstanceType& instance = (*this)[type];
  bool first = true;
  bool may_be_absent = true;
  values.clear();
  part_.clear();
  const auto meet_part = [&] {
    sort_unique(part_);
    may_be_absent &= part_.empty();
    if (std::exchange(first, false)) {
      values.swap(part_);
    } else {
      std::erase_if(values, [&](Value value) { return !has(part_, value); });
    }
    part_.clear();
  };
  if (const std::string* text = look_up(*instance.labels, algebra.name(key))) {
    part_.push_back(algebra.value(key, *text));
    meet_part();
  } else if (const auto* choices = look_up(*instance.label_choices, algebra.name(key))) {
    for (const std::string& choice : *choices) part_.push_back(algebra.value(key, choice));
    meet_part();
  }
  if (key == instance_type_key_) {
    part_.push_back(algebra.value(key, instance.name));
    meet_part();
  } else if (key == zone_key_ || key == capacity_type_key_) {
    for (Index offering = 0; offering < instance.offerings.size(); ++offering) {
      const Index group = group_of(type, offering);
      if (group != kNone) {
        part_.push_back(key == zone_key_ ? groups_[group].zone : groups_[group].capacity_type);
      } else if (sold_out_.test(offering_starts_[type] + offering)) {
        const Offering& gone = instance.offerings[offering];
        part_.push_back(algebra.value(key, key == zone_key_ ? gone.zone : to_string(gone.capacity_type)));
      }
    }
    meet_part();
  }
  return may_be_absent;
}

const Constraint* CatalogIndex::constraint_of(Type type, Key key) {
  Constraint constraint{.key = key};
  constraint.may_be_absent = read_values(type, key, constraint.values);
  return tables_.algebra.intern(std::move(constraint));
}

const CatalogIndex::Column& CatalogIndex::column(Key key) {
  std::unique_ptr<Column>& column = grown_to(columns_, key);
  if (column) return *column;
  column = std::make_unique<Column>();
  column->defined = key == instance_type_key_ || key == zone_key_ || key == capacity_type_key_ || is_type_label(key);
  if (!column->defined) return *column;
  // Neighbours that are sold alike are read once. Exact where nothing but its groups gives a type its values.
  const bool of_offerings = key != instance_type_key_ && sold_out_.empty() && !is_type_label(key);
  std::vector<Value> values;
  bool may_be_absent = false;
  column->starts.reserve(size() + 1);
  column->starts.push_back(0);
  for (Type type{}; type < size(); ++type) {
    if (type == 0 || !of_offerings || !std::ranges::equal(groups_of(type), groups_of(Type{type - 1}))) {
      may_be_absent = read_values(type, key, values);
    }
    if (may_be_absent) column->lacking.set(type);
    column->index.add(type, values);
    for (const Value value : values) column->values.push_back(value);
    column->starts.push_back(size_of(column->values));
  }
  return *column;
}

const Ladder& CatalogIndex::capacities(std::string_view resource) {
  for (const auto& [name, ladder] : capacities_) {
    if (name == resource) return ladder;
  }
  std::vector<Millis> amounts(size(), kOneUnit);
  if (resource != resource::kNodes) {
    for (Type type{}; type < size(); ++type) {
      const Quantity* amount = look_up(*(*this)[type].capacity, resource);
      amounts[type] = amount != nullptr ? millis(*amount) : 0;
    }
  }
  return capacities_.emplace_back(resource, Ladder(amounts)).second;
}

const Bits<Type>& CatalogIndex::agreeing(const Constraint& constraint) {
  const Bits<Type>*& known = grown_to(by_constraint_, constraint.id);
  if (known != nullptr) return *known;
  const Column& types = column(constraint.key);
  Bits<Type>& found = sets_.emplace_back();
  // A type with one value or none agrees with a meet just where it agrees with both sides. Their ids are lower.
  const auto [a, b] = constraint.meet_of;
  if (a != nullptr && by_constraint_[a->id] != nullptr && !types.index.any_has_several()) {
    found.assign_both(agreeing(*a), agreeing(*b));
  } else {
    types.index.select(tables_.algebra, constraint, found);
    if (constraint.may_be_absent) found |= types.lacking;
  }
  return *(known = &found);
}

Bits<Type> CatalogIndex::agreeing(State state) {
  Bits<Type> types;
  types.fill(size());
  keep_agreeing(state, types);
  return types;
}

void CatalogIndex::keep_agreeing(State state, Bits<Type>& types) {
  for (const Constraint* constraint : tables_.algebra[state]) {
    if (column(constraint->key).defined) types &= agreeing(*constraint);
  }
}

// An offering's keys are all well-known, so to admit it leniently is to agree with it.
[[gnu::noinline]] bool CatalogIndex::admits(State state, const OfferingGroup& group) const {
  const Algebra& algebra = tables_.algebra;
  return std::ranges::all_of(algebra[group.state], [&](const Constraint* offered) {
    const Constraint* own = algebra.find(state, offered->key);
    return own != nullptr ? algebra.agree(*offered, *own) : !offered->impossible();
  });
}

[[gnu::noinline]] const Bits<Type>& CatalogIndex::find_serving(State state) {
  Bits<Type> offered;
  for (const OfferingGroup& group : groups_) {
    if (admits(state, group)) offered |= group.types;
  }
  offered &= sound_;
  keep_agreeing(state, offered);
  return *(grown_to(by_state_, state) = &sets_.emplace_back(std::move(offered)));
}

[[gnu::noinline]] int CatalogIndex::count_values(const Constraint& constraint, const Bits<Type>& types,
                                                 Bits<Type>& witnesses) {
  const Column& listed = column(constraint.key);
  if (!listed.defined) return 0;
  int count = 0;
  counted_.clear();
  for (Type type = types.next(0); type != kNone && count < constraint.min_values; type = types.next(type + 1)) {
    for (const Value value : listed.of(type)) {
      if (counted_.test(value)) continue;
      counted_.set(value);
      witnesses.set(type);
      ++count;
    }
  }
  return count;
}

bool CatalogIndex::meets_min_values(State state, const Bits<Type>& types) {
  return std::ranges::all_of(tables_.algebra[state], [&](const Constraint* constraint) {
    return constraint->min_values == 0 || count_values(*constraint, types, unused_witnesses_) >= constraint->min_values;
  });
}

}  // namespace podfit::fast

// A catalogue as bitsets of types. Only the keys and resources that something asks about are indexed.
#pragma once

#include <memory>

#include "fast/plan/ladder.hpp"
#include "fast/plan/reservations.hpp"
#include "fast/plan/tables.hpp"
#include "fast/plan/value_index.hpp"
#include "fast/stable_list.hpp"
#include "model/plan.hpp"

namespace podfit::fast {

// An offering's requirement set.
State state_of(const Offering& offering, Algebra& algebra);

class CatalogIndex {
 public:
  // The offerings that can launch and have one requirement set.
  struct OfferingGroup {
    const Offering* sample;
    State state;
    Value zone;
    Value capacity_type;
    Reservation reservation;  // kNone unless reserved
    Bits<Type> types;
    std::vector<double> prices;  // by type: the lowest, or infinite
  };

  // The types' constraints on one key.
  struct Column {
    bool defined = false;  // by every type; otherwise by none
    ValueIndex<Type> index;
    Bits<Type> lacking;  // the types with DoesNotExist
    std::vector<Value> values;
    std::vector<Index> starts;

    std::span<const Value> of(Type type) const {
      return {values.data() + starts[type], values.data() + starts[type + 1]};
    }
  };

  // It shows availability as it is now, and must be built again when that changes.
  CatalogIndex(Tables& tables, const Catalog& catalog, Reservations& reservations);

  const Catalog& catalog() const { return catalog_; }
  Index size() const { return size_of(positions_); }
  TypeIndex position(Type type) const { return positions_[type]; }
  Type type_at(TypeIndex position) const { return types_[position]; }
  const InstanceType& operator[](Type type) const { return catalog_[positions_[type]]; }
  // P27, for the resources that pods ask for.
  Amounts allocatable(Type type) const { return {&allocatable_[std::size_t{type} * width_], width_}; }
  const std::vector<OfferingGroup>& groups() const { return groups_; }
  // The group of one of a type's offerings, or kNone if it cannot launch.
  Index group_of(Type type, Index offering) const { return offering_groups_[offering_starts_[type] + offering]; }
  const std::vector<Index>& reserved_groups() const { return reserved_groups_; }
  // Its reserved offerings, available or not.
  const std::vector<const Offering*>& reserved_offerings() const { return reserved_offerings_; }

  const Column& column(Key key);
  const Ladder& capacities(std::string_view resource);
  // The types whose sets agree with a state (P14).
  Bits<Type> agreeing(State state);
  // The types that serve a state with no demand (P28).
  const Bits<Type>& serving(State state) {
    return state < by_state_.size() && by_state_[state] != nullptr ? *by_state_[state] : find_serving(state);
  }
  bool admits(State state, const OfferingGroup& group) const;
  // A type's constraint on a key that types define.
  const Constraint* constraint_of(Type type, Key key);
  // How many values some types list on a constraint's key, up to its minValues (P29). The types that it takes are
  // added to `witnesses`.
  int count_values(const Constraint& constraint, const Bits<Type>& types, Bits<Type>& witnesses);
  bool meets_min_values(State state, const Bits<Type>& types);

 private:
  void rank_types();
  void group_offerings(Reservations& reservations);
  Index find_group(const Offering& offering, Reservations& reservations);
  std::span<const Index> groups_of(Type type) const {
    return {offering_groups_.data() + offering_starts_[type], offering_groups_.data() + offering_starts_[type + 1]};
  }
  bool is_type_label(Key key) const;
  bool read_values(Type type, Key key, std::vector<Value>& values);
  const Bits<Type>& agreeing(const Constraint& constraint);
  void keep_agreeing(State state, Bits<Type>& types);
  const Bits<Type>& find_serving(State state);

  Tables& tables_;
  const Catalog& catalog_;
  Index width_;
  Key instance_type_key_, zone_key_, capacity_type_key_;
  Table<Type, TypeIndex> positions_;
  std::vector<Type> types_;  // by position
  std::vector<Millis> allocatable_;
  Bits<Type> sound_;  // the types with no negative allocatable (P6)
  std::vector<OfferingGroup> groups_;
  std::vector<Index> offering_groups_, offering_starts_, reserved_groups_;
  Bits<Index> sold_out_;  // by place in `offering_groups_`: those that are available, and still cannot launch
  std::vector<const Offering*> reserved_offerings_;
  Table<Key, std::unique_ptr<Column>> columns_;
  StableList<std::pair<std::string_view, Ladder>> capacities_;
  StableList<Bits<Type>> sets_;
  std::vector<const Bits<Type>*> by_constraint_;
  Table<State, const Bits<Type>*> by_state_;
  std::vector<Value> part_;
  Bits<Value> counted_;
  Bits<Type> unused_witnesses_;
};

}  // namespace podfit::fast

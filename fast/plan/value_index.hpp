#pragma once

#include "fast/bits.hpp"
#include "fast/plan/algebra.hpp"

namespace podfit::fast {

// For one key, the items (instance types or nodes) that have each value.
class ValueIndex {
 public:
  void add(Id item, std::span<const Value> values) {
    for (const Value value : values) grown_to(holders_, value).set(item);
    if (!values.empty()) valued_.set(item);
    several_each_ |= values.size() > 1;
  }
  void remove(Id item, std::span<const Value> values) {
    for (const Value value : values) holders_[value].reset(item);
    valued_.reset(item);
  }

  Id value_count() const { return size_of(holders_); }
  BitsView holders(Value value) const { return value < value_count() ? BitsView(holders_[value]) : BitsView{}; }

  // Makes `items` those with a value that the constraint allows.
  void select(const Algebra& algebra, const Constraint& constraint, Bits& items) const {
    items.clear();
    if (constraint.finite) {
      for (const Value value : constraint.values) items |= holders(value);
    } else if (!constraint.bounded() && !several_each_) {
      items = valued_;
      for (const Value value : constraint.values) items -= holders(value);
    } else {
      for (Value value = 0; value < value_count(); ++value) {
        if (!holders_[value].empty() && algebra.allows(constraint, value)) items |= holders_[value];
      }
    }
  }

 private:
  std::vector<Bits> holders_;
  Bits valued_;
  bool several_each_ = false;
};

}  // namespace podfit::fast

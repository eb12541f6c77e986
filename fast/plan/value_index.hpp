#pragma once

#include "fast/bits.hpp"
#include "fast/plan/algebra.hpp"

namespace podfit::fast {

// For one key, the items (instance types or nodes) that have each value.
template <class Item>
class ValueIndex {
 public:
  void add(Item item, std::span<const Value> values) {
    for (const Value value : values) grown_to(holders_, value).set(item);
    if (!values.empty()) valued_.set(item);
    any_has_several_ |= values.size() > 1;
  }
  void remove(Item item, std::span<const Value> values) {
    for (const Value value : values) holders_[value].reset(item);
    valued_.reset(item);
  }

  // Whether any item has ever had more than one value.
  bool any_has_several() const { return any_has_several_; }
  Index value_count() const { return size_of(holders_); }
  BitsView<Item> holders(Value value) const { return value < value_count() ? holders_[value] : BitsView<Item>{}; }

  // Makes `items` those with a value that the constraint allows.
  void select(const Algebra& algebra, const Constraint& constraint, Bits<Item>& items) const {
    items.clear();
    if (constraint.finite) {
      for (const Value value : constraint.values) items |= holders(value);
    } else if (!constraint.bounded() && !any_has_several_) {
      items = valued_;
      items.subtract_each(constraint.values, [this](Value value) { return holders(value); });
    } else {
      for (Value value{}; value < value_count(); ++value) {
        if (!holders_[value].empty() && algebra.allows(constraint, value)) items |= holders_[value];
      }
    }
  }

  bool operator==(const ValueIndex&) const = default;

 private:
  Table<Value, Bits<Item>> holders_;
  Bits<Item> valued_;
  bool any_has_several_ = false;
};

}  // namespace podfit::fast

#pragma once

#include "fast/plan/usable_pools.hpp"
#include "fast/stable_list.hpp"

namespace podfit::fast {

// What a pool may still spend in one run, and the types that this affords (P31).
class Headroom {
 public:
  // Each list of affordable types is put in `lists`, where the nodes that start from it can keep pointing at it.
  [[gnu::noinline]] Headroom(const Pool& pool, const ResourceList& amounts, StableList<Bits<Type>>& lists)
      : affordable_(&pool.base), lists_(&lists) {
    for (const auto& [name, amount] : amounts) limits_.push_back({&pool.catalog->capacities(name), amount.millis()});
    drop_unaffordable();
  }

  const Bits<Type>& affordable() const { return *affordable_; }

  void charge(const Bits<Type>& types) {
    for (Limit& limit : limits_) limit.left -= limit.capacities->most(types);
    drop_unaffordable();
  }

 private:
  struct Limit {
    const Ladder* capacities;
    Int128 left;
  };

  void drop_unaffordable() {
    for (const Limit& limit : limits_) {
      const auto too_much = static_cast<Millis>(std::clamp<Int128>(limit.left + 1, 0, kTooMuch));
      if (!limit.capacities->reaches(too_much)) continue;
      const BitsView<Type> dear = limit.capacities->at_least(too_much);
      if (affordable_->intersects(dear)) affordable_ = &(lists_->emplace_back(*affordable_) -= dear);
    }
  }

  std::vector<Limit> limits_;
  const Bits<Type>* affordable_;
  StableList<Bits<Type>>* lists_;
};

}  // namespace podfit::fast

#include "fast/plan/algebra.hpp"

#include <gtest/gtest.h>

#include <string>

namespace podfit::fast {
namespace {

// No scenario mentions more label keys than a word has bits.
TEST(Algebra, FindsTheConstraintOnEachOfManyKeys) {
  const Provider provider;
  Algebra algebra(provider);
  Constraints all;
  for (int i = 0; i < 140; ++i) all.push_back(algebra.label("key-" + std::to_string(i), "value"));
  for (const Index every : {1, 2, 3, 7}) {
    Constraints some;
    for (const Constraint* constraint : all) {
      if (constraint->key % every == 0) some.push_back(constraint);
    }
    const State state = algebra.state(some);
    for (const Constraint* constraint : all) {
      ASSERT_EQ(algebra.find(state, constraint->key), constraint->key % every == 0 ? constraint : nullptr);
    }
    ASSERT_EQ(algebra.find(state, kHostname), nullptr);
  }
}

}  // namespace
}  // namespace podfit::fast

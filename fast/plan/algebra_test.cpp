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

TEST(Algebra, StartsWithTheHostnameAndTheEmptySet) {
  const Provider provider;
  Algebra algebra(provider);
  EXPECT_NE(algebra.label(label::kHostname, "node")->only, kUnnamedHost);
  EXPECT_EQ(algebra.key(label::kHostname), kHostname);
  EXPECT_EQ(algebra.state(Labels{}), kAnything);
}

TEST(Algebra, TellsAConflictFromAKeyThatIsUndefined) {
  const Provider provider;
  Algebra algebra(provider);
  const State node = algebra.state(Labels{{"team", "red"}});
  EXPECT_EQ(algebra.join(node, node), node);
  EXPECT_EQ(algebra.join(node, algebra.state(Labels{{"team", "blue"}})), kConflict);
  EXPECT_EQ(algebra.join(node, kNothing), kConflict);
  EXPECT_EQ(algebra.join(node, algebra.state(Labels{{"tier", "web"}})), kKeyUndefined);
  EXPECT_NE(kConflict, kKeyUndefined);
  for (const char* team : {"red", "blue", "green"}) EXPECT_TRUE(is_state(algebra.state(Labels{{"team", team}})));
  for (const State other : {kNothing, kConflict, kKeyUndefined}) EXPECT_FALSE(is_state(other));
}

// Only a pool that calls itself Ready, or a pod that is not validated, can have such a bound (P11).
TEST(Algebra, ReadsABoundFromItsFirstValueOrAsZero) {
  const Provider provider;
  Algebra algebra(provider);
  const Constraint* zero = algebra.written({"key", Operator::Lte, {"0"}});
  EXPECT_EQ(zero->at_most, 0);
  for (const std::vector<std::string>& values : {std::vector<std::string>{}, {"two"}, {"0.5"}, {"0", "7", "9"}}) {
    EXPECT_EQ(algebra.written({"key", Operator::Lte, values}), zero);
  }
}

}  // namespace
}  // namespace podfit::fast

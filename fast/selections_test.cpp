#include "fast/selections.hpp"

#include <gtest/gtest.h>

namespace podfit::fast {
namespace {

TEST(Selections, OrderAndRepetitionMakeNoOtherSelection) {
  const std::vector<Namespace> namespaces;
  Selections selections(namespaces);
  const Requirement app{"app", Operator::In, {"web", "db"}};
  const Requirement tier{"tier", Operator::Exists};
  const Selection first = selections.add("default", LabelSelector{{}, {app, tier}});
  EXPECT_EQ(selections.add("default", LabelSelector{{}, {tier, app}}), first);
  EXPECT_EQ(selections.add("default", LabelSelector{{}, {app, tier, app}}), first);
  EXPECT_EQ(selections.add("default", LabelSelector{{}, {{"app", Operator::In, {"db", "web", "db"}}, tier}}), first);
}

// All four match the same pods, but P56 gives each a counter and a creator of its own.
TEST(Selections, AMatchLabelsEntryNeverEqualsAnExpression) {
  const std::vector<Namespace> namespaces;
  Selections selections(namespaces);
  const Requirement app{"app", Operator::In, {"web"}};
  const Requirement tier{"tier", Operator::In, {"front"}};
  selections.add("default", LabelSelector{{{"app", "web"}, {"tier", "front"}}, {}});
  selections.add("default", LabelSelector{{{"app", "web"}}, {tier}});
  selections.add("default", LabelSelector{{{"tier", "front"}}, {app}});
  EXPECT_EQ(selections.add("default", LabelSelector{{}, {app, tier}}), Selection{3});
}

TEST(Selections, ExistsMatchesEveryValueOfItsKey) {
  const std::vector<Namespace> namespaces;
  Selections selections(namespaces);
  const Selection tiered = selections.add("default", LabelSelector{{}, {{"tier", Operator::Exists}}});
  selections.list(tiered);
  EXPECT_TRUE(selections.selects(tiered, selections.match("default", {{"tier", "front"}})));
  EXPECT_TRUE(selections.selects(tiered, selections.match("default", {{"tier", ""}})));
  EXPECT_FALSE(selections.selects(tiered, selections.match("default", {{"app", "web"}})));
  EXPECT_FALSE(selections.selects(tiered, selections.match("other", {{"tier", "front"}})));
}

}  // namespace
}  // namespace podfit::fast

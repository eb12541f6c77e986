#include "check/selections.hpp"

#include <gtest/gtest.h>

#include <set>

namespace podfit::check {
namespace {

// Spread constraints with one fingerprint share their eligible nodes.
TEST(AFilterFingerprint, DiffersWithEachFieldThatItHonours) {
  const Requirement in{"a", Operator::In, {"b"}};
  const auto requiring = [](std::vector<NodeSelectorTerm> terms) {
    return PodSpec{.required_node_terms = std::move(terms)};
  };
  const auto tolerating = [](Toleration toleration) { return PodSpec{.tolerations = {std::move(toleration)}}; };
  const std::vector<PodSpec> specs{
      {},
      {.node_selector = {{"a", "b"}}},
      {.node_selector = {{"a", "c"}}},
      {.node_selector = {{"c", "b"}}},
      {.node_selector = {{"ab", ""}}},
      {.node_selector = {{"a", "1:b"}}},
      requiring({}),
      requiring({{{in}}}),
      requiring({{{}, {in}}}),
      requiring({{{in, in}}}),
      requiring({{{in}}, {{in}}}),
      requiring({{{{"c", Operator::In, {"b"}}}}}),
      requiring({{{{"a", Operator::NotIn, {"b"}}}}}),
      requiring({{{{"a", Operator::In, {"c"}}}}}),
      tolerating({}),
      tolerating({.key = "a"}),
      tolerating({.op = TolerationOperator::Exists}),
      tolerating({.value = "a"}),
      tolerating({.effect = Effect::NoExecute}),
  };
  const auto fingerprints = [&](bool affinity, bool taints) {
    std::set<std::string> all;
    for (const PodSpec& spec : specs) {
      all.insert(filter_fingerprint(spec, {.honor_node_affinity = affinity, .honor_node_taints = taints}));
    }
    return all;
  };
  EXPECT_EQ(fingerprints(true, true).size(), specs.size());
  EXPECT_EQ(fingerprints(false, true).size(), 6U);
  EXPECT_EQ(fingerprints(false, false).size(), 1U);
  EXPECT_FALSE(fingerprints(true, true).contains(*fingerprints(true, false).begin()));
}

TEST(AFingerprint, KeepsApartLabelsThatJoinToTheSameText) {
  EXPECT_NE(fingerprint(Labels{{"a", "b"}, {"c", "d"}}), fingerprint(Labels{{"a", "b:c:d"}}));
  EXPECT_NE(fingerprint(Labels{{"a", "0"}, {"release", "x"}}), fingerprint(Labels{{"a", "7release1x"}}));
}

TEST(AnExpression, HoldsAsInKubernetes) {
  const Labels labels{{"n", "2"}, {"t", "x"}};
  for (const Requirement& expression : std::vector<Requirement>{{"t", Operator::In, {"y", "x"}},
                                                                {"t", Operator::NotIn, {"y"}},
                                                                {"u", Operator::NotIn, {"x"}},
                                                                {"t", Operator::Exists},
                                                                {"u", Operator::DoesNotExist},
                                                                {"n", Operator::Gt, {"1"}},
                                                                {"n", Operator::Lt, {"3"}}}) {
    EXPECT_TRUE(holds(expression, labels)) << fingerprint(std::vector{expression});
  }
  for (const Requirement& expression : std::vector<Requirement>{{"t", Operator::In, {"y"}},
                                                                {"t", Operator::In, {"x", "not legal"}},
                                                                {"t", Operator::NotIn, {"x"}},
                                                                {"t", Operator::NotIn, {}},
                                                                {"t", Operator::Exists, {"x"}},
                                                                {"u", Operator::Exists},
                                                                {"t", Operator::DoesNotExist},
                                                                {"u", Operator::DoesNotExist, {"x"}},
                                                                {"not a key", Operator::DoesNotExist},
                                                                {"n", Operator::Gt, {"2"}},
                                                                {"n", Operator::Lt, {"2"}},
                                                                {"n", Operator::Gt, {"0", "1"}},
                                                                {"n", Operator::Gt, {"x"}},
                                                                {"t", Operator::Lt, {"3"}},
                                                                {"u", Operator::Lt, {"3"}},
                                                                {"n", Operator::Lte, {"3"}}}) {
    EXPECT_FALSE(holds(expression, labels)) << fingerprint(std::vector{expression});
  }
}

TEST(ASelector, MatchesNothingIfItIsMalformed) {
  EXPECT_TRUE(matches({{{"a", "b"}}}, {{"a", "b"}}));
  for (const Labels& labels : {Labels{{"a", "not legal"}}, Labels{{"not a key", "b"}}})
    EXPECT_FALSE(matches({labels}, labels));
}

}  // namespace
}  // namespace podfit::check

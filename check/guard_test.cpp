// What the fixture guard says. props/fixtures_test.cpp has it judge every benchmark fixture.
#include "check/guard.hpp"

#include <gtest/gtest.h>

#include "check/inputs_test.hpp"
#include "ref/ref.hpp"

namespace podfit::check {
namespace {

std::string guard_says(const Problem& problem, const GuardOptions& options = {}) {
  return texts_of(guard(problem, {ref::plan, ref::estimate}, options));
}

Problem with_uids(const std::vector<std::string>& uids) {
  std::string text = kPool;
  for (std::size_t i = 0; i < uids.size(); ++i) {
    text += object("v1", "Pod", "name: " + std::string("abcde").substr(i, 1), "spec: {containers: [{name: c}]}");
  }
  Problem problem = problem_of(text);
  for (std::size_t i = 0; i < uids.size(); ++i) problem.pods[i].meta.uid = uids[i];
  return problem;
}

TEST(Guard, ReportsEachBadUidOnce) {
  EXPECT_EQ(guard_says(with_uids({"1", "2"})), "");
  EXPECT_EQ(guard_says(with_uids({"1", "", "1"})),
            "MissingUID Pod/default/b: this pod has no metadata.uid; Karpenter takes all such pods for one pod\n"
            "DuplicateUID Pod/default/c: this pod has the uid 1 of Pod/default/a; Karpenter takes them for one pod\n");
  EXPECT_EQ(
      guard_says(with_uids({"", "", "1", "1", "1"})),
      "MissingUID Pod/default/a: this pod (and 1 more) has no metadata.uid; Karpenter takes all such pods for one pod\n"
      "DuplicateUID Pod/default/d: this pod (and 1 more) has the uid 1 of Pod/default/c; Karpenter takes them for one "
      "pod\n");
}

TEST(Guard, SaysWhatALimitChanges) {
  EXPECT_EQ(guard_says(problem_of(kSmall + pool("limits: {cpu: 2}") + app("x", 2, "2")), {.expect_unscheduled = 1}),
            "LimitsBind NodePool/p: its limits change the plan: 1 pods scheduled and 1 new nodes with them, 2 and 2 "
            "without\n");
  EXPECT_EQ(
      guard_says(problem_of(kBoth + pool("limits: {cpu: 2}") + app("x", 1, "1"))),
      "LimitsBind NodePool/p: its limits change which pools and instance types the new nodes may have, though not "
      "how many there are\n");
  EXPECT_TRUE(guard_says(problem_of(kBoth + pool("limits: {cpu: 2}") + app("x", 2, "2")), {.expect_unscheduled = 1})
                  .ends_with("1 pods scheduled and 1 new nodes with them, 2 and 1 without\n"));
}

TEST(Guard, SolvesNothingAgainIfNoPoolHasLimits) {
  const Problem problem = problem_of(kPool + app("x", 1, "1"));
  const auto unwanted = [](const Problem& again) {
    ADD_FAILURE() << "it is solved again";
    return ref::plan(again);
  };
  EXPECT_EQ(texts_of(binding_limits(problem, ref::plan(problem), {unwanted, ref::estimate})), "");
}

TEST(Guard, CountsIgnoredPodsAmongThoseLeftOver) {
  const std::string ignored = app("y", 2, "1", "nodeSelector: {kubernetes.io/hostname: n}");
  EXPECT_EQ(guard_says(problem_of(kPool + app("x", 1, "3") + ignored)),
            "PodsLeftOver Plan: pods left without a node: 3, expected 0\n");
}

TEST(Guard, LetsLimitsBindOnlyOnTheWayToSettling) {
  const Problem problem =
      problem_of(kBoth + pool("limits: {cpu: 5}") + app("x", 2, "1", required("podAntiAffinity", kHost, "x")));
  EXPECT_EQ(guard_says(problem, {.all_rounds = true}), "");
  EXPECT_TRUE(guard_says(problem).ends_with("PodsLeftOver Plan: pods left without a node: 1, expected 0\n"));
}

TEST(Guard, JudgesEveryNodeGroupOfAnEstimate) {
  const auto says = [](const std::string& groups) {
    const Snapshot snapshot = input::read_text(groups + app("x", 3, "2"), "test.yaml");
    return guard_says(input::make_problem(snapshot, EstimateSettings{}), {.estimate = true});
  };
  EXPECT_EQ(says(node_group("a", 2)), "");
  EXPECT_EQ(says(node_group("a", 1)), "PodsLeftOver Estimate: pods left without a node: 3, expected 0\n");
  EXPECT_EQ(says(node_group("a", 1) + node_group("b", 2, "maxSize: 2")),
            "LimitsBind NodeGroup/b: the limiter refused a node after 2\n"
            "PodsLeftOver Estimate: pods left without a node: 1, expected 0\n");
}

}  // namespace
}  // namespace podfit::check

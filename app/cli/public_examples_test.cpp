// Other projects' example files, as a new user would run them. They are not part of this repository.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "fast/fast.hpp"
#include "input/outside_data_test.hpp"
#include "input/prepare.hpp"
#include "input/problem/make_problem.hpp"
#include "input/read.hpp"

namespace podfit {
namespace {

namespace fs = std::filesystem;

fs::path public_examples() { return input::outside_data("data/manifests"); }

struct Solved {
  Problem problem;
  Plan plan;
};

// With `replicas`, each workload is scaled to that many.
Solved solve(const std::vector<std::string>& files, int replicas = 0) {
  Snapshot snapshot = input::read_files(files);
  input::PrepareOptions options;
  for (const Workload& workload : snapshot.workloads) {
    if (replicas > 0) options.what_ifs.scale.push_back(workload.meta.name + "=" + std::to_string(replicas));
  }
  Solved solved{input::make_problem(input::prepare(std::move(snapshot), options), PlanSettings())};
  solved.plan = fast::kEngine.plan(solved.problem);
  return solved;
}

class PublicExamples : public testing::Test {
  void SetUp() override {
    if (!fs::exists(public_examples())) GTEST_SKIP() << public_examples() << " is not there";
  }
};

TEST_F(PublicExamples, OnlineBoutiqueNeedsNothingElse) {
  const auto [problem, plan] = solve({public_examples() / "online-boutique.yaml"});
  EXPECT_EQ(scheduled_count(plan), 12U);
  EXPECT_GT(hourly_cost(problem, plan), 0);
}

TEST_F(PublicExamples, SpreadIsEvenOverThreeZones) {
  const auto [problem, plan] = solve({public_examples() / "workloads/spread-zone.yaml"}, 12);
  std::map<std::string, int> pods;
  for (const Placement& placement : plan.placements)
    ++pods[launched_offering(problem, plan.new_nodes[placement.node.index()])->zone];
  EXPECT_EQ(pods, (std::map<std::string, int>{{"us-east-1a", 4}, {"us-east-1b", 4}, {"us-east-1c", 4}}));
}

// What the pool's own terms rule out.
std::optional<Reason> true_reason(const std::string& workload, const std::string& pool) {
  if (pool == "large-instances") return std::nullopt;  // any architecture, category and capacity type
  if (workload.starts_with("gpu-") || workload == "neuron") return Reason::NoInstanceTypeFits;
  if (workload == "arm64" && pool != "multiple-arch") return Reason::IncompatibleRequirements;
  if (workload == "spot" && pool != "spot" && !pool.starts_with("min-values")) return Reason::IncompatibleRequirements;
  return std::nullopt;
}

TEST_F(PublicExamples, EachWorkloadHasAPlanOrATrueReasonWithEachPool) {
  for (const fs::path& workload : fs::directory_iterator(public_examples() / "workloads")) {
    for (const fs::path& pool : fs::directory_iterator(public_examples() / "nodepools")) {
      SCOPED_TRACE(workload.string() + " with " + pool.string());
      const auto [problem, plan] = solve({workload, pool}, 6);
      const std::optional<Reason> reason = true_reason(workload.stem(), pool.stem());
      EXPECT_EQ(scheduled_count(plan), reason ? 0U : 6U);
      EXPECT_EQ(plan.unscheduled.size(), reason ? 6U : 0U);
      for (const Unplaced& pod : plan.unscheduled)
        EXPECT_EQ(to_string(pod.reason), reason ? to_string(*reason) : "none");
    }
  }
}

}  // namespace
}  // namespace podfit

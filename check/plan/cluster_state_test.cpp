#include "check/plan/cluster_state.hpp"

#include <gtest/gtest.h>

#include "check/inputs_test.hpp"

namespace podfit::check {
namespace {

// Each start has topology count the whole cluster again.
TEST(AStartingNode, GetsItsNodeOnceWithItsFirstPod) {
  const Problem problem = problem_of(kPool + app("x", 1, "1") +
                                     object("karpenter.sh/v1", "NodeClaim", "name: c", "status: {providerID: c}"));
  ClusterState state(problem, DisruptedTaint::Kept);
  ExistingNode& node = state.nodes.all().at(0);
  EXPECT_NE(node.starting, nullptr);
  EXPECT_FALSE(node.object);
  state.bind(state.infos.pods.at(0), node);
  EXPECT_EQ(node.starting, nullptr);
  EXPECT_EQ(node.object.value().labels.get(label::kHostname), "c");
}

}  // namespace
}  // namespace podfit::check

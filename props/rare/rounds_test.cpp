// Plans of several rounds.
#include "props/rare/running_cluster_test.hpp"

namespace podfit::props {
namespace {

// The pod a is discarded in every round. b has its host port, and must wait until c's node has a zone.
TEST(RareRounds, ADiscardedPodKeepsItsTurnAndHoldsNoPort) {
  RunningCluster cluster;
  cluster.scenario.command = gen::Command::Plan;
  cluster.add_discarding_pool("wide", {"a"});
  cluster.add_type("cheap", 0.1).offerings = std::vector<Offering>{{.zone = "zone"}, {.zone = "far"}};
  cluster.pool("plain").labels = RunningCluster::welcoming({"b", "c"});
  PodTemplate shape = RunningCluster::with_ports({80});
  cluster.add_pod("a", "", shape);
  shape.spec.affinity.required = {RunningCluster::term(label::kZone, "c")};
  cluster.add_pod("b", "", shape);
  cluster.add_pod("c", "");

  const NodeRef kept{NodeRef::Kind::New, 0};
  const auto discarded = [](std::uint32_t round) { return Placement{0, {NodeRef::Kind::Discarded, round - 1}, round}; };
  EXPECT_EQ(agreed_plan(cluster.scenario).placements,
            (std::vector<Placement>{discarded(1), {2, kept, 1}, discarded(2), {1, kept, 2}, discarded(3)}));
}

}  // namespace
}  // namespace podfit::props

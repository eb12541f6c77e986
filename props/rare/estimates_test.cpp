// One round's estimates. Pods of 600m open a node each, on which smaller ones then look for a place.
#include "props/rare/parts_test.hpp"

namespace podfit::props {
namespace {

Numbers nodes_of_placements_after(const gen::Scenario& scenario, std::size_t skipped) {
  return nodes_of(agreed_estimate(scenario).groups.at(0).placements, skipped);
}

TEST(RareEstimates, APodOfTheInputJoinsLikeReplicasOnANodeThatStillHasRoom) {
  gen::Scenario scenario = with_one_group();
  deploy(scenario, 2, pod_of(600));
  add_pod(scenario, pod_of(100)).meta.owners = {deploy(scenario, 3, pod_of(100))};
  EXPECT_EQ(nodes_of_placements_after(scenario, 2), (Numbers{0, 0, 0}));
}

// A constraint that counts other pods makes no difference, wherever it is listed.
TEST(RareEstimates, AHostSpreadStartsAgainOnceEveryNodeHasAPod) {
  const SpreadConstraint own{.topology_key = kHostKey, .selector = app_is("web")};
  const SpreadConstraint other{.topology_key = kZoneKey, .selector = app_is("db")};
  for (const auto& spread : {std::vector{own}, std::vector{own, other}, std::vector{other, own}}) {
    gen::Scenario scenario = with_one_group();
    PodTemplate web = pod_of(100, "web");
    web.spec.spread = spread;
    deploy(scenario, 3, pod_of(600));
    deploy(scenario, 6, web);
    EXPECT_EQ(nodes_of_placements_after(scenario, 3), (Numbers{0, 1, 2, 0, 1, 2}));
  }
}

// To itself by zone, to itself by host, and by host to a daemon, which every node has.
TEST(RareEstimates, ReplicasWithAffinityFillTheNodesThatHaveAPartner) {
  const auto placed = [](const std::vector<std::string>& keys, const std::string& partner) {
    gen::Scenario scenario = with_one_group();
    scenario.snapshot.daemon_sets = {{{"logs", "default"}, Shared(pod_of(0, "logs"))}};
    PodTemplate web = pod_of(200, "web");
    for (const std::string& key : keys) web.spec.affinity.required.push_back({key, app_is(partner)});
    deploy(scenario, 2, pod_of(600));
    deploy(scenario, 4, web);
    return nodes_of_placements_after(scenario, 2);
  };
  EXPECT_EQ(placed({kZoneKey}, "web"), (Numbers{0, 0, 1, 1}));
  for (const auto& keys : {std::vector{kHostKey}, std::vector{kHostKey, kZoneKey}, std::vector{kZoneKey, kHostKey}}) {
    EXPECT_EQ(placed(keys, "web"), (Numbers{0, 0}));
    EXPECT_EQ(placed(keys, "logs"), (Numbers{0, 0, 1, 1}));
  }
}

// The second of two such terms is counted as all pods less its exceptions, here two that were placed together.
TEST(RareEstimates, APodThatShunsOtherAppsJoinsReplicasOfItsOwn) {
  gen::Scenario scenario = with_one_group();
  deploy(scenario, 1, pod_of(600, "web"));
  deploy(scenario, 2, pod_of(150, "web"));
  for (const std::string app : {"db", "web"}) {
    PodTemplate shy = pod_of(50, app);
    shy.spec.anti_affinity.required = {{kHostKey, LabelSelector{{}, {{"app", Operator::NotIn, {app}}}}}};
    deploy(scenario, 1, shy);
  }
  EXPECT_EQ(nodes_of_placements_after(scenario, 0), (Numbers{0, 0, 0, 1, 0}));
}

// With the existing node, the full ones make up whole words of a bitset.
TEST(RareEstimates, ReplicasWithAHostPortGetANodeEachBeyondManyFullNodes) {
  for (const std::uint32_t full : {63U, 127U, 191U, 4095U}) {
    gen::Scenario scenario = with_one_group({.max_nodes_per_scaleup = 0});
    scenario.snapshot.nodes = {{.meta = {"old"}}};
    PodTemplate web = pod_of(100);
    web.spec.containers[0].ports = {{.container_port = 80, .host_port = 80}};
    deploy(scenario, static_cast<int>(full), pod_of(1000));
    deploy(scenario, 2, pod_of(600));
    deploy(scenario, 3, web);
    const Estimate estimate = full < 200 ? agreed_estimate(scenario) : fast::estimate(*judge::problem_of(scenario));
    EXPECT_EQ(nodes_of(estimate.groups.at(0).placements, full + 2), (Numbers{full, full + 1, full + 2}));
  }
}

TEST(RareEstimates, ANodeTooSmallForOnePodTakesThoseOfManyOtherSizes) {
  gen::Scenario scenario = with_one_group();
  scenario.snapshot.nodes = {{.meta = {"old"}, .capacity = node_of(6000)}};
  add_pod(scenario, pod_of(7000));
  for (int millicores = 1; millicores <= 100; ++millicores) add_pod(scenario, pod_of(millicores));
  EXPECT_EQ(agreed_estimate(scenario).prefiltered.size(), 100U);
}

TEST(RareEstimates, WithNoNodeAndNoGroupAPodStaysPending) {
  gen::Scenario scenario{gen::Command::Estimate};
  add_pod(scenario, pod_of(100));
  EXPECT_EQ(agreed_estimate(scenario).pending, 1U);
}

}  // namespace
}  // namespace podfit::props

// Results that depend on what the topology counters keep between turns and between runs.
#include "fast/plan/prepared_cluster.hpp"
#include "props/rare/parts_test.hpp"

namespace podfit::props {
namespace {

// Node i is alone in its rack, and no pool can add another there.
void add_racks(gen::Scenario& scenario, std::uint32_t count) {
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::string name = "n" + std::to_string(1000 + i);
    scenario.snapshot.nodes.push_back({.meta = {name}, .labels = {{"rack", name}}, .capacity = node_of(1000)});
  }
}

TEST(RareTopology, ASpreadFillsEveryDomainBeforeItReturnsToTheFirst) {
  for (const auto& [racks, min_domains] : {std::pair{64U, 0U}, {65U, 0U}, {65U, 65U}, {65U, 66U}, {130U, 130U}}) {
    gen::Scenario scenario = with_one_pool();
    add_racks(scenario, racks);
    PodTemplate web = pod_of(0, "web");
    web.spec.spread = {
        {.topology_key = "rack", .min_domains = static_cast<std::int32_t>(min_domains), .selector = app_is("web")}};
    Numbers expected;
    for (std::uint32_t pod = 0; pod <= racks; ++pod) {
      add_pod(scenario, web);
      if (pod < racks || min_domains <= racks) expected.push_back(pod % racks);
    }
    EXPECT_EQ(nodes_of(agreed_plan(scenario).placements), expected) << racks << " racks, minDomains " << min_domains;
  }
}

// The first follower finds no leader, and waits. Each new leader is on a node that the followers have passed over.
TEST(RareTopology, AffinityReturnsToADomainThatGainsAPartner) {
  for (const std::uint32_t racks : {3U, 70U}) {
    gen::Scenario scenario = with_one_pool();
    add_racks(scenario, racks);
    scenario.plan_settings.max_rounds = 1;
    PodTemplate follower = pod_of(0, "follower");
    follower.spec.affinity.required = {{"rack", app_is("leader")}};
    add_pod(scenario, follower);
    for (const std::uint32_t rack : {2U, 1U, 0U}) {
      PodTemplate leader = pod_of(0, "leader");
      leader.spec.node_selector = scenario.snapshot.nodes[rack].labels;
      add_pod(scenario, leader);
      add_pod(scenario, follower);
    }
    EXPECT_EQ(nodes_of(agreed_plan(scenario).placements), (Numbers{2, 2, 1, 1, 0, 0, 0})) << racks;
  }
}

// Two bound pods have the same anti-affinity terms. The second may tolerate the pool, which the first does not.
Problem with_two_owners(bool tolerations_differ) {
  gen::Scenario scenario = with_one_pool();
  add_racks(scenario, 2);
  scenario.snapshot.pools[0].taints = {{"fenced"}};
  PodTemplate owner = pod_of(0, "owner");
  owner.spec.anti_affinity.required = {{"rack", app_is("one")}, {"rack", app_is("another")}};
  add_pod(scenario, owner, "n1000");
  if (tolerations_differ) owner.spec.tolerations = {{"fenced", TolerationOperator::Exists}};
  add_pod(scenario, owner, "n1001");
  return agreed_problem(scenario);
}

TEST(RareTopology, ARecountForgetsTheOwnersThatHaveLeft) {
  for (const bool tolerations_differ : {false, true}) {
    const Problem problem = with_two_owners(tolerations_differ);
    fast::PreparedCluster cluster(problem, fast::Purpose::Provisioning);
    const std::vector<fast::BoundPod>& bound = cluster.batch.bound;
    const fast::TermOwners& owners = *bound[0].inverse->front()->owners;
    const fast::RunId run{1};
    cluster.counters.recount(bound);
    EXPECT_EQ(owners.creator_tolerance(run), bound[0].tolerance);
    cluster.unbind(0);
    EXPECT_EQ(owners.creator_tolerance(run), bound[1].tolerance);
    cluster.unbind(1);
    EXPECT_TRUE(owners.creator_tolerance(run) == fast::kNone);
  }
}

TEST(RareTopology, VerifyingNoticesAWrongCountOrOwner) {
  for (const bool tolerations_differ : {false, true}) {
    const Problem problem = with_two_owners(tolerations_differ);
    fast::PreparedCluster cluster(problem, fast::Purpose::Provisioning);
    std::vector<fast::BoundPod>& bound = cluster.batch.bound;
    cluster.unbind(1);
    EXPECT_NO_THROW(cluster.verify());
    // Each verification recounts, and so mends what it found.
    bound[0].object = cluster.existing.object_named("n1001");
    EXPECT_THROW(cluster.verify(), std::logic_error);
    for (const fast::Counter* counter : *bound[0].inverse) {
      counter->owners->forget_bound();
      EXPECT_THROW(cluster.verify(), std::logic_error);
    }
  }
}

}  // namespace
}  // namespace podfit::props

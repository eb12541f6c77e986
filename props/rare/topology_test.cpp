// Results that depend on what the topology counters keep between turns and between runs.
#include "fast/plan/prepared_cluster.hpp"
#include "props/rare/agreed_test.hpp"

namespace podfit::props {
namespace {

// Node i is alone in its rack, and no pool can add another there.
gen::Scenario with_racks(std::uint32_t count) {
  gen::Scenario scenario;
  Snapshot& all = scenario.snapshot;
  const ResourceList room{{"pods", Quantity::from_units(10)}};
  all.instance_types = {{.name = "type", .capacity = room, .offerings = {{.zone = "zone"}}}};
  all.pools = {{.meta = {"pool"}}};
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::string name = "n" + std::to_string(1000 + i);
    all.nodes.push_back({.meta = {name}, .labels = {{"rack", name}}, .capacity = room, .allocatable = room});
  }
  return scenario;
}

PodTemplate shape_of_app(const std::string& app) { return {{{"app", app}}, {.containers = {{"main"}}}}; }

LabelSelector selector_of_app(const std::string& app) { return {{{"app", app}}}; }

// The pods take their turns in the order in which they are added.
void add_in_turn(gen::Scenario& scenario, const PodTemplate& shape, const std::string& node = "") {
  std::vector<Pod>& pods = scenario.snapshot.pods;
  pods.push_back({{"p" + std::to_string(1000 + pods.size()), "default"}, Shared(shape), node});
}

std::vector<std::uint32_t> racks_in_turn(const Plan& plan) {
  std::vector<std::uint32_t> racks;
  racks.reserve(plan.placements.size());
  for (const Placement& placement : plan.placements) racks.push_back(placement.node.index());
  return racks;
}

TEST(RareTopology, ASpreadFillsEveryDomainBeforeItReturnsToTheFirst) {
  for (const auto& [racks, min_domains] : {std::pair{64U, 0U}, {65U, 0U}, {65U, 65U}, {65U, 66U}, {130U, 130U}}) {
    gen::Scenario scenario = with_racks(racks);
    PodTemplate web = shape_of_app("web");
    web.spec.spread = {{.topology_key = "rack",
                        .min_domains = static_cast<std::int32_t>(min_domains),
                        .selector = selector_of_app("web")}};
    std::vector<std::uint32_t> expected;
    for (std::uint32_t pod = 0; pod <= racks; ++pod) {
      add_in_turn(scenario, web);
      if (pod < racks || min_domains <= racks) expected.push_back(pod % racks);
    }
    EXPECT_EQ(racks_in_turn(agreed_plan(scenario)), expected) << racks << " racks, minDomains " << min_domains;
  }
}

// The first follower finds no leader, and waits. Each new leader is on a node that the followers have passed over.
TEST(RareTopology, AffinityReturnsToADomainThatGainsAPartner) {
  for (const std::uint32_t racks : {3U, 70U}) {
    gen::Scenario scenario = with_racks(racks);
    scenario.plan_settings.max_rounds = 1;
    PodTemplate follower = shape_of_app("follower");
    follower.spec.affinity.required = {{"rack", selector_of_app("leader")}};
    add_in_turn(scenario, follower);
    for (const std::uint32_t rack : {2U, 1U, 0U}) {
      PodTemplate leader = shape_of_app("leader");
      leader.spec.node_selector = scenario.snapshot.nodes[rack].labels;
      add_in_turn(scenario, leader);
      add_in_turn(scenario, follower);
    }
    EXPECT_EQ(racks_in_turn(agreed_plan(scenario)), (std::vector<std::uint32_t>{2, 2, 1, 1, 0, 0, 0})) << racks;
  }
}

// A running node of the pool that the first letter of its name gives, with room for two pods. A "kept" one may not go.
void add_pool_member(Snapshot& all, const std::string& name, const std::string& rack) {
  const ResourceList room{{"pods", Quantity::from_units(2)}};
  const Labels labels{{std::string(label::kNodePool), name.substr(0, 1)}, {std::string(label::kHostname), name},
                      {std::string(label::kInstanceType), "type"},        {std::string(label::kZone), "zone"},
                      {std::string(label::kCapacityType), "on-demand"},   {std::string(label::kRegistered), "true"},
                      {std::string(label::kInitialized), "true"},         {"rack", rack}};
  all.nodes.push_back({.meta = {name},
                       .labels = labels,
                       .provider_id = name,
                       .ready = true,
                       .capacity = room,
                       .allocatable = room,
                       .do_not_disrupt = name.ends_with("kept")});
  all.node_claims.push_back({.meta = {name}, .labels = labels, .provider_id = name});
}

// Pool a's pod cannot move to rack y until pool b's has left it.
TEST(RareTopology, AStepInAnotherPoolFreesASpreadThatIgnoresNodeAffinity) {
  gen::Scenario scenario = with_racks(0);
  scenario.command = gen::Command::Consolidate;
  Snapshot& all = scenario.snapshot;
  all.pools = {{.meta = {"a"}, .disruption = {.budgets = {}}}, {.meta = {"b"}}};
  add_pool_member(all, "a-old", "x");
  add_pool_member(all, "a-kept", "y");
  add_pool_member(all, "b-old", "y");
  add_pool_member(all, "b-kept", "x");
  PodTemplate web = shape_of_app("web");
  web.spec.node_selector = {{std::string(label::kNodePool), "a"}};
  web.spec.spread = {{.topology_key = "rack", .honor_node_affinity = false, .selector = selector_of_app("web")}};
  add_in_turn(scenario, web, "a-old");
  web.spec.node_selector = {{std::string(label::kNodePool), "b"}};
  web.spec.spread.clear();
  add_in_turn(scenario, web, "b-old");
  // It is ranked between the two, and cannot move, so they do not go in one step.
  add_pool_member(all, "a-pinned", "x");
  PodTemplate pinned = shape_of_app("pinned");
  pinned.spec.node_selector = {{std::string(label::kHostname), "a-pinned"}};
  add_in_turn(scenario, pinned, "a-pinned");
  all.nodes.back().allocatable = {{"pods", Quantity::from_units(1)}};

  const Consolidation result = agreed_consolidation(scenario);
  ASSERT_EQ(result.steps.size(), 2U);
  EXPECT_EQ(result.steps[0].removed, (std::vector{NodeRef(NodeRef::Kind::Node, 2)}));
  EXPECT_EQ(result.steps[1].removed, (std::vector{NodeRef(NodeRef::Kind::Node, 0)}));
}

// Two bound pods have the same anti-affinity terms. The second may tolerate the pool, which the first does not.
Problem with_two_owners(bool tolerations_differ) {
  gen::Scenario scenario = with_racks(2);
  scenario.snapshot.pools[0].taints = {{"fenced"}};
  PodTemplate owner = shape_of_app("owner");
  owner.spec.anti_affinity.required = {{"rack", selector_of_app("one")}, {"rack", selector_of_app("another")}};
  add_in_turn(scenario, owner, "n1000");
  if (tolerations_differ) owner.spec.tolerations = {{"fenced", TolerationOperator::Exists}};
  add_in_turn(scenario, owner, "n1001");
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

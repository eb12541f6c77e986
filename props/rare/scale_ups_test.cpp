// Estimates that are settled, round by round.
#include "model/well_known.hpp"
#include "props/rare/parts_test.hpp"

namespace podfit::props {
namespace {

// Templates accept it, and the nodes that arrive do not.
PodTemplate only_for_templates() {
  PodTemplate shape = pod_of(1000);
  shape.spec.node_selector = {{std::string(well_known::kTemplateNodeLabel), "true"}};
  return shape;
}

// Each round adds two nodes, so only in the tenth does a maximum of 19 refuse one.
TEST(RareScaleUps, TheRoundThatStallsGivesTheReasons) {
  for (const int most : {19, 20}) {
    gen::Scenario scenario = with_one_group({.settle = true});
    scenario.snapshot.node_groups[0].max_size = most;
    deploy(scenario, 2, only_for_templates());
    const SettledEstimate settled = agreed_estimate(scenario).settled.value();
    EXPECT_EQ(settled.end, ScaleUpEnd::Stalled);
    const Reason second = most == 19 ? Reason::LimitsExceeded : Reason::NoNodeAccepts;
    EXPECT_EQ(settled.unscheduled, (std::vector<Unplaced>{{0, Reason::NoNodeAccepts}, {1, second}}));
  }
}

// The first group wins until it is full. Only the second has room for the large pod.
TEST(RareScaleUps, ARoundThatPlacesAPodStartsTheCountOfIdleRoundsAgain) {
  for (std::size_t idle = 0; idle <= 11; ++idle) {
    gen::Scenario scenario = with_one_group({.expanders = {Expander::LeastNodes}, .settle = true});
    std::vector<NodeGroup>& groups = scenario.snapshot.node_groups;
    groups[0].max_size = idle;
    groups.push_back({.meta = {"large"}, .model = {.capacity = node_of(3000)}});
    deploy(scenario, 1, only_for_templates());
    deploy(scenario, 1, pod_of(2000));
    const SettledEstimate settled = agreed_estimate(scenario).settled.value();
    EXPECT_EQ(settled.end, ScaleUpEnd::Stalled);
    EXPECT_EQ(settled.placements.size(), idle < 10 ? 1U : 0U);
    EXPECT_EQ(settled.scale_ups.size(), idle < 10 ? idle + 11 : 10U);
  }
}

TEST(RareScaleUps, ALaterRoundShowsOnlyThePodsStillPending) {
  gen::Scenario scenario = with_one_group({.max_nodes_per_scaleup = 1, .settle = true, .shown_round = 2});
  deploy(scenario, 3, pod_of(1000));
  EXPECT_EQ(agreed_estimate(scenario).pending, 2U);
}

TEST(RareScaleUps, AGroupWithOneZoneGrowsThere) {
  gen::Scenario scenario = with_one_group({.settle = true});
  scenario.snapshot.node_groups[0].zones = {{"a", {{kZoneKey, "a"}}}};
  deploy(scenario, 2, pod_of(1000));
  EXPECT_EQ(agreed_estimate(scenario).settled.value().nodes, (std::vector<ArrivedNode>(2, {.round = 1, .zone = 0})));
}

// The group fills up with a node in zone b and then one in zone a, which becomes its model. A daemon pod there leaves
// the second round's template too small for the last replica.
TEST(RareScaleUps, ADaemonPodJoinsTheTemplateOnlyFromTheNodeThatIsNowTheModel) {
  for (const bool fits_old_model : {true, false}) {
    gen::Scenario scenario = with_one_group({.max_nodes_per_scaleup = 1, .settle = true});
    NodeGroup& group = scenario.snapshot.node_groups[0];
    group.zones = {{"a", {{kZoneKey, "a"}}}, {"b", {{kZoneKey, "b"}}}};
    group.size = 3;
    group.fills_up = true;
    scenario.snapshot.nodes = {{.meta = {"old"},
                                .labels = group.model.labels,
                                .ready = true,
                                .capacity = node_of(1000),
                                .node_group = "workers"}};
    add_pod(scenario, pod_of(fits_old_model ? 100 : 1000), "old");
    PodTemplate daemon = pod_of(500);
    daemon.daemon_annotation = true;
    daemon.spec.priority = 1;
    daemon.spec.node_selector = group.model.labels;
    add_pod(scenario, daemon);
    deploy(scenario, 4, pod_of(1000));
    EXPECT_EQ(agreed_estimate(scenario).settled.value().unscheduled.empty(), fits_old_model);
  }
}

// After ten other kinds each replica is a group by itself (E4). The second is left, since its new node has no partner.
// But that node is the second domain, so the third may join the first.
TEST(RareScaleUps, AReplicaStaysPendingBetweenTwoThatArePlaced) {
  gen::Scenario scenario = with_one_group({.settle = true, .max_rounds = 1});
  PodTemplate daemon = pod_of(0, "logs");
  PodTemplate web = pod_of(400, "web");
  daemon.labels["spread"] = web.labels["spread"] = "yes";
  web.spec.affinity.required = {{kHostKey, app_is("web")}};
  web.spec.spread = {
      {.topology_key = kHostKey, .max_skew = 2, .min_domains = 2, .selector = LabelSelector{{{"spread", "yes"}}}}};
  scenario.snapshot.daemon_sets = {{{"logs", "default"}, Shared(daemon)}};
  const OwnerReference owner = deploy(scenario, 13, web);
  for (int kind = 0; kind < 10; ++kind) {
    PodTemplate earlier = pod_of(0, std::to_string(kind));
    earlier.spec.priority = 1;
    add_pod(scenario, earlier).meta.owners = {owner};
  }
  deploy(scenario, 1, pod_of(300));
  const Problem problem = agreed_problem(scenario);
  const SettledEstimate settled = fast::estimate(problem).settled.value();
  ASSERT_EQ(settled.unscheduled.size(), 1U);
  EXPECT_EQ(full_pod_name(problem, settled.unscheduled[0].pod), "default/deployment0-1");
}

}  // namespace
}  // namespace podfit::props

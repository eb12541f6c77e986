// A node that could not go is tried again after any step that may have changed that, however indirectly.
#include "props/rare/running_cluster_test.hpp"

namespace podfit::props {
namespace {

// The node `kept` is tried first and refused. Then `other` goes, which each test makes the reason that `kept` can too.
// The two are never tried together, since the best-ranked node has a pod that no one welcomes.
class RareRefusals : public testing::Test, protected RunningCluster {
 protected:
  RareRefusals() {
    add_node("kept", {.pool = "a"});
    add_node("other", {.pool = "b"});
    add_node("stuck", {.pool = "c", .price = 9});
    add_pod("unwelcome", "stuck");
  }

  void expect_both_to_go() const { EXPECT_EQ(removals(), (Names{"other", "kept"})); }

  // The pod e of `other` moves to a node that matters to no other pod.
  void add_bystander(PodTemplate shape = {}) {
    add_node("aside", {.zone = "far", .welcomes = {"e"}});
    add_pod("e", "other", std::move(shape));
  }

  // p takes the port that q needs on n1, until e is there and sends p on to n2.
  void add_port_rivals() {
    add_node("n1", {.welcomes = {"e", "p", "q"}});
    add_node("n2", {.welcomes = {"p"}});
    add_pod("e", "other", with_ports({80}));
    add_pod("p", "kept", with_ports({80, 81}));
    add_pod("q", "kept", with_ports({81}));
  }

  // Pool b could launch a cheap node, were `other` not using up its limit.
  void add_full_pool() {
    add_bystander();
    add_type("cheap", 0.1);
    pool("b").limits = {{"nodes", Quantity::from_units(1)}};
    pool("b").labels = welcoming({"p"});
  }

  static PodTemplate spread_over_zones() {
    return {{{"app", "web"}}, {.spread = {{.topology_key = kZoneKey, .selector = app_is("web")}}}};
  }
};

TEST_F(RareRefusals, LapseWhenAUsableNodeTakesAPod) {
  add_port_rivals();
  expect_both_to_go();
}

TEST_F(RareRefusals, LapseWhenAPodIsEvicted) {
  add_port_rivals();
  all.disruption_budgets = {
      {.meta = {"holds-e", "default"}, .selector = app_is("e"), .max_unavailable = "0", .disruptions_allowed = 1}};
  expect_both_to_go();
}

TEST_F(RareRefusals, LapseWhenANodeThatIsSelectedByItsNameTakesAPod) {
  add_port_rivals();
  for (Node& each : all.nodes) each.labels.erase(label::kHostname);
  for (Pod& pod : std::span(all.pods).last(2)) {
    const Names hosts = pod.meta.name == "p" ? Names{"n1", "n2"} : Names{"n1"};
    pod.shape = pod.shape.edited([&](PodTemplate& shape) {
      shape.spec.required_node_terms = {{NodeSelectorTerm{{one_of(label::kHostname, hosts)}}}};
    });
  }
  expect_both_to_go();
}

// p takes the one place that q could have, until e draws it to another zone.
TEST_F(RareRefusals, LapseWhenADroppedPreferenceCanBeMet) {
  add_bystander();
  add_node("n1", {.zone = "near", .pods = 1, .welcomes = {"p", "q"}});
  add_node("n2", {.zone = "far", .welcomes = {"p"}});
  add_pod("p", "kept",
          {.spec = {.affinity = {.preferred = {{1, term(label::kZone, "e")}}},
                    .anti_affinity = {.required = {term(label::kHostname, "p")}}}});
  add_pod("q", "kept");
  expect_both_to_go();
}

TEST_F(RareRefusals, LapseWhenAPodBecomesTheFirstOfItsAffinity) {
  add_bystander();
  add_node("n1", {.welcomes = {"p"}});
  add_pod("daemon", "other", {{{"app", "p"}}}).meta.owners = {{"apps/v1", "DaemonSet", "daemon"}};
  add_pod("p", "kept", {.spec = {.affinity = {.required = {term(label::kHostname, "p")}}}});
  expect_both_to_go();
}

TEST_F(RareRefusals, LapseWhenAPodLeavesASharedHostname) {
  add_bystander();
  add_node("n1", {.welcomes = {"p"}});
  add_node("n2", {});
  node("n1").labels[label::kHostname] = "other";
  node("n2").labels[label::kHostname] = "aside";
  add_pod("p", "kept", {.spec = {.anti_affinity = {.required = {term(label::kHostname, "e")}}}});
  expect_both_to_go();
}

// p may use none of the nodes that e leaves or joins, but its spread counts them all.
TEST_F(RareRefusals, LapseWhenAPodLeavesTheZoneOfASpreadThatIgnoresNodeAffinity) {
  add_bystander({{{"app", "web"}}});
  add_node("n1", {.welcomes = {"p"}});
  PodTemplate shape = spread_over_zones();
  shape.spec.spread[0].honor_node_affinity = false;
  add_pod("p", "kept", shape);
  expect_both_to_go();
}

// Only by its Node's labels does `other` count towards the spread.
TEST_F(RareRefusals, LapseWhenAPodLeavesAnUnregisteredNode) {
  add_node("aside", {.pool = "d", .welcomes = {"e"}});
  all.node_claims.back().do_not_disrupt = true;
  add_node("n1", {.zone = "near", .welcomes = {"p"}});
  add_node("n2", {.zone = "far", .pods = 0, .welcomes = {"p"}});
  for (const char* name : {"other", "aside"}) node(name).labels.erase(label::kRegistered);
  node("other").labels[label::kZone] = "near";
  node("other").labels["p"] = "welcome";
  add_pod("e", "other", {{{"app", "web"}}});
  add_pod("p", "kept", spread_over_zones());
  expect_both_to_go();
}

TEST_F(RareRefusals, LapseWhenAPoolThatALaterTermAllowsHasHeadroom) {
  add_full_pool();
  PodTemplate shape = spread_over_zones();
  shape.spec.required_node_terms = {
      {NodeSelectorTerm{{one_of(label::kZone, {"nowhere"})}}, NodeSelectorTerm{{one_of("p", {"welcome"})}}}};
  add_pod("p", "kept", shape);
  expect_both_to_go();
}

// Until then p opens a node that is no cheaper, and its twin q joins it without trying a pool.
TEST_F(RareRefusals, LapseWhenAPoolThatOnlyTheFirstPodTriedHasHeadroom) {
  add_full_pool();
  pool("a").labels = welcoming({"p"});
  pool("a").requirements.push_back(one_of(label::kInstanceType, {"kept"}));
  const Shared<PodTemplate> shape = add_pod("p", "kept").shape;
  add_pod("q", "kept").shape = shape;
  expect_both_to_go();
}

// `kept` scores 3/7 and then 4/7. A finished pod runs again once it has moved, and so has a weight.
TEST_F(RareRefusals, LapseWhenThePoolsDisruptionGrows) {
  pool("a").disruption.policy = ConsolidationPolicy::Balanced;
  add_node("blocked", {.pool = "a", .price = 2.5, .welcomes = {"e"}});
  node("blocked").do_not_disrupt = true;
  add_node("n1", {.welcomes = {"p"}});
  add_pod("p", "kept");
  Pod& finished = add_pod("e", "other");
  finished.meta.deleting = true;
  finished.meta.owners = {{"apps/v1", "StatefulSet", "db"}};
  finished.status.phase = Phase::Succeeded;
  expect_both_to_go();
}

// No other type, and no node, has the CPU that p needs.
TEST_F(RareRefusals, LapseWhenTheFirstStepFreesAReservation) {
  add_bystander();
  InstanceType& type = add_type("reserved", 0);
  type.capacity = ResourceList{{"cpu", Quantity::from_units(1)}, {"pods", Quantity::from_units(1)}};
  type.offerings = std::vector<Offering>{
      {.zone = "zone", .capacity_type = CapacityType::Reserved, .available = false, .reservation_id = "r"}};
  node("other").labels[label::kReservationId] = "r";
  pool("a").labels = welcoming({"p"});
  add_pod("p", "kept", {.spec = {.containers = {{"main", {{"cpu", Quantity::from_units(1)}}}}}});
  expect_both_to_go();
}

// The trial of `kept` opens a node that is no cheaper, which the pending pod w joins. Replacing `other` renumbers the
// open nodes and takes the only other node that w could have, and neither changes the course of that trial.
TEST_F(RareRefusals, PassVerificationAfterAnUnrelatedLaunch) {
  add_node("empty", {.pool = "b"});  // with pending pods, no refusal outlasts the first step
  add_node("aside", {.welcomes = {"q"}});
  add_type("cheap", 0.1);
  pool("a").requirements.push_back(one_of(label::kInstanceType, {"kept"}));
  pool("a").labels = welcoming({"p", "w"});
  pool("d").labels = welcoming({"e", "w"});
  for (const char* name : {"a", "d"}) pool(name).limits = {{"nodes", Quantity::from_units(1)}};
  const auto add_typed_pod = [&](const std::string& name, const std::string& node_name, const std::string& type) {
    const NodeSelectorTerm wanted{{one_of(name, {"welcome"}), one_of(label::kInstanceType, {type})}};
    add_pod(name, node_name, {.spec = {.required_node_terms = {{wanted}}}});
  };
  add_typed_pod("e", "other", "cheap");
  add_pod("p", "kept");
  add_pod("q", "kept");
  add_typed_pod("w", "", "kept");
  EXPECT_EQ(removals(), (Names{"empty", "other"}));
  EXPECT_NO_THROW(fast::consolidate_and_verify(agreed_problem(scenario)));
}

}  // namespace
}  // namespace podfit::props

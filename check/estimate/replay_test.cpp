// An estimate is made for one input, and judged against a slightly different one or with an entry added.
#include <gtest/gtest.h>

#include "check/inputs_test.hpp"
#include "ref/ref.hpp"

namespace podfit::check {
namespace {

Problem estimating(const std::string& text, const EstimateSettings& settings = {}) {
  return input::make_problem(input::read_text(text, "test.yaml"), settings);
}

Codes judged_against(const Problem& planned, const Problem& judged) {
  const Estimate estimate = ref::estimate(planned);
  EXPECT_EQ(texts_of(check(planned, estimate)), "");
  return codes_of(check(judged, estimate));
}

std::string roomy_node(const std::string& name, const std::string& labels) {
  return object("v1", "Node", "name: " + name + ", labels: {" + labels + "}",
                "status: {allocatable: {cpu: 9, pods: 9}, conditions: [{type: Ready, status: 'True'}]}");
}

TEST(AlikeGroups, HaveExactlyTheSameDiskHoweverLarge) {
  const auto with_extra = [](int millis) {
    Problem problem = estimating(node_group("a", 2) + node_group("b", 2) + app("x", 4, "2"), {.balance = true});
    const Quantity disk = Quantity::from_units(Int128{1} << 44);
    problem.node_groups[0].model.capacity[resource::kEphemeralStorage] = disk;
    problem.node_groups[1].model.capacity[resource::kEphemeralStorage] = disk + Quantity::from_millis(millis);
    return problem;
  };
  EXPECT_EQ(judged_against(with_extra(0), with_extra(1)), Codes{"NotAlike"});
}

TEST(AlikeGroups, HaveNearlyTheSameLeftOfAllThatTheirDaemonsRequest) {
  const auto with_daemon = [](const std::string& devices) {
    const std::string daemon = workload("DaemonSet", "d", 0, "0, vendor.example/device: " + devices, "");
    Problem problem =
        estimating(node_group("a", 2) + node_group("b", 2) + daemon + app("x", 4, "2"), {.balance = true});
    problem.node_groups[0].model.allocatable["vendor.example/device"] = Quantity::from_units(100);
    problem.node_groups[1].model.allocatable["vendor.example/device"] = Quantity::from_units(96);
    return problem;
  };
  EXPECT_EQ(judged_against(with_daemon("1"), with_daemon("20")), Codes());
  EXPECT_EQ(judged_against(with_daemon("1"), with_daemon("21")), Codes{"NotAlike"});
}

// K12: a node without a rack is a domain for the pod that only prefers to spread over racks.
TEST(ASpreadInAnEstimate, CountsTheNodesThatHaveItsOwnPodsHardKeys) {
  const auto spreading = [](const std::string& name, const std::string& over_racks) {
    const std::string rest = ", maxSkew: 1, labelSelector: {matchLabels: {app: " + name + "}}, whenUnsatisfiable: ";
    return app(name, 2, "1",
               "topologySpreadConstraints: [{topologyKey: " + kZone + rest + "DoNotSchedule}, {topologyKey: rack" +
                   rest + over_racks + "}]");
  };
  const std::string common =
      node_group("g", 2) + roomy_node("m", kZone + ": a, rack: r") + resident("z") + spreading("x", "DoNotSchedule");
  EXPECT_EQ(judged_against(estimating(common + spreading("y", "DoNotSchedule")),
                           estimating(common + spreading("y", "ScheduleAnyway"))),
            Codes{"SpreadViolated"});
}

TEST(ARunningPodsAffinity, HasNoBearingOnWhichRivalIsBlamed) {
  const auto running = [](const std::string& name, const std::string& spec) {
    return object("v1", "Pod", "name: " + name, "spec: {nodeName: m, containers: [{name: c}], " + spec + "}");
  };
  const auto about_all = [](const std::string& kind) {
    return "affinity: {" + kind +
           ": {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: rack, labelSelector: {}}]}}";
  };
  const auto with = [&](const std::string& a, const std::string& b, const std::string& c) {
    return estimating(node_group("g", 2) + roomy_node("m", kZone + ": a, rack: r") + running("a", a) + running("b", b) +
                      running("c", c) + app("x", 1, "1"));
  };
  const Estimate estimate = ref::estimate(with("", "", ""));
  for (const std::string& own : {std::string(), about_all("podAffinity")}) {
    EXPECT_EQ(
        texts_of(check(with(own, required("podAntiAffinity", kZone, "x"), about_all("podAntiAffinity")), estimate)),
        "AntiAffinityViolated Pod/default/x-0: on m, " + kZone +
            "=a has a pod whose required anti-affinity selects it\n");
  }
}

TEST(AVolumeInAnEstimate, ReachesTheZonesOfItsLabel) {
  const auto in_zones = [](const std::string& zones) {
    return estimating(
        node_group("g", 2) + roomy_node("m", kZone + ": b") +
        object("v1", "PersistentVolume", "name: disk, labels: {" + kZone + ": " + zones + "}", "spec: {}") +
        object("v1", "PersistentVolumeClaim", "name: data, annotations: {pv.kubernetes.io/bind-completed: 'yes'}",
               "spec: {volumeName: disk}") +
        app("x", 1, "1", "volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]"));
  };
  // The last does not name zone b, but a label with an empty item is ignored.
  for (const char* zones : {"a__b", "b__c", "a____c"})
    EXPECT_EQ(judged_against(in_zones("b"), in_zones(zones)), Codes()) << zones;
  EXPECT_EQ(judged_against(in_zones("b"), in_zones("a__c")), Codes{"VolumeUnreachable"});
}

TEST(ASettledEstimate, RefusesAPlacementOfABoundDaemonPod) {
  const Problem problem = estimating(
      node_group("g", 2) +
          resident("d", "ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: d, controller: true}]"),
      {.settle = true});
  Estimate estimate = ref::estimate(problem);
  estimate.settled->placements.push_back({0, {NodeRef::Kind::Node, 1}});
  EXPECT_EQ(codes_of(check(problem, estimate)), Codes{"PodNotPending"});
}

}  // namespace
}  // namespace podfit::check

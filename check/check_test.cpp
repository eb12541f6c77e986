// Where each rule's edge lies. A plan is made for one input and judged against a slightly different one.
// props/broken_rule_test.cpp breaks every rule grossly, on generated input.
#include "check/check.hpp"

#include <gtest/gtest.h>

#include "check/inputs_test.hpp"
#include "ref/ref.hpp"

namespace podfit::check {
namespace {

struct Case {
  std::string about;
  std::string common;
  std::string planned;
  std::string judged;
  Codes expected;
};

void expect_all(const std::vector<Case>& cases) {
  for (const auto& [about, common, planned, judged, expected] : cases) {
    const Plan plan = ref::plan(problem_of(common + planned));
    EXPECT_TRUE(plan.unscheduled.empty() && plan.ignored.empty()) << about;
    EXPECT_EQ(codes_of(check(problem_of(common + planned), plan)), Codes()) << about;
    EXPECT_EQ(codes_of(check(problem_of(common + judged), plan)), expected) << about;
  }
}

TEST(Check, HoldsEveryTypeOfANodeToItsPodsAndDaemons) {
  const std::string port = "ports: [{containerPort: 80, hostPort: 80}]";
  const auto daemon = [](const std::string& cpu, const std::string& spec = "", const std::string& container = "") {
    return workload("DaemonSet", "d", 0, cpu, spec, container);
  };
  expect_all({
      {"an exact fit", kPool, app("x", 2, "500m"), app("x", 2, "1"), {}},
      {"a millicore more", kPool, app("x", 2, "500m"), app("x", 2, "1001m"), {"InsufficientResources"}},
      {"a daemon that just fits", kPool + app("x", 1, "1"), "", daemon("1"), {}},
      {"a daemon that does not", kPool + app("x", 1, "1"), "", daemon("1001m"), {"InsufficientResources"}},
      {"a daemon for other types", kPool + app("x", 1, "1"), "", daemon("9", "nodeSelector: {size: large}"), {}},
      {"a daemon on a listed type that is not launched",
       kBoth + pool() + app("x", 1, "1"),
       "",
       daemon("4", "nodeSelector: {size: large}"),
       {"InsufficientResources"}},
      {"a daemon's port",
       kPool + workload("Deployment", "x", 1, "1", "", port),
       "",
       daemon("0", "", port),
       {"HostPortConflict"}},
  });
}

TEST(Check, WantsASelectorMetWhateverTheNodeBecomes) {
  const std::string team = app("x", 1, "1", "nodeSelector: {team: red}");
  expect_all({
      {"every type has the label",
       kBoth + pool(),
       app("x", 1, "1"),
       app("x", 1, "1", "nodeSelector: {kubernetes.io/os: linux}"),
       {}},
      {"only the launch has it",
       kBoth + pool(),
       app("x", 1, "1"),
       app("x", 1, "1", "nodeSelector: {size: small}"),
       {"NodeSelectorUnmet"}},
      {"the zone is open", kPool, app("x", 1, "1"), app("x", 1, "1", in_zone("a")), {"NodeSelectorUnmet"}},
      {"the pool no longer has the label",
       kSmall + team,
       pool("template: {metadata: {labels: {team: red}}}"),
       pool(),
       {"NodeSelectorUnmet", "PoolRequirementUnmet"}},
      {"the pool has it with another value",
       kSmall + team,
       pool("template: {metadata: {labels: {team: red}}}"),
       pool("template: {metadata: {labels: {team: blue}}}"),
       {"NodeSelectorUnmet", "PoolRequirementUnmet"}},
      {"a soft taint",
       kSmall + app("x", 1, "1"),
       pool(),
       pool("template: {spec: {taints: [{key: k, effect: PreferNoSchedule}]}}"),
       {}},
  });
}

TEST(Check, MeasuresSkewAsEachPodArrives) {
  const std::string four = app("x", 4, "2", spread(kZone, "x", 1));
  const std::string pinned = app("x", 2, "1", in_zone("a"));
  const auto pinned_spread = [](int skew, const std::string& more = "") {
    return app("x", 2, "1", in_zone("a") + spread(kZone, "x", skew, more));
  };
  expect_all({
      {"as many domains as minDomains", kPool, four, app("x", 4, "2", spread(kZone, "x", 1, "minDomains: 2")), {}},
      {"fewer", kPool, four, app("x", 4, "2", spread(kZone, "x", 1, "minDomains: 3")), {"SpreadViolated"}},
      {"a zone that the pod cannot use", kPool, pinned, pinned_spread(1), {}},
      {"an inhabited zone that counts",
       kPool + resident("y"),
       pinned,
       pinned_spread(1, "nodeAffinityPolicy: Ignore"),
       {"SpreadViolated"}},
      {"the same within maxSkew", kPool + resident("y"), pinned, pinned_spread(2, "nodeAffinityPolicy: Ignore"), {}},
      {"a resident raises the floor",
       kPool + resident("x"),
       pinned,
       pinned_spread(1, "nodeAffinityPolicy: Ignore"),
       {}},
      {"a terminating one does not",
       kPool + resident("x", kTerminating),
       pinned,
       pinned_spread(1, "nodeAffinityPolicy: Ignore"),
       {"SpreadViolated"}},
      {"a resident tips the balance",
       kPool + resident("x"),
       app("x", 1, "1", in_zone("b")),
       app("x", 1, "1", spread(kZone, "x", 1)),
       {"SpreadViolated"}},
      {"the zone is open", kPool, app("x", 1, "1"), app("x", 1, "1", spread(kZone, "x", 1)), {"SpreadViolated"}},
      {"pods whose zone was decided count",
       kPool + app("y", 2, "2", in_zone("a")),
       app("x", 1, "1", spread(kZone, "x", 1)),
       app("x", 1, "1", spread(kZone, "y", 1)),
       {"SpreadViolated"}},
      {"pods whose zone was open need not",
       kPool + app("y", 2, "600m"),
       app("x", 1, "100m", spread(kZone, "x", 1)),
       app("x", 1, "100m", spread(kZone, "y", 1)),
       {}},
  });
}

TEST(Check, FollowsAffinityAndAntiAffinity) {
  const std::string here = app("x", 1, "1", in_zone("a"));
  const std::string there = app("x", 1, "1", in_zone("b"));
  const auto with = [](const std::string& zone, const std::string& kind, const std::string& name) {
    return app("x", 1, "1", zone + required(kind, kZone, name));
  };
  const std::string shy = required("podAntiAffinity", kZone, "x");
  expect_all({
      {"a partner in the zone", kPool + resident("y"), there, with("", "podAffinity", "y"), {}},
      {"a partner elsewhere", kPool + resident("y"), here, with("", "podAffinity", "y"), {"AffinityViolated"}},
      {"a partner in one of the node's zones",
       kPool + resident("y"),
       app("x", 1, "1"),
       with("", "podAffinity", "y"),
       {"AffinityViolated"}},
      {"the first of its kind", kPool, here, with("", "podAffinity", "x"), {}},
      {"the first, in an open zone", kPool, app("x", 1, "1"), with("", "podAffinity", "x"), {"AffinityViolated"}},
      {"not the first", kPool + resident("x"), here, with("", "podAffinity", "x"), {"AffinityViolated"}},
      {"the first where it can go", kPool + resident("x"), here, with(in_zone("a"), "podAffinity", "x"), {}},
      {"a second start",
       kPool,
       app("x", 2, "2", spread(kZone, "x", 1)),
       app("x", 2, "2", required("podAffinity", kZone, "x")),
       {"AffinityViolated"}},
      {"a rival elsewhere", kPool + resident("y"), here, with("", "podAntiAffinity", "y"), {}},
      {"a rival in one of the node's zones",
       kPool + resident("y"),
       app("x", 1, "1"),
       with("", "podAntiAffinity", "y"),
       {"AntiAffinityViolated"}},
      {"a terminating rival", kPool + resident("y", kTerminating), there, with("", "podAntiAffinity", "y"), {}},
      {"a resident that objects",
       kPool + there,
       resident("y"),
       resident("y", kTerminating, shy),
       {"AntiAffinityViolated"}},
      {"two nodes that may share a zone", kPool, app("x", 2, "2"), app("x", 2, "2", shy), {"AntiAffinityViolated"}},
  });
}

TEST(Check, ChargesLimitsAndReservationsAcrossRounds) {
  const auto limit = [](const std::string& cpu) { return pool("limits: {cpu: " + cpu + "}"); };
  const std::string loners = app("x", 2, "1", required("podAntiAffinity", kHost, "x"));
  const std::string three = app("x", 3, "1", required("podAntiAffinity", kHost, "x"));
  expect_all({
      {"both nodes at their largest type", kBoth + loners, pool(), limit("8"), {}},
      {"a millicore less", kBoth + loners, pool(), limit("7999m"), {"LimitsExceeded"}},
      {"a second round, after a launch of 2", kBoth + three, limit("7"), limit("6"), {}},
      {"the same with a millicore less", kBoth + three, limit("7"), limit("5999m"), {"LimitsExceeded"}},
      {"as many launches as reserved",
       pool() + loners,
       type("small", 2, reserved(3)),
       type("small", 2, reserved(2)),
       {}},
      {"one more",
       pool() + loners,
       type("small", 2, reserved(3)),
       type("small", 2, reserved(1)),
       {"ReservationExceeded"}},
      {"as many types as minValues", kBoth + app("x", 1, "1"), min_types(1), min_types(2), {}},
      {"one fewer", kBoth + app("x", 1, "3"), min_types(1), min_types(2), {"MinValuesUnmet"}},
  });
}

TEST(Check, AsksLessOfADisplacedPodsClaimThanOfAPendingOnes) {
  const auto claim = [](const std::string& metadata) {
    return object("v1", "PersistentVolume", "name: disk", "spec: {}") +
           object("v1", "PersistentVolumeClaim",
                  "name: data, annotations: {pv.kubernetes.io/bind-completed: 'yes'}, " + metadata,
                  "spec: {volumeName: disk}");
  };
  const auto pod = [](const std::string& spec) {
    return object("v1", "Pod", "name: x, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: r}]",
                  "spec: {containers: [{name: c}], volumes: [{name: v, persistentVolumeClaim: {claimName: data}}], " +
                      spec + "}");
  };
  const std::string leaving = object("v1", "Node", "name: old, " + kTerminating, "status: {capacity: {pods: 1}}");
  expect_all({
      {"a pending pod's is being deleted", kPool + pod(""), claim(""), claim(kTerminating), {"VolumeUnusable"}},
      {"a displaced pod's is", kPool + leaving + pod("nodeName: old"), claim(""), claim(kTerminating), {}},
      {"a displaced pod's is gone", kPool + leaving + pod("nodeName: old"), claim(""), "", {"VolumeUnusable"}},
  });
}

TEST(Check, CountsAPoolsExistingNodesAgainstItsLimits) {
  const std::string full =
      object("v1", "Node", "name: old, labels: {karpenter.sh/nodepool: p, karpenter.sh/initialized: 'true'}",
             "spec: {providerID: old}, status: {capacity: {cpu: 2}}");
  const std::string common = kSmall + full + app("x", 1, "1");
  expect_all({
      {"cpu for both", common, pool(), pool("limits: {cpu: 4, nodes: 2}"), {}},
      {"a millicore less", common, pool(), pool("limits: {cpu: 3999m}"), {"LimitsExceeded"}},
      {"a node less", common, pool(), pool("limits: {nodes: 1}"), {"LimitsExceeded"}},
  });
}

TEST(Check, RefusesAPoolThatKarpenterWouldNotUse) {
  const auto with_status = [](const std::string& conditions) {
    return object("karpenter.sh/v1", "NodePool", "name: p", "spec: {}, status: {conditions: [" + conditions + "]}");
  };
  const auto with_spec = [](const std::string& spec) { return pool("template: {spec: {" + spec + "}}"); };
  const auto requiring = [&](const std::string& requirement) {
    return with_spec("requirements: [{" + requirement + "}]");
  };
  const auto tainted = [&](const std::string& taint) {
    return with_spec("taints: [{key: a, effect: PreferNoSchedule}], startupTaints: [{" + taint + "}]");
  };
  const auto labelled = [](const std::string& label) {
    return pool("template: {metadata: {labels: {" + label + "}}}");
  };
  const Plan plan = ref::plan(problem_of(kPool + app("x", 1, "1")));
  const auto is_usable = [&](const std::string& judged) {
    return !codes_of(check(problem_of(kSmall + judged + app("x", 1, "1")), plan)).contains("PoolUnusable");
  };
  for (const std::string& judged :
       {with_status("{type: Ready, status: 'True'}"), tainted("key: a, value: b, effect: NoSchedule"), labelled("a: b"),
        requiring("key: a, operator: Gt, values: ['0']"), requiring("key: a, operator: In, values: [b], minValues: 1"),
        requiring(
            "key: karpenter.sh/capacity-type, operator: In, values: [on-demand, spot, reserved], minValues: 3")}) {
    EXPECT_TRUE(is_usable(judged)) << judged;
  }
  for (const std::string& judged : {with_status("{type: Ready, status: 'False'}"),
                                    with_status("{type: Other, status: 'True'}"),
                                    object("karpenter.sh/v1", "NodePool", "name: p, " + kTerminating, "spec: {}"),
                                    tainted("key: a, effect: PreferNoSchedule"),
                                    tainted("key: 'a b', effect: NoSchedule"),
                                    tainted("key: a, value: 'b c', effect: NoSchedule"),
                                    tainted("key: a, effect: Other"),
                                    labelled("a: 'b c'"),
                                    labelled("'a b': c"),
                                    labelled("karpenter.sh/own: a"),
                                    labelled("karpenter.sh/nodepool: p"),
                                    requiring("key: kubernetes.io/hostname, operator: Exists"),
                                    requiring("key: a, operator: Other"),
                                    requiring("key: a, operator: NotIn, values: ['b c']"),
                                    requiring("key: a, operator: In, values: []"),
                                    requiring("key: a, operator: In, values: [b], minValues: 2"),
                                    requiring("key: a, operator: Gt, values: ['-1']"),
                                    requiring("key: a, operator: Gt, values: [b]"),
                                    requiring("key: a, operator: Lt, values: ['1', '2']"),
                                    requiring("key: karpenter.sh/capacity-type, operator: In, values: [other]")}) {
    EXPECT_FALSE(is_usable(judged)) << judged;
  }
}

TEST(Check, SaysEachBrokenRuleOnce) {
  const Plan plan = ref::plan(problem_of(kBoth + pool() + app("x", 2, "1", in_zone("b"))));
  const auto findings = [&](const std::string& judged) { return texts_of(check(problem_of(kBoth + judged), plan)); };
  const auto tainted = [](const std::string& taint) {
    return pool("template: {spec: {taints: [{" + taint + ", effect: NoSchedule}]}}") + app("x", 2, "1");
  };
  const auto for_both = [](const std::string& code, const std::string& message) {
    return code + " Pod/default/x-0: on p-0, " + message + '\n' + code + " Pod/default/x-1: on p-0, " + message + '\n';
  };
  EXPECT_EQ(findings(tainted("key: k")), for_both("UntoleratedTaint", "it does not tolerate k:NoSchedule"));
  EXPECT_EQ(findings(tainted("key: k, value: v")), for_both("UntoleratedTaint", "it does not tolerate k=v:NoSchedule"));
  EXPECT_EQ(findings(pool() + app("x", 2, "1", required("podAffinity", kZone, "y"))),
            for_both("AffinityViolated", kZone + "=b has no pod that its required affinity selects"));
  EXPECT_EQ(findings(pool() + app("x", 2, "1") + resident("y", "", required("podAntiAffinity", kZone, "x"))),
            for_both("AntiAffinityViolated", kZone + "=b has a pod whose required anti-affinity selects it"));
  EXPECT_EQ(
      findings(pool() + app("x", 2, "1", required("podAntiAffinity", kHost, "x"))),
      "AntiAffinityViolated Pod/default/x-1: on p-0, this node has a pod that its required anti-affinity selects\n");
  EXPECT_EQ(
      findings(pool() + app("x", 2, "3")),
      "InsufficientResources Node/p-0: for its pods and daemons, small has too little cpu: 6 needed, 2 available\n");
}

TEST(Check, LetsSpreadSeeTheZonesOfEveryTypeAndPool) {
  const std::string far = "{zone: c, capacityType: on-demand, price: 9}";
  const auto in_zones = [](const std::string& name, const std::string& zones, const std::string& taints) {
    return object("karpenter.sh/v1", "NodePool", "name: " + name,
                  "spec: {template: {spec: {requirements: [{key: " + kZone + ", operator: In, values: [" + zones +
                      "]}], taints: [" + taints + "]}}}");
  };
  const std::string three = app("x", 3, "2", spread(kZone, "x", 1, "nodeTaintsPolicy: Honor"));
  expect_all({
      {"a third zone on a later type", kPool + three, type("tiny", 1), type("tiny", 1, far), {"SpreadViolated"}},
      {"one that a later pool names", kPool + three, "", in_zones("q", "c", ""), {"SpreadViolated"}},
      {"the same behind a taint", kPool + three, "", in_zones("q", "c", "{key: k, effect: NoSchedule}"), {}},
      {"or a soft one", kPool + three, "", in_zones("q", "c", "{key: k, effect: PreferNoSchedule}"), {}},
  });
}

// A full node in that zone, with a pod of the app w.
std::string partner_in(const std::string& zone) {
  return object("v1", "Node", "name: in-" + zone + ", labels: {" + kZone + ": " + zone + "}",
                "status: {capacity: {pods: 1}}") +
         object("v1", "Pod", "name: w-" + zone + ", labels: {app: w}",
                "spec: {nodeName: in-" + zone + ", containers: [{name: c}]}");
}

TEST(Check, CountsAPodForSpreadOnlyIfItsZoneWasDecided) {
  const std::string follower = app("x", 1, "1", required("podAffinity", kZone, "w"));
  const std::string spreader = object("v1", "Pod", "name: late, labels: {app: x}",
                                      "spec: {containers: [{name: c}], " + spread(kZone, "x", 1) + "}");
  const std::string common = kPool + follower + spreader;
  const std::string both = partner_in("a") + partner_in("b");
  expect_all({
      {"its partners left it one zone", common, both, partner_in("a"), {"SpreadViolated"}},
      {"it had none there", common, both, partner_in("b"), {"AffinityViolated", "SpreadViolated"}},
  });
}

TEST(Check, MeasuresSkewAgainstWhatThePodCanReachAndWhatIsThere) {
  const auto pool_in = [](const std::string& name, const std::string& zone, const std::string& taints) {
    return object("karpenter.sh/v1", "NodePool", "name: " + name,
                  "spec: {template: {spec: {taints: [" + taints + "], requirements: [{key: " + kZone +
                      ", operator: In, values: [" + zone + "]}]}}}");
  };
  const std::string pools = kSmall + pool_in("p", "a", "") + pool_in("q", "b", "{key: t, effect: NoSchedule}");
  const auto two = [](const std::string& more) { return app("x", 2, "1", spread(kZone, "x", 1, more)); };
  const std::string team = kSmall + app("x", 1, "1", spread("team", "x", 1));
  const std::string old =
      object("v1", "Node", "name: old, labels: {" + kZone + ": a}", "status: {capacity: {pods: 1}}");
  expect_all({
      {"a tainted pool lends no domain",
       pools,
       two("nodeTaintsPolicy: Honor"),
       two("nodeTaintsPolicy: Honor, minDomains: 2"),
       {"SpreadViolated"}},
      {"nothing gives the node the key",
       team,
       pool("template: {metadata: {labels: {team: red}}}"),
       pool(),
       {"PoolRequirementUnmet", "SpreadViolated"}},
      {"each bound replica counts",
       kPool + old + app("y", 1, "1", spread(kZone, "x", 1)),
       "",
       app("x", 2, "0", "nodeName: old"),
       {"SpreadViolated"}},
  });
}

TEST(Check, LearnsNoDomainFromAPodOnANodeThatTheSpreadIgnores) {
  const std::string tainted = object("karpenter.sh/v1", "NodePool", "name: q",
                                     "spec: {template: {metadata: {labels: {rack: far}}, "
                                     "spec: {taints: [{key: t, effect: NoSchedule}]}}}");
  const std::string first = object("v1", "Pod", "name: first, labels: {app: x}",
                                   "spec: {containers: [{name: c, resources: {requests: {cpu: 2}}}], "
                                   "nodeSelector: {rack: far}, tolerations: [{operator: Exists}]}");
  const std::string common = kSmall + pool("template: {metadata: {labels: {rack: near}}}") + tainted + first;
  const auto two = [](const std::string& more) {
    return app("x", 2, "1", spread("rack", "x", 1, "nodeTaintsPolicy: Honor, " + more));
  };
  expect_all({{"one rack is fewer than two", common, two(""), two("minDomains: 2"), {"SpreadViolated"}}});
}

// P12 and P53: the values that a pool excludes are domains too.
TEST(Check, TakesAPoolsExclusionForADomainOnlyWithinItsBounds) {
  const auto above = [](const std::string& bound) {
    return object("karpenter.sh/v1", "NodePool", "name: q",
                  "spec: {template: {spec: {requirements: [{key: rack, operator: NotIn, values: ['2']}, "
                  "{key: rack, operator: Gt, values: ['" +
                      bound + "']}]}}}");
  };
  const std::string common =
      kSmall + pool("template: {metadata: {labels: {rack: '5'}}}") + app("x", 2, "1", spread("rack", "x", 1));
  expect_all({
      {"within", common, "", above("1"), {"SpreadViolated"}},
      {"outside", common, "", above("2"), {}},
  });
}

TEST(Check, AsksNoMinValuesOfTheCapacityTypeOfAReservedNode) {
  const std::string reserved_only = object("podfit/v1", "InstanceType", "name: r",
                                           "spec: {capacity: {cpu: 2, pods: 9}, offerings: [" + reserved(1) + "]}");
  const std::string two_kinds =
      pool("template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: Exists, minValues: 2}]}}");
  expect_all({
      {"reserved", reserved_only + app("x", 1, "1"), pool(), two_kinds, {}},
      {"on demand", kSmall + app("x", 1, "1"), pool(), two_kinds, {"MinValuesUnmet"}},
  });
}

TEST(Check, NamesThePodTheNodeAndTheRule) {
  const Plan plan = ref::plan(problem_of(kPool + app("x", 2, "1")));
  const Findings expected{
      {"SpreadViolated", "Pod/default/x-1", "on p-0, it brings the skew of this node to 2, and maxSkew is 1"},
      {"InsufficientResources", "Node/p-0",
       "for its pods and daemons, small has too little cpu: 3 needed, 2 available"}};
  EXPECT_EQ(check(problem_of(kPool + app("x", 2, "1500m", spread(kHost, "x", 1))), plan), expected);
}

}  // namespace
}  // namespace podfit::check

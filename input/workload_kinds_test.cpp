// The language of WorkloadKinds, and the pods of the built-in ones.
#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "input/edits/pods.hpp"
#include "input/outside_data_test.hpp"
#include "input/prepare.hpp"
#include "input/reading_test.hpp"
#include "input/text/parse.hpp"

namespace podfit::input {
namespace {

std::string thing_kind(std::string_view spec, std::string_view name = "Thing.example.com") {
  return manifest("WorkloadKind", fmt::format("'{}'", name), fmt::format("apiVersion: podfit/v1, spec: {{{}}}", spec));
}

std::string thing(std::string_view spec, std::string_view kind = "Thing", std::string_view group = "example.com") {
  return manifest(kind, "t", fmt::format("apiVersion: {}/v1, spec: {{{}}}", group, spec));
}

Snapshot expanded(const std::string& text, bool upper_end = false) {
  return prepare(read_yaml(text), {.purpose = Purpose::Estimate, .max_replicas = upper_end});
}

// Such as `t-a 2x500m/1Gi`, or the gap's message.
std::string made_of(const std::string& text, bool upper_end = false) {
  const Snapshot snapshot = expanded(text, upper_end);
  std::string all;
  for (const Workload& workload : snapshot.workloads) {
    for (const PodGroup& group : workload.groups) {
      const ResourceList requests = effective_requests(group.shape->spec);
      all +=
          fmt::format("{} {}x{}/{};", group_metadata(workload, group).name, group.replicas.value_or(1),
                      format_quantity("cpu", requests.get("cpu")), format_quantity("memory", requests.get("memory")));
    }
  }
  for (const Gap& gap : snapshot.coverage.gaps) all += fmt::format("{}: {}", to_string(gap.reason), gap.message);
  return all;
}

const std::string kBarePod = "pod: [{spec: {containers: [{name: a}]}}]";

TEST(WorkloadKinds, ACountIsRaisedCutAndMultiplied) {
  const std::string kind =
      thing_kind("groups: [{count: $(spec.n), min: $(spec.lo), max: $(spec.hi), times: $(spec.by), " + kBarePod + "}]");
  for (const auto& [spec, count] : {std::pair("", 1),
                                    {"n: 4", 4},
                                    {"lo: 0", 0},
                                    {"n: 1, lo: 3", 3},
                                    {"n: 9, hi: 5, by: 2", 10},
                                    {"n: 9, hi: 0", 9},
                                    {"n: '2', by: 0", 0}}) {
    EXPECT_EQ(made_of(thing(spec) + kind), fmt::format("t {}x0/0;", count)) << spec;
  }
  EXPECT_EQ(made_of(kind + thing("n: 1, hi: 6, by: 2"), true), "t 12x0/0;");
  EXPECT_EQ(made_of(kind + thing("n: 1, hi: 2147483647"), true), "t 1x0/0;");
}

TEST(WorkloadKinds, EachRepeatsOverAMapInKeyOrderAndConditionsChoose) {
  const std::string kind = thing_kind(
      "groups: [{each: spec.roles, if: [item.run], unless: [item.mode=off, spec.paused], name: r-$(key), count: "
      "$(item.n|spec.n|=7), " +
      kBarePod + "}]");
  EXPECT_EQ(
      made_of(kind +
              thing("roles: {z: {run: 1, n: 2}, a: {run: true, n: null}, m: {run: false}, o: {run: 1, mode: 'off'}}")),
      "t-r-a 7x0/0;t-r-z 2x0/0;");
  EXPECT_EQ(made_of(kind + thing("paused: true, roles: {a: {run: true}}")), "");
}

TEST(WorkloadKinds, LayersMergeAndEmptyHolesDropOut) {
  const Snapshot snapshot = expanded(
      thing_kind(
          R"(groups: [{selector: {app: '$(metadata.name)-??'}, claims: [{each: spec.disks, class: $(item.class)}], pod: [
          {spec: {containers: [{name: a, resources: {requests: {cpu: 1, memory: 1Gi}, limits: {$(spec.gpu): 1}}}], tolerations: [{key: one}],
                  affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: $(spec.nothing)}}}},
          $(spec.template), {placement: spec.nowhere|spec},
          {metadata: {labels: {first: '$(spec.template.spec.containers[0].name)', named: '$(spec.template.spec.containers[b].image)', gone: x-$(spec.nothing)}}}]}])") +
      thing(R"(tolerations: [{key: two}], nodeSelector: {a.b/c: d}, disks: [{class: fast}, {}],
               template: {spec: {containers: [{name: a, resources: {requests: {cpu: 2}}}, {name: b, image: i}]}})"));
  const PodGroup& group = snapshot.workloads.at(0).groups.at(0);
  const PodSpec& spec = group.shape->spec;
  EXPECT_EQ(group.shape->labels, (Labels{{"app", "t-xx"}, {"first", "a"}, {"named", "i"}}));
  ASSERT_EQ(spec.containers.size(), 2U);
  EXPECT_EQ(spec.containers[0].requests,
            (ResourceList{{"cpu", Quantity::from_units(2)}, {"memory", Quantity::from_units(1 << 30)}}));
  EXPECT_TRUE(spec.containers[0].limits.empty() && !spec.required_node_terms);
  EXPECT_EQ(spec.tolerations, (std::vector<Toleration>{{"one"}, {"two"}}));
  EXPECT_EQ(spec.node_selector, (Labels{{"a.b/c", "d"}}));
  EXPECT_EQ(group.claim_templates, (std::vector<ClaimTemplate>{{"data0", "fast"}, {"data1"}}));
}

TEST(WorkloadKinds, ValuesAreNotSearchedForHoles) {
  EXPECT_TRUE(
      mentions(made_of(thing_kind("groups: [{count: $(spec.n), " + kBarePod + "}]") + thing("n: $(spec.m), m: 2")),
               {"Unreadable", "spec.n: expected a count, found \"$(spec.m)\""}));
}

TEST(WorkloadKinds, TheInputsWinAndThenExactNames) {
  const auto making = [](int count) { return fmt::format("groups: [{{count: {}, {}}}]", count, kBarePod); };
  EXPECT_EQ(made_of(thing_kind(making(2), "*.example.com") + thing_kind(making(3)) + thing("")), "t 3x0/0;");
  EXPECT_EQ(made_of(thing_kind(making(2), "*.cnpg.io") + thing("instances: 5", "Cluster", "postgresql.cnpg.io")),
            "t 2x0/0;");
  EXPECT_EQ(made_of(thing("", "Certificate", "cert-manager.io") + thing("", "Ingress", "networking.k8s.io")), "");
  EXPECT_TRUE(mentions(made_of(thing("", "Ｊｏｂ", "batch")), {"UnknownKind"}));
  EXPECT_TRUE(mentions(made_of(thing("", "Cluster", "cluster.x-k8s.io")), {"UnknownKind"}));
  EXPECT_TRUE(mentions(refusal([&] { made_of(thing_kind(making(2)) + thing_kind(making(3))); }), {"in another way"}));
}

TEST(WorkloadKinds, AMalformedOneIsAnError) {
  for (const auto& [spec, message] : std::vector<std::pair<std::string, std::string>>{
           {"ref: {}", "groups is missing"},
           {"groups: [{cuont: 1}]", "did you mean \"count\""},
           {"groups: [{count: 1}]", "pod is missing"},
           {"groups: [{count: many, " + kBarePod + "}]", "groups[0].count: expected a whole number"},
           {"groups: [{count: $(spec.n, " + kBarePod + "}]", "not closed"},
           {"groups: [{count: $(spec.n * 2), " + kBarePod + "}]", "is not a path"},
           {"groups: [{if: spec.n, " + kBarePod + "}]", "expected a list"},
           {"groups: [{pod: [spec.template]}]", "expected a pod template"},
           {"groups: [], special: magic", "expected one of"}}) {
    EXPECT_TRUE(mentions(refusal_of(thing_kind(spec)), {"in.yaml:1: WorkloadKind Thing.example.com: spec", message}));
  }
}

TEST(WorkloadKinds, ABadObjectIsAGapThatNamesItsOwnField) {
  EXPECT_TRUE(mentions(made_of(thing("\n\nresources: {requests: {memory: 4GB}}", "Cluster", "postgresql.cnpg.io")),
                       {"Unreadable: in.yaml:3: Cluster default/t: spec.resources.requests.memory:"}));
  EXPECT_TRUE(mentions(made_of(thing("workloadRef: {kind: Deployment, name: d}", "Rollout", "argoproj.io")),
                       {"add Deployment d"}));
}

TEST(WorkloadKinds, WhatOneObjectExpandsToIsBounded) {
  std::string items = "0";
  for (int i = 0; i < 900; ++i) items += ",0";
  const std::string nested =
      "groups: [{each: spec.l, pod: [{spec: {containers: [{name: a}]}}, {each: spec.l, spec: {tolerations: [{key: "
      "a}]}}]}]";
  EXPECT_TRUE(mentions(made_of(thing_kind(nested) + thing("l: [" + items + "]")), {"Unreadable", "steps"}));
  EXPECT_TRUE(mentions(
      made_of(thing_kind("groups: [{each: spec.l, " + kBarePod + "}]") + thing("l: [" + items + ',' + items + "]")),
      {"1000 groups"}));
  EXPECT_TRUE(mentions(
      made_of(thing_kind("groups: [{count: $(spec.n), times: $(spec.n), " + kBarePod + "}]") + thing("n: 2000000000")),
      {"Unreadable", "pods"}));
}

TEST(BuiltinKinds, SparkAddsItsOverheads) {
  const auto spark = [](std::string_view spec, bool most = false) {
    return made_of(thing(spec, "SparkApplication", "sparkoperator.k8s.io"), most);
  };
  EXPECT_EQ(spark(""), "t-driver 1x1/1408Mi;t-executor 1x1/1408Mi;");
  EXPECT_EQ(spark("type: Python, driver: {memory: 512M, memoryOverhead: 100}, executor: {memory: 5g, coreRequest: "
                  "500m, cores: 2},"
                  "sparkConf: {spark.executor.instances: '3', spark.executor.pyspark.memory: 1GB, "
                  "spark.memory.offHeap.enabled: 'true', spark.memory.offHeap.size: '1048576'}"),
            "t-driver 1x1/612Mi;t-executor 3x500m/8193Mi;");
  const std::string dynamic = "dynamicAllocation: {enabled: true, minExecutors: 2, maxExecutors: 9}";
  EXPECT_TRUE(mentions(spark(dynamic), {"t-executor 2x"}));
  EXPECT_TRUE(mentions(spark(dynamic, true), {"t-executor 9x"}));
  EXPECT_TRUE(mentions(spark("driver: {memory: lots}"), {"spec.driver.memory: expected a size"}));
}

TEST(BuiltinKinds, FlinkHasTheTaskManagersThatItsJobNeeds) {
  EXPECT_EQ(made_of(thing("flinkConfiguration: {taskmanager: {numberOfTaskSlots: 4}}, job: {parallelism: 9}, "
                          "taskManager: {resource: {cpu: 0.5, memory: 1024m}}",
                          "FlinkDeployment", "flink.apache.org")),
            "t-jobmanager 1x1/0;t-taskmanager 3x500m/1Gi;");
}

TEST(BuiltinKinds, ARolloutCanTakeOverADeployment) {
  const std::string deployment =
      manifest("Deployment", "d",
               "spec: {replicas: 2, template: {spec: {containers: [{name: a, resources: {requests: {cpu: 3}}}]}}}");
  const auto rollout = [](std::string_view scale_down) {
    return thing(fmt::format("replicas: 5, workloadRef: {{kind: Deployment, name: d, scaleDown: {}}}", scale_down),
                 "Rollout", "argoproj.io");
  };
  EXPECT_EQ(made_of(rollout("never") + deployment), "d 2x3/0;t 5x3/0;");
  EXPECT_EQ(made_of(rollout("onsuccess") + deployment), "d 0x3/0;t 5x3/0;");
}

TEST(BuiltinKinds, ACollectorMayBeADaemonSetOrOutOfSight) {
  EXPECT_EQ(
      expanded(thing("mode: daemonset", "OpenTelemetryCollector", "opentelemetry.io")).daemon_sets.at(0).meta.name,
      "t-collector");
  EXPECT_TRUE(
      mentions(made_of(thing("mode: sidecar", "OpenTelemetryCollector", "opentelemetry.io")), {"PartlyPriced"}));
}

// Each folder has an input and its pods, model-labelled from the operator's source. They are not part of this
// repository.
TEST(BuiltinKinds, GiveThePodsOfTheirExamples) {
  const std::filesystem::path examples = outside_data("data/kinds");
  if (!std::filesystem::exists(examples)) GTEST_SKIP() << examples << " is not there";
  int compared = 0;
  for (const auto& folder : std::filesystem::directory_iterator(examples)) {
    if (!folder.is_directory()) continue;
    std::multiset<std::array<double, 4>> expected;
    Warnings unused;
    const auto add_rows = [&](Value rows) {
      for (const Value row : rows.items())
        expected.insert({row["count"].number(), row["cpu"].number(), row["memory"].number(), row["gpu"].number()});
    };
    parse_file(folder.path() / "expected.json", {.on_document = add_rows}, unused);
    const Snapshot snapshot = prepare(read_files({folder.path() / "input.yaml"}), {.purpose = Purpose::Estimate});
    std::multiset<std::array<double, 4>> actual;
    for (const Workload& workload : snapshot.workloads) {
      for (const PodGroup& group : workload.groups) {
        const ResourceList requests = effective_requests(group.shape->spec);
        actual.insert({static_cast<double>(group.replicas.value()), requests.get("cpu").approximate(),
                       requests.get("memory").approximate(), requests.get("nvidia.com/gpu").approximate()});
      }
    }
    EXPECT_EQ(actual, expected) << folder;
    EXPECT_EQ(warnings_of(snapshot), "") << folder;
    ++compared;
  }
  EXPECT_GE(compared, 28);
}

}  // namespace
}  // namespace podfit::input

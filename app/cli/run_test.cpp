#include "app/cli/run.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "app/cli/engines.hpp"
#include "app/cli/flags.hpp"
#include "input/problem/make_problem.hpp"
#include "input/read.hpp"

namespace podfit::cli {
namespace {

constexpr auto kShop = " -f examples/shop/workloads.yaml -f examples/own-cloud.yaml";
constexpr auto kSample =
    " -f corpus/_formats/manifests.yaml -f corpus/_formats/instance-type.json -f corpus/_formats/node-group.json";

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

// The word FILE stands for a file that holds `text`.
Outcome podfit(const std::string& line, const std::string& text = "") {
  const std::string file = testing::TempDir() + "podfit-cli-" + std::to_string(getpid());
  std::ofstream(file) << text;
  std::vector<std::string> args;
  std::istringstream words(line);
  for (std::string word; words >> word;) args.push_back(word == "FILE" ? file : word);
  std::ostringstream out;
  std::ostringstream err;
  const int status = run(args, out, err);
  std::remove(file.c_str());
  return {status, out.str(), err.str()};
}

std::string contents(const std::string& path) { return (std::ostringstream() << std::ifstream(path).rdbuf()).str(); }

testing::AssertionResult has(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text;
}

TEST(Usage, IsRefusedWithItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "no command given"},
      {"estimte", "did you mean \"estimate\""},
      {"plan", "no input"},
      {"plan k8s/", "-f"},
      {"plan --round 1", "did you mean \"--rounds\""},
      {"plan -f missing.yaml", "missing.yaml"},
      {"plan -f - --catalog -", "only once"},
      {"plan -o xml", "expected table|json"},
      {"plan --rounds 0", "--rounds: expected a whole number from 1"},
      {"plan --max-types -1", "--max-types"},
      {"plan --now noon", "RFC 3339"},
      {"plan --vm-memory-overhead-percent 7.5", "such as 0.075"},
      {"estimate --expander least-waste,", "expected least-waste|"},
      {"estimate --expander price", "not supported"},
      {"estimate --fastpath-binpacking-enabled", "not supported"},
      {"estimate --rounds 2", "needs --settle"},
      {"estimate --balancing-label a --balancing-ignore-label b", "cannot go with"},
      {"estimate --startup-taint a=b:NoSchedule", "expected a key"},
      {"estimate --max-nodegroup-binpacking-duration 10s", "no time limit"},
      {"estimate -f examples/shop", "kind: NodeGroup"},
      {"check -f examples/shop", "--plan"},
      {"check -f examples/shop --plan examples/shop/node-pool.yaml", "Plan"},
      {"check -f examples/shop --plan corpus/_formats/findings.json", "holds Findings"},
      {"check -f examples/shop --plan FILE", "holds no result"},
      {"completion csh", "bash, zsh or fish"},
  };
  for (const auto& [line, cause] : cases) {
    const Outcome outcome = podfit(line);
    EXPECT_EQ(outcome.status, 2) << line;
    EXPECT_EQ(outcome.out, "") << line;
    EXPECT_TRUE(has(outcome.err, cause)) << line;
  }
}

TEST(Usage, EachCommandAndFlagHasHelpAndIsInTheManual) {
  const std::string manual = contents("docs/commands.md");
  for (const CommandInfo& info : commands()) {
    const std::string name(info.name);
    EXPECT_TRUE(has(podfit(name + " --help").out, "Examples:"));
    EXPECT_TRUE(has(manual, "podfit " + name));
  }
  for (const Flag& flag : flags()) {
    EXPECT_TRUE(has(flag.group.empty() ? contents("docs/estimate.md") : manual, flag.long_name()));
  }
  EXPECT_TRUE(podfit("--version").out.starts_with("podfit 0."));
}

TEST(Usage, KindsOffersTheFormatsThatItWritesAndTakesTheOthersAsYaml) {
  const std::string help = podfit("kinds --help").out;
  EXPECT_TRUE(has(help, "yaml|json"));
  EXPECT_EQ(help.find("table"), std::string::npos) << help;
  const std::string yaml = podfit("kinds Rollout").out;
  EXPECT_TRUE(has(yaml, "kind: WorkloadKind"));
  for (const std::string format : {"yaml", "table", "markdown", "html"}) {
    EXPECT_EQ(podfit("kinds Rollout -o " + format).out, yaml) << format;
  }
}

TEST(Usage, TakesKubectlsSpellings) {
  const std::string json = podfit(std::string("plan -o json") + kShop).out;
  for (const std::string flags : {"-ojson", "-o=json", "--output=JSON --literal=false", "-o yaml -o json"}) {
    EXPECT_EQ(podfit("plan " + flags + kShop).out, json) << flags;
  }
}

TEST(Output, StatsAreTheLastLineOfStandardError) {
  const Outcome plain = podfit(std::string("plan -o json") + kSample);
  const Outcome timed = podfit(std::string("plan -o json --engine both --stats") + kSample);
  EXPECT_EQ(timed.status, 1);
  EXPECT_EQ(timed.out, plain.out);
  EXPECT_TRUE(timed.err.starts_with(plain.err + R"({"readSeconds": )")) << timed.err;
}

TEST(Output, AThousandNodesFitOneScreen) {
  const Outcome outcome = podfit("plan -f examples/shop --scale cache=1000 --scale web=900");
  EXPECT_TRUE(has(outcome.out, "1,906 pods scheduled"));
  EXPECT_TRUE(has(outcome.out, "before consolidation"));
  EXPECT_TRUE(has(outcome.out, "any zone"));
  EXPECT_LE(std::ranges::count(outcome.out, '\n'), 24);
}

TEST(Output, SaysWhenASpotPriceIsTypical) {
  const auto pool = R"(
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: spot}
spec: {template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: In, values: [spot]}]}}})";
  EXPECT_TRUE(has(podfit("plan -f examples/shop/workloads.yaml -f FILE", pool).out, "New nodes: typically $"));
}

std::string replaced(std::string text, const std::string& part, const std::string& with) {
  const std::size_t at = text.find(part);
  EXPECT_NE(at, std::string::npos) << part;
  return at == std::string::npos ? text : text.replace(at, part.size(), with);
}

TEST(Check, TakesTheCatalogueTheExclusionsAndTheDiscountFromThePlan) {
  const std::string plan =
      podfit("plan -f examples/shop --exclude node-pool.yaml --catalog examples/own-cloud.yaml --discount 10 -o json")
          .out;
  EXPECT_EQ(podfit("check -f examples/shop --plan FILE", plan).status, 0);
  EXPECT_TRUE(has(podfit("check -f examples/shop --plan FILE", replaced(plan, "own-cloud", "gone")).err,
                  "made with the catalogue examples/gone.yaml"));
}

TEST(Check, TellsPricesThatHaveMovedFromAWrongPrice) {
  const std::string check = "check -f corpus/everyday/static-pool.yaml --plan FILE";
  const std::string dearer = replaced(podfit("plan -f corpus/everyday/static-pool.yaml -o json").out,
                                      "\"price\": ", "\"price\": 1e-9, \"was\": ");
  EXPECT_TRUE(has(podfit(check, dearer).out, "m6i.large in us-east-1a costs 0.096"));
  const std::string older = replaced(dearer, "\"priceDate\": \"2", "\"priceDate\": \"1");
  const Outcome outcome = podfit(check, older);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(has(outcome.err, "prices have moved"));
  EXPECT_TRUE(has(podfit(check, replaced(older, "default/a", "default/big")).out, "InsufficientResources"));
}

TEST(Check, SaysThatAPlanWhichNamesNoCatalogueMayHaveHadItsOwn) {
  const std::string check = "check -f corpus/everyday/static-pool.yaml --plan FILE";
  const std::string plan = podfit("plan -f corpus/everyday/static-pool.yaml -o json").out;
  const std::string unnamed = replaced(plan, "\"catalog\":", "\"was\":");
  EXPECT_FALSE(has(podfit(check, unnamed).err, "another catalogue"));
  EXPECT_TRUE(
      has(podfit(check, replaced(unnamed, "\"price\": ", "\"price\": 1e-9, \"was\": ")).err, "another catalogue"));
}

TEST(Azure, WorksInEveryCommand) {
  const std::string cluster = " -f examples/aks/cluster.yaml";
  const std::string pool = " examples/aks/node-pool.yaml";
  const std::pair<std::string, const char*> rows[] = {
      {"consolidate" + cluster + " -f" + pool, "default-0 (Standard_D4"},
      {"explain shop/search -f examples/aks", "launches as Standard_D16"},
      {"diff" + cluster + " --base" + pool + " --head" + pool + " --head examples/aks/search.yaml", "rises by"},
      {"catalog -f examples/aks --pool default --where version=5", "Standard_D2as_v5"},
  };
  for (const auto& [line, expected] : rows) EXPECT_TRUE(has(podfit(line).out, expected));
}

TEST(Output, ShowsTheFleetWhenNothingIsPending) {
  const Outcome outcome = podfit("plan -f examples/own-cloud.yaml -f FILE", R"(
apiVersion: v1
kind: Node
metadata:
  name: old
  labels: {node.kubernetes.io/instance-type: medium, topology.kubernetes.io/zone: east}
status: {capacity: {cpu: 4, memory: 16Gi, pods: 9}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {nodeName: old, containers: [{name: web, resources: {requests: {cpu: 1, memory: 8Gi}}}]})");
  EXPECT_TRUE(has(outcome.out, "1 existing node: $0.20 an hour, $146.00 a month."));
  EXPECT_TRUE(has(outcome.out, "25% of the CPU and 50% of the memory"));
  EXPECT_TRUE(has(outcome.out, "--repack"));
}

TEST(Output, AnEstimateMarksItsPickAndItsLimits) {
  const Outcome outcome = podfit(std::string("estimate --literal --max-nodes-per-scaleup 1") + kSample);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(has(outcome.out, "Scale up workers by 1 node, for 2 of 4 pending pods. At least $0.20 an hour"));
  EXPECT_TRUE(has(outcome.out, "chosen, cut short by a limit"));
  EXPECT_TRUE(has(outcome.out, "TemplateRejects, 1 pod."));
}

TEST(Output, ControlCharactersAreNeverRaw) {
  const std::string pod = R"({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a\u001b[2J\u009b\r"}, "spec": )";
  const std::string stuck = pod + R"({"nodeselector": {}, "containers": [{"resources": {"requests": {"cpu": 99}}}]}})";
  for (const std::string& text : {stuck, pod + "5}"}) {
    for (const std::string format : {"table", "json", "yaml", "markdown", "html"}) {
      const Outcome outcome = podfit("plan -f examples/own-cloud.yaml -f FILE -o " + format, text);
      EXPECT_TRUE(has(outcome.err, "[2J"));
      EXPECT_EQ((outcome.out + outcome.err).find_first_of("\x1b\x9b\r"), std::string::npos) << format;
    }
  }
}

TEST(Check, NeedsOnlyTheInputsAndTheFile) {
  for (const std::string flags :
       {"-o yaml -n team --scale api=9", "-o json --max-types 0", "-o json --max-types 1",
        "-o json --unavailable topology.kubernetes.io/zone=west --preference-policy ignore"}) {
    const Outcome checked = podfit(std::string("check --plan FILE") + kShop, podfit("plan " + flags + kShop).out);
    EXPECT_EQ(checked.status, 0) << flags << checked.out << checked.err;
  }
}

TEST(Check, AnEditedResultIsAFindingUnlessItCannotBeParsed) {
  struct Edit {
    std::string file, from, to;
    int status;
    std::string said;
  };
  const std::vector<Edit> edits{
      {"plan", "\"default/web-1\", ", "", 1, "default/web-1"},
      {"plan", "default/web-1", "default/web-2", 1, "default/web-2"},
      {"plan", "default/web-1", "default/web-01", 1, "InvalidReference"},
      {"plan", "\"old\"", "\"gone\"", 1, "Node/gone"},
      {"plan", "main-1", "main-0", 1, "listed twice"},
      {"plan", "\"nodePool\": \"main\"", "\"nodePool\": \"other\"", 1, "no NodePool other"},
      {"plan", "[\"box\"]", "[\"crate\"]", 1, "no instance type crate"},
      {"plan", "\"zone\": \"a\"", "\"zone\": \"c\"", 1, "does not offer"},
      {"plan", "\"price\": 0.2", "\"price\": 0.1", 1, "WrongPrice"},
      {"plan", "\"scheduled\": 4", "\"scheduled\": 5", 1, "WrongCount"},
      {"plan", "\"rounds\": 2", "\"rounds\": 7", 1, "WrongCount"},
      {"plan", "\"order\"", "\"unknown\"", 0, "valid"},
      {"plan", "\"round\": 1", "\"round\": \"one\"", 2, "round"},
      {"plan", "\"ignored\": []", "\"ignored\": 0", 2, "ignored"},
      {"plan", "\"ignored\": []", "\"ignored\": [", 2, "podfit-cli"},
      {"estimate", "workers-e-1", "workers-e-7", 1, "Node/workers-e-7"},
      {"estimate", "\"name\": \"workers\"", "\"name\": \"others\"", 1, "not estimated"},
      {"estimate", "\"additions\"", "\"unknown\"", 0, "valid"},
  };
  for (const Edit& edit : edits) {
    std::string text = contents("corpus/_formats/" + edit.file + ".json");
    ASSERT_TRUE(has(text, edit.from));
    text.replace(text.find(edit.from), edit.from.size(), edit.to);
    const Outcome outcome = podfit(std::string("check --plan FILE") + kSample, text);
    EXPECT_EQ(outcome.status, edit.status) << edit.to;
    EXPECT_TRUE(has(outcome.out + outcome.err, edit.said));
  }
}

TEST(Table, CountsNeuronCoresAsAShareOfTheDevices) {
  const Outcome outcome = podfit("plan --literal -f corpus/rules/_pool.yaml -f FILE", R"(
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: neuron}
spec:
  capacity: {cpu: 8, memory: 16Gi, pods: 20, aws.amazon.com/neuron: 2, aws.amazon.com/neuroncore: 8}
  offerings: [{zone: a, capacityType: on-demand, price: 1}]
---
apiVersion: v1
kind: Pod
metadata: {name: model}
spec: {containers: [{name: app, resources: {limits: {aws.amazon.com/neuroncore: 6}}}]}
)");
  EXPECT_TRUE(has(outcome.out, " 75% "));
}

TEST(Explain, GivesEveryPodACauseHoweverManyKindsThereAre) {
  constexpr int kPods = 30;
  std::string pods;
  for (int i = 0; i < kPods; ++i) {
    const std::string number = std::to_string(i);
    pods.append("---\n{apiVersion: v1, kind: Pod, metadata: {name: p").append(number);
    pods.append("}, spec: {containers: [{name: app}], nodeSelector: {team: t").append(number).append("}}}\n");
  }
  const Outcome outcome =
      podfit("explain -o json --literal -f corpus/rules/_pool.yaml -f corpus/rules/_types.yaml -f FILE", pods);
  for (int i = 0; i < kPods; ++i) EXPECT_TRUE(has(outcome.out, "the pod needs team=t" + std::to_string(i) + ','));
  EXPECT_TRUE(has(outcome.out, R"("searchCutShort": true)"));
}

TEST(BothEngines, ADifferenceNamesEachChoice) {
  const Problem problem = input::make_problem(
      input::read_files({"examples/shop/workloads.yaml", "examples/own-cloud.yaml"}), PlanSettings{});
  const Plan plan = engine_for(EngineChoice::Both).plan(problem);
  Plan other = plan;
  other.new_nodes[1].requests["cpu"] = Quantity::from_units(77);
  EXPECT_TRUE(has(first_difference(problem, plan, other), R"(cpu: "77")"));
  other.placements[2].node = {NodeRef::Kind::New, 1};
  EXPECT_EQ(first_difference(problem, plan, other),
            "placement 2\nref:  shop/api-2 on any-0, in round 1 after 0 relaxations\n"
            "fast: shop/api-2 on any-1, in round 1 after 0 relaxations");
}

}  // namespace
}  // namespace podfit::cli

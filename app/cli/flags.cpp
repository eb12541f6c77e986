#include "app/cli/flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>

#include "input/text/time.hpp"
#include "model/labels.hpp"

namespace podfit::cli {
namespace {

using Text = const std::string&;

[[noreturn]] void expected(std::string_view what, std::string_view found) {
  throw InputError(fmt::format("expected {}, not \"{}\"", what, found));
}

// The position of `word`, in any letter case, among choices written as "a|b".
template <class Choice>
Choice choose(std::string_view choices, std::string_view word) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  int position = 0;
  for (std::size_t start = 0; start < choices.size(); ++position) {
    const std::size_t end = std::min(choices.find('|', start), choices.size());
    if (std::ranges::equal(choices.substr(start, end - start), word, {}, lower, lower)) {
      return static_cast<Choice>(position);
    }
    start = end + 1;
  }
  expected(choices, word);
}

std::int64_t integer(Text text) {
  const auto number = parse_int64(text);
  if (!number) expected("a whole number", text);
  return *number;
}

std::uint32_t count(Text text, std::uint32_t least = 0) {
  constexpr std::int64_t kMost = std::numeric_limits<std::int32_t>::max();
  const auto number = parse_int64(text);
  if (!number || *number < least || *number > kMost) {
    expected(fmt::format("a whole number from {} to {}", least, kMost), text);
  }
  return static_cast<std::uint32_t>(*number);
}

double fraction(Text text) {
  double number = -1;
  const char* end = text.data() + text.size();
  const bool whole = std::from_chars(text.data(), end, number).ptr == end;
  if (whole && number >= 0 && number < 1) return number;
  expected("a fraction below 1, such as 0.075", text);
}

double percentage(Text text) {
  double number = -1;
  const char* end = text.data() + text.size() - (text.ends_with('%') ? 1 : 0);
  const bool whole = std::from_chars(text.data(), end, number).ptr == end;
  if (whole && number >= 0 && number <= 100) return number;
  expected("a percentage from 0 to 100, such as 28", text);
}

Instant instant(Text text) {
  const auto time = input::parse_time(text);
  if (!time) expected("an RFC 3339 time, such as 2026-07-01T12:00:00Z", text);
  return *time;
}

std::string filled(Text text) {
  if (text.empty()) throw InputError("the value is empty");
  return text;
}

[[noreturn]] void left_out(std::string_view why) { throw InputError(fmt::format("not supported: {}", why)); }

constexpr std::string_view kEngines = "fast|ref|both";
constexpr std::string_view kFormats = "table|json|yaml|markdown|html";
constexpr std::string_view kPreferencePolicies = "Respect|Ignore";
constexpr std::string_view kMinValuesPolicies = "Strict|BestEffort";
constexpr std::string_view kReplicaEnds = "min|max";
constexpr std::string_view kGates = "nodes|requests|peak";

std::vector<Expander> expanders(Text list) {
  std::vector<Expander> chosen;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(',', start), list.size());
    const std::string name = list.substr(start, end - start);
    if (name == "price" || name == "grpc") {
      left_out(fmt::format("the {} expander is left out; use least-waste, least-nodes, most-pods or priority", name));
    }
    chosen.push_back(choose<Expander>("least-waste|least-nodes|most-pods|random|priority", name));
    start = end + 1;
  }
  return chosen;
}

std::string label_key(Text text) {
  if (!is_label_key(text)) expected("a key, such as example.com/team", text);
  return text;
}

void set_format(Options& options, Text value) { options.format = choose<Format>(kFormats, value); }

void refuse_time_limit(Options& /*options*/, Text /*value*/) {
  left_out("podfit sets no time limit, so that a result never depends on speed");
}

constexpr CommandSet kEstimate = only(Command::Estimate);
constexpr CommandSet kDiff = only(Command::Diff);
constexpr CommandSet kLint = only(Command::Lint);
constexpr CommandSet kCheck = only(Command::Check);
constexpr CommandSet kCatalog = only(Command::Catalog);
constexpr CommandSet kExplain = only(Command::Explain);
constexpr CommandSet kConsolidate = only(Command::Consolidate);
constexpr CommandSet kSavings = only(Command::Savings);
constexpr CommandSet kSettlers = only(Command::Plan) | kSavings | kDiff;
constexpr CommandSet kConsolidators = kConsolidate | kSettlers;
constexpr CommandSet kPlanners = only(Command::Plan) | kConsolidate | kExplain | kSavings | kDiff | kLint | kCheck;
constexpr CommandSet kPricers = only(Command::Plan) | kConsolidate | kEstimate | kSavings | kDiff;
constexpr CommandSet kEstimators = kEstimate | kLint | kCheck;
constexpr CommandSet kScalers = kEstimators | kExplain;
constexpr CommandSet kSolvers = kPlanners | kEstimators;
constexpr CommandSet kReaders = kSolvers | kCatalog;

constexpr auto kFlags = std::to_array<Flag>({
    {"-f,--filename", "PATH", "Input", kReaders, "A file, a folder or - for standard input; repeatable",
     [](Options& o, Text v) { o.files.push_back(filled(v)); }},
    {"--catalog", "PATH", "Input", kReaders, "Instance types or prices, in place of the built-in ones; repeatable",
     [](Options& o, Text v) { o.input.catalogs.push_back(filled(v)); }},
    {"--exclude", "GLOB", "Input", kReaders, "Leave out the files in folders that match; repeatable",
     [](Options& o, Text v) { o.input.excludes.push_back(filled(v)); }},
    {"-n,--namespace", "NAME", "Input", kSolvers, "The namespace of objects that have none (default: default)",
     [](Options& o, Text v) { o.input.default_namespace = filled(v); }},
    {"--literal", "", "Input", kReaders, "Take the input as a complete snapshot and assume nothing",
     [](Options& o, Text) { o.input.literal = true; }},
    {"--replicas", kReplicaEnds, "Input", kSolvers,
     "Which end of its autoscaler's range a workload takes (default: min)",
     [](Options& o, Text v) { o.input.max_replicas = choose<bool>(kReplicaEnds, v); }},

    {"--discount", "PERCENT", "Cloud", kReaders, "Take this much off on-demand prices, as a savings plan does",
     [](Options& o, Text v) { o.input.cloud.discount = percentage(v); }},
    {"--region", "NAME", "Cloud", kReaders, "The region of the built-in catalogue (default: the input's)",
     [](Options& o, Text v) { o.input.cloud.region = filled(v); }},
    {"--vm-memory-overhead-percent", "FRACTION", "Cloud", kReaders, "Memory lost to the hypervisor (default: 0.075)",
     [](Options& o, Text v) { o.input.cloud.vm_memory_overhead = fraction(v); }},
    {"--reserved-enis", "N", "Cloud", kReaders, "AWS network interfaces that hold no pods (default: 0)",
     [](Options& o, Text v) { o.input.cloud.reserved_enis = count(v); }},

    {"--scale", "[NAMESPACE/]NAME=N", "What if", kSolvers, "This workload had N replicas; repeatable",
     [](Options& o, Text v) { o.input.what_ifs.scale.push_back(filled(v)); }},
    {"--drain", "NODE or KEY=VALUE", "What if", kSolvers, "This node, or each with this label, went away; repeatable",
     [](Options& o, Text v) { o.input.what_ifs.drain.push_back(filled(v)); }},
    {"--unavailable", "KEY=VALUE", "What if", kReaders, "This zone, capacity type or type were sold out; repeatable",
     [](Options& o, Text v) { o.input.what_ifs.unavailable.push_back(filled(v)); }},
    {"--outage", "KEY=VALUE", "What if", kSolvers, "Such nodes were lost at once, and none could be had; repeatable",
     [](Options& o, Text v) { o.input.what_ifs.outage.push_back(filled(v)); }},
    {"--apply", "PATH", "What if", kSolvers & ~kDiff, "These objects were applied; repeatable",
     [](Options& o, Text v) { o.input.apply.push_back(filled(v)); }},
    {"--repack", "", "What if", kSolvers, "The autoscaler's nodes were gone, and their pods pending",
     [](Options& o, Text) { o.input.what_ifs.repack = true; }},
    {"--repack-all", "", "What if", kSolvers, "The same for every node, also those outside Karpenter's pools",
     [](Options& o, Text) { o.input.what_ifs.repack = o.input.what_ifs.repack_all = true; }},

    {"--rounds", "N", "Karpenter", kPlanners & ~kConsolidate,
     "At most N scheduling runs (default: until no more pods are placed)",
     [](Options& o, Text v) { o.plan.max_rounds = o.estimate.max_rounds = count(v, 1); }},
    {"--preference-policy", kPreferencePolicies, "Karpenter", kPlanners, "Whether soft rules count (default: Respect)",
     [](Options& o, Text v) { o.plan.preference_policy = choose<PreferencePolicy>(kPreferencePolicies, v); }},
    {"--min-values-policy", kMinValuesPolicies, "Karpenter", kPlanners, "Whether minValues is hard (default: Strict)",
     [](Options& o, Text v) { o.plan.min_values_policy = choose<MinValuesPolicy>(kMinValuesPolicies, v); }},
    {"--now", "TIME", "Karpenter", kPlanners, "The time, in RFC 3339, for durations and schedules",
     [](Options& o, Text v) { o.plan.now = instant(v); }},
    {"--settle", "", "Karpenter", kSettlers | kExplain, "Launch the plan's nodes, and then consolidate",
     [](Options& o, Text) { o.settle = true; }},
    {"--spot-to-spot", "", "Karpenter", kConsolidators | kExplain,
     "Let consolidation replace a spot node with a cheaper one", [](Options& o, Text) { o.plan.spot_to_spot = true; }},
    {"--steps", "N", "Karpenter", kConsolidators, "At most N steps of consolidation (default: until settled)",
     [](Options& o, Text v) { o.plan.max_steps = count(v); }},

    {"--settle", "", "Cluster Autoscaler", kEstimators, "Scale up again and again, until nothing changes",
     [](Options& o, Text) { o.estimate.settle = true; }},
    {"--rounds", "N", "Cluster Autoscaler", kEstimate, "With --settle: at most N rounds (default: until settled)",
     [](Options& o, Text v) { o.estimate.max_rounds = count(v, 1); }},
    {"--no-prefilter", "", "Cluster Autoscaler", kEstimators, "Do not first set aside pods that fit existing nodes",
     [](Options& o, Text) { o.estimate.prefilter = false; }},
    {"--max-nodes-per-scaleup", "N", "Cluster Autoscaler", kScalers, "Add at most N nodes (default: 1000; 0: any)",
     [](Options& o, Text v) { o.estimate.max_nodes_per_scaleup = integer(v); }},
    {"--max-nodes-total", "N", "Cluster Autoscaler", kScalers, "Grow the cluster to at most N (default: 0, any)",
     [](Options& o, Text v) { o.estimate.max_nodes_total = integer(v); }},
    {"--expander", "LIST", "Cluster Autoscaler", kScalers,
     "least-waste (default), least-nodes, most-pods, priority or random; commas chain them",
     [](Options& o, Text v) { o.estimate.expanders = expanders(v); }},
    {"--balance-similar-node-groups", "", "Cluster Autoscaler", kScalers,
     "Share each scale-up among similar groups; implies --settle",
     [](Options& o, Text) { o.estimate.balance = o.estimate.settle = true; }},
    {"--balancing-ignore-label", "KEY", "Cluster Autoscaler", kScalers,
     "Similar groups may differ in this label too; repeatable",
     [](Options& o, Text v) { o.estimate.balancing_ignore_labels.push_back(label_key(v)); }},
    {"--balancing-label", "KEY", "Cluster Autoscaler", kScalers,
     "Groups are similar if they agree on these labels; repeatable",
     [](Options& o, Text v) { o.estimate.balancing_labels.push_back(label_key(v)); }},
    {"--startup-taint", "KEY", "Cluster Autoscaler", kScalers, "A node has this taint only while it starts; repeatable",
     [](Options& o, Text v) { o.estimate.startup_taints.push_back(label_key(v)); }},
    {"--fastpath-binpacking-enabled", "", "", kEstimators, "",
     [](Options&, Text) { left_out("that mode of Cluster Autoscaler is approximate, and podfit is always exact"); }},
    {"--max-nodegroup-binpacking-duration", "DURATION", "", kEstimators, "", refuse_time_limit},
    {"--max-binpacking-time", "DURATION", "", kEstimators, "", refuse_time_limit},

    {"--plan", "PATH", "Options", kCheck, "The result to check, or - for standard input",
     [](Options& o, Text v) { o.result_file = filled(v); }},

    {"--fixture", "", "Options", kLint, "Judge the input as a benchmark fixture",
     [](Options& o, Text) { o.fixture = true; }},
    {"--estimate", "", "Options", kLint, "Judge an estimate, not a plan",
     [](Options& o, Text) { o.lint_estimate = true; }},
    {"--expect-unscheduled", "N", "Options", kLint, "With --fixture: the pods meant to be left over (default: 0)",
     [](Options& o, Text v) { o.expect_unscheduled = count(v); }},

    {"--base", "PATH", "Options", kDiff, "The objects before the change; repeatable",
     [](Options& o, Text v) { o.base.push_back(filled(v)); }},
    {"--head", "PATH", "Options", kDiff, "The objects after the change; repeatable",
     [](Options& o, Text v) { o.head.push_back(filled(v)); }},
    {"--max-increase", "BUDGET", "Options", kDiff, "Fail if cost rises by more: 10%, or an amount per hour",
     [](Options& o, Text v) { o.max_increase = filled(v); }},
    {"--gate", kGates, "Options", kDiff, "Which cost the budget applies to (default: nodes)",
     [](Options& o, Text v) { o.gate = choose<Gate>(kGates, v); }},
    {"--fail-on-unpriced", "", "Options", kPricers,
     "Fail if anything cannot be priced; in a diff, anything that changed",
     [](Options& o, Text) { o.fail_on_unpriced = true; }},
    {"--allow-unpriced", "REASON or KIND", "Options", kPricers,
     "Such gaps, as NotRendered or HelmRelease, do not fail; repeatable",
     [](Options& o, Text v) { o.allow_unpriced.push_back(filled(v)); }},

    {"--where", "TEST", "Options", kCatalog, "Only types with KEY=A,B, KEY!=A, KEY>N or KEY<N; repeatable",
     [](Options& o, Text v) { o.where.push_back(filled(v)); }},
    {"--pool", "NAME", "Options", kCatalog, "Only the types that this NodePool may launch",
     [](Options& o, Text v) { o.pool = filled(v); }},

    {"-o,--output", kFormats, "Output", kReaders, "The result's format (default: table)", set_format},
    // The other formats give YAML too, so the help does not offer them.
    {"-o,--output", "yaml|json", "Output", only(Command::Kinds), "The format (default: yaml)", set_format},
    {"--max-types", "N", "Output", only(Command::Plan) | kConsolidate | kSavings,
     "Print at most N instance types per node (default: all)", [](Options& o, Text v) { o.max_types = count(v); }},
    {"--brief", "", "Output", kEstimate, "In JSON and YAML, list the pods of the chosen node group alone",
     [](Options& o, Text) { o.brief = true; }},
    {"--engine", kEngines, "Output", kSolvers, "both runs the two and fails if they differ (default: fast)",
     [](Options& o, Text v) { o.engine = choose<EngineChoice>(kEngines, v); }},
    {"--stats", "", "Output", kReaders, "End standard error with times and peak memory, as JSON",
     [](Options& o, Text) { o.stats = true; }},
});

constexpr auto kCommands = std::to_array<CommandInfo>({
    {Command::Plan, "plan", "Which nodes Karpenter launches, and where each pod goes",
     "  podfit plan -f k8s/\n"
     "  podfit plan -f k8s/ --settle\n"
     "  podfit plan -f k8s/ --scale shop/web=40 -o html > plan.html\n"
     "  podfit plan -f dump.json --outage zone=us-east-1a"},
    {Command::Consolidate, "consolidate", "Which nodes Karpenter removes or replaces, and why the others stay",
     "  podfit consolidate -f dump.json\n"
     "  podfit consolidate -f dump.json --spot-to-spot -o html > settled.html\n"
     "  podfit consolidate -f dump.json --steps 0 -o json"},
    {Command::Estimate, "estimate", "Cluster Autoscaler's estimate for each node group, and its pick",
     "  podfit estimate -f k8s/ -f node-groups.yaml\n"
     "  podfit estimate -f k8s/ -f node-groups.yaml --settle --balance-similar-node-groups\n"
     "  podfit estimate -f dump.json -f eksctl.yaml --expander most-pods,least-waste"},
    {Command::Explain, "explain", "Why a pod is stuck or went where it did, or why a node stays",
     "  podfit explain -f dump.json\n"
     "  podfit explain shop/web -f k8s/\n"
     "  podfit explain Node/ip-10-0-1-23.ec2.internal -f dump.json",
     "NAMESPACE/NAME", "A pod, a workload or Node/NAME (default: everything unscheduled)"},
    {Command::Savings, "savings", "Which edits would lower the bill, by how much, and at what risk",
     "  podfit savings -f dump.json\n"
     "  podfit savings -f k8s/ -o json | jq '.options[0].objects' > edit.json\n"
     "  podfit plan -f k8s/ --apply edit.json --settle --repack"},
    {Command::Diff, "diff", "Nodes, cost and unscheduled pods before and after a change",
     "  podfit diff --base main/k8s --head k8s --settle -o markdown\n"
     "  podfit diff -f dump.json --base main/k8s --head k8s --max-increase 10%"},
    {Command::Lint, "lint", "Whether the input will bail early or mislead",
     "  podfit lint -f k8s/\n"
     "  podfit lint --fixture -f fixture.yaml --expect-unscheduled 10"},
    {Command::Check, "check", "Whether a plan, a consolidation or an estimate is valid for the input",
     "  podfit plan -f k8s/ -o json > plan.json\n"
     "  podfit check -f k8s/ --plan plan.json"},
    {Command::Catalog, "catalog", "List the instance types in use, or convert a provider's files",
     "  podfit catalog --where kubernetes.io/arch=arm64\n"
     "  podfit catalog -f types.json -f offerings.json -f prices.json -o json > catalog.json"},
    {Command::Kinds, "kinds", "Print the built-in WorkloadKinds, which say what pods operators make",
     "  podfit kinds\n"
     "  podfit kinds Rollout > my-kind.yaml",
     "KIND", "Such as Rollout or Cluster.postgresql.cnpg.io (default: all)"},
    {Command::Completion, "completion", "Print the shell's completion script", "  source <(podfit completion bash)",
     "SHELL", "bash, zsh or fish"},
});

}  // namespace

void refuse_conflicts(const Options& options) {
  const EstimateSettings& estimate = options.estimate;
  if (estimate.settle && !estimate.prefilter)
    throw InputError("--no-prefilter cannot go with --settle, whose rounds fill the nodes that earlier ones added");
  if (!estimate.balancing_labels.empty() && !estimate.balancing_ignore_labels.empty())
    throw InputError("--balancing-label cannot go with --balancing-ignore-label, since then no other label counts");
  if (options.command == Command::Estimate && estimate.max_rounds != 0 && !estimate.settle)
    throw InputError("--rounds needs --settle");
}

std::span<const CommandInfo> commands() { return kCommands; }
std::span<const Flag> flags() { return kFlags; }

}  // namespace podfit::cli

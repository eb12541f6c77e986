#include <gtest/gtest.h>

#include <array>
#include <cstdio>

#include "fast/fast.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/upstream/comparable.hpp"
#include "fuzz/upstream/comparison.hpp"
#include "fuzz/upstream/peer.hpp"
#include "fuzz/upstream/recording.hpp"
#include "fuzz/upstream/ties.hpp"
#include "ref/ref.hpp"

namespace podfit::upstream {
namespace {

using gen::Command;

std::string output_of(const char* command) {
  std::FILE* pipe = popen(command, "r");
  std::string text;
  std::array<char, 4096> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), pipe)) text.append(block.data(), size);
  EXPECT_EQ(pclose(pipe), 0) << command;
  return text;
}

TEST(Recordings, BothEnginesAnswerAsKarpenterDid) {
  std::map<Command, int> counts;
  for (const Recording& recording : read_recordings(output_of("gzip -dc corpus/upstream/karpenter.jsonl.gz"))) {
    const Command command = recording.scenario.command;
    const Problem problem = gen::to_problem(recording.scenario).value();
    EXPECT_EQ(first_unshared(facts_of(problem, command, ref::kEngine), {recording.facts}), "") << recording.name;
    EXPECT_EQ(first_unshared(facts_of(problem, command, fast::kEngine), {recording.facts}), "") << recording.name;
    ++counts[command];
  }
  EXPECT_GE(counts[Command::Plan], 500);
  EXPECT_GE(counts[Command::Consolidate], 200);
}

// The rest put an engine of podfit's in Karpenter's place, so that they need no Go.
Ending first_that_does_not_agree(const Comparison& comparison) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    Ending ending = comparison.ending_of(draw_comparable(seed, Command::Plan));
    if (ending.word != kAgrees) return ending;
  }
  return {kAgrees};
}

constexpr Engine kCanary{fuzz::plan_with_misplaced_pod};

TEST(Ending, TheCanaryIsUnexplainedAndShrunk) {
  const auto karpenter = [](const Problem& problem, Command command, int /*runs*/) {
    return std::vector{facts_of(problem, command, fast::kEngine)};
  };
  const Ending ending = first_that_does_not_agree({kCanary, karpenter});
  ASSERT_EQ(ending.word, kUnexplained);
  EXPECT_NE(ending.difference.find("podfit says \"joins "), std::string::npos) << ending.difference;
  EXPECT_LE(pod_count(gen::to_problem(ending.shrunk).value()), 3U);
}

TEST(Ending, AnAnswerThatOnlyManyRunsShowIsATie) {
  const auto karpenter = [](const Problem& problem, Command command, int runs) {
    std::vector answers{facts_of(problem, command, kCanary)};
    if (runs >= 32) answers.push_back(facts_of(problem, command, fast::kEngine));
    return answers;
  };
  EXPECT_EQ(first_that_does_not_agree({fast::kEngine, karpenter}).word, kTie);
}

TEST(Ending, ADifferenceThatNeedsALimitOnNodesHasThatCorrectionsNumber) {
  const auto karpenter = [](Problem problem, Command command, int /*runs*/) {
    for (NodePool& pool : problem.pools) pool.limits.erase(resource::kNodes);
    return std::vector{facts_of(problem, command, fast::kEngine)};
  };
  EXPECT_EQ(first_that_does_not_agree({fast::kEngine, karpenter}).word, "D7");
}

TEST(Ties, OnlyTheDomainsThatNothingButNodesNameAreRenamed) {
  Snapshot all;
  all.instance_types.emplace_back().offerings.edit().push_back({.zone = "z1"});
  for (const char* zone : {"far", "z1"}) all.nodes.emplace_back().labels[label::kZone] = zone;
  put_node_domains_last(all);
  EXPECT_GT(all.nodes[0].labels.get(label::kZone), "z1");
  EXPECT_EQ(all.nodes[1].labels.get(label::kZone), "z1");
}

TEST(Peer, OneThatDiesGivesADifference) {
  const Problem problem = gen::to_problem(draw_comparable(0, Command::Plan)).value();
  EXPECT_EQ(first_unshared({}, Peer("/bin/true").ask(problem, Command::Plan, 1)), "Karpenter fails: it crashed");
  EXPECT_THROW(Peer("/no/such/peer").ask(problem, Command::Plan, 1), std::system_error);
}

}  // namespace
}  // namespace podfit::upstream

#include "fuzz/targets.hpp"

#include <gtest/gtest.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>

#include "fuzz/reduce.hpp"
#include "input/read.hpp"

namespace podfit::fuzz {
namespace {

void replay(std::string_view target) {
  std::size_t inputs = 0;
  for (const auto& entry : std::filesystem::directory_iterator("corpus/fuzz/" + std::string(target))) {
    std::ifstream file(entry.path(), std::ios::binary);
    const std::vector<std::uint8_t> input(std::istreambuf_iterator<char>(file), {});
    const std::optional<Fault> fault = run_target(target, input);
    ASSERT_FALSE(fault) << entry.path() << ": " << fault->kind << '\n' << fault->detail;
    ++inputs;
  }
  EXPECT_GT(inputs, 0U) << target;
}

TEST(FuzzCorpus, ScenariosHaveNoFault) {
  for (const ScenarioTarget& target : scenario_targets()) {
    if (target.name != "canary") replay(target.name);
  }
}

TEST(FuzzCorpus, TextsHaveNoFault) {
  for (const TextTarget& target : text_targets()) replay(target.name);
}

TEST(RareSeeds, HaveNoFault) {
  const std::map<std::string, gen::Size> sizes{
      {"any", gen::Size::Any}, {"large", gen::Size::Large}, {"themed", gen::Size::Themed}};
  std::ifstream file("corpus/rare-seeds.txt");
  judge::Mix mix;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string name, size;
    if (line.starts_with('#') || !(words >> name >> size)) continue;
    const ScenarioTarget* target = find_scenario_target(name);
    ASSERT_NE(target, nullptr) << line;
    for (std::uint64_t seed = 0; words >> seed;) {
      gen::SeededChoices choices(seed);
      const std::optional<Fault> fault = target->find_fault(target->draw(choices, sizes.at(size)), mix);
      ASSERT_FALSE(fault) << name << ' ' << size << ' ' << seed << ": " << fault->kind << '\n' << fault->detail;
    }
  }
  EXPECT_GT(mix.scenarios, 0U);
}

Reduced first_reduced(const ScenarioTarget& target) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    gen::SeededChoices choices(seed);
    if (const std::optional<Reduced> reduced = reduce(target, target.draw(choices, gen::Size::Any))) return *reduced;
  }
  throw std::logic_error("no seed shows the fault");
}

TEST(Reduce, TheCanaryBecomesASmallCaseThatStillFails) {
  const ScenarioTarget& canary = *find_scenario_target("canary");
  const Reduced reduced = first_reduced(canary);
  EXPECT_EQ(reduced.fault.kind, "Disagreement");
  EXPECT_NE(reduced.case_text.find("kind: Case"), std::string::npos);

  const gen::Scenario scenario{gen::Command::Plan, input::read_text(reduced.case_text, "case.yaml")};
  EXPECT_LE(pod_count(gen::to_problem(scenario).value()), 3U) << reduced.case_text;
  judge::Mix mix;
  EXPECT_TRUE(canary.find_fault(scenario, mix)) << reduced.case_text;
}

TEST(Reduce, ACrashIsShrunkToWhatCausesIt) {
  ScenarioTarget crashing = *find_scenario_target("plan");
  crashing.find_fault = [](const gen::Scenario& scenario, judge::Mix& /*mix*/) -> std::optional<Fault> {
    if (scenario.snapshot.nodes.size() > 1 && gen::to_problem(scenario)) std::raise(SIGKILL);
    return std::nullopt;
  };
  const Reduced reduced = first_reduced(crashing);
  EXPECT_EQ(reduced.fault.kind, "Crash");
  const Snapshot snapshot = input::read_text(reduced.case_text, "case.yaml");
  EXPECT_EQ(snapshot.nodes.size(), 2U);
  EXPECT_TRUE(snapshot.pods.empty() && snapshot.workloads.empty() && snapshot.pools.empty());
}

}  // namespace
}  // namespace podfit::fuzz

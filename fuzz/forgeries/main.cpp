// podfit-forgeries: holds what `check` says of many wrong results to what it said when they were recorded.
#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "check/guard.hpp"
#include "fast/fast.hpp"
#include "fuzz/forgeries/forgery.hpp"
#include "fuzz/targets.hpp"

namespace podfit::fuzz {
namespace {

constexpr const char* kUsage = R"(Usage: podfit-forgeries plan|estimate|consolidate [--record | --show SEED]
Compares check's findings on each seed's forged results with corpus/forgeries/. Run it from the repository's root.

  --record     write the digests of the same seeds anew
  --show SEED  print that seed's findings

Exit status: 0 all are as recorded, 1 some differ, 2 bad usage.
)";

bool is_themed(std::uint64_t seed) { return seed % 4 != 0; }

std::string findings_of_seed(const ScenarioTarget& target, std::uint64_t seed) {
  gen::SeededChoices choices(seed);
  const gen::Scenario scenario = target.draw(choices, is_themed(seed) ? gen::Size::Themed : gen::Size::Any);
  const std::optional<Problem> problem = judge::problem_of(scenario);
  if (!problem) return "podfit refuses the scenario\n";
  std::string text;
  const auto add = [&](std::string_view title, const Findings& findings) {
    text.append(title).append(":\n");
    for (const auto& [code, object, message] : findings) text += fmt::format("  {} {}: {}\n", code, object, message);
  };
  for (const Forgery& forgery : forge(choices, scenario.command, *problem)) {
    const Findings findings = findings_on(*problem, forgery);
    const bool is_true = text.empty();
    add(is_true ? "The true result" : "A forgery", findings);
    if (is_true && !findings.empty()) throw std::runtime_error(fmt::format("seed {}: check refuses {}", seed, text));
  }
  if (scenario.command != gen::Command::Consolidate) {
    const check::GuardOptions options{scenario.command == gen::Command::Estimate, choices.below(2), choices.one_in(4)};
    add("The fixture guard", check::guard(*problem, fast::kEngine, options));
  }
  return text;
}

std::string digest_of_seed(const ScenarioTarget& target, std::uint64_t seed) {
  const std::string text = findings_of_seed(target, seed);
  return fmt::format("{:03x}", XXH32(text.data(), text.size(), 0) % 0x1000);
}

// A line of the record: a seed, and a digest for it and for each of some that follow it.
struct Block {
  std::uint64_t first = 0;
  std::vector<std::string> digests;
};

std::vector<Block> read_record(const std::string& path) {
  std::ifstream file(path);
  std::vector<Block> blocks;
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    Block& block = blocks.emplace_back();
    if (!(words >> block.first)) throw std::runtime_error(fmt::format("{}:{}: no seed", path, blocks.size()));
    block.digests.assign(std::istream_iterator<std::string>(words), {});
  }
  if (blocks.empty()) throw std::runtime_error("cannot read " + path);
  return blocks;
}

void record(const ScenarioTarget& target, const std::string& path) {
  std::string text;
  for (const auto& [first, digests] : read_record(path)) {
    text += std::to_string(first);
    for (std::size_t i = 0; i < digests.size(); ++i) text.append(" ").append(digest_of_seed(target, first + i));
    text += '\n';
  }
  if (!(std::ofstream(path) << text << std::flush)) throw std::runtime_error("cannot write " + path);
}

bool is_as_recorded(const ScenarioTarget& target, const std::string& path) {
  for (const auto& [first, digests] : read_record(path)) {
    for (std::uint64_t seed = first; seed < first + digests.size(); ++seed) {
      if (digest_of_seed(target, seed) == digests[seed - first]) continue;
      fmt::print(
          "The findings on seed {1} differ from those of {2}.\n"
          "To see how, run this before and after your change: podfit-forgeries {0} --show {1}\n"
          "For its input: podfit-soak {0}{3} --from {1} --show\n"
          "If the change is meant, or is of a generator or a rule: podfit-forgeries {0} --record\n",
          target.name, seed, path, is_themed(seed) ? " --themed" : "");
      return false;
    }
  }
  return true;
}

int run(const std::vector<std::string>& args) {
  if (!args.empty() && (args[0] == "plan" || args[0] == "estimate" || args[0] == "consolidate")) {
    const ScenarioTarget& target = *find_scenario_target(args[0]);
    const std::string path = "corpus/forgeries/" + args[0] + ".txt";
    if (args.size() == 1) return is_as_recorded(target, path) ? 0 : 1;
    if (args.size() == 2 && args[1] == "--record") {
      record(target, path);
      return 0;
    }
    if (const std::int64_t seed = parse_int64(args.back()).value_or(-1);
        args.size() == 3 && args[1] == "--show" && seed >= 0) {
      fmt::print("{}", findings_of_seed(target, seed));
      return 0;
    }
  }
  fmt::print(stderr, "{}", kUsage);
  return 2;
}

}  // namespace
}  // namespace podfit::fuzz

int main(int argc, char** argv) {
  try {
    return podfit::fuzz::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "podfit-forgeries: %s\n", error.what());
    return 2;
  }
}

// podfit-upstream: compares podfit with unmodified Karpenter. fuzz/against-karpenter builds and runs it.
#include <fmt/core.h>
#include <getopt.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

#include "fuzz/case_file.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/upstream/comparable.hpp"
#include "fuzz/upstream/comparison.hpp"
#include "fuzz/upstream/peer.hpp"
#include "fuzz/upstream/recording.hpp"
#include "ref/ref.hpp"

namespace podfit::upstream {
namespace {

constexpr const char* kUsage = R"(Usage: fuzz/against-karpenter [OPTION]...
Gives generated plans and consolidations to podfit and to unmodified Karpenter, and prints how they ended.

  --minutes N    for how long (default 10)
  --seed N       the first seed (default: a random one)
  --shard I/N    take every Nth seed, from the Ith
  --findings N   stop after N unexplained scenarios (default 10)
  --out FOLDER   where they go, shrunk to cases (default build/against-karpenter)
  --canary       use an engine that is wrong on purpose
  --record FILE  compare nothing, and write the recordings for corpus/upstream
  --peer PATH    the program made from bench/karpenter (default: karpenter-peer, beside this one)

Exit status: 0 nothing is unexplained, 1 something is, 2 bad usage.
)";
constexpr int kRecordedPlans = 1000;
constexpr int kRecordedConsolidations = 400;
constexpr int kRunsOfARecording = 32;

struct Options {
  double minutes = 10;
  std::uint64_t seed = std::random_device()();
  unsigned shard = 1;
  unsigned shards = 1;
  unsigned findings = 10;
  std::string out = "build/against-karpenter";
  bool canary = false;
  bool help = false;
  std::string record;
  std::string peer = std::filesystem::read_symlink("/proc/self/exe").replace_filename("karpenter-peer");
};

// Nothing if the usage is bad.
std::optional<Options> parse_options(int argc, char** argv) {
  constexpr std::array<option, 10> kOptions{{{"minutes", required_argument, nullptr, 'm'},
                                             {"seed", required_argument, nullptr, 's'},
                                             {"shard", required_argument, nullptr, 'i'},
                                             {"findings", required_argument, nullptr, 'n'},
                                             {"out", required_argument, nullptr, 'o'},
                                             {"canary", no_argument, nullptr, 'c'},
                                             {"record", required_argument, nullptr, 'r'},
                                             {"peer", required_argument, nullptr, 'p'},
                                             {"help", no_argument, nullptr, 'h'}}};
  Options options;
  for (int letter = 0; (letter = getopt_long(argc, argv, "", kOptions.data(), nullptr)) != -1;) {
    std::istringstream value(optarg != nullptr ? optarg : "");
    char slash = '/';
    switch (letter) {
      case 'm': value >> options.minutes; break;
      case 's': value >> options.seed; break;
      case 'i': value >> options.shard >> slash >> options.shards; break;
      case 'n': value >> options.findings; break;
      case 'o': std::getline(value, options.out); break;
      case 'r': std::getline(value, options.record); break;
      case 'p': std::getline(value, options.peer); break;
      case 'c': options.canary = true; continue;
      case 'h': return Options{.help = true};
      default: return std::nullopt;
    }
    if (value.fail() || !value.eof() || slash != '/') return std::nullopt;
  }
  const bool has_work = options.minutes > 0 && options.findings > 0 && options.shard - 1 < options.shards;
  return optind == argc && has_work ? std::optional(options) : std::nullopt;
}

// A consolidation takes several times as long as a plan.
gen::Command command_of(std::uint64_t seed) { return seed % 7 < 5 ? gen::Command::Plan : gen::Command::Consolidate; }

void save(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(std::filesystem::absolute(path).parent_path());
  if (!(std::ofstream(path) << text << std::flush)) throw std::runtime_error("cannot write " + path.string());
}

void report(const Ending& ending, const std::string& path) {
  std::ostringstream text;
  fuzz::write_case(ending.shrunk, ending.difference, text);
  save(path, text.str());
  fmt::print("{}: {}\n", path, ending.difference);
  std::fflush(stdout);
}

using Counts = std::map<std::string_view, std::map<gen::Command, unsigned>>;

void print_shares(Counts counts) {
  unsigned total = 0;
  for (auto& [word, count] : counts) total += count[gen::Command::Plan] + count[gen::Command::Consolidate];
  fmt::print("{:<12}{:>8}{:>16}{:>9}\n", "ENDING", "PLANS", "CONSOLIDATIONS", "SHARE");
  for (auto& [word, count] : counts) {
    const unsigned plans = count[gen::Command::Plan];
    const unsigned consolidations = count[gen::Command::Consolidate];
    fmt::print("{:<12}{:>8}{:>16}{:>8.2f}%\n", word, plans, consolidations, 100.0 * (plans + consolidations) / total);
  }
  fmt::print("{} scenarios\n", total);
}

int compare(const Options& options, const Comparison& comparison) {
  fmt::print("From --seed {}\n", options.seed);
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(60 * options.minutes);
  Counts counts{{kUnexplained, {}}};
  unsigned findings = 0;
  std::uint64_t seed = options.seed + options.shard - 1;
  do {
    const gen::Command command = command_of(seed);
    const Ending ending = comparison.ending_of(draw_comparable(seed, command));
    ++counts[ending.word][command];
    if (ending.word == kUnexplained) {
      report(ending, fmt::format("{}/{}-{}.yaml", options.out, to_string(command), seed));
      ++findings;
    }
    seed += options.shards;
  } while (findings < options.findings && std::chrono::steady_clock::now() < end);
  print_shares(counts);
  return findings > 0 ? 1 : 0;
}

// Whether a pod is placed or a node can go.
bool has_action(const Facts& facts) {
  return std::ranges::any_of(facts, [](const auto& fact) {
    return fact.second.starts_with("on ") || fact.second.starts_with("opens ") || fact.second.starts_with("to ");
  });
}

// Keeps what all runs agree on. Where podfit differs nothing is kept, so compare first.
int record(const Options& options, const Comparison& comparison) {
  std::string lines;
  for (auto [command, wanted] :
       {std::pair(gen::Command::Plan, kRecordedPlans), std::pair(gen::Command::Consolidate, kRecordedConsolidations)}) {
    for (std::uint64_t seed = options.seed; wanted > 0; ++seed) {
      // As it will be read, since manifests cannot give a pool a catalogue of its own.
      Recording recording{fmt::format("{}-{}", to_string(command), seed), draw_comparable(seed, command)};
      recording = read_recordings(to_lines(recording)).at(0);
      const std::optional<Problem> problem = gen::to_problem(recording.scenario);
      if (!problem) continue;
      recording.facts = facts_of(*problem, command, comparison.podfit);
      if (!has_action(recording.facts) && seed % 4 != 0) continue;
      const std::vector<Facts> runs = comparison.karpenter(*problem, command, kRunsOfARecording);
      if (runs.size() == 1 && runs[0].contains("error"))
        throw std::runtime_error("Karpenter fails on " + recording.name);
      if (runs != std::vector{recording.facts}) continue;
      lines += to_lines(recording);
      --wanted;
    }
  }
  save(options.record, lines);
  return 0;
}

int run(const Options& options) {
  if (options.help) return std::fputs(kUsage, stdout) == EOF ? 2 : 0;
  Peer peer(options.peer);
  Comparison comparison{ref::kEngine, std::bind_front(&Peer::ask, &peer)};
  if (options.canary) comparison.podfit.plan = fuzz::plan_with_misplaced_pod;
  return options.record.empty() ? compare(options, comparison) : record(options, comparison);
}

}  // namespace
}  // namespace podfit::upstream

int main(int argc, char** argv) {
  try {
    if (const auto options = podfit::upstream::parse_options(argc, argv)) return podfit::upstream::run(*options);
    std::fputs(podfit::upstream::kUsage, stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "against-karpenter: %s\n", error.what());
  }
  return 2;
}

// podfit-soak: runs a scenario target on a range of seeds, with any compiler, and turns a fault into a corpus case.
#include <fmt/core.h>
#include <getopt.h>
#include <sys/mman.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "fuzz/isolate.hpp"
#include "fuzz/reduce.hpp"

namespace podfit::fuzz {
namespace {

constexpr const char* kUsage = R"(Usage: podfit-soak plan|estimate|consolidate|guard|canary [OPTION]...
Runs seeds and prints the mix of outcomes. Each fault is shrunk and written as a corpus case.

  --from SEED    the first seed (default 0)
  --count N      how many seeds (default 10000)
  --large        draw only large scenarios
  --themed       draw only scenarios that dwell on a few features
  --faults N     stop after N faults (default 1)
  --no-shrink    only name the seeds that have a fault
  --out FOLDER   where cases go (default .)
  --input FILE   run a fuzzer's input in place of seeds
  --show         print the first scenario as a case, and stop

Exit status: 0 no fault, 1 a fault, 2 bad usage.
)";
constexpr int kHangSeconds = 60;

struct Options {
  const ScenarioTarget* target = nullptr;
  std::uint64_t from = 0;
  std::uint64_t count = 10'000;
  gen::Size size = gen::Size::Any;
  std::uint64_t faults = 1;
  std::string out = ".";
  std::string input;
  bool shrink = true;
  bool show = false;
};

std::uint64_t parse_number(const char* text) {
  const std::int64_t number = parse_int64(text).value_or(-1);
  if (number < 0) throw std::runtime_error(fmt::format("{} is not a whole number", text));
  return number;
}

// Its target is null if the usage should be shown.
Options parse_options(int argc, char** argv) {
  constexpr std::array<option, 11> kOptions{{{"from", required_argument, nullptr, 'f'},
                                             {"count", required_argument, nullptr, 'c'},
                                             {"large", no_argument, nullptr, 'l'},
                                             {"themed", no_argument, nullptr, 't'},
                                             {"faults", required_argument, nullptr, 'n'},
                                             {"no-shrink", no_argument, nullptr, 'k'},
                                             {"out", required_argument, nullptr, 'o'},
                                             {"input", required_argument, nullptr, 'i'},
                                             {"show", no_argument, nullptr, 's'},
                                             {"help", no_argument, nullptr, 'h'}}};
  Options options;
  for (int letter = 0; (letter = getopt_long(argc, argv, "", kOptions.data(), nullptr)) != -1;) {
    switch (letter) {
      case 'f': options.from = parse_number(optarg); break;
      case 'c': options.count = parse_number(optarg); break;
      case 'l': options.size = gen::Size::Large; break;
      case 't': options.size = gen::Size::Themed; break;
      case 'n': options.faults = parse_number(optarg); break;
      case 'k': options.shrink = false; break;
      case 'o': options.out = optarg; break;
      case 'i': options.input = optarg; break;
      case 's': options.show = true; break;
      default: return options;
    }
  }
  if (optind + 1 == argc) options.target = find_scenario_target(argv[optind]);
  return options;
}

gen::Scenario scenario_of_seed(const Options& options, std::uint64_t seed) {
  gen::SeededChoices choices(seed);
  return options.target->draw(choices, options.size);
}

gen::Scenario scenario_of_input(const Options& options) {
  std::ifstream file(options.input, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + options.input);
  const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  gen::ByteChoices choices(bytes);
  return options.target->draw(choices, options.size);
}

// False if the scenario has no fault.
bool report(const Options& options, const gen::Scenario& scenario, const std::string& name) {
  const std::optional<Reduced> reduced = reduce(*options.target, scenario);
  if (!reduced) return false;
  std::filesystem::create_directories(options.out);
  const std::string path = options.out + '/' + name + ".yaml";
  if (!(std::ofstream(path) << reduced->case_text << std::flush)) throw std::runtime_error("cannot write " + path);
  fmt::print("{}: {}\n{}\n", path, reduced->fault.kind, reduced->fault.detail);
  return true;
}

// Leaves `seed` at the first that has a fault. The table is empty unless the last seed was reached.
std::string run_seeds(const Options& options, std::uint64_t& seed) {
  judge::Mix mix;
  for (; seed < options.from + options.count; ++seed) {
    die_after(kHangSeconds);
    if (options.target->find_fault(scenario_of_seed(options, seed), mix)) return "";
  }
  const double seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  return fmt::format("{}{:.0f} scenarios a second of processor time\n", to_string(mix),
                     static_cast<double>(mix.scenarios) / seconds);
}

int soak(const Options& options) {
  // Shared with the child, so that it tells which seed crashed.
  void* shared = mmap(nullptr, sizeof(std::uint64_t), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw std::runtime_error("cannot share memory");
  std::uint64_t& seed = *static_cast<std::uint64_t*>(shared);
  std::uint64_t faults = 0;
  for (seed = options.from; faults < std::max<std::uint64_t>(options.faults, 1); ++seed, ++faults) {
    const std::string table = in_child([&] { return run_seeds(options, seed); }).value_or("");
    fmt::print("{}", table);
    if (!table.empty()) break;
    const char* size = std::array{"", "-large", "-themed"}.at(static_cast<std::size_t>(options.size));
    const std::string name = fmt::format("{}{}-{}", options.target->name, size, seed);
    if (!options.shrink || !report(options, scenario_of_seed(options, seed), name))
      fmt::print("{} has a fault\n", name);
  }
  return faults > 0 ? 1 : 0;
}

int run(const Options& options) {
  if (options.target == nullptr) {
    fmt::print(stderr, "{}", kUsage);
    return 2;
  }
  if (options.show) {
    const gen::Scenario scenario =
        options.input.empty() ? scenario_of_seed(options, options.from) : scenario_of_input(options);
    if (!gen::to_problem(scenario)) throw std::runtime_error("podfit refuses this scenario as bad input");
    options.target->write_case(scenario, "A generated scenario.", std::cout);
    return 0;
  }
  if (options.input.empty()) return soak(options);
  return report(options, scenario_of_input(options), "case") ? 1 : 0;
}

}  // namespace
}  // namespace podfit::fuzz

int main(int argc, char** argv) {
  try {
    return podfit::fuzz::run(podfit::fuzz::parse_options(argc, argv));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "podfit-soak: %s\n", error.what());
    return 2;
  }
}

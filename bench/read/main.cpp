// Times whole runs of `podfit plan` on a large dump, as JSON and YAML, from a file and from a pipe.
#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "dump.hpp"
#include "input/text/parse.hpp"
#include "model/labels.hpp"

namespace podfit::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUsage =
    R"(Usage: bench-read [NODES]            measure; by default 5000 nodes, which need 1.5 GB in TMPDIR
       bench-read NODES json|yaml    write the dump to standard output
)";

class ScratchFolder {
 public:
  ScratchFolder() : path_((fs::temp_directory_path() / "podfit-read-XXXXXX").string()) {
    if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("cannot make " + path_);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  std::string file(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

 private:
  std::string path_;
};

struct Cost {
  double seconds = 0;
  double cpu_seconds = 0;  // with a pipe, cat's too
  double peak_megabytes = 0;
};

double to_seconds(timeval time) { return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6; }

Cost run_plan(bool piped, std::string dump, std::string plan) {
  std::string script = piped ? R"(cat "$1" | "$0" plan -f -)" : R"("$0" plan -f "$1")";
  script += R"( -o json --max-types 1 >"$2" 2>"$2.log" || { cat "$2.log" >&2; exit 1; })";
  std::string shell = "sh", flag = "-c", program = PODFIT_PROGRAM;
  std::array<char*, 7> args{shell.data(), flag.data(), script.data(), program.data(),
                            dump.data(),  plan.data(), nullptr};

  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  if (posix_spawnp(&child, args[0], nullptr, nullptr, args.data(), environ) != 0 ||
      wait4(child, &status, 0, &usage) != child || status != 0) {
    throw std::runtime_error("podfit plan failed");
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  return {elapsed.count(), to_seconds(usage.ru_utime) + to_seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

// The pending pods end the dump, and need new nodes only if the pods before them were counted.
void verify(const std::string& plan, int nodes) {
  bool is_right = false;
  const auto check = [&](input::Value document) {
    const input::Value summary = document["summary"];
    is_right = summary["scheduled"].integer() == pending_pods(nodes) && summary["newNodes"].integer() > 0 &&
               document["existingNodes"].items().empty();
  };
  input::Warnings warnings;
  input::parse_file(plan, {.on_document = check}, warnings);
  if (!is_right) throw std::runtime_error("the plan is not the one that the dump calls for");
}

void measure(input::Syntax syntax, int nodes) {
  const std::string_view format = syntax == input::Syntax::Json ? "json" : "yaml";
  const ScratchFolder folder;
  const std::string dump = folder.file(fmt::format("dump.{}", format));
  const std::string plan = folder.file("plan.json");
  std::ofstream out(dump, std::ios::binary);
  write_dump(out, syntax, nodes);
  if (!out.flush()) throw std::runtime_error("cannot write " + dump);
  const double megabytes = static_cast<double>(fs::file_size(dump)) / 1e6;

  for (const bool piped : {false, true}) {
    const Cost cost = run_plan(piped, dump, plan);
    verify(plan, nodes);
    fmt::print("{:<6} {:<6} {:>8.0f} {:>8.2f} {:>8.0f} {:>8.2f} {:>8.0f}\n", format, piped ? "pipe" : "file", megabytes,
               cost.seconds, megabytes / cost.seconds, cost.cpu_seconds, cost.peak_megabytes);
    std::fflush(stdout);
  }
}

int run(const std::vector<std::string_view>& args) {
  const std::int64_t count = args.empty() ? 5000 : parse_int64(args[0]).value_or(0);
  if (count < 1 || count > 100'000 || args.size() > 2 || (args.size() == 2 && args[1] != "json" && args[1] != "yaml")) {
    std::cerr << kUsage;
    return 2;
  }
  const auto nodes = static_cast<int>(count);
  if (args.size() == 2) {
    write_dump(std::cout, args[1] == "json" ? input::Syntax::Json : input::Syntax::Yaml, nodes);
    return std::cout.flush() ? 0 : 1;
  }
  fmt::print("{} nodes, {} running and {} pending pods\n", nodes, nodes * kPodsPerNode, pending_pods(nodes));
  fmt::print("{:<6} {:<6} {:>8} {:>8} {:>8} {:>8} {:>8}\n", "format", "from", "MB", "seconds", "MB/s", "CPU s",
             "peak MB");
  measure(input::Syntax::Json, nodes);
  measure(input::Syntax::Yaml, nodes);
  return 0;
}

}  // namespace
}  // namespace podfit::bench

int main(int argc, char** argv) {
  try {
    return podfit::bench::run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "bench-read: " << error.what() << '\n';
    return 1;
  }
}

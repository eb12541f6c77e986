// Runs every case under corpus/ on both engines, which must print the same, and has `podfit check` judge each plan,
// consolidation and estimate. docs/formats.md describes a case.
#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "app/cli/run.hpp"
#include "input/text/parse.hpp"

namespace podfit {
namespace {

namespace fs = std::filesystem;
using input::Value;

void for_each_document(std::istream&& in, const std::string& name, const std::function<void(Value)>& visit) {
  input::Warnings unused;
  input::parse(in, name, {.on_document = visit}, unused);
}

bool same_scalar(const std::string& expected, const std::string& actual) {
  if (expected == actual) return true;
  char* expected_end = nullptr;
  char* actual_end = nullptr;
  const double gap = std::strtod(expected.c_str(), &expected_end) - std::strtod(actual.c_str(), &actual_end);
  return !expected.empty() && !actual.empty() && *expected_end == 0 && *actual_end == 0 && std::abs(gap) < 1e-9;
}

// Maps match by subset, and lists by length and item.
void expect_match(Value expected, Value actual, const std::string& path) {
  if (expected.is_map()) {
    ASSERT_TRUE(actual.is_map()) << path << " should be a map";
    for (const Value member : expected.members()) {
      expect_match(member, actual[member.key()], path + '.' + std::string(member.key()));
    }
  } else if (expected.is_list()) {
    ASSERT_TRUE(actual.is_list()) << path << " should be a list";
    ASSERT_EQ(expected.items().size(), actual.items().size()) << "the length of " << path;
    auto found = actual.items().begin();
    int index = 0;
    for (const Value item : expected.items()) {
      expect_match(item, *found, path + '[' + std::to_string(index++) + ']');
      ++found;
    }
  } else if (expected) {
    ASSERT_TRUE(actual.is_scalar()) << path << " should be " << expected.text();
    EXPECT_TRUE(same_scalar(expected.string(), actual.string()))
        << path << " is " << actual.text() << ", and should be " << expected.text();
  } else {
    EXPECT_FALSE(actual) << path << " should be null or missing";
  }
}

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

Outcome podfit(std::vector<std::string> args, const std::vector<std::string>& more) {
  args.insert(args.end(), more.begin(), more.end());
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run(args, out, err);
  return {status, out.str(), err.str()};
}

// `check` gets the same files and no other flag: the rest must come from the result.
void expect_valid(const std::vector<std::string>& args, const std::string& result) {
  const fs::path stored = fs::temp_directory_path() / ("podfit-corpus-" + std::to_string(getpid()) + ".json");
  std::ofstream(stored) << result;
  std::vector<std::string> files;
  for (std::size_t i = 0; i + 1 < args.size(); ++i) {
    if (args[i] == "-f" || args[i] == "--catalog" || args[i] == "--exclude")
      files.insert(files.end(), {args[i], args[i + 1]});
  }
  const Outcome checked = podfit({"check", "--plan", stored}, files);
  fs::remove(stored);
  EXPECT_EQ(checked.status, 0) << checked.out << checked.err;
}

Outcome on_both_engines(const std::vector<std::string>& args) {
  Outcome outcome = podfit(args, {"--engine", "ref"});
  const Outcome fast = podfit(args, {"--engine", "fast"});
  EXPECT_EQ(fast.status, outcome.status);
  EXPECT_EQ(fast.out, outcome.out);
  EXPECT_EQ(fast.err, outcome.err);
  return outcome;
}

void run_case(const fs::path& file, Value spec) {
  SCOPED_TRACE(file.string() + ": " + spec.required("about").string());
  std::vector<std::string> args = spec.required("args").strings();
  for (std::string& arg : args) {
    if (arg.starts_with('_') || arg.find("/_") != std::string::npos) arg = file.parent_path() / arg;
  }
  args.insert(args.end(), {"-f", file, "-o", "json"});

  const Outcome outcome = args[0] == "catalog" ? podfit(args, {}) : on_both_engines(args);
  EXPECT_EQ(outcome.status, spec["status"].integer()) << outcome.err;
  EXPECT_NE(outcome.err.find(spec["stderr"].text()), std::string::npos) << outcome.err;
  if (outcome.status > 1) {
    EXPECT_EQ(outcome.out, "");
    return;
  }
  ASSERT_NE(outcome.out, "");
  for_each_document(std::istringstream(outcome.out), "result.json", [&](Value result) {
    if (spec["expect"]) expect_match(spec["expect"], result, "result");
  });
  if (args[0] == "plan" || args[0] == "consolidate" || args[0] == "estimate") expect_valid(args, outcome.out);
}

class CaseTest : public testing::Test {
 public:
  explicit CaseTest(fs::path file) : file_(std::move(file)) {}

  // Only the first document is parsed here, since the rest may be bad on purpose.
  void TestBody() override {
    std::ifstream in(file_);
    std::string head;
    for (std::string line;
         std::getline(in, line) && !(line.starts_with("---") && head.find("kind:") != std::string::npos);) {
      head.append(line).append("\n");
    }
    int cases = 0;
    for_each_document(std::istringstream(head), file_, [&](Value spec) {
      ASSERT_EQ(spec["kind"].text(), "Case");
      for (const Value member : spec.members()) {
        const std::vector<std::string_view> known{"apiVersion", "kind",   "about",  "rules",
                                                  "args",       "status", "expect", "stderr"};
        EXPECT_EQ(std::ranges::count(known, member.key()), 1) << "a case has no field " << member.key();
      }
      ++cases;
      run_case(file_, spec);
    });
    EXPECT_EQ(cases, 1);
  }

 private:
  fs::path file_;
};

// Folders of fuzz seeds hold manifests too, but no cases.
std::vector<fs::path> case_files() {
  std::vector<fs::path> files;
  for (const fs::path& file : fs::recursive_directory_iterator(PODFIT_CORPUS)) {
    const std::string name = '/' + file.lexically_relative(PODFIT_CORPUS).string();
    if (name.ends_with(".yaml") && name.find("/_") == std::string::npos && !name.starts_with("/fuzz/"))
      files.push_back(file);
  }
  std::ranges::sort(files);
  return files;
}

// Named Case.TOPIC/NAME, for --gtest_filter.
bool register_cases() {
  for (const fs::path& file : case_files()) {
    const std::string name = file.lexically_relative(PODFIT_CORPUS).replace_extension();
    testing::RegisterTest("Case", name.c_str(), nullptr, nullptr, file.c_str(), 1,
                          [=]() -> CaseTest* { return new CaseTest(file); });
  }
  return true;
}

[[maybe_unused]] const bool kRegistered = register_cases();

TEST(Corpus, HasCases) { EXPECT_FALSE(case_files().empty()); }

}  // namespace
}  // namespace podfit

#include "fuzz/upstream/comparison.hpp"

#include <ctime>
#include <set>

#include "fuzz/upstream/comparable.hpp"
#include "fuzz/upstream/corrections.hpp"
#include "fuzz/upstream/ties.hpp"
#include "props/judge/shrink.hpp"

namespace podfit::upstream {
namespace {

// Karpenter's ties follow the order of Go's maps, in which one key may come first only one time in eight.
constexpr int kFirstRuns = 8;
constexpr int kRunsOfADifference = 64;
constexpr int kRunsBeforeShrinking = 512;
constexpr int kRunsOfAFinding = 8192;
constexpr std::time_t kShrinkSeconds = 120;

struct Sample {
  bool varies = false;
  std::string difference;
};

// It doubles the runs for as long as one of podfit's facts is in none of them.
Sample sample(const Comparison& comparison, const gen::Scenario& scenario, int most_runs) {
  const Problem problem = gen::to_problem(scenario).value();
  const Facts ours = facts_of(problem, scenario.command, comparison.podfit);
  std::set<Facts> seen;
  for (int runs = 0;;) {
    const int more = std::max(runs, kFirstRuns);
    for (Facts& facts : comparison.karpenter(problem, scenario.command, more)) seen.insert(std::move(facts));
    runs += more;
    std::string difference = first_unshared(ours, {seen.begin(), seen.end()});
    if (difference.empty() || runs >= most_runs) return {seen.size() > 1, std::move(difference)};
  }
}

gen::Scenario without_corrections(gen::Scenario scenario) {
  for (const Correction& correction : corrections()) correction.avoid(scenario.snapshot);
  return scenario;
}

// Simplifying could bring a correction back in, so each try is edited again.
gen::Scenario shrunk(const Comparison& comparison, const gen::Scenario& scenario) {
  const std::time_t deadline = std::time(nullptr) + kShrinkSeconds;
  return without_corrections(judge::shrink(scenario, [&](const gen::Scenario& simpler) {
    if (std::time(nullptr) >= deadline || !is_comparable(simpler)) return false;
    const gen::Scenario edited = without_corrections(simpler);
    return is_comparable(edited) && !sample(comparison, edited, kRunsOfADifference).difference.empty();
  }));
}

}  // namespace

Ending Comparison::ending_of(gen::Scenario scenario) const {
  const Sample first = sample(*this, scenario, kRunsOfADifference);
  if (first.difference.empty()) return {first.varies ? kTie : kAgrees};

  std::string_view last_edit = kTie;
  for (const Correction& correction : corrections()) {
    const Snapshot before = scenario.snapshot;
    correction.avoid(scenario.snapshot);
    if (scenario.snapshot == before) continue;
    last_edit = correction.number;
    if (sample(*this, scenario, kRunsOfADifference).difference.empty()) return {last_edit};
  }
  const Sample longer = sample(*this, scenario, kRunsBeforeShrinking);
  if (longer.difference.empty()) return {last_edit};
  // A long run of unlikely ties gets shorter as the scenario does, until Karpenter is seen to take it.
  scenario = shrunk(*this, scenario);
  // An edit gave it too many new nodes, and no part of it with fewer differs.
  if (!is_comparable(scenario)) return {last_edit};
  gen::Scenario renamed = scenario;
  put_node_domains_last(renamed.snapshot);
  if (sample(*this, renamed, kRunsOfADifference).difference.empty()) return {kTie};
  const std::string difference = sample(*this, scenario, kRunsOfAFinding).difference;
  return difference.empty() ? Ending{kTie} : Ending{kUnexplained, difference, scenario};
}

}  // namespace podfit::upstream

#include "bench/vet.hpp"

#include <fmt/core.h>

#include "check/check.hpp"
#include "check/guard.hpp"

namespace podfit::bench {
namespace {

constexpr std::size_t kMostFindings = 5;

void describe(std::string_view judge, const Findings& findings, std::vector<std::string>& lines) {
  for (std::size_t i = 0; i < findings.size() && i < kMostFindings; ++i) {
    lines.push_back(fmt::format("{}: {}: {}: {}", judge, findings[i].code, findings[i].object, findings[i].message));
  }
  if (findings.size() > kMostFindings)
    lines.push_back(fmt::format("{}: and {} more", judge, findings.size() - kMostFindings));
}

void count(const Plan& plan, Verdict& verdict) {
  verdict.scheduled = scheduled_count(plan);
  verdict.pods = verdict.scheduled + static_cast<std::uint32_t>(plan.unscheduled.size() + plan.ignored.size());
  verdict.new_nodes = static_cast<std::uint32_t>(plan.new_nodes.size());
}

void count(const Estimate& estimate, Verdict& verdict) {
  verdict.scheduled = static_cast<std::uint32_t>(estimate.prefiltered.size());
  verdict.pods = verdict.scheduled + estimate.pending;
  if (!estimate.chosen) return;
  const GroupEstimate& group = estimate.groups.at(*estimate.chosen);
  verdict.scheduled += static_cast<std::uint32_t>(group.placements.size());
  verdict.new_nodes = group.added_nodes;
}

}  // namespace

Verdict vet(const Subject& subject, const Engine& engine) {
  Verdict verdict;
  const check::GuardOptions options{subject.command == gen::Command::Estimate, subject.unscheduled, subject.settles()};
  describe("guard", check::guard(subject.problem, engine, options),
           subject.fixture ? verdict.faults : verdict.warnings);

  const Result result = subject.solve(engine);
  verdict.digest = digest_of(result);
  std::visit(
      [&](const auto& value) {
        describe("check", check::check(subject.problem, value), verdict.faults);
        count(value, verdict);
      },
      result);

  const auto [least, most] = subject.fixture ? subject.fixture->new_nodes() : gen::NodeRange();
  if (verdict.new_nodes < least || verdict.new_nodes > most) {
    const std::string expected = least == most ? std::to_string(least) : fmt::format("{} to {}", least, most);
    verdict.faults.push_back(fmt::format("{} new nodes, expected {}", verdict.new_nodes, expected));
  }
  return verdict;
}

void hold_to_digest(const Subject& subject, const Digests& digests, Verdict& verdict) {
  const Digest* committed = subject.fixture ? digests.find(subject.name) : nullptr;
  verdict.unconfirmed = committed == nullptr || !committed->confirmed;
  if (committed == nullptr || committed->value == verdict.digest) return;
  verdict.faults.push_back(
      fmt::format("the result's digest is {}, and bench/digests.txt has {}", verdict.digest, committed->value));
}

}  // namespace podfit::bench

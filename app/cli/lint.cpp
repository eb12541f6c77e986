#include "app/cli/commands.hpp"
#include "check/guard.hpp"

namespace podfit::cli {

Status run_lint(Invocation& call) {
  const Options& options = call.options;
  if (options.expect_unscheduled && !options.fixture) throw InputError("--expect-unscheduled needs --fixture");
  const input::Purpose purpose = options.lint_estimate ? input::Purpose::Estimate : input::Purpose::Plan;
  const Problem problem = call.make_problem(call.load(purpose, RepeatedUids::Allow), purpose);
  const check::GuardOptions guard{options.lint_estimate, options.expect_unscheduled.value_or(0)};
  return call.write_findings(call.solving([&] { return check::guard(problem, call.engine(), guard); }), "podfit lint",
                             "No findings.");
}

}  // namespace podfit::cli

#include "app/report/savings.hpp"

#include <fmt/core.h>

#include "app/cli/commands.hpp"
#include "app/report/escape.hpp"
#include "app/results/coverage.hpp"
#include "app/results/plan_warnings.hpp"
#include "input/text/progress.hpp"

namespace podfit::cli {

Status run_savings(Invocation& call) {
  const Options& options = call.options;
  advise::SavingsInput asked{.options = {.settings = options.plan, .settle = true, .literal = options.input.literal}};
  call.originals = &asked.originals;
  asked.read = call.read_required_input();
  asked.how = call.prepare_options(input::Purpose::Plan);
  call.originals = nullptr;
  asked.prepared = call.prepare(asked.read, asked.how);

  std::optional<input::Progress> progress(call.terminal());
  progress->show("Solving: the cluster as it is");
  const results::Forecast given = call.solving([&] { return forecast(asked.prepared, asked.options, call.engine()); });
  std::size_t solves = 1;
  const advise::Savings savings = call.solving([&] {
    return find_savings(asked, given, call.engine(), [&](std::string_view what) {
      progress->show(fmt::format("Solve {}: {}", ++solves, report::printable(what)));
    });
  });
  progress.reset();

  const results::Settlement& settled = given.settled.value();
  call.context.fleet = given.fleet;
  call.context.coverage = given.coverage;
  results::add_left_over(*call.context.coverage, settled.problem, given.workloads,
                         results::evicted_pods(settled.consolidation));
  call.context.off_peak = given.summary.off_peak;
  call.assume(settled.assumptions);
  call.assume(savings.assumptions);
  for (const std::string& warning : settled.warnings) call.warn(warning);
  if (!options.input.literal) {
    for (const std::string& warning : results::plan_warnings(given.problem, given.plan, given.fleet))
      call.warn(warning);
  }
  const bool has_failing_gaps = call.fails_on_gaps(given.problem, {});
  call.write([&](input::Emitter& out) { report::write_savings(savings, call.context, out); },
             [&] { return report::savings_document(savings, call.context, call.detail()); });
  return has_failing_gaps ? Status::Findings : Status::Clean;
}

}  // namespace podfit::cli

#include "app/report/plan.hpp"

#include "app/cli/commands.hpp"
#include "app/results/coverage.hpp"
#include "app/results/off_peak.hpp"
#include "app/results/plan_warnings.hpp"
#include "app/results/write.hpp"

namespace podfit::cli {

Status run_plan(Invocation& call) {
  const Options& options = call.options;
  const Problem& problem = call.make_problem(call.load(input::Purpose::Plan), input::Purpose::Plan);
  const Plan plan = call.solving([&] { return call.engine().plan(problem); });
  std::optional<results::Settlement> settled;
  if (options.settle) {
    settled = call.solving([&] {
      return settle(results::cluster_after(problem, plan, call.context.fleet, options.input.literal), call.engine());
    });
    call.assume(settled->assumptions);
    for (const std::string& warning : settled->warnings) call.warn(warning);
  }
  if (!options.input.literal) {
    call.context.off_peak = call.solving(
        [&] { return off_peak_saving(problem, plan, call.context.fleet, settled, call.workloads(), call.engine()); });
    for (const std::string& warning : results::plan_warnings(problem, plan, call.context.fleet)) call.warn(warning);
  }
  const bool has_failing_gaps = call.fails_on_gaps(problem, results::left_over(plan));
  call.write(
      [&](input::Emitter& out) {
        write_plan(problem, plan, out, call.context, options.input, options.max_types, settled);
      },
      [&] { return report::plan_document(problem, plan, call.context, call.detail(), settled); });
  const bool is_clean =
      plan.unscheduled.empty() && plan.ignored.empty() && (!settled || results::is_sound(settled->consolidation));
  return is_clean && !has_failing_gaps ? Status::Clean : Status::Findings;
}

}  // namespace podfit::cli

#include "app/advise/explain/explain.hpp"

#include "app/cli/commands.hpp"
#include "app/report/explanation.hpp"

namespace podfit::cli {

Status run_explain(Invocation& call) {
  const Snapshot snapshot = call.load(input::Purpose::Plan);
  const Problem& problem = call.make_problem(snapshot, input::Purpose::Plan);
  const advise::Explanation explanation = call.solving([&] {
    return advise::explain(snapshot, problem, call.engine(), call.options.operand,
                           call.options.input.default_namespace);
  });
  call.write([&](input::Emitter& out) { report::write_explanation(problem, explanation, call.context, out); },
             [&] { return report::explanation_document(problem, explanation, call.detail()); });
  return explanation.left_over == 0 ? Status::Clean : Status::Findings;
}

}  // namespace podfit::cli

#include "app/advise/explain/explain.hpp"

#include <utility>

#include "app/advise/explain/node.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/flags.hpp"
#include "app/report/explanation.hpp"
#include "app/report/node_explanation.hpp"
#include "input/known_clouds.hpp"

namespace podfit::cli {
namespace {

// Pods are most of a dump, and are explained from the Problem alone.
Snapshot copy_taking_pods(Snapshot& snapshot) {
  std::vector<Pod> pods = std::exchange(snapshot.pods, {});
  Snapshot copy = snapshot;
  copy.pods = std::move(pods);
  return copy;
}

Status explain_node(Invocation& call, const Snapshot& snapshot, const Problem& problem) {
  const Options& options = call.options;
  const Engine engine = call.engine();
  const Fleet& fleet = call.context.fleet;
  const results::Settlement settlement = call.solving([&] {
    return settle(options.settle ? results::cluster_after(problem, engine.plan(problem), fleet, options.input.literal)
                                 : results::cluster_now(problem, fleet, options.input.literal),
                  engine);
  });
  const advise::NodeExplanation explained =
      call.solving([&] { return advise::explain_node(settlement, snapshot, fleet, engine, options.operand); });
  call.assume(settlement.assumptions);
  for (const std::string& warning : settlement.warnings) call.warn(warning);
  call.write([&](input::Emitter& out) { report::write_node_explanation(settlement, explained, call.context, out); },
             [&] { return report::node_explanation_document(settlement, explained, call.context); });
  return Status::Clean;
}

}  // namespace

Status run_explain(Invocation& call) {
  Options& options = call.options;
  Snapshot as_read = call.read_required_input();
  input::PrepareOptions how = call.prepare_options(input::Purpose::Plan);
  const bool by_groups = !advise::names_node(options.operand, as_read) && input::has_groups_alone(as_read, how);
  if (by_groups) {
    how.purpose = input::Purpose::Estimate;
    how.estimate.settle = options.estimate.settle = true;
    refuse_conflicts(options);
  } else if (options.estimate != EstimateSettings{.max_rounds = options.estimate.max_rounds}) {
    throw InputError("explain takes Cluster Autoscaler's flags only for pods, given node groups and no NodePool");
  }
  Snapshot snapshot = call.prepare(std::move(as_read), how);
  const std::unique_ptr<input::TypeFacts> facts = input::type_facts(snapshot, options.input.literal);
  const Problem& problem = call.make_problem(copy_taking_pods(snapshot), how.purpose);
  if (!by_groups && advise::names_node(options.operand, problem)) return explain_node(call, snapshot, problem);
  if (by_groups && problem.node_groups.empty())
    throw InputError("no node group is left to explain; the warnings say why");
  if ((options.settle && !by_groups) || options.plan.spot_to_spot)
    throw InputError("explain takes --settle and --spot-to-spot only for a node: write Node/NAME");
  const advise::Explanation explanation = call.solving([&] {
    return advise::explain(snapshot, problem, call.engine(), *facts, call.options.operand,
                           call.options.input.default_namespace);
  });
  call.write([&](input::Emitter& out) { report::write_explanation(problem, explanation, call.context, out); },
             [&] { return report::explanation_document(problem, explanation, call.detail()); });
  return explanation.left_over == 0 ? Status::Clean : Status::Findings;
}

}  // namespace podfit::cli

// The questions that need no run.
#include "ref/explain.hpp"
#include "ref/plan/daemons.hpp"
#include "ref/plan/existing_nodes.hpp"
#include "ref/plan/finish.hpp"
#include "ref/plan/volumes.hpp"

namespace podfit::ref::explain {

std::set<std::string> deleting_nodes(const Problem& problem) {
  std::set<std::string> names;
  for (const ExistingNode& node : existing_nodes_of(problem)) {
    if (node.object && node.state == ExistingNode::State::Deleting) names.insert(node.object->name);
  }
  return names;
}

std::vector<DaemonReach> reach_of_daemons(const Problem& problem, const std::vector<Node>& nodes) {
  const std::vector<Daemon> daemons = daemons_of(problem);
  std::vector<DaemonReach> reach;
  reach.reserve(daemons.size());
  for (const Daemon& daemon : daemons) reach.push_back({daemon.set, daemon.request});
  for (std::size_t node = 0; node < nodes.size(); ++node) {
    const Requirements labels = requirements_of(nodes[node].labels, problem.provider);
    for (std::size_t i = 0; i < daemons.size(); ++i) {
      if (is_expected(daemons[i], nodes[node].taints, labels)) reach[i].nodes.push_back(node);
    }
  }
  return reach;
}

std::vector<NodeContents> contents_of_new_nodes(const Problem& problem, const Plan& plan) {
  std::vector<NodeContents> contents(plan.new_nodes.size());
  if (contents.empty()) return contents;
  const Storage storage(problem);
  std::vector<Attachments> attachments(contents.size());
  for (const Placement& placement : plan.placements) {
    if (placement.node.kind() != NodeRef::Kind::New) continue;
    contents[placement.node.index()].pods.push_back(placement.pod);
    attach(attachments[placement.node.index()], claims_of(set_of(problem, placement.pod), storage));
  }
  const std::vector<Daemon> daemons = daemons_of(problem);
  for (std::size_t i = 0; i < contents.size(); ++i) {
    const NewNode& node = plan.new_nodes[i];
    for (const auto& [driver, claims] : attachments[i]) contents[i].volumes[driver] = std::ssize(claims);
    if (!node.launch) continue;
    const Requirements labels = requirements_of(node);
    const Requirements type = requirements_of(launched_type(problem, node)->labels, problem.provider);
    for (const Daemon& daemon : daemons) {
      if (runs_on(daemon, problem.pools[node.pool].taints, labels, type, problem.provider))
        contents[i].daemons.push_back(daemon.set);
    }
  }
  return contents;
}

std::vector<TaintedNode> tainted_nodes(const Problem& problem) {
  std::vector<TaintedNode> nodes;
  for (const ExistingNode& node : existing_nodes_of(problem)) {
    if (node.state != ExistingNode::State::Active || node.input_node == nullptr || node.taints.empty()) continue;
    nodes.push_back({node.input_node, node.claim, node.taints});
  }
  return nodes;
}

bool counts_pod(const std::optional<LabelSelector>& selector, const Labels& labels) {
  return selector_matches(selector, labels);
}

}  // namespace podfit::ref::explain

#include "model/plan.hpp"

#include <algorithm>

namespace podfit {

std::string node_name(const Problem& problem, const NewNode& node) {
  return problem.pools[node.pool].meta.name + '-' + std::to_string(node.number);
}

std::string node_name(const Problem& problem, const Plan& plan, NodeRef node) {
  switch (node.kind()) {
    case NodeRef::Kind::Node: return problem.nodes[node.index()].meta.name;
    case NodeRef::Kind::NodeClaim: return problem.node_claims[node.index()].meta.name;
    case NodeRef::Kind::New: return node_name(problem, plan.new_nodes[node.index()]);
    case NodeRef::Kind::Discarded: break;
  }
  return "discarded:" + std::to_string(node.index());
}

const InstanceType* launched_type(const Problem& problem, const NewNode& node) {
  return node.launch ? &(*problem.pools[node.pool].catalog)[node.launch->type] : nullptr;
}

const Offering* launched_offering(const Problem& problem, const NewNode& node) {
  return node.launch ? &launched_type(problem, node)->offerings[node.launch->offering] : nullptr;
}

std::uint32_t scheduled_count(const Plan& plan) {
  return static_cast<std::uint32_t>(std::ranges::count_if(
      plan.placements, [](const Placement& placement) { return placement.node.kind() != NodeRef::Kind::Discarded; }));
}

double hourly_cost(const Problem& problem, const Plan& plan) {
  double cost = 0;
  for (const NewNode& node : plan.new_nodes) {
    if (const Offering* offering = launched_offering(problem, node)) cost += offering->price;
  }
  return cost;
}

}  // namespace podfit

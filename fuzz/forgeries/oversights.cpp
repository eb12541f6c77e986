#include <map>

#include "fuzz/forgeries/forgery.hpp"

namespace podfit::fuzz {
namespace {

class Oversights {
 public:
  explicit Oversights(gen::Choices& choices) : choices_(choices), rarity_(choices.pick({2U, 3U, 6U})) {}

  void edit(Problem& problem) {
    std::map<const PodTemplate*, Shared<PodTemplate>> shapes;
    const std::vector<PodSet> written = problem.pods;  // keeps the addresses taken
    for (PodSet& pods : problem.pods) {
      Shared<PodTemplate>& shape = shapes[pods.shape.get()];
      if (!shape) shape = pods.shape.edited([&](PodTemplate& each) { edit(each); });
      pods.shape = shape;
      forget(pods.claims);
    }
    for (NodePool& pool : problem.pools) edit(pool);
    for (Node& node : problem.nodes) forget(node.taints, node.unschedulable, node.do_not_disrupt);
    for (NodeClaim& claim : problem.node_claims) forget(claim.taints, claim.last_pod_event, claim.initialized_at);
    for (NodeGroup& group : problem.node_groups) forget(group.model.taints, group.max_size);
    forget(problem.daemon_sets, problem.csi_nodes, problem.disruption_budgets);
  }

 private:
  bool overlooks() { return choices_.one_in(rarity_); }
  template <class... Fields>
  void forget(Fields&... fields) {
    ((overlooks() ? void(fields = Fields()) : void()), ...);
  }

  void edit(PodTemplate& shape) {
    PodSpec& spec = shape.spec;
    forget(spec.node_selector, spec.required_node_terms, spec.affinity, spec.anti_affinity, spec.spread, spec.uses_dra,
           spec.init_containers, shape.do_not_disrupt, shape.do_not_disrupt_seconds);
    for (Container& container : spec.containers) forget(container.requests, container.ports);
    for (SpreadConstraint& constraint : spec.spread) constraint.max_skew += overlooks() ? 1 : 0;
    if (overlooks()) spec.tolerations = {{.op = TolerationOperator::Exists}};
  }

  void edit(NodePool& pool) {
    forget(pool.limits, pool.taints, pool.is_static, pool.disruption.policy, pool.disruption.budgets);
    for (Requirement& requirement : pool.requirements) forget(requirement.min_values);
    if (!overlooks()) return;
    pool.catalog = pool.catalog.edited([&](Catalog& catalog) {
      for (InstanceType& type : catalog) edit(type);
    });
  }

  void edit(InstanceType& type) {
    forget(type.overhead);
    for (Offering& offering : type.offerings.edit()) {
      forget(offering.sold_out);
      if (overlooks()) offering.price *= choices_.pick({0.5, 2.0});
      if (offering.capacity_type == CapacityType::Reserved && overlooks()) ++offering.reservation_capacity;
      if (overlooks()) offering.available = true;
    }
  }

  gen::Choices& choices_;
  std::uint32_t rarity_;
};

}  // namespace

Problem with_oversights(gen::Choices& choices, Problem problem) {
  Oversights(choices).edit(problem);
  return problem;
}

}  // namespace podfit::fuzz

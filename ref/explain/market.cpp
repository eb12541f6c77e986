// What the pools can launch and which pods may use it, erring always towards more room and more freedom, as a lower
// bound on the cost needs.
#include "ref/explain.hpp"
#include "ref/plan/pools.hpp"

namespace podfit::ref::explain {
namespace {

// Whatever labels the node gets, it meets the option.
bool always_meets(const Requirements& node, const Requirements& option, const Provider& provider) {
  return std::ranges::all_of(option, [&](const Requirements::Entry& entry) {
    const Constraint& wanted = entry.second;
    const Constraint* own = node.find(entry.first);
    if (own == nullptr) return wanted.may_be_absent && !is_well_known(entry.first, provider);
    return own->finite && (wanted.may_be_absent || !own->may_be_absent) &&
           std::ranges::all_of(own->listed, [&](const std::string& value) { return allows(wanted, value); });
  });
}

Offer offer_of(const Pool& pool, const Type& type, const Provider& provider) {
  Offer offer{.pool = pool.index, .type = type.object, .room = type.allocatable};
  for (const AvailableOffering& offering : type.offerings) {
    if (leniently_admits(pool.node_template, offering.requirements, provider))
      offer.offerings.push_back(offering.object);
  }
  const Requirements node = meet(type.requirements, pool.node_template);
  for (const Daemon* daemon : type.daemons) {
    const auto holds = [&](const Requirements& option) { return always_meets(node, option, provider); };
    if (std::ranges::none_of(daemon->options, holds)) continue;
    for (const auto& [name, amount] : daemon->request)
      offer.room[name] = std::max(offer.room.get(name) - amount, Quantity());
  }
  return offer;
}

// P50: a pod that rules out some values of a key gives its new node that key, and other pods may then ask for it.
Requirements keys_that_pods_open(const Problem& problem) {
  Requirements opened;
  const auto note = [&](const NodeSelectorTerm& term) {
    for (const Requirement& expression : term.match_expressions) {
      if (expression.op == Operator::NotIn) opened[normalised(expression.key, problem.provider)].may_be_absent = true;
    }
  };
  for (const PodSet& set : problem.pods) {
    const PodSpec& spec = set.shape->spec;
    if (spec.required_node_terms) std::ranges::for_each(*spec.required_node_terms, note);
    std::ranges::for_each(spec.preferred_node_terms, note, &PreferredNodeTerm::term);
  }
  for (const PersistentVolume& volume : problem.volumes) {
    if (volume.required_node_terms) std::ranges::for_each(*volume.required_node_terms, note);
  }
  return opened;
}

// A pod's hard rules on nodes.
struct Demands {
  Tolerations tolerations;
  std::vector<Requirements> options;
};

void add_reach(std::vector<bool>& offers, const Demands& pod, const Pool& pool, const Requirements& opened,
               const Provider& provider) {
  std::vector<Requirements> nodes;
  if (tolerates(pod.tolerations, pool.object->taints)) {
    const Requirements blank = meet(opened, pool.node_template);
    for (const Requirements& option : pod.options) {
      if (leniently_admits(blank, option, provider)) nodes.push_back(meet(pool.node_template, option));
    }
  }
  for (const Type* type : pool.base_list) {
    offers.push_back(std::ranges::any_of(nodes, [&](const Requirements& node) {
      return node == pool.node_template || is_offered(*type, node, provider);
    }));
  }
}

}  // namespace

Market market_for(const Problem& problem, const std::vector<const PodSpec*>& specs) {
  const Provider& provider = problem.provider;
  const ClusterState state{.problem = &problem, .daemons = daemons_of(problem)};
  std::vector<Demands> pods;
  pods.reserve(specs.size());
  for (const PodSpec* spec : specs)
    pods.push_back(
        {tolerating_soft_taints(spec->tolerations), node_options(*spec, UnsupportedTerms::AdmitNothing, provider)});
  Market market{.reach = std::vector<Market::Reach>(pods.size())};
  const Requirements opened = keys_that_pods_open(problem);
  // A hundred pools' types together would take more memory than all else.
  std::vector<Pool> previous;
  for (const std::uint32_t index : usable_in_order(problem)) {
    Pool pool = pool_of(index, previous, state);
    if (!pool.opens_nodes) continue;
    for (const Type* type : pool.base_list) market.offers.push_back(offer_of(pool, *type, provider));
    for (std::size_t i = 0; i < pods.size(); ++i) add_reach(market.reach[i].offers, pods[i], pool, opened, provider);
    previous.clear();
    previous.push_back(std::move(pool));
  }
  for (const Node& node : problem.nodes) {
    const Requirements labels = requirements_of(node.labels, provider);
    const auto suits = [&](const Requirements& option) { return strictly_admits(labels, option); };
    for (std::size_t i = 0; i < pods.size(); ++i)
      market.reach[i].nodes.push_back(tolerates(pods[i].tolerations, node.taints) &&
                                      std::ranges::any_of(pods[i].options, suits));
  }
  return market;
}

bool tolerates_pool(const PodSpec& spec, const NodePool& pool) {
  return tolerates(tolerating_soft_taints(spec.tolerations), pool.taints);
}

bool is_usable_pool(const NodePool& pool, const Provider& provider) { return is_usable(pool, provider); }

ResourceList request_of(const Pod& pod) { return pod_request(pod.shape->spec, pod.status); }

}  // namespace podfit::ref::explain

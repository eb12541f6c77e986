// A running cluster in which a test says just where each pod may go. A pod selects a label that has its own name, and
// so may use only the nodes and pools that *welcome* it.
#pragma once

#include "props/rare/parts_test.hpp"

namespace podfit::props {

class RunningCluster {
 public:
  using Names = std::vector<std::string>;
  struct NodeTraits {
    std::string pool;  // without one the node is not managed, and so stays
    double price = 1;
    std::string zone = "zone";
    int pods = 10;
    Names welcomes;
  };

  gen::Scenario scenario{gen::Command::Consolidate};
  Snapshot& all = scenario.snapshot;

  InstanceType& add_type(const std::string& name, double price) {
    const ResourceList capacity{{"pods", Quantity::from_units(10)}};
    return all.instance_types.emplace_back(
        InstanceType{.name = name, .capacity = capacity, .offerings = {{.zone = "zone", .price = price}}});
  }

  // A pool is made when first named. It has no budgets and launches no spot.
  NodePool& pool(const std::string& name) {
    if (NodePool* known = named(all.pools, name)) return *known;
    const Requirement no_spot{std::string(label::kCapacityType), Operator::NotIn, {"spot"}};
    return all.pools.emplace_back(NodePool{.meta = {name}, .requirements = {no_spot}, .disruption = {.budgets = {}}});
  }

  // A managed node has a NodeClaim and a type, both of its name.
  void add_node(const std::string& name, const NodeTraits& traits) {
    Labels labels = welcoming(traits.welcomes);
    labels[label::kHostname] = name;
    labels[label::kZone] = traits.zone;
    if (!traits.pool.empty()) {
      labels[label::kNodePool] = pool(traits.pool).meta.name;
      labels[label::kInstanceType] = add_type(name, traits.price).name;
      labels[label::kCapacityType] = "on-demand";
      labels[label::kRegistered] = "true";
      labels[label::kInitialized] = "true";
      all.node_claims.push_back({.meta = {name}, .labels = labels, .provider_id = name});
    }
    const ResourceList capacity{{"pods", Quantity::from_units(traits.pods)}};
    all.nodes.push_back({.meta = {name}, .labels = labels, .provider_id = name, .ready = true, .capacity = capacity});
  }
  Node& node(const std::string& name) { return *named(all.nodes, name); }

  // Its label `app` is its name, unless the shape has one. Without a node it is pending.
  Pod& add_pod(const std::string& name, const std::string& node_name, PodTemplate shape = {}) {
    if (!shape.labels.contains("app")) shape.labels["app"] = name;
    if (shape.spec.containers.empty()) shape.spec.containers = {{"main"}};
    if (!shape.spec.required_node_terms) shape.spec.node_selector = welcoming({name});
    return all.pods.emplace_back(Pod{{name, "default"}, Shared(std::move(shape)), node_name});
  }

  // The pool's nodes are discarded, since none of the 600 cheapest types counts towards its minValues.
  void add_discarding_pool(const std::string& name, const Names& welcomes) {
    for (int i = 0; i < 600; ++i) add_type("plain-" + std::to_string(i), 50);
    add_type("special", 99).labels = Labels{{"family", "special"}};
    pool(name).requirements.push_back({"family", Operator::NotIn, {"other"}, 1});
    pool(name).labels = welcoming(welcomes);
  }

  // The nodes that each step removes, joined by `+`.
  Names removals() const {
    const Problem problem = agreed_problem(scenario);
    const Consolidation result = fast::consolidate(problem);
    Names steps;
    for (const Step& step : result.steps) {
      std::string& text = steps.emplace_back();
      for (const NodeRef each : step.removed) text += (text.empty() ? "" : "+") + node_name(problem, result, each);
    }
    return steps;
  }

  static Labels welcoming(const Names& pods) {
    Labels labels;
    for (const std::string& pod : pods) labels[pod] = "welcome";
    return labels;
  }
  static Requirement one_of(std::string_view key, const Names& values) {
    return {std::string(key), Operator::In, values};
  }
  static PodAffinityTerm term(std::string_view key, const std::string& app) { return {std::string(key), app_is(app)}; }
  static PodTemplate with_ports(std::initializer_list<std::int32_t> ports) {
    Container container{"main"};
    for (const std::int32_t port : ports) container.ports.push_back({port, port});
    return {.spec = {.containers = {container}}};
  }

 private:
  template <class Object>
  static Object* named(std::vector<Object>& objects, const std::string& name) {
    const auto found = std::ranges::find_if(objects, [&](const Object& each) { return each.meta.name == name; });
    return found != objects.end() ? &*found : nullptr;
  }
};

}  // namespace podfit::props

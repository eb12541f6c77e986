// Pod templates, one facet at a time. An engine that groups pods must tell apart two that differ in any one facet.
#include <algorithm>
#include <array>

#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

constexpr std::string_view kApp = "app";
constexpr std::string_view kVersion = "version";

std::string draw_app(Draw& draw) {
  return draw.uses(Feature::EmptyValues, 4) ? "" : numbered("a", draw.below(draw.scale().apps));
}

void draw_labels(Draw& draw, PodTemplate& shape) {
  shape.labels = {};
  if (!draw.one_in(12)) shape.labels[kApp] = draw_app(draw);
  if (draw.uses(Feature::Selectors)) shape.labels[kVersion] = draw.pick({"1", "2"});
}

ResourceList draw_amounts(Draw& draw) {
  ResourceList amounts;
  if (!draw.one_in(10)) amounts[resource::kCpu] = draw.near(millis(draw.pick({500, 250, 1000, 100, 1500, 750, 2000})));
  if (draw.one_in(24)) amounts[resource::kCpu] = units(draw.pick({3, 0, 4, 9}));
  if (draw.one_in(2)) amounts[resource::kMemory] = draw.near(mebibytes(draw.pick({512, 1024, 256, 2048, 3072})));
  if (draw.uses(Feature::ExtraResources, 4)) amounts[kGpu] = draw.near(units(draw.pick({1, 2, 0})));
  if (draw.uses(Feature::ExtraResources, 10)) amounts[kHugePages] = mebibytes(512);
  if (draw.uses(Feature::ExtraResources, 10)) amounts[resource::kEphemeralStorage] = mebibytes(1024);
  if (draw.uses(Feature::ExtraResources, 24)) amounts[draw.pick({"cloud-tpus.google.com/v3", "pods"})] = units(2);
  return amounts;
}

ResourceList draw_pod_level_amounts(Draw& draw) {
  ResourceList amounts = draw_amounts(draw);
  if (draw.has(Feature::Malformed)) return amounts;
  for (const auto& [name, amount] : ResourceList(amounts)) {
    if (name != resource::kCpu && name != resource::kMemory && name != kHugePages) amounts.erase(name);
  }
  return amounts;
}

template <class Visit>
void each_container(PodSpec& spec, Visit visit) {
  std::ranges::for_each(spec.containers, visit);
  std::ranges::for_each(spec.init_containers, visit);
}

void draw_containers(Draw& draw, PodSpec& spec) {
  spec.containers.push_back({.name = "main"});
  if (draw.uses(Feature::Containers, 4)) spec.containers.push_back({.name = "helper"});
  for (int i = draw.uses(Feature::Containers) ? draw.between(1, 3) : 0; i > 0; --i) {
    spec.init_containers.push_back({.name = numbered("init", i), .sidecar = draw.one_in(2)});
  }
}

void draw_resources(Draw& draw, PodTemplate& shape) {
  PodSpec& spec = shape.spec;
  each_container(spec, [&](Container& container) {
    container.requests = draw.uses(Feature::Containers, 3) ? ResourceList() : draw_amounts(draw);
    container.limits = draw.uses(Feature::Containers, 4) ? draw_amounts(draw) : ResourceList();
  });
  spec.requests = draw.uses(Feature::Containers, 8) ? draw_pod_level_amounts(draw) : ResourceList();
  spec.limits = draw.uses(Feature::Containers, 8) ? draw_pod_level_amounts(draw) : ResourceList();
  spec.overhead = draw.uses(Feature::Containers, 8) ? draw_amounts(draw) : ResourceList();
}

void draw_ports(Draw& draw, PodTemplate& shape) {
  shape.spec.host_network = draw.uses(Feature::Ports, 6);
  each_container(shape.spec, [&](Container& container) {
    container.ports.resize(draw.uses(Feature::Ports) ? draw.pick({1, 1, 2}) : 0);
    for (ContainerPort& port : container.ports) {
      const int lowest = draw.dwells_on(Feature::Ports) ? 1 : 80;
      const int number = lowest + static_cast<int>(draw.below(std::max(2, draw.scale().apps)));
      port = {number, draw.one_in(6) ? 0 : number, draw.one_in(6) ? Protocol::Udp : Protocol::Tcp};
      if (draw.one_in(2)) port.host_ip = draw.pick({"10.0.0.1", "10.0.0.2", "0.0.0.0", "::", "::ffff:10.0.0.1"});
    }
  });
}

void draw_node_selector(Draw& draw, PodTemplate& shape) {
  shape.spec.node_selector = {};
  for (int i = draw.uses(Feature::NodeSelectors, 3) ? draw.pick({1, 1, 1, 2}) : 0; i > 0; --i) {
    const Key& key = draw.pick(draw.keys());
    shape.spec.node_selector[draw.spelling(key.name)] =
        draw.uses(Feature::Malformed, 8) ? "not legal" : draw.value(key);
  }
}

void draw_node_affinity(Draw& draw, PodTemplate& shape) {
  shape.spec.required_node_terms.reset();
  if (!draw.uses(Feature::NodeAffinity)) return;
  auto& terms = shape.spec.required_node_terms.emplace(draw.uses(Feature::Malformed, 8) ? 0 : draw.pick({1, 1, 2, 3}));
  for (NodeSelectorTerm& term : terms) term = draw.node_term();
}

void draw_node_preferences(Draw& draw, PodTemplate& shape) {
  shape.spec.preferred_node_terms.resize(draw.uses(Feature::NodePreferences) ? draw.between(1, 3) : 0);
  for (PreferredNodeTerm& preferred : shape.spec.preferred_node_terms)
    preferred = {draw.between(1, 2), draw.node_term()};
}

void draw_tolerations(Draw& draw, PodTemplate& shape) {
  const bool useful = draw.has(Feature::Taints) || draw.has(Feature::NodeLifecycle) || draw.has(Feature::Draining);
  shape.spec.tolerations.resize(useful ? draw.below(3) : 0);
  for (Toleration& toleration : shape.spec.tolerations) toleration = draw.toleration();
}

std::string draw_topology_key(Draw& draw) {
  if (draw.uses(Feature::CustomTopology)) return draw.spelling(draw.pick(draw.keys()).name);
  return draw.spelling(draw.pick({label::kHostname, label::kZone}));
}

std::optional<LabelSelector> draw_optional_selector(Draw& draw, const Labels& own_labels) {
  if (draw.uses(Feature::Selectors, 12)) return std::nullopt;
  return draw_selector(draw, own_labels);
}

std::vector<std::string> draw_label_keys(Draw& draw, std::uint32_t one_time_in) {
  if (!draw.uses(Feature::Selectors, one_time_in)) return {};
  return {std::string(draw.pick({kVersion, kApp}))};
}

void draw_spread(Draw& draw, PodTemplate& shape) {
  shape.spec.spread.resize(draw.uses(Feature::Spread) ? draw.pick({1, 1, 1, 2, 2, 3}) : 0);
  for (SpreadConstraint& constraint : shape.spec.spread) {
    constraint = {.topology_key = draw_topology_key(draw),
                  .max_skew = draw.pick({1, 1, 2, 3}),
                  .min_domains = draw.one_in(5) ? draw.between(1, 4) : 0,
                  .hard = !draw.uses(Feature::Preferences),
                  .honor_node_affinity = !draw.one_in(4),
                  .honor_node_taints = draw.uses(Feature::Taints),
                  .selector = draw_optional_selector(draw, shape.labels),
                  .match_label_keys = draw_label_keys(draw, 4)};
  }
}

PodAffinityTerm draw_pod_term(Draw& draw, const Labels& own_labels) {
  PodAffinityTerm term{.topology_key = draw_topology_key(draw),
                       .selector = draw_optional_selector(draw, own_labels),
                       .match_label_keys = draw_label_keys(draw, 8),
                       .mismatch_label_keys = draw_label_keys(draw, 12)};
  for (int i = draw.uses(Feature::Namespaces, 3) ? draw.between(1, 2) : 0; i > 0; --i) {
    term.namespaces.emplace_back(draw.pick({"other", "default", "other", "default", "absent"}));
  }
  if (draw.uses(Feature::Namespaces, 3)) {
    LabelSelector& selector = term.namespace_selector.emplace();
    if (draw.one_in(3)) selector.match_labels[label::kNamespaceName] = draw.name_space();
    if (draw.one_in(3)) selector.match_expressions.push_back(draw.requirement({"tier", {}, {"web", "data"}}));
  }
  return term;
}

PodAffinity draw_pod_terms(Draw& draw, Feature feature, const Labels& own_labels) {
  PodAffinity terms;
  for (int i = draw.uses(feature, draw.has(Feature::Preferences) ? 2 : 3) ? draw.pick({1, 1, 2, 3}) : 0; i > 0; --i) {
    if (draw.uses(Feature::Preferences)) {
      terms.preferred.push_back({draw.between(1, 2), draw_pod_term(draw, own_labels)});
    } else {
      terms.required.push_back(draw_pod_term(draw, own_labels));
    }
  }
  return terms;
}

void draw_affinity(Draw& draw, PodTemplate& shape) {
  shape.spec.affinity = draw_pod_terms(draw, Feature::Affinity, shape.labels);
}

void draw_anti_affinity(Draw& draw, PodTemplate& shape) {
  shape.spec.anti_affinity = draw_pod_terms(draw, Feature::AntiAffinity, shape.labels);
  if (draw.scale().loners && draw.one_in(2)) {
    shape.spec.anti_affinity.required.push_back({std::string(label::kHostname), draw_selector(draw, shape.labels)});
  }
}

void draw_volumes(Draw& draw, PodTemplate& shape) {
  shape.spec.volumes.clear();
  for (int i = draw.uses(Feature::Volumes) ? draw.pick({1, 1, 2}) : 0; i > 0; --i) {
    shape.spec.volumes.push_back({numbered("v", i), draw.one_in(6) ? "" : numbered("c", draw.below(3))});
  }
}

// What decides whether a pod is scheduled at all, and with which others an estimate groups it.
void draw_standing(Draw& draw, PodTemplate& shape) {
  PodSpec& spec = shape.spec;
  spec.uses_dra = draw.uses(Feature::PodLifecycle, 16);
  spec.scheduling_gates.assign(draw.uses(Feature::PodLifecycle, 16) ? 1 : 0, "gate");
  if (draw.uses(Feature::PodLifecycle, 3)) spec.priority = draw.pick({100, 0, -10, -11, 100});
  shape.daemon_annotation = draw.uses(Feature::PodLifecycle, 12);
  shape.do_not_disrupt = draw.uses(Feature::Draining, 12);
  shape.do_not_disrupt_seconds = !shape.do_not_disrupt && draw.uses(Feature::Draining, 6) ? 60 : 0;
  if (draw.uses(Feature::Blockers, 16)) shape.do_not_disrupt_seconds = shape.do_not_disrupt ? 0 : 60;
  if (shape.do_not_disrupt_seconds > 0 && draw.dwells_on(Feature::Draining) && draw.one_in(2))
    shape.do_not_disrupt_seconds = 1;
  if (!draw.has(Feature::Weights)) return;
  // A weight is 1 + cost / 2^27 + priority / 2^25, kept within 0 and 10.
  shape.deletion_cost = draw.pick({0, 0, -(1 << 27), 1 << 27, 1, 1 - (1 << 27), 2'000'000'000, -2'000'000'000});
  if (draw.one_in(3)) spec.priority = draw.pick({1 << 25, -(1 << 25), 1000, 1'000'000'000});
}

// The smallest changes of all: one field of one rule.
void nudge_rule(Draw& draw, PodTemplate& shape) {
  const auto nudge_term = [&](PodAffinityTerm& term) {
    const PodAffinityTerm other = draw_pod_term(draw, shape.labels);
    switch (draw.below(4)) {
      case 0: term.topology_key = other.topology_key; break;
      case 1: term.selector = other.selector; break;
      case 2: term.namespaces = other.namespaces; break;
      default: term.namespace_selector = other.namespace_selector;
    }
  };
  PodSpec& spec = shape.spec;
  if (!spec.spread.empty() && !draw.one_in(3)) {
    SpreadConstraint& constraint = spec.spread[draw.below(spec.spread.size())];
    switch (draw.below(8)) {
      case 0: constraint.max_skew = constraint.max_skew % 3 + 1; break;
      case 1: constraint.min_domains = draw.between(0, 4); break;
      case 2: constraint.hard = !constraint.hard; break;
      case 3: constraint.honor_node_affinity = !constraint.honor_node_affinity; break;
      case 4: constraint.honor_node_taints = !constraint.honor_node_taints; break;
      case 5: constraint.topology_key = draw_topology_key(draw); break;
      case 6: constraint.match_label_keys = draw_label_keys(draw, 2); break;
      default: constraint.selector = draw_optional_selector(draw, shape.labels);
    }
    return;
  }
  PodAffinity& terms = draw.one_in(3) ? spec.affinity : spec.anti_affinity;
  if (draw.one_in(6)) {
    std::swap(spec.affinity, spec.anti_affinity);
  } else if (!terms.required.empty() && draw.one_in(3)) {
    terms.preferred.push_back({1, terms.required.back()});
    terms.required.pop_back();
  } else if (!terms.required.empty()) {
    nudge_term(terms.required.back());
  } else if (!terms.preferred.empty() && draw.one_in(2)) {
    nudge_term(terms.preferred.back().term);
  } else if (!terms.preferred.empty()) {
    terms.preferred.back().weight = 3;
  } else if (!spec.preferred_node_terms.empty()) {
    spec.preferred_node_terms.back().weight = 3;
  }
}

constexpr std::array kFacets{draw_labels,        draw_resources,        draw_ports,       draw_node_selector,
                             draw_node_affinity, draw_node_preferences, draw_tolerations, draw_spread,
                             draw_affinity,      draw_anti_affinity,    draw_volumes,     draw_standing};

}  // namespace

LabelSelector draw_selector(Draw& draw, const Labels& own_labels) {
  const std::string* own_app = own_labels.find(kApp);
  const std::string app = own_app == nullptr || draw.one_in(4) ? draw_app(draw) : *own_app;
  LabelSelector selector;
  if (draw.has(Feature::Exclusions) && !draw.one_in(4)) {
    selector.match_expressions = {{std::string(kApp), Operator::NotIn, {app}}};
    if (draw.one_in(2)) selector.match_expressions[0].values = {draw_app(draw), numbered("absent", draw.below(3))};
    if (draw.one_in(4)) selector.match_expressions.push_back(draw.requirement({std::string(kVersion), {}, {"1", "2"}}));
    return selector;
  }
  if (!draw.uses(Feature::Selectors)) selector.match_labels[kApp] = app;
  if (draw.uses(Feature::Selectors, 6)) selector.match_labels[kVersion] = draw.pick({"1", "2"});
  for (int i = draw.uses(Feature::Selectors) ? draw.pick({1, 1, 2}) : 0; i > 0; --i) {
    const Key key =
        draw.one_in(3) ? Key{std::string(kVersion), {}, {"1", "2"}} : Key{std::string(kApp), {}, {app, draw_app(draw)}};
    selector.match_expressions.push_back(draw.requirement(key));
  }
  if (draw.uses(Feature::Malformed, 16)) selector.match_labels[draw.pick({"app", "not a key"})] = "not legal";
  return selector;
}

PodTemplate draw_shape(Draw& draw) {
  PodTemplate shape;
  draw_containers(draw, shape.spec);
  for (const auto draw_facet : kFacets) draw_facet(draw, shape);
  return shape;
}

PodTemplate draw_daemon_shape(Draw& draw) {
  PodTemplate shape = draw_shape(draw);
  if (draw.scale().daemons > 3 || !draw.one_in(6)) {
    shape.spec.containers.resize(1);
    shape.spec.init_containers.clear();
    shape.spec.containers[0].requests[resource::kCpu] =
        millis(draw.pick({250, 100, 500}) / (1 + draw.scale().daemons / 4));
    shape.spec.containers[0].requests.erase(draw.one_in(4) ? kGpu : resource::kMemory);
  }
  return shape;
}

PodTemplate with_one_facet_redrawn(Draw& draw, PodTemplate shape) {
  const PodTemplate original = shape;
  for (int tries = 4; tries > 0 && shape == original; --tries) {
    if (draw.one_in(4)) {
      nudge_rule(draw, shape);
    } else {
      draw.pick(kFacets)(draw, shape);
    }
  }
  return shape;
}

}  // namespace podfit::gen

#include "fast/pod_signatures.hpp"

namespace podfit::fast {
namespace {

// Most of a pod's lists are empty, so a list signs no length. Each item starts with the list that it is in, and belongs
// to the last item before it that has such a list.
enum class In : std::uint8_t {
  Labels,
  Tolerations,
  NodeSelector,
  NodeAffinity,
  RequiredNodeTerms,
  PreferredNodeTerms,
  MatchLabels,
  MatchExpressions,
  MatchFields,
  Spread,
  MatchLabelKeys,
  Affinity,
  AntiAffinity,
  PreferredAffinity,
  PreferredAntiAffinity,
  Namespaces,
  NamespaceSelector,
};

void sign(Signature& signature, In list, const Labels& labels) {
  for (const auto& [key, value] : labels) signature.add(list, key, value);
}

void sign(Signature& signature, In list, const std::vector<Requirement>& requirements) {
  for (const Requirement& each : requirements) signature.add(list, each.op, each.key, each.values);
}

void sign_tests(Signature& signature, const std::optional<LabelSelector>& selector) {
  if (!selector) return;
  sign(signature, In::MatchLabels, selector->match_labels);
  sign(signature, In::MatchExpressions, selector->match_expressions);
}

void sign(Signature& signature, In list, const PodAffinityTerm& term, std::int32_t weight = 0) {
  sign_tests(signature.add(list, term.selector.has_value(), weight, term.topology_key), term.selector);
  sign_namespaces(signature, term);
}

void sign(Signature& signature, const SpreadConstraint& constraint, const Labels& owner) {
  signature.add(In::Spread, constraint.selector.has_value(), constraint.hard, constraint.honor_node_affinity,
                constraint.honor_node_taints, constraint.max_skew, constraint.min_domains, constraint.topology_key);
  sign_tests(signature, constraint.selector);
  for (const std::string& key : constraint.match_label_keys) {
    if (const std::string* value = owner.find(key)) signature.add(In::MatchLabelKeys, key, *value);
  }
}

}  // namespace

void sign_namespaces(Signature& signature, const PodAffinityTerm& term) {
  for (const std::string& name : term.namespaces) signature.add(In::Namespaces, name);
  if (term.namespace_selector) sign_tests(signature.add(In::NamespaceSelector), term.namespace_selector);
}

void sign_anti_affinity(Signature& signature, const PodSpec& spec) {
  for (const PodAffinityTerm& term : spec.anti_affinity.required) sign(signature, In::AntiAffinity, term);
}

void sign_tolerations(Signature& signature, const std::vector<Toleration>& tolerations) {
  for (const Toleration& each : tolerations) signature.add(In::Tolerations, each.op, each.effect, each.key, each.value);
}

void sign_required_nodes(Signature& signature, const PodSpec& spec) {
  sign(signature, In::NodeSelector, spec.node_selector);
  if (!spec.required_node_terms) return;
  signature.add(In::NodeAffinity);
  for (const NodeSelectorTerm& term : *spec.required_node_terms) {
    sign(signature.add(In::RequiredNodeTerms), In::MatchExpressions, term.match_expressions);
    sign(signature, In::MatchFields, term.match_fields);
  }
}

void sign_node_terms(Signature& signature, const PodSpec& spec) {
  sign_required_nodes(signature, spec);
  for (const auto& [weight, term] : spec.preferred_node_terms) {
    sign(signature.add(In::PreferredNodeTerms, weight), In::MatchExpressions, term.match_expressions);
  }
}

void sign_topology_rules(Signature& signature, const PodTemplate& shape, PreferencePolicy policy) {
  const PodSpec& spec = shape.spec;
  for (const SpreadConstraint& constraint : spec.spread) sign(signature, constraint, shape.labels);
  for (const PodAffinityTerm& term : spec.affinity.required) sign(signature, In::Affinity, term);
  sign_anti_affinity(signature, spec);
  if (policy == PreferencePolicy::Ignore) return;
  for (const auto& [weight, term] : spec.affinity.preferred) sign(signature, In::PreferredAffinity, term, weight);
  for (const auto& [weight, term] : spec.anti_affinity.preferred)
    sign(signature, In::PreferredAntiAffinity, term, weight);
}

// Flattened, because each empty list would cost a call.
[[gnu::flatten]] void sign_pod(Signature& signature, const Pod& pod, PreferencePolicy policy) {
  const PodSpec& spec = pod.shape->spec;
  sign(signature.add(spec.uses_dra, pod.meta.ns), In::Labels, pod.shape->labels);
  sign_tolerations(signature, spec.tolerations);
  sign_node_terms(signature, spec);
  sign_topology_rules(signature, *pod.shape, policy);
}

}  // namespace podfit::fast

#include "fast/plan/validity.hpp"

#include "fast/sorted.hpp"

namespace podfit::fast {
namespace {

std::string_view normalised(std::string_view key, const Provider& provider) {
  const std::string* target = provider.aliases.find(key);
  return target != nullptr ? *target : key;
}

bool is_restricted(std::string_view key, const Provider& provider) {
  if (key == label::kHostname) return true;
  const std::size_t slash = key.find('/');
  if (slash == std::string_view::npos || has(provider.well_known_keys, key)) return false;
  const auto holds_prefix = [prefix = key.substr(0, slash)](std::string_view domain) {
    return prefix.ends_with(domain) && (prefix == domain || prefix[prefix.size() - domain.size() - 1] == '.');
  };
  return holds_prefix("karpenter.sh") || std::ranges::any_of(provider.restricted_domains, holds_prefix);
}

bool is_capacity_type(std::string_view value) { return value == "on-demand" || value == "spot" || value == "reserved"; }

bool is_allowed_key(std::string_view key, const Provider& provider) {
  return is_label_key(key) && !is_restricted(key, provider);
}

bool is_valid(const Requirement& requirement, const Provider& provider) {
  const std::string_view key = normalised(requirement.key, provider);
  const std::vector<std::string>& values = requirement.values;
  if (!is_allowed_key(key, provider) || !std::ranges::all_of(values, is_label_value)) return false;
  switch (requirement.op) {
    case Operator::In:
      return (key == label::kCapacityType ? std::ranges::count_if(values, is_capacity_type) : std::ssize(values)) >=
             std::max(requirement.min_values, 1);
    case Operator::NotIn:
    case Operator::Exists:
    case Operator::DoesNotExist: return true;
    case Operator::Unknown: return false;
    default: return values.size() == 1 && parse_int64(values.front()).value_or(-1) >= 0;
  }
}

bool has_sound_taints(const NodePool& pool) {
  std::vector<std::pair<std::string_view, Effect>> seen;
  for (const std::vector<Taint>* taints : {&pool.taints, &pool.startup_taints}) {
    for (const Taint& taint : *taints) {
      if (!is_label_key(taint.key) || taint.effect == Effect::Unknown) return false;
      if (!taint.value.empty() && !is_label_key(taint.value)) return false;
      seen.emplace_back(taint.key, taint.effect);
    }
  }
  sort_unique(seen);
  return seen.size() == pool.taints.size() + pool.startup_taints.size();
}

}  // namespace

bool has_valid_node_requirements(const PodSpec& spec, const Provider& provider) {
  for (const auto& [key, value] : spec.node_selector) {
    if (!is_valid({key, Operator::In, {value}}, provider)) return false;
  }
  const auto valid = [&](const Requirement& requirement) { return is_valid(requirement, provider); };
  return !spec.required_node_terms || std::ranges::all_of(*spec.required_node_terms, [&](const NodeSelectorTerm& term) {
    return term.match_fields.empty() && std::ranges::all_of(term.match_expressions, valid);
  });
}

bool is_usable(const NodePool& pool, const Provider& provider) {
  if (pool.is_static || pool.meta.deleting) return false;
  if (!pool.conditions.empty()) {
    const Condition* ready = find_condition(pool.conditions, "Ready");
    return ready != nullptr && ready->status == "True";
  }
  for (const Requirement& requirement : pool.requirements) {
    if (requirement.key == label::kNodePool || !is_valid(requirement, provider)) return false;
  }
  for (const auto& [key, value] : pool.labels) {
    if (key == label::kNodePool || !is_allowed_key(normalised(key, provider), provider) || !is_label_value(value)) {
      return false;
    }
  }
  return has_sound_taints(pool);
}

}  // namespace podfit::fast

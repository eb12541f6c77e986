#include "fuzz/upstream/corrections.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "fuzz/upstream/edits.hpp"
#include "input/problem/make_problem.hpp"
#include "ref/plan/pools.hpp"

namespace podfit::upstream {
namespace {

void keep_first_term(PodSpec& spec) {
  if (terms_of(spec.required_node_terms).size() > 1) spec.required_node_terms->resize(1);
}

// They come to ask for the label instead, so that no term is left empty.
void drop_exclusions(Snapshot& all, const Keys& keys) {
  edit_requirements(all, [&](Requirements& requirements) {
    for (Requirement& each : requirements) {
      if (each.op == Operator::NotIn && keys.contains(normalised(each.key))) each = {each.key, Operator::Exists};
    }
  });
}

// Kubernetes' reading, which owes nothing to either engine's.
bool allows(const Requirement& requirement, const std::optional<std::string>& label) {
  const bool is_listed = label && std::ranges::count(requirement.values, *label) > 0;
  if (requirement.op == Operator::In || requirement.op == Operator::NotIn)
    return is_listed == (requirement.op == Operator::In);
  if (requirement.op == Operator::Exists || requirement.op == Operator::DoesNotExist)
    return label.has_value() == (requirement.op == Operator::Exists);
  const std::optional<std::int64_t> number = parse_int64(label.value_or(""));
  const std::int64_t bound = parse_int64(requirement.values.at(0)).value();
  if (!number) return false;
  if (*number == bound) return requirement.op == Operator::Gte || requirement.op == Operator::Lte;
  return (*number > bound) == (requirement.op == Operator::Gt || requirement.op == Operator::Gte);
}

bool can_be_met(const Requirements& requirements) {
  std::vector<std::optional<std::string>> labels{std::nullopt};
  for (int number = -1; number < 10; ++number) labels.emplace_back(std::to_string(number));  // beyond any drawn bound
  for (const Requirement& each : requirements) labels.insert(labels.end(), each.values.begin(), each.values.end());
  return std::ranges::all_of(requirements, [&](const Requirement& on) {
    return std::ranges::any_of(labels, [&](const std::optional<std::string>& label) {
      return std::ranges::all_of(requirements, [&](const Requirement& each) {
        return normalised(each.key) != normalised(on.key) || allows(each, label);
      });
    });
  });
}

Requirements joined(Requirements first, const Requirements& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

void drop_contradictions(PodSpec& spec) {
  if (!can_be_met(as_requirements(spec.node_selector))) spec.node_selector = {};
  std::vector<Requirements> options;
  for (const NodeSelectorTerm& term : terms_of(spec.required_node_terms))
    options.push_back(joined(as_requirements(spec.node_selector), term.match_expressions));
  if (!std::ranges::all_of(options, can_be_met)) spec.required_node_terms.reset();
  if (!spec.required_node_terms) options = {as_requirements(spec.node_selector)};
  std::erase_if(spec.preferred_node_terms, [&](const PreferredNodeTerm& preferred) {
    return std::ranges::any_of(options, [&](const Requirements& option) {
      return !can_be_met(joined(option, preferred.term.match_expressions));
    });
  });
}

void drop_contradicting_aliases(Labels& labels) {
  if (can_be_met(as_requirements(labels))) return;
  for (const auto& [key, value] : Labels(labels)) {
    if (normalised(key) != key) labels.erase(key);
  }
}

// Among its own terms, and with the labels that Karpenter gives each of its nodes.
void drop_contradictions(NodePool& pool) {
  Labels given;
  given[label::kNodePool] = pool.meta.name;
  given[label::kRegistered] = "true";
  given[label::kInitialized] = "true";
  if (const std::optional<std::string> key = ref::node_class_key(pool)) given[*key] = pool.node_class->name;
  for (const auto& [key, value] : given) {
    if (pool.labels.get(key) != value) pool.labels.erase(key);
  }
  drop_contradicting_aliases(pool.labels);
  const Requirements labels = joined(as_requirements(given), as_requirements(pool.labels));
  if (!can_be_met(joined(labels, pool.requirements))) pool.requirements.clear();
}

// Between its labels and what its name and offerings say.
void drop_contradictions(InstanceType& type) {
  Requirement zones{std::string(label::kZone), Operator::In};
  Requirement capacity_types{std::string(label::kCapacityType), Operator::In};
  for (const Offering& offering : type.offerings) {
    if (!offering.available) continue;
    zones.values.push_back(offering.zone);
    capacity_types.values.emplace_back(to_string(offering.capacity_type));
  }
  const Requirements given{zones, capacity_types, {std::string(label::kInstanceType), Operator::In, {type.name}}};
  if (zones.values.empty()) return;  // it never launches
  for (const auto& [key, value] : Labels(*type.labels)) {
    if (!can_be_met(joined(given, {{key, Operator::In, {value}}}))) type.labels.edit().erase(key);
  }
  for (const auto& [key, values] : StringMap<std::vector<std::string>>(*type.label_choices)) {
    const Requirement choice{key, values.empty() ? Operator::DoesNotExist : Operator::In, values};
    if (!can_be_met(joined(given, {choice}))) type.label_choices.edit().erase(key);
  }
}

// A node, pool or type that can have no value for a key passes for one without the key.
void avoid_contradicting_labels(Snapshot& all) {
  const auto mend = [](Catalog& types) {
    for (InstanceType& type : types) drop_contradictions(type);
  };
  mend(all.instance_types);
  for (NodePool& pool : all.pools) {
    drop_contradictions(pool);
    if (pool.catalog) pool.catalog = pool.catalog.edited(mend);
  }
  for (Node& node : all.nodes) drop_contradicting_aliases(node.labels);
  for (NodeClaim& claim : all.node_claims) drop_contradicting_aliases(claim.labels);
}

// The terms of the claim's volume or, if it has none, of its class.
std::vector<NodeSelectorTerm>* terms_of_claim(const VolumeClaim& claim, Snapshot& all) {
  for (PersistentVolume& volume : all.volumes) {
    if (volume.meta.name == claim.volume_name && volume.required_node_terms) return &*volume.required_node_terms;
  }
  for (StorageClass& each : all.storage_classes) {
    if (claim.volume_name.empty() && claim.storage_class == each.meta.name) return &each.allowed_topologies;
  }
  return nullptr;
}

// Frees each volume that no node could mount beside the pod's earlier ones.
void drop_contradicting_volumes(Snapshot& all) {
  const Problem problem = input::make_problem(all, PlanSettings{});
  for (const PodSet& pod : problem.pods) {
    std::vector<Requirements> options(1);
    for (const VolumeClaim& claim : problem.claims) {
      if (claim.meta.ns != pod.meta.ns || std::ranges::count(pod.claims, claim.meta.name) == 0) continue;
      std::vector<NodeSelectorTerm>* terms = terms_of_claim(claim, all);
      if (terms == nullptr) continue;
      std::vector<Requirements> narrower;
      for (const NodeSelectorTerm& term : *terms) {
        if (term.match_expressions.empty()) continue;
        for (const Requirements& option : options) narrower.push_back(joined(option, term.match_expressions));
      }
      if (std::ranges::any_of(narrower, can_be_met)) {
        options = std::move(narrower);
      } else if (!narrower.empty()) {
        terms->clear();
      }
    }
  }
}

// A daemon has its pod's nodeSelector and its template's required terms (P32).
void drop_contradicting_daemon_selectors(Snapshot& all) {
  for (const DaemonSet& set : all.daemon_sets) {
    if (!set.shape->spec.required_node_terms) continue;
    for (Pod& pod : all.pods) {
      if (std::ranges::count(pod.meta.owners, set.meta.name, &OwnerReference::name) == 0) continue;
      const auto suits = [&](const NodeSelectorTerm& term) {
        return can_be_met(joined(as_requirements(pod.shape->spec.node_selector), term.match_expressions));
      };
      if (!std::ranges::all_of(*set.shape->spec.required_node_terms, suits))
        edit_spec(pod.shape, [](PodSpec& spec) { spec.node_selector = {}; });
    }
  }
}

void avoid_false_absence(Snapshot& all) {
  drop_exclusions(all, keys_with(all, {Operator::Exists, Operator::Gt, Operator::Lt, Operator::Gte, Operator::Lte}));
  edit_specs(all, [](PodSpec& spec) {
    const auto is_unsupported = [](const NodeSelectorTerm& term) {
      return term.match_expressions.empty() || !term.match_fields.empty();
    };
    if (std::ranges::any_of(terms_of(spec.required_node_terms), is_unsupported)) spec.required_node_terms.reset();
    drop_contradictions(spec);
  });
  drop_contradicting_daemon_selectors(all);
  avoid_contradicting_labels(all);
  for (StorageClass& storage_class : all.storage_classes) {
    std::erase_if(storage_class.allowed_topologies,
                  [](const NodeSelectorTerm& term) { return !can_be_met(term.match_expressions); });
  }
  for (PersistentVolume& volume : all.volumes) {
    if (!std::ranges::all_of(terms_of(volume.required_node_terms), can_be_met, &NodeSelectorTerm::match_expressions))
      volume.required_node_terms.reset();
  }
  drop_contradicting_volumes(all);
}

bool new_node_may_lack(const std::string& key, const Problem& problem) {
  if (key == label::kZone || key == label::kInstanceType || key == label::kCapacityType || key == label::kNodePool)
    return false;
  return std::ranges::any_of(problem.pools, [&](const NodePool& pool) {
    const auto needs_key = [&](const Requirement& each) { return normalised(each.key) == key && !allows(each, {}); };
    const auto lacks_key = [&](const InstanceType& type) {
      return !type.labels.contains(key) && type.label_choices.get(key).empty();
    };
    return std::ranges::none_of(joined(as_requirements(pool.labels), pool.requirements), needs_key) &&
           std::ranges::any_of(*pool.catalog, lacks_key);
  });
}

// Two rules on one key may leave no domain, which Karpenter takes to suit a node without the key.
void avoid_absent_domains(Snapshot& all) {
  const Problem problem = input::make_problem(all, PlanSettings{});
  std::multiset<std::string> rules;
  edit_topology_keys(all, [&](const std::string& key) { rules.insert(key); });
  edit_specs(all, [&](const PodSpec& spec) {  // such a term also binds the pods that it selects
    for (const PodAffinityTerm& term : spec.anti_affinity.required) rules.insert(term.topology_key);
  });
  edit_topology_keys(all, [&](std::string& key) {
    if (key == label::kHostname || rules.count(key) < 2) return;
    if (new_node_may_lack(key, problem)) key = label::kZone;
    const auto fill = [&](Labels& labels) {
      if (!labels.contains(key)) labels[key] = "other";
    };
    for (Node& node : all.nodes) fill(node.labels);
    for (NodeClaim& claim : all.node_claims) fill(claim.labels);
  });
}

// An affinity may bootstrap in a domain that a new node excludes, which leaves it none either.
void avoid_excluded_domains(Snapshot& all) {
  const Problem problem = input::make_problem(all, PlanSettings{});
  Keys keys;
  edit_topology_keys(all, [&](const std::string& key) {
    if (key != label::kHostname && new_node_may_lack(key, problem)) keys.insert(key);
  });
  drop_exclusions(all, keys);
}

// A node gains a key from an exclusion, and that shows only if something else needs the key.
void avoid_gained_keys(Snapshot& all) {
  Keys needed =
      keys_with(all, {Operator::In, Operator::Exists, Operator::Gt, Operator::Lt, Operator::Gte, Operator::Lte});
  edit_topology_keys(all, [&](const std::string& key) { needed.insert(normalised(key)); });
  edit_specs(all, [&](const PodSpec& spec) {
    for (const auto& [key, value] : spec.node_selector) needed.insert(normalised(key));
  });
  for (const StorageClass& storage_class : all.storage_classes) {
    for (const NodeSelectorTerm& term : storage_class.allowed_topologies) {
      for (const Requirement& each : term.match_expressions) needed.insert(normalised(each.key));
    }
  }
  std::erase_if(needed, [&](const std::string& key) {
    const auto has_key = [&](const auto& node) { return node.labels.contains(key); };
    return std::ranges::all_of(all.nodes, has_key) && std::ranges::all_of(all.node_claims, has_key);
  });
  drop_exclusions(all, needed);
}

void avoid_empty_hostnames(Snapshot& all) {
  const auto unlabel = [](Labels& labels) {
    if (labels.get(label::kHostname).empty()) labels.erase(label::kHostname);
  };
  for (Node& node : all.nodes) unlabel(node.labels);
  for (NodeClaim& claim : all.node_claims) unlabel(claim.labels);
}

// An expression that every pod meets changes nothing for podfit, but makes Karpenter keep the counters apart.
void avoid_shared_counters(Snapshot& all) {
  int counter = 0;
  edit_specs(all, [&](PodSpec& spec) {
    std::erase_if(spec.spread, [](const SpreadConstraint& spread) { return !spread.selector; });
    for (SpreadConstraint& spread : spec.spread) {
      Requirements& expressions = spread.selector->match_expressions;
      std::erase_if(expressions, [](const Requirement& each) { return each.key == "unused"; });
      expressions.push_back({"unused", Operator::NotIn, {std::to_string(counter++)}});
    }
  });
}

// A value that no pod has changes nothing for podfit. One for each distinct list keeps Karpenter's hashes apart.
void avoid_equal_hashes(Snapshot& all) {
  std::map<Keys, std::size_t> lists;
  edit_pod_terms(all, [&](PodAffinityTerm& term) {
    if (!term.selector) return;
    for (Requirement& expression : term.selector->match_expressions) {
      std::erase_if(expression.values, [](const std::string& value) { return value.ends_with("-unused"); });
      const Keys values(expression.values.begin(), expression.values.end());
      expression.values.assign(values.begin(), values.end());
      if (values.size() > 1)
        expression.values.push_back(std::to_string(lists.emplace(values, lists.size()).first->second) + "-unused");
    }
  });
}

void avoid_blind_counters(Snapshot& all) {
  bool spreads = false;
  edit_specs(all, [&](PodSpec& spec) {
    spreads |= !spec.spread.empty();
    if (!spec.spread.empty()) keep_first_term(spec);
  });
  const auto harden = [&](auto& objects) {
    for (auto& object : objects) {
      for (Taint& taint : object.taints) {
        if (spreads && taint.effect == Effect::PreferNoSchedule) taint.effect = Effect::NoSchedule;
      }
    }
  };
  harden(all.pools);
  harden(all.nodes);
  harden(all.node_claims);
}

// Until a node is registered, its Node's labels decide whether it counts and its NodeClaim's give its domain.
void give_claims_their_nodes_domain(Snapshot& all, const std::string& key) {
  for (NodeClaim& claim : all.node_claims) {
    for (const Node& node : all.nodes) {
      if (node.provider_id != claim.provider_id || node.labels.contains(label::kRegistered)) continue;
      if (claim.labels.contains(key) && node.labels.contains(key)) {
        claim.labels[key] = node.labels.get(key);
      } else {
        claim.labels.erase(key);
      }
    }
  }
}

void avoid_narrow_floors(Snapshot& all) {
  edit_specs(all, [&](PodSpec& spec) {
    Requirements hard = as_requirements(spec.node_selector);
    for (const NodeSelectorTerm& term : terms_of(spec.required_node_terms)) hard = joined(hard, term.match_expressions);
    for (SpreadConstraint& spread : spec.spread) {
      const auto is_on_key = [&](const Requirement& on) {
        return normalised(on.key) == normalised(spread.topology_key);
      };
      if (std::ranges::none_of(hard, is_on_key)) continue;
      spread.honor_node_affinity = true;
      keep_first_term(spec);
      give_claims_their_nodes_domain(all, spread.topology_key);
    }
  });
}

void avoid_null_affinity(Snapshot& all) {
  edit_specs(all, [](PodSpec& spec) {
    std::erase_if(spec.affinity.required, [](const PodAffinityTerm& term) { return !term.selector; });
  });
}

void avoid_aliased_domains(Snapshot& all) {
  Keys keys;
  edit_topology_keys(all, [&](std::string& key) { keys.insert(key = normalised(key)); });
  const auto relabel = [&](Labels& labels) {
    for (const auto& [key, value] : Labels(labels)) {
      if (normalised(key) == key || !keys.contains(normalised(key))) continue;
      labels.erase(key);
      if (!labels.contains(normalised(key))) labels[normalised(key)] = value;
    }
  };
  for (Node& node : all.nodes) relabel(node.labels);
  for (NodeClaim& claim : all.node_claims) relabel(claim.labels);
}

void avoid_node_limits(Snapshot& all) {
  for (NodePool& pool : all.pools) pool.limits.erase(resource::kNodes);
}

void avoid_sidecar_ports(Snapshot& all) {
  edit_specs(all, [](PodSpec& spec) {
    for (Container& container : spec.init_containers) {
      if (container.sidecar) container.ports.clear();
    }
  });
}

// Whatever a bound pod's volumes lack. Of replicas that all lack a claim, only the first gets it.
void supply_volumes(Snapshot& all) {
  const Problem problem = input::make_problem(all, PlanSettings{});
  const auto lacks = [](const auto& objects, const std::string& ns, const std::string& name) {
    return std::ranges::none_of(objects,
                                [&](const auto& each) { return each.meta.ns == ns && each.meta.name == name; });
  };
  for (const PodSet& pod : problem.pods) {
    if (pod.node_name.empty()) continue;
    for (const std::string& name : pod.claims) {
      if (lacks(all.claims, pod.meta.ns, name)) all.claims.push_back({{.name = name, .ns = pod.meta.ns}, ""});
      for (const VolumeClaim& claim : problem.claims) {
        if (claim.meta.ns != pod.meta.ns || claim.meta.name != name) continue;
        const std::string storage_class = claim.storage_class.value_or("");
        if (!claim.volume_name.empty()) {
          if (lacks(all.volumes, "", claim.volume_name)) all.volumes.push_back({{.name = claim.volume_name}});
        } else if (!storage_class.empty() && lacks(all.storage_classes, "", storage_class)) {
          all.storage_classes.push_back({{.name = storage_class}, "other"});
        }
      }
    }
  }
}

void avoid_unresolved_volumes(Snapshot& all) {
  std::size_t claims = 0;
  do {
    claims = all.claims.size();
    supply_volumes(all);
  } while (all.claims.size() > claims);
}

void edit_daemon_specs(Snapshot& all, const SpecEdit& edit) {
  for (DaemonSet& set : all.daemon_sets) edit_spec(set.shape, edit);
  for (Pod& pod : all.pods) {
    if (std::ranges::count(pod.meta.owners, "DaemonSet", &OwnerReference::kind) > 0) edit_spec(pod.shape, edit);
  }
}

void avoid_daemon_terms(Snapshot& all) { edit_daemon_specs(all, keep_first_term); }

// Writes out the toleration that podfit gives every daemon.
void avoid_deterred_daemons(Snapshot& all) {
  const auto deters = [](const auto& node) {
    return std::ranges::count(node.taints, Effect::PreferNoSchedule, &Taint::effect) > 0;
  };
  if (std::ranges::none_of(all.nodes, deters) && std::ranges::none_of(all.node_claims, deters)) return;
  const Toleration soft{.op = TolerationOperator::Exists, .effect = Effect::PreferNoSchedule};
  edit_daemon_specs(all, [&](PodSpec& spec) {
    if (std::ranges::count(spec.tolerations, soft) == 0) spec.tolerations.push_back(soft);
  });
}

// The narrowest first, since the last edit before the two agree gets the credit.
constexpr auto kCorrections = std::to_array<Correction>({
    {"D6", avoid_aliased_domains},
    {"D5", avoid_null_affinity},
    {"D12", avoid_equal_hashes},
    {"D3", avoid_shared_counters},
    {"D2", avoid_empty_hostnames},
    {"D10", avoid_unresolved_volumes},
    {"D9", avoid_sidecar_ports},
    {"D7", avoid_node_limits},
    {"D11", avoid_daemon_terms},
    {"D11", avoid_deterred_daemons},
    {"D4", avoid_narrow_floors},
    {"D3", avoid_blind_counters},
    {"D2", avoid_gained_keys},
    {"D1", avoid_false_absence},
    {"D1", avoid_excluded_domains},
    {"D1", avoid_absent_domains},
});

}  // namespace

std::span<const Correction> corrections() { return kCorrections; }

}  // namespace podfit::upstream

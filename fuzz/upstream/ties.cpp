#include "fuzz/upstream/ties.hpp"

#include "fuzz/upstream/edits.hpp"

namespace podfit::upstream {
namespace {

using Values = std::set<std::string>;

void note_labels(const Labels& labels, Values& named) {
  for (const auto& [key, value] : labels) named.insert(value);
}

void note_catalog(const Catalog& catalog, Values& named) {
  for (const InstanceType& type : catalog) {
    named.insert(type.name);
    note_labels(type.labels, named);
    for (const auto& [key, values] : type.label_choices) named.insert(values.begin(), values.end());
    for (const Offering& offering : type.offerings) {
      named.insert({offering.zone, offering.reservation_id});
      note_labels(offering.labels, named);
    }
  }
}

// The label values that mean something to Karpenter itself, or to an object other than a node.
Values named_values(Snapshot& all) {
  Values named{"", "true", "on-demand", "spot", "reserved"};
  const auto note = [&](const Requirements& requirements) {
    for (const Requirement& each : requirements) named.insert(each.values.begin(), each.values.end());
  };
  edit_requirements(all, note);
  edit_specs(all, [&](const PodSpec& spec) { note_labels(spec.node_selector, named); });
  for (const StorageClass& storage_class : all.storage_classes) {
    for (const NodeSelectorTerm& term : storage_class.allowed_topologies) note(term.match_expressions);
  }
  note_catalog(all.instance_types, named);
  for (const NodePool& pool : all.pools) {
    named.insert(pool.meta.name);
    note_labels(pool.labels, named);
    if (pool.node_class) named.insert(pool.node_class->name);
    if (pool.catalog) note_catalog(*pool.catalog, named);
  }
  return named;
}

}  // namespace

void put_node_domains_last(Snapshot& all) {
  const Values named = named_values(all);
  const Keys bounded = keys_with(all, {Operator::Gt, Operator::Lt, Operator::Gte, Operator::Lte});
  const auto rename = [&](Labels& labels) {
    for (const auto& [key, value] : Labels(labels)) {
      if (key != label::kHostname && !bounded.contains(normalised(key)) && !named.contains(value))
        labels[key] = "zz-" + value;
    }
  };
  for (Node& node : all.nodes) rename(node.labels);
  for (NodeClaim& claim : all.node_claims) rename(claim.labels);
}

}  // namespace podfit::upstream

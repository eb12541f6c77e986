#include "input/clouds/aws/node_groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "input/clouds/aws/group_nodes.hpp"
#include "input/clouds/aws/instance_type.hpp"
#include "input/clouds/aws/keys.hpp"
#include "input/clouds/aws/template_tags.hpp"
#include "input/clouds/aws/zones.hpp"
#include "input/clouds/offerings.hpp"
#include "input/clouds/selection.hpp"
#include "input/manifests/notes.hpp"
#include "input/text/pattern.hpp"

namespace podfit::input::aws {
namespace {

const InstanceType* cheapest_selected(const DescribedGroup& group, const Catalog& catalog) {
  const TypeSelector& selector = *group.selector;
  const Pattern allowed(selector.allow);
  const Pattern denied(selector.deny);
  const auto is_selected = [&](const InstanceType& type) {
    const auto neurons = selector.neuron_devices;
    return std::ranges::all_of(selector.requirements, [&](const Requirement& r) { return meets(r, type.labels); }) &&
           (!neurons || type.capacity.get(kNeuron) == Quantity::from_units(*neurons)) && allowed.is_in(type.name) &&
           (selector.deny.empty() || !denied.is_in(type.name));
  };
  const InstanceType* best = nullptr;
  double least = std::numeric_limits<double>::infinity();
  for (const InstanceType& type : catalog) {
    const Offering* offering = offering_for(type, group.zones.empty() ? "" : group.zones[0], group.spot == true);
    if (offering == nullptr || offering->price >= least || !is_selected(type)) continue;
    best = &type;
    least = offering->price;
  }
  return best;
}

struct TypeChoice {
  const InstanceType* type = nullptr;
  std::string why_none;
};

TypeChoice choose_type(const DescribedGroup& group, const NodeList& members, const Catalog& catalog) {
  std::string name = group.instance_types.empty() ? "" : group.instance_types[0];
  if (name.empty() && !members.empty()) name = members[0]->labels.get(label::kInstanceType);
  if (name.empty() && group.selector)
    return {cheapest_selected(group, catalog), "its instanceSelector matches no type"};
  if (name.empty() && (group.describer != Describer::Eksctl || group.has_launch_template))
    return {nullptr, "only its launch template knows its instance type; add one of its Nodes, or write a NodeGroup"};
  if (name.empty()) name = "m5.large";
  const auto found = std::ranges::find(catalog, name, &InstanceType::name);
  if (found != catalog.end()) return {&*found};
  std::vector<std::string_view> names;
  for (const InstanceType& type : catalog) names.push_back(type.name);
  return {nullptr, fmt::format("the region offers no instance type {}{}", quote(name), spelling_hint(name, names))};
}

// A group that states no zones can be expected where its members are, or with none wherever its type is offered (S15).
std::vector<GroupZone> zones_for(const DescribedGroup& group, const NodeList& members, const InstanceType& type,
                                 const Snapshot& snapshot) {
  const std::vector<GroupZone> inhabited = zones_of(members);
  std::vector<std::string> names = group.zones;
  if (names.empty()) {
    std::set<std::string> found;
    for (const GroupZone& zone : inhabited) found.insert(zone.name);
    for (const Offering& offering : type.offerings) {
      if (inhabited.empty()) found.insert(offering.zone);
    }
    names.assign(found.begin(), found.end());
  }
  const std::vector<Zone> identified = with_ids(names, snapshot);
  std::vector<GroupZone> zones;
  for (const std::string& name : names) {
    const auto known = std::ranges::find(inhabited, name, &GroupZone::name);
    GroupZone& zone = zones.emplace_back(known != inhabited.end() ? *known : GroupZone{name});
    for (const std::string_view key : {label::kZone, label::kBetaZone, kEbsZone}) zone.labels[key] = name;
    const std::string& id = std::ranges::find(identified, name, &Zone::name)->id;
    if (!id.empty()) zone.labels[kZoneId] = id;
    // It says what is bought there. No node gains it, since a zone's labels only replace those that a node has.
    if (group.spot == true) zone.labels[label::kCapacityType] = to_string(CapacityType::Spot);
  }
  return zones;
}

// eksctl makes a group of two nodes unless told otherwise, and leaves it no room either way. EKS wants room for one.
GroupStatus as_eksctl_creates(const DescribedGroup& group) {
  const std::int32_t size =
      group.initial_size.value_or(group.min_size.value_or(std::min(2, group.max_size.value_or(2))));
  return {group.managed ? fmt::format("eks-{}-0", group.name)
                        : fmt::format("eksctl-{}-nodegroup-{}-NodeGroup-0", group.cluster, group.name),
          size, size, group.managed ? std::max(size, 1) : size};
}

class GroupDrafter {
 public:
  GroupDrafter(Snapshot& snapshot, const NodeList& nodes) : snapshot_(snapshot), nodes_(nodes) {
    labels_.reserve(nodes.size());
    for (const Node* node : nodes) labels_.push_back(group_label(node->labels));
  }

  std::optional<NodeGroupDraft> draft(const DescribedGroup& described) {
    NodeGroupDraft made{.group = {.meta = {.name = described.name, .source = described.source}},
                        .members = members_of(described),
                        .stated = {described.id, described.size, described.min_size, described.max_size},
                        .spot = described.spot == true};
    if (described.describer == Describer::Eksctl) made.as_created = as_eksctl_creates(described);
    NodeGroup& group = made.group;
    if (!described.discovered) group.why_fixed = fmt::format("its Auto Scaling group lacks the tag {}", kDiscoveryTag);
    for (const std::string& fault : parse_template_tags(described.tags).skipped) warn_of(group, fault);
    if (!nodes_.empty() && made.members.empty() && !described.instance_ids.empty())
      warn_of(group, "none of its instances is a Node of the input; if it is not this cluster's, leave it out");

    const TypeChoice choice = choose_type(described, made.members, snapshot_.instance_types);
    if (choice.type == nullptr && made.members.empty()) {
      warn_of(group, "it is left out, since " + choice.why_none);
      return std::nullopt;
    }
    group.is_inferred = choice.type == nullptr;
    group.zones = zones_for(described, made.members, group.is_inferred ? InstanceType() : *choice.type, snapshot_);
    if (group.is_inferred) return made;
    const GroupZone first = group.zones.empty() ? GroupZone() : group.zones.front();
    const Ec2Type* hardware = find_description(facts_, choice.type->name);
    group.model = running_node(described, *choice.type, hardware, first);
    group.nominal = nominal_node(described, *choice.type, hardware, first);
    return made;
  }

 private:
  NodeList members_of(const DescribedGroup& group) const {
    const std::set<std::string_view> instances(group.instance_ids.begin(), group.instance_ids.end());
    NodeList members;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      const std::string_view id = nodes_[i]->provider_id;
      if (labels_[i] == group.name || instances.contains(id.substr(id.rfind('/') + 1))) members.push_back(nodes_[i]);
    }
    return members;
  }

  void warn_of(const NodeGroup& group, std::string_view text) {
    snapshot_.warnings.push_back(fmt::format("{}: {}", placed("node group", group.meta), text));
  }

  Snapshot& snapshot_;
  const NodeList& nodes_;
  std::vector<std::string> labels_;  // by node
  Ec2Facts facts_ = facts_in(snapshot_);
};

}  // namespace

std::vector<NodeGroupDraft> draft_groups(Snapshot& snapshot, const NodeList& nodes) {
  GroupDrafter drafter(snapshot, nodes);
  std::vector<NodeGroupDraft> drafts;
  std::vector<std::string> mixed;
  for (const DescribedGroup& described : merged_descriptions(snapshot)) {
    const auto is_namesake = [&](const NodeGroup& written) { return written.meta.name == described.name; };
    if (std::ranges::any_of(snapshot.node_groups, is_namesake)) continue;
    std::optional<NodeGroupDraft> draft = drafter.draft(described);
    if (!draft) continue;
    if (draft->members.empty() && (described.instance_types.size() > 1 || described.selector))
      mixed.push_back(described.name);
    drafts.push_back(std::move(*draft));
  }
  assume(snapshot, mixed,
         "one instance type stands for all of node group[|s] {}, as in Cluster Autoscaler; name only one");
  return drafts;
}

}  // namespace podfit::input::aws

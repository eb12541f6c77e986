#include <algorithm>
#include <set>

#include "input/clouds/aws/described_groups.hpp"
#include "input/clouds/aws/keys.hpp"
#include "input/clouds/aws/read.hpp"
#include "input/clouds/aws/template_tags.hpp"
#include "input/clouds/aws/zones.hpp"
#include "input/manifests/fields.hpp"
#include "input/manifests/kubelet.hpp"
#include "input/text/pattern.hpp"
#include "input/text/quantity.hpp"

namespace podfit::input::aws {
namespace {

// A list, or in an unmanaged group a map of each key to `<value>:<effect>` or to the effect alone.
std::vector<Taint> read_group_taints(Value written) {
  if (!written.is_map()) return read_taints(written);
  std::vector<Taint> taints;
  for (const Value entry : written.members()) {
    const std::string text = entry.string();
    const auto taint = parse_short_taint(entry.key(), text.find(':') == std::string::npos ? ':' + text : text);
    if (!taint) entry.fail("expected VALUE:EFFECT, such as true:NoSchedule, not " + quote(text));
    taints.push_back(*taint);
  }
  return taints;
}

std::string read_pattern(Value pattern) {
  std::string text = pattern.string();
  try {
    const Pattern valid(text);
  } catch (const InputError& error) {
    pattern.fail(error.what());
  }
  return text;
}

TypeSelector read_instance_selector(Value selector) {
  selector.expect_keys({"vCPUs", "memory", "gpus", "neuron_devices", "cpuArchitecture", "allow", "deny"});
  std::vector<Requirement> wanted;
  const auto want = [&](std::string_view name, std::int64_t figure) {
    wanted.push_back({std::string(kPrefix).append(name), Operator::In, {std::to_string(figure)}});
  };
  if (const auto vcpus = read_count(selector["vCPUs"])) want("instance-cpu", *vcpus);
  if (const Value memory = selector["memory"]) {
    std::string text = memory.string();
    std::erase(text, ' ');
    if (text.ends_with('B')) text.pop_back();
    const auto amount = parse_quantity(text.ends_with('i') ? text : text + (text.ends_with('G') ? "i" : "Gi"));
    if (!amount || *amount > kMaxAmount || *amount < Quantity())
      memory.fail("expected gibibytes, such as 4 or 4GiB, not " + quote(memory.text()));
    want("instance-memory", static_cast<std::int64_t>(amount->ceil_units() >> 20));
  }
  if (const auto gpus = read_count(selector["gpus"])) {
    want("instance-gpu-count", *gpus);
    if (*gpus == 0) wanted.back() = {wanted.back().key, Operator::DoesNotExist};
  }
  wanted.push_back(
      {std::string(label::kArch), Operator::In, {selector["cpuArchitecture"].text() == "arm64" ? "arm64" : "amd64"}});
  return {std::move(wanted), read_count(selector["neuron_devices"]), read_pattern(selector["allow"]),
          read_pattern(selector["deny"])};
}

void read_types(Value entry, DescribedGroup& group) {
  const Value mix = entry["instancesDistribution"];
  std::vector<std::string>& types = group.instance_types;
  types = entry["instanceTypes"].strings();
  if (types.empty()) types = mix["instanceTypes"].strings();
  if (types.empty() && entry["instanceType"] && entry["instanceType"].text() != "mixed")
    types = {entry["instanceType"].string()};
  // A dry run writes an empty selector into every group.
  if (types.empty() && !entry["instanceSelector"].members().empty())
    group.selector = read_instance_selector(entry["instanceSelector"]);
  group.has_launch_template = static_cast<bool>(entry["launchTemplate"]);
  if (entry["spot"]) group.spot = entry["spot"].boolean();
  if (!group.spot) group.spot = read_is_spot(mix["onDemandBaseCapacity"], mix["onDemandPercentageAboveBaseCapacity"]);
}

// Empty for a subnet that has a name of its own and only an id or a range, which eksctl looks up.
std::string zone_of_subnet(Value subnet) {
  if (subnet["az"]) return subnet["az"].string();
  return region_of(subnet.key()).empty() ? std::string() : std::string(subnet.key());
}

// A group with no zones or subnets of its own launches in the cluster's subnets, or else in the cluster's zones (S15).
std::vector<std::string> read_zones(Value entry, Value config) {
  const Value subnets = config["vpc"]["subnets"];
  std::vector<std::string> zones = entry["availabilityZones"].strings();
  const auto add = [&](const std::string& zone) {
    if (!zone.empty() && std::ranges::count(zones, zone) == 0) zones.push_back(zone);
  };
  for (const Value name : entry["subnets"].items()) {
    std::string zone;
    for (const std::string_view side : {"private", "public"}) {
      for (const Value subnet : subnets[side].members()) {
        if (subnet.key() == name.text() || subnet["id"].text() == name.text()) zone = zone_of_subnet(subnet);
      }
    }
    if (zone.empty()) name.warn("the zone of this subnet is not known; give it an az in vpc.subnets");
    add(zone);
  }
  if (!zones.empty() || !entry["subnets"].items().empty()) return zones;
  for (const Value subnet : subnets[entry["privateNetworking"].boolean() ? "private" : "public"].members())
    add(zone_of_subnet(subnet));
  std::ranges::sort(zones);
  return zones.empty() ? config["availabilityZones"].strings() : zones;
}

// eksctl also copies taints, but without their effects, which makes them of no use to Cluster Autoscaler.
void read_group_tags(Value entry, Value config, DescribedGroup& group) {
  Labels tags = read_tags(config["metadata"]["tags"]);
  for (const auto& [key, value] : read_tags(entry["tags"])) tags[key] = value;
  const bool propagates = entry["propagateASGTags"].boolean();
  if (group.managed) group.own_tags = tags;
  if (propagates || !group.managed) group.tags = tags;
  if (!propagates) return;
  for (const auto& [key, value] : group.labels) group.tags[std::string(kTemplateTags) + "label/" + key] = value;
}

DescribedGroup read_group(Value entry, Value config, bool managed) {
  DescribedGroup group{.name = entry.required("name").string(),
                       .source = entry.source(),
                       .cluster = config["metadata"]["name"].string(),
                       .region = config["metadata"]["region"].string(),
                       .zones = read_zones(entry, config),
                       .managed = managed,
                       .by_eksctl = true,
                       .initial_size = read_count(entry["desiredCapacity"]),
                       .min_size = read_count(entry["minSize"]),
                       .max_size = read_count(entry["maxSize"]),
                       .ami_family = entry["amiFamily"].string(),
                       .custom_ami = entry["ami"].text().starts_with("ami-"),
                       .kubelet = read_kubelet(entry["kubeletExtraConfig"]),
                       .disk = read_disk_size(entry["volumeSize"]),
                       .labels = read_labels(entry["labels"]),
                       .taints = read_group_taints(entry["taints"])};
  group.labels[kEksctlNodeGroup] = group.name;
  group.labels[kEksctlCluster] = group.cluster;
  if (const auto pods = read_count(entry["maxPodsPerNode"]); pods > 0) group.kubelet.max_pods = pods;
  read_types(entry, group);
  read_group_tags(entry, config, group);
  return group;
}

}  // namespace

std::optional<std::int32_t> read_count(Value value) { return value.optional_integer<std::int32_t>(0); }

std::optional<Quantity> read_disk_size(Value gibibytes) {
  if (!gibibytes) return std::nullopt;
  return Quantity::from_units(Int128{gibibytes.integer_within(0, 1 << 20)} << 30);
}

Labels read_tags(Value map) {
  Labels tags;
  tags.reserve(map.entry_count());
  for (const Value tag : map.members()) tags[tag.key()] = tag.text();
  return tags;
}

std::optional<bool> read_is_spot(Value on_demand_base, Value on_demand_percentage) {
  const std::optional<std::int32_t> share = read_count(on_demand_percentage);
  if (!share) return std::nullopt;
  if (*share == 0 && read_count(on_demand_base) > 0)
    on_demand_base.warn("a mix of on-demand and spot is not modelled, so these nodes are billed as spot, too low");
  if (*share > 0 && *share < 100)
    on_demand_percentage.warn("a mix of on-demand and spot is not modelled, so all are billed on demand, too high");
  return *share == 0;
}

void read_cluster_config(Value object, Reading& reading) {
  for (const Value entry : object["nodeGroups"].items()) add_description(reading, read_group(entry, object, false));
  for (const Value entry : object["managedNodeGroups"].items())
    add_description(reading, read_group(entry, object, true));
}

}  // namespace podfit::input::aws

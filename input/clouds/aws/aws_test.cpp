#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "input/clouds/aws/builtin.hpp"
#include "input/clouds/aws/zones.hpp"
#include "input/outside_data_test.hpp"
#include "input/prepare.hpp"
#include "input/read.hpp"

namespace podfit::input::aws {
namespace {

const InstanceType* find_type(const Catalog& catalog, std::string_view name) {
  const auto found = std::ranges::find(catalog, name, &InstanceType::name);
  return found != catalog.end() ? &*found : nullptr;
}

std::string allocatable(const InstanceType& type, std::initializer_list<std::string_view> names) {
  std::string text;
  for (const std::string_view name : names) {
    text += (text.empty() ? "" : " ") + format_quantity(name, type.capacity.get(name) - type.overhead.get(name));
  }
  return text;
}

std::string sizes(const Catalog& catalog, std::string_view name) {
  const InstanceType* type = find_type(catalog, name);
  return type != nullptr ? allocatable(*type, {"pods", "cpu", "memory", "ephemeral-storage"}) : "missing";
}

const Catalog& built_in() {
  static const Catalog kCatalog = prepare({}, {.purpose = Purpose::Catalog}).instance_types;
  return kCatalog;
}

std::string pool(const std::string& name, const std::string& class_name) {
  return "\n---\n{apiVersion: karpenter.sh/v1, kind: NodePool, metadata: {name: " + name +
         "}, spec: {template: {spec: {nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: " +
         class_name + "}}}}}";
}

std::string node_class(const std::string& name, const std::string& spec) {
  return "\n---\n{apiVersion: karpenter.k8s.aws/v1, kind: EC2NodeClass, metadata: {name: " + name + "}, spec: {" +
         spec + "}}";
}

TEST(BuiltinCatalog, HasTheProvidersPublishedSizes) {
  EXPECT_GE(built_in().size(), 1300U);
  EXPECT_EQ(sizes(built_in(), "t3.medium"), "17 1930m 3246Mi 17Gi");
  EXPECT_EQ(sizes(built_in(), "m5.large"), "29 1930m 6903Mi 17Gi");
  EXPECT_EQ(sizes(built_in(), "m6g.large"), "29 1930m 6844Mi 17Gi");
  EXPECT_EQ(sizes(built_in(), "m5.24xlarge"), "737 95690m 355262Mi 17Gi");
}

TEST(BuiltinCatalog, HasTheProvidersLabels) {
  const struct {
    const char* type;
    const char* key;
    const char* value;
  } rows[] = {
      {"inf2.xlarge", "category", "inf"},
      {"inf2.xlarge", "generation", "2"},
      {"inf2.xlarge", "accelerator-manufacturer", "aws"},
      {"u-6tb1.56xlarge", "category", "u"},
      {"u-6tb1.56xlarge", "generation", "1"},
      {"u7i-12tb.224xlarge", "generation", "7"},
      {"m7i-flex.large", "capability-flex", "true"},
      {"m5.metal", "hypervisor", ""},
      {"m5d.large", "local-nvme", "75"},
      {"m5.large", "local-nvme", "none"},
      {"g6f.large", "gpu-count", "0"},
      {"g4ad.xlarge", "gpu-name", "radeon-pro-v520"},
  };
  for (const auto& row : rows) {
    const InstanceType* type = find_type(built_in(), row.type);
    ASSERT_NE(type, nullptr) << row.type;
    const std::string* value = type->labels.find(std::string("karpenter.k8s.aws/instance-") + row.key);
    EXPECT_EQ(value != nullptr ? *value : "none", row.value) << row.type << ' ' << row.key;
  }
}

TEST(BuiltinCatalog, AgreesWithTheProvidersReferencePage) {
  const std::string path = outside_data("data/aws-us-east-1.json");
  if (!std::filesystem::exists(path)) GTEST_SKIP() << path << " is not there";
  int common = 0;
  int equal = 0;
  for (const InstanceType& reference : read_files({path}).instance_types) {
    const InstanceType* own = find_type(built_in(), reference.name);
    if (own == nullptr) continue;
    ++common;
    equal += allocatable(*own, {"cpu", "memory", "pods"}) == allocatable(reference, {"cpu", "memory", "pods"}) ? 1 : 0;
  }
  EXPECT_GE(common, 1300);
  EXPECT_GE(equal * 100, common * 99) << equal << " of " << common;
}

// The table's script and the reader each turn a description into an Ec2Type.
TEST(BuiltinCatalog, AgreesWithTheReaderOfDescriptions) {
  const Ec2Facts described = facts_in(read_files({"corpus/aws/_types.json"}));
  ASSERT_EQ(described.types.size(), 3U);
  for (Ec2Type type : described.types) {
    const Ec2Type& known = *builtin().find(type.name);
    type.card_interfaces = known.card_interfaces;  // the file has other cards, or none, to test the choice of one
    EXPECT_TRUE(type == known) << type.name;
  }
}

TEST(NodeClasses, SetPodLimitReservationsAndDisk) {
  const std::string al2023 = "amiSelectorTerms: [{alias: al2023@latest}], ";
  const std::string disks =
      "blockDeviceMappings: [{deviceName: /dev/xvda, ebs: {volumeSize: 100Gi}}, {deviceName: /dev/xvdb, ebs: "
      "{volumeSize: 50Gi}}]";
  const std::pair<std::string, const char*> rows[] = {
      {al2023 + "kubelet: {maxPods: 110}", "110 1930m 6903Mi 17Gi"},
      {al2023 + "kubelet: {podsPerCore: 4}", "8 1930m 6903Mi 17Gi"},
      {"amiFamily: Bottlerocket, kubelet: {maxPods: 110, podsPerCore: 4}", "110 1930m 6012Mi 17Gi"},
      {"amiSelectorTerms: [{alias: windows2022@latest}]", "110 1930m 6012Mi 44Gi"},
      {al2023 + "kubelet: {kubeReserved: {cpu: 200m}, systemReserved: {cpu: 100m, memory: 3Mi}}",
       "29 1700m 6900Mi 17Gi"},
      {al2023 + "kubelet: {evictionHard: {memory.available: 500Mi, nodefs.available: 100%}}", "29 1930m 6503Mi 19Gi"},
      {al2023 + "kubelet: {evictionHard: {nodefs.available: 25%}, evictionSoft: {memory.available: 1Gi}}",
       "29 1930m 6903Mi 14Gi"},
      {al2023 + disks, "29 1930m 6903Mi 89Gi"},
      {"amiFamily: Bottlerocket, " + disks, "29 1930m 6903Mi 44Gi"},
      {"amiSelectorTerms: [{id: ami-1}], " + disks, "29 1930m 6903Mi 44Gi"},
      {al2023 + "blockDeviceMappings: [{deviceName: /dev/sdz, rootVolume: true, ebs: {volumeSize: 30Gi}}]",
       "29 1930m 6903Mi 26Gi"},
      {al2023 + "instanceStorePolicy: RAID0", "29 1930m 6903Mi 66426258176"},
      {al2023 + "networkInterfaces: [{networkCardIndex: 0, deviceIndex: 1, interfaceType: efa-only}]",
       "20 1930m 6903Mi 17Gi"},
  };
  for (const auto& [spec, expected] : rows) {
    Snapshot snapshot = read_text(pool("a", "a") + node_class("a", spec), "pool.yaml");
    snapshot.instance_types = {*find_type(built_in(), "m5d.large")};
    EXPECT_EQ(sizes(*prepare(std::move(snapshot), {}).pools[0].catalog, "m5d.large"), expected) << spec;
  }
}

TEST(NodeClasses, ShareEqualCatalogues) {
  const std::string text =
      pool("a", "a") + pool("b", "b") + pool("c", "plain") + node_class("a", "kubelet: {maxPods: 9}") +
      node_class("b", "role: other, kubelet: {maxPods: 9}") + node_class("plain", "amiFamily: AL2023");
  const Snapshot snapshot = prepare(read_text(text, "pools.yaml"), {});
  EXPECT_TRUE(snapshot.pools[0].catalog);
  EXPECT_EQ(snapshot.pools[0].catalog.get(), snapshot.pools[1].catalog.get());
  EXPECT_FALSE(snapshot.pools[2].catalog);
}

TEST(ProviderFlags, ChangeMemoryAndPodsButNotWhatIsReserved) {
  const Snapshot snapshot = prepare({}, {.cloud = {.vm_memory_overhead = 0.0, .reserved_enis = 1}});
  EXPECT_EQ(sizes(snapshot.instance_types, "m5.large"), "20 1930m 7518Mi 17Gi");
}

TEST(Zones, NameTheirRegion) {
  EXPECT_EQ(region_of("us-east-1a"), "us-east-1");
  EXPECT_EQ(region_of("us-gov-west-1b"), "us-gov-west-1");
  EXPECT_EQ(region_of("us-east-1-bos-1a"), "us-east-1");
  for (const char* other : {"", "<<AZ>>", "zone-1", "test-zone-1", "us-central1-a", "use1-az1"})
    EXPECT_EQ(region_of(other), "") << other;
}

}  // namespace
}  // namespace podfit::input::aws

#include "fast/ports.hpp"

#include <gtest/gtest.h>

namespace podfit::fast {
namespace {

PodSpec with_host_ports(const std::vector<std::int32_t>& numbers) {
  PodSpec spec;
  Container& container = spec.containers.emplace_back();
  for (const std::int32_t number : numbers) container.ports.push_back({.host_port = number});
  return spec;
}

TEST(Ports, EqualSetsHaveOneIdAndTheEmptyOneClashesWithNone) {
  Ports ports(Ports::Addresses::Parsed);
  const PortSet web = ports.add(with_host_ports({80, 443}));
  EXPECT_EQ(ports.add(with_host_ports({443, 80, 443})), web);
  EXPECT_EQ(ports.add(with_host_ports({0})), kNoPorts);
  EXPECT_TRUE(ports.clash(web, web));
  EXPECT_FALSE(ports.clash(web, kNoPorts));
}

}  // namespace
}  // namespace podfit::fast

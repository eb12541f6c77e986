#include "fast/requests.hpp"

#include <gtest/gtest.h>

#include <array>
#include <limits>

namespace podfit::fast {
namespace {

TEST(Requests, HoldsEachAmountInThousandthsUnderItsResource) {
  PodSpec spec;
  spec.containers.emplace_back().requests = {
      {"cpu", Quantity::from_millis(250)}, {"memory", Quantity::from_units(64)}, {"gpu", Quantity::from_units(2)}};
  Requests requests;
  const Request request = requests.add(spec);
  requests.seal();
  const Amounts row = requests[request];
  EXPECT_EQ(std::vector(row.begin(), row.end()), (std::vector<Millis>{250, 64'000, 1000, 2000}));
  for (Resource r{}; r < requests.width(); ++r) EXPECT_EQ(requests.find(requests.name(r)), r);
}

// A node's room is what it has, less two such sums.
TEST(Requests, SumsStopAboveAnyAmountAndFarFromOverflow) {
  const std::array most{millis(kMaxAmount)};
  std::array<Millis, 1> sum{};
  fast::accumulate(sum, most, 1000);
  EXPECT_GT(sum[0], most[0]);
  EXPECT_LE(sum[0], (std::numeric_limits<Millis>::max() - most[0]) / 2);
}

}  // namespace
}  // namespace podfit::fast

#include "fast/plan/bound_pod.hpp"

#include <gtest/gtest.h>

namespace podfit::fast {
namespace {

TEST(TheSmallestName, IsTheLeastOfAllThatTheReplicasHave) {
  for (const std::uint32_t first_ordinal : {0U, 7U, 10U, 95U}) {
    const PodSet pods{{}, 3, 120, first_ordinal, "web-"};
    for (PodId first = pods.first; first < pods.first + 15; ++first) {
      std::string least = pod_name(pods, first);
      for (PodId last = first; last < pods.first + pods.count; ++last) {
        least = std::min(least, pod_name(pods, last));
        ASSERT_EQ(smallest_name(pods, first, last + 1), least);
      }
    }
  }
}

}  // namespace
}  // namespace podfit::fast

#include "fast/sorted.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace podfit::fast {
namespace {

TEST(Sorted, TakesEachValueOnceAndInItsPlace) {
  std::vector<int> values;
  for (const int value : {5, 5, 9, 1, 9, 7, 5, 1, 7}) insert_sorted(values, value);
  EXPECT_EQ(values, (std::vector{1, 5, 7, 9}));
}

}  // namespace
}  // namespace podfit::fast

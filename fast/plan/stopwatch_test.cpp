#include "fast/plan/stopwatch.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace podfit::fast {
namespace {

TEST(Stopwatch, AddsItsLifetime) {
  double seconds = 1;
  const auto start = std::chrono::steady_clock::now();
  {
    const Stopwatch stopwatch(&seconds);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  const std::chrono::duration<double> passed = std::chrono::steady_clock::now() - start;
  EXPECT_GT(seconds, 1.001);
  EXPECT_LT(seconds, 1.001 + passed.count());
}

}  // namespace
}  // namespace podfit::fast

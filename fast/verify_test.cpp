#include "fast/verify.hpp"

#include <gtest/gtest.h>

namespace podfit::fast {
namespace {

TEST(Verify, ThrowsOnlyForABrokenInvariant) {
  EXPECT_NO_THROW(expect(true, "it holds"));
  EXPECT_THROW(expect(false, "it holds"), std::logic_error);
}

}  // namespace
}  // namespace podfit::fast

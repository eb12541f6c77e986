#include "fast/taints.hpp"

#include <gtest/gtest.h>

namespace podfit::fast {
namespace {

// A tolerance knows only the lists that came before it, so a list that comes again must be recognised.
TEST(Taints, AListIsTheSameInAnyOrderAndWithRepeats) {
  const Taint a{"a", "", Effect::NoSchedule};
  const Taint b{"b", "", Effect::NoExecute};
  Taints taints(Taints::Comparisons::On);
  const TaintList list = taints.add({a, b});
  const Tolerance none = taints.tolerance({});
  EXPECT_EQ(taints.add({b, a, b}), list);
  EXPECT_FALSE(taints.tolerates(none, list));
}

}  // namespace
}  // namespace podfit::fast

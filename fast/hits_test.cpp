#include "fast/hits.hpp"

#include <gtest/gtest.h>

namespace podfit::fast {
namespace {

TEST(Hits, AddsToTheStatsAndListsUnusedShortcutsToo) {
  enum class Shortcut { Used, Unused, Count };
  Hits<Shortcut> hit;
  for (int i = 0; i < 3; ++i) hit(Shortcut::Used);
  Stats stats;
  for (int solve = 0; solve < 2; ++solve) hit.report({"used", "unused"}, stats);
  EXPECT_EQ(stats.hits, (StringMap<std::uint64_t>{{"used", 6}, {"unused", 0}}));
}

}  // namespace
}  // namespace podfit::fast

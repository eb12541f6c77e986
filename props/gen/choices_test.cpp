#include "props/gen/choices.hpp"

#include <gtest/gtest.h>

#include <set>

#include "props/gen/scenario.hpp"

namespace podfit::gen {
namespace {

TEST(Choices, RecordedBytesRepeatAScenario) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    SeededChoices seeded(seed);
    RecordedChoices recorded(seeded);
    const Scenario scenario = draw_scenario(recorded, Command::Plan, Size::Large);
    ByteChoices bytes(recorded.bytes());
    EXPECT_TRUE(draw_scenario(bytes, Command::Plan, Size::Large) == scenario) << seed;
  }
}

TEST(Choices, EnumerationGivesEachSequenceOnce) {
  std::multiset<std::vector<std::uint32_t>> seen;
  ExhaustiveChoices choices;
  do {
    std::vector<std::uint32_t> bits(choices.below(3));
    for (std::uint32_t& bit : bits) bit = choices.below(2);
    seen.insert(bits);
  } while (choices.advance());
  EXPECT_EQ(seen, (decltype(seen){{}, {0}, {1}, {0, 0}, {0, 1}, {1, 0}, {1, 1}}));
}

}  // namespace
}  // namespace podfit::gen

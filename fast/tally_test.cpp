#include "fast/tally.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace podfit::fast {
namespace {

template <class Place>
void expect_counts(const Tally& tally, const std::vector<Index>& plain, Index depth) {
  constexpr bool kByNode = std::is_same_v<Place, Slot>;
  const auto kept = [&](Index count) { return kByNode ? std::min(count, depth) : count; };
  for (Index place = 0; place < plain.size(); ++place) {
    ASSERT_EQ(tally.count(Place{place}), kept(plain[place])) << "place " << place;
    ASSERT_EQ(tally.nodes_above(0).test(Slot{place}), kByNode && plain[place] > 0) << "place " << place;
    ASSERT_EQ(tally.positive_domains().test(Value{place}), !kByNode && plain[place] > 0) << "place " << place;
  }
  ASSERT_EQ(tally.lowest(size_of(plain)), kept(std::ranges::min(plain)));
  std::vector<Index> positive = plain;
  std::erase(positive, 0);
  ASSERT_EQ(tally.occupied(), positive.size());
  ASSERT_EQ(tally.lowest(size_of(positive)), positive.empty() ? 0 : kept(std::ranges::min(positive)));
}

// Reads come after few additions and after many, so that it both catches up and starts afresh.
template <class Place>
void expect_differences(Index depth, std::mt19937& random) {
  const auto below = [&](Index bound) { return static_cast<Index>(random() % bound); };
  Tally whole(Tally::kOperand);
  std::array parts{whole, whole};
  const std::array<const Tally*, 2> operands{&parts.front(), &parts.back()};
  Tally rest(depth);
  std::vector<Index> plain(1 + below(below(2) == 0 ? 4 : 100));
  for (Index read = 0; read < 8; ++read) {
    for (Index additions = below(below(2) == 0 ? 3 : 60); additions > 0; --additions) {
      const Place place{below(size_of(plain))};
      const Index pods = 1 + below(3);
      whole.add(place, pods);
      if (const Index part = below(5); part < parts.size()) {
        parts.at(part).add(place, pods);
      } else {
        plain[place] += pods;
      }
    }
    rest.subtract(whole, operands);
    expect_counts<Place>(rest, plain, depth);
    // Two rules of a pod may read one counter, and the first keeps its view while the second does.
    const Word* const viewed = rest.nodes_above(0).words.data();
    rest.subtract(whole, operands);
    ASSERT_EQ(rest.nodes_above(0).words.data(), viewed);
  }
}

TEST(Tally, ADifferenceCountsThePodsThatAreInNoPart) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 500 && !HasFailure(); ++trial) {
    const Index depth = trial % 2 == 0 ? 1 : Tally::kExact;
    expect_differences<Slot>(depth, random);
    expect_differences<Value>(depth, random);
  }
}

template <class Place>
void expect_rising_and_falling_counts() {
  std::mt19937 random(1);
  Tally tally;
  std::vector<Index> plain(5);
  for (int change = 0; change < 2000 && !testing::Test::HasFailure(); ++change) {
    const Place place{static_cast<Index>(random() % plain.size())};
    const auto after = static_cast<Index>(random() % 4);
    const Tally before = tally;
    after < plain[place] ? tally.remove(place, plain[place] - after) : tally.add(place, after - plain[place]);
    EXPECT_EQ(tally.same_counts(before), after == std::exchange(plain[place], after));
    expect_counts<Place>(tally, plain, Tally::kExact);
  }
}

TEST(Tally, CountsRiseAndFall) {
  expect_rising_and_falling_counts<Slot>();
  expect_rising_and_falling_counts<Value>();
}

TEST(Tally, ANodesCountStopsAtTheDepth) {
  Tally tally(2);
  tally.add(Slot{0}, 5);
  EXPECT_EQ(tally.count(Slot{0}), 2U);
}

TEST(Tally, TheSameCountsAreOnTheSameNodes) {
  const auto with = [](std::initializer_list<Index> nodes) {
    Tally tally;
    for (const Index node : nodes) tally.add(Slot{node});
    return tally;
  };
  EXPECT_FALSE(with({0}).same_counts(with({1})));
  Tally tally = with({0, 1, 1});
  EXPECT_FALSE(tally.same_counts(with({0, 1})));
  tally.remove(Slot{1});
  EXPECT_TRUE(tally.same_counts(with({0, 1})));
}

}  // namespace
}  // namespace podfit::fast

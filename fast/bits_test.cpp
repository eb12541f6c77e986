#include "fast/bits.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace podfit::fast {
namespace {

using Members = std::set<Index>;

Members members_of(const Bits<Index>& bits) {
  Members members;
  bits.for_each([&](Index id) { members.insert(id); });
  return members;
}

Bits<Index> bits_of(const Members& members) {
  Bits<Index> bits;
  for (const Index id : members) bits.set(id);
  return bits;
}

// A few ids near one another, so that the stored words of two sets overlap in every way.
Members cluster(std::mt19937& random) {
  Members members;
  const auto low = static_cast<Index>(random() % 256);
  for (auto count = random() % 12; count > 0; --count) members.insert(low + static_cast<Index>(random() % 140));
  return members;
}

TEST(Bits, BehavesAsASetOfIds) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 3000; ++trial) {
    Members expected = cluster(random);
    const Members other = cluster(random);
    Bits<Index> bits = bits_of(expected);
    const auto id = static_cast<Index>(random() % 7 * 64 + random() % 3 * 31);
    const auto in_other = [&](Index each) { return other.contains(each); };
    ASSERT_EQ(bits.intersects(bits_of(other)), std::ranges::any_of(expected, in_other));

    if (trial % 5 == 0) {
      bits |= bits_of(other);
      expected.insert(other.begin(), other.end());
    } else if (trial % 5 == 1) {
      bits &= bits_of(other);
      std::erase_if(expected, [&](Index each) { return !in_other(each); });
    } else if (trial % 5 == 2) {
      bits -= bits_of(other);
      std::erase_if(expected, in_other);
    } else if (trial % 5 == 3) {
      bits.erase_from(id);
      expected.erase(expected.lower_bound(id), expected.end());
    } else if (!expected.empty()) {
      bits.reset(*expected.begin());
      expected.erase(expected.begin());
    }

    ASSERT_EQ(members_of(bits), expected);
    ASSERT_EQ(bits, bits_of(expected));  // equal sets are stored alike, which interning relies on
    const auto from = expected.lower_bound(id);
    ASSERT_EQ(bits.next(id), from == expected.end() ? kNone : *from);
    ASSERT_EQ(bits.find_last(id, [id](Index each) { return each != id; }),
              from == expected.begin() ? kNone : *std::prev(from));
    ASSERT_FALSE(bits.more_than(size_of(expected)));
    if (expected.empty()) continue;
    ASSERT_TRUE(bits.more_than(size_of(expected) - 1));
    ASSERT_EQ(bits.front(), *expected.begin());
  }
}

TEST(Bits, FillsUpToAnyCount) {
  for (const Index count : {0U, 1U, 63U, 64U, 65U, 128U}) {
    Bits<Index> bits = bits_of({500});
    bits.fill(count);
    EXPECT_EQ(members_of(bits).size(), count);
    EXPECT_EQ(bits.next(count), kNone);
  }
}

}  // namespace
}  // namespace podfit::fast

#include "fast/bits.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <random>
#include <set>

#include "fast/signature.hpp"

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
  const auto low = static_cast<Index>(random() % 900);
  const auto width = 140 + random() % 3 * 300;
  for (auto count = random() % 12; count > 0; --count) members.insert(low + static_cast<Index>(random() % width));
  return members;
}

void change_both(Bits<Index>& bits, Members& expected, Index id, std::mt19937& random) {
  const Members other = cluster(random);
  const auto in_other = [&](Index each) { return other.contains(each); };
  ASSERT_EQ(bits.intersects(bits_of(other)), std::ranges::any_of(expected, in_other));
  switch (random() % 13) {
    case 0:
      bits &= bits_of(other);
      std::erase_if(expected, std::not_fn(in_other));
      break;
    case 1:
      bits -= bits_of(other);
      std::erase_if(expected, in_other);
      break;
    case 2:
      bits.erase_from(id);
      expected.erase(expected.lower_bound(id), expected.end());
      break;
    case 3:
      bits.reset(id);
      expected.erase(id);
      break;
    case 4:
      bits = static_cast<const Bits<Index>&>(bits_of(other));
      expected = other;
      break;
    case 5:
      bits = Bits<Index>(Bits<Index>(bits) |= bits_of(other));
      expected.insert(other.begin(), other.end());
      break;
    case 6:
      bits.reset_words(0, id / kWordBits);
      expected.erase(expected.begin(), expected.lower_bound(id / kWordBits * kWordBits));
      break;
    case 7: {
      const auto end = static_cast<Index>(id + random() % 3 * 50);
      bits.set_range(id, end);
      for (Index each = id; each < end; ++each) expected.insert(each);
      break;
    }
    case 8: {
      Bits<Index> both;
      both.assign_both(bits, bits_of(other));
      bits = std::move(both);
      std::erase_if(expected, std::not_fn(in_other));
      break;
    }
    case 9: {
      const std::vector sets{bits_of(other), bits_of({id})};
      bits.subtract_each(sets, [](const Bits<Index>& set) { return BitsView<Index>(set); });
      std::erase_if(expected, in_other);
      expected.erase(id);
      break;
    }
    case 10:  // part of a set may begin or end with words that are zero
      bits |= BitsView<Index>(bits_of(other)).clipped(id / kWordBits, id / kWordBits + 4);
      for (const Index each : other) {
        if (each / kWordBits - id / kWordBits < 4) expected.insert(each);
      }
      break;
    case 11: bits = std::as_const(bits); break;
    default: ASSERT_EQ(bits.insert(id), expected.insert(id).second);
  }
}

// One set goes through many changes, so that its storage grows and moves both ways.
TEST(Bits, BehavesAsASetOfIds) {
  std::mt19937 random(1);
  Bits<Index> bits;
  Members expected;
  for (int trial = 0; trial < 20'000; ++trial) {
    auto id = static_cast<Index>(random() % 20 * 64 + random() % 3 * 31);
    if (trial % 3 == 0 && !expected.empty()) id = trial % 2 == 0 ? *expected.begin() : *expected.rbegin();
    change_both(bits, expected, id, random);

    ASSERT_EQ(members_of(bits), expected);
    ASSERT_EQ(bits, bits_of(expected));  // equal sets are stored alike, which interning relies on
    ASSERT_EQ(bits.test(id), expected.contains(id));
    const auto from = expected.lower_bound(id);
    ASSERT_EQ(bits.next(id), from == expected.end() ? kNone : *from);
    ASSERT_EQ(bits.any_of([id](Index each) { return each == id; }), expected.contains(id));
    ASSERT_FALSE(bits.more_than(size_of(expected)));
    if (expected.empty()) continue;
    ASSERT_TRUE(bits.more_than(size_of(expected) - 1));
    ASSERT_EQ(bits.front(), *expected.begin());
  }
}

TEST(Bits, TakesAnIdFarFromItsMembers) {
  for (const Index member : {0U, 4096U, 4200U, 8192U, 300'000U}) {
    for (const Index id : {0U, 1U, 2U, 64U, 4096U, 270'000U}) {
      Bits<Index> bits = bits_of({member});
      bits.set(id);
      EXPECT_EQ(members_of(bits), (Members{member, id}));
    }
  }
}

// As when a list of sets makes room in its middle.
TEST(Bits, CanBeAssignedToAfterAMove) {
  const std::vector<Members> kinds{{}, {70}, {5, 2000}, {900, 1500, 4000}};
  for (const Members& moved : kinds) {
    for (const Members& replaced : kinds) {
      for (const Members& assigned : kinds) {
        std::vector sets{bits_of(moved), bits_of(replaced), bits_of(assigned)};
        sets[1] = std::move(sets[0]);
        sets[0] = sets[2];
        ASSERT_EQ(members_of(sets[0]), assigned);
        ASSERT_EQ(members_of(sets[1]), moved);
        ASSERT_EQ(members_of(sets[2]), assigned);
      }
    }
  }
}

// A cluster's signature holds views, and must be the same again once a trial is undone.
TEST(Bits, LooksTheSameWheneverItIsEmpty) {
  const auto signature_of = [](BitsView<Index> view) {
    return std::string(std::string_view(Signature().add(view.first_word, view.words)));
  };
  Bits<Index> bits;
  const std::string unused = signature_of(bits);
  bits.set(700);
  bits.reset(700);
  EXPECT_EQ(signature_of(bits), unused);
  EXPECT_EQ(signature_of({}), unused);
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

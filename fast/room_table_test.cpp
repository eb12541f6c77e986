#include "fast/room_table.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace podfit::fast {
namespace {

Index search(RoomTable& table, Index first_block, Amounts demand) {
  Bits<Slot> all;
  all.fill(table.end_id());
  const Index end = all.end_word();
  for (Index block = first_block; (block = table.next_block(block, end, demand)) < end; ++block) {
    if (const Slot node = table.first_fit(block, all.word(block), demand); node != kNone) return node;
  }
  return kNone;
}

// Generated scenarios have too few nodes for a second section.
TEST(RoomTable, FindsWhatAPlainScanFindsAmongThousandsOfNodes) {
  using Row = std::array<Millis, 4>;
  std::mt19937 random(1);
  const auto below = [&](Index bound) { return static_cast<Index>(random() % bound); };
  RoomTable table(4);
  std::vector<Row> plain;
  for (int pod = 0; pod < 8000; ++pod) {
    const Row demand{below(40), below(40), kOneUnit, below(8) / 7};
    const Index first_block = below(4) == 0 ? below(words_for(table.end_id()) + 1) : 0;
    Index node = first_block * kWordBits;
    while (node < plain.size() && !fits(demand, plain[node].data())) ++node;
    ASSERT_EQ(search(table, first_block, demand), node < plain.size() ? node : kNone) << "pod " << pod;
    if (node >= plain.size()) {
      table.add(plain.emplace_back(Row{below(100), below(100), kOneUnit * (1 + below(4)), below(3)}));
      continue;
    }
    table.take(Slot{node}, demand);
    for (Resource r{}; r < demand.size(); ++r) plain[node][r] -= demand[r];
  }
  EXPECT_GT(table.end_id(), 2000U);
  EXPECT_NO_THROW(table.verify());
}

}  // namespace
}  // namespace podfit::fast

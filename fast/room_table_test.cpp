#include "fast/room_table.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace podfit::fast {
namespace {

Id search(RoomTable& table, Id first_block, Amounts demand) {
  Bits all;
  all.fill(table.size());
  const Id end = all.end_word();
  for (Id block = first_block; (block = table.next_block(block, end, demand)) < end; ++block) {
    if (const Id node = table.first_fit(block, all.word(block), demand); node != kNone) return node;
  }
  return kNone;
}

// Generated scenarios have too few nodes for a second section.
TEST(RoomTable, FindsWhatAPlainScanFindsAmongThousandsOfNodes) {
  using Row = std::array<Millis, 4>;
  std::mt19937 random(1);
  const auto below = [&](Id bound) { return static_cast<Id>(random() % bound); };
  RoomTable table(4);
  std::vector<Row> plain;
  for (int pod = 0; pod < 8000; ++pod) {
    const Row demand{below(40), below(40), kOneUnit, below(8) / 7};
    const Id first_block = below(4) == 0 ? below(words_for(table.size()) + 1) : 0;
    Id node = first_block * kWordBits;
    while (node < plain.size() && !fits(demand, plain[node].data())) ++node;
    ASSERT_EQ(search(table, first_block, demand), node < plain.size() ? node : kNone) << "pod " << pod;
    if (node >= plain.size()) {
      table.add(plain.emplace_back(Row{below(100), below(100), kOneUnit * (1 + below(4)), below(3)}));
      continue;
    }
    table.take(node, demand);
    for (Resource r = 0; r < demand.size(); ++r) plain[node][r] -= demand[r];
  }
  EXPECT_GT(table.size(), 2000U);
}

}  // namespace
}  // namespace podfit::fast

#include "fast/estimate/head_count.hpp"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace podfit::fast::estimation {
namespace {

using Use = HeadCount::Use;

void expect_counts(const HeadCount& heads, const std::vector<Id>& plain, bool layered) {
  for (Id domain = 0; domain < plain.size(); ++domain) {
    ASSERT_EQ(heads.of(domain), plain[domain]) << "domain " << domain;
    ASSERT_EQ(heads.hosts_above(0).test(domain), layered && plain[domain] > 0) << "domain " << domain;
  }
  ASSERT_EQ(heads.lowest(size_of(plain)), std::ranges::min(plain));
  ASSERT_EQ(heads.all_zero(), std::ranges::max(plain) == 0);
}

// Reads come after few additions and after many, so that it both catches up and starts afresh.
void expect_differences(bool layered, Use use, std::mt19937& random) {
  const auto below = [&](Id bound) { return static_cast<Id>(random() % bound); };
  HeadCount whole(layered, Use::Operand);
  std::array parts{whole, whole};
  const std::array<const HeadCount*, 2> operands{&parts.front(), &parts.back()};
  HeadCount rest(layered, use);
  std::vector<Id> plain(1 + below(below(2) == 0 ? 4 : 100));
  for (Id read = 0; read < 8; ++read) {
    for (Id additions = below(below(2) == 0 ? 3 : 60); additions > 0; --additions) {
      const Id domain = below(size_of(plain));
      const Id pods = 1 + below(3);
      whole.add(domain, pods);
      if (const Id part = below(5); part < parts.size()) {
        parts.at(part).add(domain, pods);
      } else {
        plain[domain] = use == Use::Presence ? 1 : plain[domain] + pods;
      }
    }
    rest.subtract(whole, operands);
    expect_counts(rest, plain, layered);
  }
}

TEST(HeadCount, ADifferenceCountsThePodsThatAreInNoPart) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 1000 && !HasFailure(); ++trial) {
    expect_differences(trial % 2 == 0, trial % 4 < 2 ? Use::Presence : Use::Number, random);
  }
}

}  // namespace
}  // namespace podfit::fast::estimation

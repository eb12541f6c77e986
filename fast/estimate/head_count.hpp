#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/count_histogram.hpp"

namespace podfit::fast::estimation {

// How many of some pods each domain of a key has.
class HeadCount {
 public:
  // Hostnames are many and their counts small, so they are kept as layers of bits, which a search can also use.
  explicit HeadCount(bool layered) : layered_(layered) {}

  Id of(Id domain) const {
    if (!layered_) return domain < counts_.size() ? counts_[domain] : 0;
    const auto holds = [domain](const Bits& layer) { return layer.test(domain); };
    return static_cast<Id>(std::ranges::partition_point(layers_, holds) - layers_.begin());
  }
  bool all_zero() const { return histogram_.positive_domains() == 0; }
  // For hostnames, those with a greater count. For other keys, none.
  BitsView hosts_above(std::size_t count) const {
    return count < layers_.size() ? BitsView(layers_[count]) : BitsView{};
  }
  // The lowest count, if there are this many domains.
  Id lowest(Id domains) const { return histogram_.lowest(domains); }

  // Counts stop at `cap`.
  void add(Id domain, Id pods, Id cap) {
    const Id before = of(domain);
    const Id after = before + std::min(pods, cap - before);
    if (after == before) return;
    histogram_.raise(before, after);
    for (Id count = before; layered_ && count < after; ++count) grown_to(layers_, count).set(domain);
    if (!layered_) grown_to(counts_, domain) = after;
  }

 private:
  bool layered_;
  std::vector<Id> counts_;
  std::vector<Bits> layers_;
  CountHistogram histogram_;
};

}  // namespace podfit::fast::estimation

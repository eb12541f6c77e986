#pragma once

#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/count_histogram.hpp"

namespace podfit::fast::estimation {

// How many of some pods each domain of a key has.
class HeadCount {
 public:
  enum class Use : std::uint8_t {
    Presence,  // counts stop at one
    Number,
    Operand,  // others are worked out from it, so it also lists its additions
  };

  // Hostnames are many and their counts small, so they are kept as layers of bits, which a search can also use.
  HeadCount(bool layered, Use use) : layered_(layered), use_(use) {}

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

  void add(Id domain, Id pods);
  // Makes it the counts of `whole` less those of its parts. Every call must name the same operands.
  void subtract(const HeadCount& whole, std::span<const HeadCount* const> parts);

 private:
  void change(Id domain, Id before, Id after);
  void copy_hosts(const HeadCount& whole);

  bool layered_;
  Use use_;
  std::vector<Id> counts_;
  std::vector<Bits> layers_;
  CountHistogram histogram_;
  std::vector<Id> additions_;       // domains, in order
  std::size_t additions_read_ = 0;  // of the whole
};

}  // namespace podfit::fast::estimation

// What one topology counter has counted.
#pragma once

#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/count_histogram.hpp"
#include "fast/plan/algebra.hpp"

namespace podfit::fast {

// A node in a run: a machine's id, or for an open node a number after all of those.
using Slot = Id;

// The depth of a tally that others are worked out from.
inline constexpr Id kEveryLayer = kNone;

struct Tally {
  std::vector<std::int32_t> counts;  // by domain, for any key but the hostname
  CountHistogram histogram;          // of `counts`
  // For the hostname, layer k holds the slots with a count above k. Only as many are kept as the depth says.
  std::vector<Bits> layers;
  std::vector<Slot> additions;  // in order, if every layer is kept
  Bits positive;                // the domains with a positive count; of hostnames, only for affinity

  void add(Value domain) {
    const std::int32_t before = grown_to(counts, domain)++;
    histogram.raise(static_cast<Id>(before));
    if (before == 0) positive.set(domain);
  }
  void add_to_slot(Slot slot, Id depth);

  std::int32_t count(Value domain) const { return domain < counts.size() ? counts[domain] : 0; }
  Id count_on_slot(Slot slot) const;
  BitsView above(Id count) const { return count < layers.size() ? BitsView(layers[count]) : BitsView{}; }

  // Becomes the counts by domain of `whole`, less those of one part of it.
  void assign_difference(const Tally& whole, const Tally& part);
  // The same for the hostname, and several parts. It is right already but for the additions to `whole` from `from` on.
  void update_difference(const Tally& whole, std::span<const Tally* const> parts, std::size_t from, Id depth);
};

}  // namespace podfit::fast

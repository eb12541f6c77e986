// What one topology counter has counted.
#pragma once

#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/count_histogram.hpp"
#include "fast/plan/algebra.hpp"
#include "fast/short_list.hpp"

namespace podfit::fast {

// A node in a run: a machine's id, or for an open node a number after all of those.
using Slot = Id;

// The depth of a tally that others are worked out from. It keeps every layer, and lists its additions.
inline constexpr Id kWholeDepth = kNone;

struct Tally {
  ShortList<std::int32_t, 4> counts;  // by domain, for any key but the hostname
  CountHistogram histogram;           // of `counts`
  // For the hostname, layer k holds the slots with a count above k. Only as many are kept as the depth says.
  std::vector<Bits> layers;
  Bits positive;              // the domains with a positive count; of hostnames, only for affinity that is not split
  std::vector<Id> additions;  // domains or slots, in order
  std::vector<Value> hosts;   // for hostname affinity at kWholeDepth, that of each pod

  void add_to_domain(Value domain, Id depth);
  void add_to_slot(Slot slot, Id depth);
  void add_host(Value host, Id depth) { depth == kWholeDepth ? hosts.push_back(host) : positive.set(host); }

  std::int32_t count(Value domain) const { return domain < counts.size() ? counts[domain] : 0; }
  Id count_on_slot(Slot slot) const;
  BitsView above(Id count) const { return count < layers.size() ? BitsView(layers[count]) : BitsView{}; }

  // These make it the counts of `whole` less those of its parts. It was so before the whole's addition number `from`.
  void update_domains(const Tally& whole, std::span<const Tally* const> parts, std::size_t from);
  void update_slots(const Tally& whole, std::span<const Tally* const> parts, std::size_t from, Id depth);

 private:
  void raise(Value domain, std::int32_t count);
};

}  // namespace podfit::fast

#include "fast/plan/tally.hpp"

namespace podfit::fast {

Id Tally::count_on_slot(Slot slot) const {
  const auto holds = [slot](const Bits& layer) { return layer.test(slot); };
  return static_cast<Id>(std::ranges::partition_point(layers, holds) - layers.begin());
}

void Tally::add_to_slot(Slot slot, Id depth) {
  if (const Id before = count_on_slot(slot); before < depth) grown_to(layers, before).set(slot);
  if (depth == kEveryLayer) additions.push_back(slot);
}

void Tally::assign_difference(const Tally& whole, const Tally& part) {
  counts = whole.counts;
  positive = whole.positive;
  part.positive.for_each([&](Value domain) {
    if ((counts[domain] -= part.counts[domain]) == 0) positive.reset(domain);
  });
  histogram.summarise(counts);
}

// It goes over the new additions or, where that is less work, starts from the whole and goes over those of the parts.
void Tally::update_difference(const Tally& whole, std::span<const Tally* const> parts, std::size_t from, Id depth) {
  layers.resize(std::min(depth, size_of(whole.layers)));
  const auto settle = [&](Slot slot) {
    Id count = whole.count_on_slot(slot);
    for (const Tally* part : parts) count -= part->count_on_slot(slot);
    for (Id layer = 0; layer < layers.size(); ++layer)
      layer < count ? layers[layer].set(slot) : layers[layer].reset(slot);
  };
  const auto news = std::span(whole.additions).subspan(from);
  std::size_t in_parts = 0;
  for (const Tally* part : parts) in_parts += part->additions.size();
  if (news.size() <= in_parts) {
    std::ranges::for_each(news, settle);
    return;
  }
  std::copy_n(whole.layers.begin(), layers.size(), layers.begin());
  for (const Tally* part : parts) std::ranges::for_each(part->additions, settle);
}

}  // namespace podfit::fast

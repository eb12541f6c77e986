#include "fast/plan/tally.hpp"

namespace podfit::fast {

void Tally::raise(Value domain, std::int32_t count) {
  const std::int32_t before = std::exchange(grown_to(counts, domain), count);
  histogram.change(static_cast<Id>(before), static_cast<Id>(count));
  if (before == 0) positive.set(domain);
}

void Tally::add_to_domain(Value domain, Id depth) {
  raise(domain, count(domain) + 1);
  if (depth == kWholeDepth) additions.push_back(domain);
}

Id Tally::count_on_slot(Slot slot) const {
  const auto holds = [slot](const Bits& layer) { return layer.test(slot); };
  return static_cast<Id>(std::ranges::partition_point(layers, holds) - layers.begin());
}

void Tally::add_to_slot(Slot slot, Id depth) {
  if (const Id before = count_on_slot(slot); before < depth) grown_to(layers, before).set(slot);
  if (depth == kWholeDepth) additions.push_back(slot);
}

// It goes over the new additions, or over the domains if they are fewer.
void Tally::update_domains(const Tally& whole, std::span<const Tally* const> parts, std::size_t from) {
  const auto settle = [&](Value domain) {
    std::int32_t now = whole.count(domain);
    for (const Tally* part : parts) now -= part->count(domain);
    if (now != count(domain)) raise(domain, now);
  };
  const auto news = std::span(whole.additions).subspan(from);
  if (news.size() < whole.histogram.positive_domains()) {
    std::ranges::for_each(news, settle);
  } else {
    whole.positive.for_each(settle);
  }
}

// It goes over the new additions or, where that is less work, starts from the whole and goes over those of the parts.
void Tally::update_slots(const Tally& whole, std::span<const Tally* const> parts, std::size_t from, Id depth) {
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

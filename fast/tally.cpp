#include "fast/tally.hpp"

#include <cassert>

namespace podfit::fast {
namespace {

template <class Place>
Index count_in_no_part(Place place, const Tally& whole, std::span<const Tally* const> parts) {
  Index count = whole.count(place);
  for (const Tally* part : parts) count -= part->count(place);
  return count;
}

}  // namespace

void Tally::assign(const Tally& counts, Index depth) {
  assert(counts.depth_ >= kExact);
  depth_ = depth;
  positive_count_ = counts.positive_count_;
  counts_ = counts.counts_;
  floor_ = counts.floor_;
  positive_ = counts.positive_;
  layers_.assign(counts.layers_.begin(), counts.layers_.begin() + std::min(depth, size_of(counts.layers_)));
  additions_.clear();
  additions_read_ = kNone;
}

Index Tally::count(Slot node) const {
  const auto holds = [node](const Layer& layer) { return layer.nodes.test(node); };
  return static_cast<Index>(std::ranges::partition_point(layers_, holds) - layers_.begin());
}

Index Tally::lowest(Index places) const {
  if (occupied() == 0 || places > occupied()) return 0;
  if (layers_.empty()) return (floor_.domains > 0 ? floor_ : find_floor()).count;
  const auto holds_all = [this](const Layer& layer) { return layer.size == occupied(); };
  return static_cast<Index>(std::ranges::partition_point(layers_, holds_all) - layers_.begin());
}

// A pass over the domains, needed only when all those at the floor have risen.
const Tally::Floor& Tally::find_floor() const {
  Floor floor{kNone};
  positive_.for_each([&](Value domain) { floor.note(counts_[domain]); });
  return floor_ = floor;
}

void Tally::add(Value domain, Index pods) {
  change(domain, count(domain) + pods);
  if (depth_ == kOperand) additions_.push_back(domain);
}

void Tally::add(Slot node, Index pods) {
  for (Index count = 0; count < depth_ && pods > 0; ++count) {
    Layer& layer = grown_to(layers_, count);
    const auto added = static_cast<Index>(layer.nodes.insert(node));
    layer.size += added;
    pods -= added;
  }
  if (depth_ == kOperand) additions_.push_back(node);
}

void Tally::remove(Value domain, Index pods) {
  assert(depth_ == kExact && count(domain) >= pods);
  change(domain, count(domain) - pods);
}

void Tally::remove(Slot node, Index pods) {
  const Index before = count(node);
  assert(depth_ == kExact && before >= pods);
  change(node, before, before - pods);
}

void Tally::change(Value domain, Index after) {
  const Index before = std::exchange(grown_to(counts_, domain), after);
  if (before == after) return;
  if (after == 0) {
    --positive_count_;
    positive_.reset(domain);
  } else if (before == 0) {
    ++positive_count_;
    positive_.set(domain);
  }
  const Index at_floor = floor_.domains;
  floor_.domains -= static_cast<Index>(before == floor_.count) & static_cast<Index>(at_floor > 0);
  if (after <= floor_.count && after > 0 && at_floor > 0) floor_.note(after);
}

void Tally::change(Slot node, Index before, Index after) {
  for (Index count = before; count < std::min(after, depth_); ++count) {
    Layer& layer = grown_to(layers_, count);
    layer.nodes.set(node);
    ++layer.size;
  }
  for (Index count = after; count < before; ++count) {
    layers_[count].nodes.reset(node);
    --layers_[count].size;
  }
}

void Tally::subtract(const Tally& whole, std::span<const Tally* const> parts) {
  assert(whole.depth_ == kOperand);
  const Index from = std::exchange(additions_read_, size_of(whole.additions_));
  whole.layers_.empty() ? subtract_domains(whole, parts, from) : subtract_nodes(whole, parts, from);
}

// It goes over the whole's new additions, or over its domains if they are fewer.
void Tally::subtract_domains(const Tally& whole, std::span<const Tally* const> parts, Index from) {
  const auto update = [&](Value domain) { change(domain, count_in_no_part(domain, whole, parts)); };
  if (from == kNone || additions_read_ - from >= whole.occupied()) return whole.positive_.for_each(update);
  for (const Index domain : std::span(whole.additions_).subspan(from)) update(Value{domain});
}

// It goes over the whole's new additions or, where that is less work, starts from the whole and goes over the parts.
void Tally::subtract_nodes(const Tally& whole, std::span<const Tally* const> parts, Index from) {
  const auto update = [&](Slot node) { change(node, count(node), count_in_no_part(node, whole, parts)); };
  Index in_parts = 0;
  for (const Tally* part : parts) in_parts += part->occupied();
  if (from != kNone && additions_read_ - from <= in_parts) {
    for (const Index node : std::span(whole.additions_).subspan(from)) update(Slot{node});
    return;
  }
  layers_.assign(whole.layers_.begin(), whole.layers_.begin() + std::min(depth_, size_of(whole.layers_)));
  for (const Tally* part : parts) {
    if (!part->layers_.empty()) part->layers_.front().nodes.for_each(update);
  }
}

bool Tally::same_counts(const Tally& other) const {
  bool same =
      positive_ == other.positive_ && occupied() == other.occupied() && lowest(occupied()) == other.lowest(occupied());
  positive_.for_each([&](Value domain) { same &= count(domain) == other.count(domain); });
  for (std::size_t count = 0; count < std::max(layers_.size(), other.layers_.size()); ++count) {
    const BitsView<Slot> own = nodes_above(count);
    const BitsView<Slot> others = other.nodes_above(count);
    same &= own.first_word == others.first_word && std::ranges::equal(own.words, others.words);
  }
  return same;
}

}  // namespace podfit::fast

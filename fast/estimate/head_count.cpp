#include "fast/estimate/head_count.hpp"

namespace podfit::fast::estimation {

void HeadCount::add(Id domain, Id pods) {
  const Id before = of(domain);
  change(domain, before, before + pods);
  if (use_ == Use::Operand) additions_.push_back(domain);
}

void HeadCount::change(Id domain, Id before, Id after) {
  if (use_ == Use::Presence) after = std::min(after, Id{1});
  if (after == before) return;
  histogram_.change(before, after);
  if (!layered_) {
    grown_to(counts_, domain) = after;
    return;
  }
  for (Id count = before; count < after; ++count) grown_to(layers_, count).set(domain);
  for (Id count = after; count < before; ++count) layers_[count].reset(domain);
}

void HeadCount::copy_hosts(const HeadCount& whole) {
  if (use_ == Use::Presence) {
    layers_.assign(1, whole.layers_.front());
    histogram_ = CountHistogram::of_ones(whole.histogram_.positive_domains());
  } else {
    layers_ = whole.layers_;
    histogram_ = whole.histogram_;
  }
}

// It goes over the whole's new additions, unless starting afresh is less work.
void HeadCount::subtract(const HeadCount& whole, std::span<const HeadCount* const> parts) {
  const auto settle = [&](Id domain) {
    Id count = whole.of(domain);
    for (const HeadCount* part : parts) count -= part->of(domain);
    change(domain, of(domain), count);
  };
  const auto news = std::span(whole.additions_).subspan(std::exchange(additions_read_, whole.additions_.size()));
  std::size_t in_parts = 0;
  for (const HeadCount* part : parts) in_parts += part->additions_.size();
  if (news.size() <= (layered_ ? in_parts : whole.counts_.size())) {
    std::ranges::for_each(news, settle);
  } else if (layered_) {
    copy_hosts(whole);
    for (const HeadCount* part : parts) std::ranges::for_each(part->additions_, settle);
  } else {
    for (Id domain = 0; domain < whole.counts_.size(); ++domain) settle(domain);
  }
}

}  // namespace podfit::fast::estimation

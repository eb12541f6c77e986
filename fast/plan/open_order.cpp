#include "fast/plan/open_order.hpp"

#include <cassert>

namespace podfit::fast {

void OpenOrder::open(Slot node) {
  places_.emplace_back();
  awake_.set(node);
  arrive(node, 1);
}

[[gnu::flatten]] void OpenOrder::advance(Slot node) {
  assert(awake_.test(node));
  hide(node);
  const Index count = place_of(node).count;
  if (--by_count_[count]->size == 0) spare_levels_.push_back(std::exchange(by_count_[count], nullptr));
  arrive(node, count + 1);
}

void OpenOrder::sleep(Slot node) {
  awake_.reset(node);
  hide(node);
}

void OpenOrder::wake(Slot node) {
  awake_.set(node);
  show(node);
}

[[gnu::noinline]] OpenOrder::Level& OpenOrder::begin_level(Index count) {
  if (spare_levels_.empty()) spare_levels_.push_back(&levels_.emplace_back());
  Level& level = *spare_levels_.back();
  spare_levels_.pop_back();
  level.arrivals.clear();
  grown_to(by_count_, count) = &level;
  return level;
}

void OpenOrder::arrive(Slot node, Index count) {
  Level& level = count < by_count_.size() && by_count_[count] != nullptr ? *by_count_[count] : begin_level(count);
  places_[node - first_] = {count, size_of(level.arrivals)};
  level.arrivals.push_back(node);
  ++level.size;
  show(node);
}

void OpenOrder::show(Slot node) {
  const auto [count, arrival] = place_of(node);
  Level& level = *by_count_[count];
  level.present.set(arrival);
  level.members.set(node);
  busy_.set(count);
}

void OpenOrder::hide(Slot node) {
  const auto [count, arrival] = place_of(node);
  Level& level = *by_count_[count];
  level.present.reset(arrival);
  level.members.reset(node);
  if (level.present.empty()) busy_.reset(count);
}

}  // namespace podfit::fast

#include "fast/plan/open_order.hpp"

#include <cassert>

namespace podfit::fast {

void OpenOrder::open(Slot node) {
  ranks_.emplace_back();
  awake_.set(node);
  arrive(node, 1);
}

void OpenOrder::advance(Slot node) {
  assert(awake_.test(node));
  const Rank rank = rank_of(node);
  Level& level = *by_count_[rank.count()];
  hide(node, rank, level);
  if (--level.size == 0) spare_levels_.push_back(std::exchange(by_count_[rank.count()], nullptr));
  arrive(node, rank.count() + 1);
}

void OpenOrder::sleep(Slot node) {
  awake_.reset(node);
  hide(node, rank_of(node), *by_count_[rank_of(node).count()]);
}

void OpenOrder::wake(Slot node) {
  awake_.set(node);
  show(node, rank_of(node), *by_count_[rank_of(node).count()]);
}

[[gnu::noinline]] OpenOrder::Level& OpenOrder::begin_level(Index count) {
  if (spare_levels_.empty()) spare_levels_.push_back(&levels_.emplace_back());
  Level& level = *spare_levels_.back();
  spare_levels_.pop_back();
  level.turn = count == 1 ? Level::kTop : 0;
  level.arrivals.clear();
  grown_to(by_count_, count) = &level;
  return level;
}

void OpenOrder::arrive(Slot node, Index count) {
  Level& level = count < by_count_.size() && by_count_[count] != nullptr ? *by_count_[count] : begin_level(count);
  const Rank rank = ranks_[node - first_] = {count, size_of(level.arrivals) ^ level.turn};
  level.arrivals.push_back(node);
  ++level.size;
  show(node, rank, level);
}

void OpenOrder::show(Slot node, Rank rank, Level& level) {
  if (level.present.empty()) busy_.set(rank.count());
  level.present.set(rank.place());
  level.members.set(node);
}

void OpenOrder::hide(Slot node, Rank rank, Level& level) {
  level.present.reset(rank.place());
  level.members.reset(node);
  if (level.present.empty()) busy_.reset(rank.count());
}

}  // namespace podfit::fast

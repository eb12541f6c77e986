#include "fast/plan/ladder.hpp"

#include <numeric>

namespace podfit::fast {

Ladder::Ladder(const std::vector<Millis>& amounts) : words_(words_for(size_of(amounts))) {
  std::vector<Index> order(amounts.size());
  std::iota(order.begin(), order.end(), 0);
  if (!std::ranges::is_sorted(amounts, std::greater{})) {
    std::ranges::sort(order, [&](Index a, Index b) { return amounts[a] > amounts[b]; });
  }
  rungs_.reserve(amounts.size());
  for (const Index type : order) {
    if (rungs_.empty() || amounts[type] != rungs_.back()) rungs_.push_back(amounts[type]);
  }
  rows_.resize((rungs_.size() + 1) * words_);
  std::size_t rung = 0;
  for (const Index type : order) {
    rung += amounts[type] != rungs_[rung] ? 1 : 0;
    rows_[(rung + 1) * words_ + type / kWordBits] |= bit_of(type);
  }
  // Down each column, so that the types so far stay in a register.
  for (Index column = 0; column < words_; ++column) {
    Word so_far = 0;
    for (std::size_t at = column; at < rows_.size(); at += words_) rows_[at] = so_far |= rows_[at];
  }
}

BitsView<Type> Ladder::at_least(Millis amount) const {
  if (!reaches(amount)) return row(0);
  // A binary search without branches: which way it goes cannot be predicted.
  std::size_t lowest = 0;
  for (std::size_t length = rungs_.size(); length > 1;) {
    const std::size_t half = length / 2;
    lowest += rungs_[lowest + half] >= amount ? half : 0;
    length -= half;
  }
  return row(lowest + 1);
}

Millis Ladder::most(const Bits<Type>& types) const {
  if (types.intersects(row(1))) return rungs_.front();
  return *std::ranges::partition_point(rungs_, [&](const Millis& rung) {
    return !types.intersects(row(static_cast<std::size_t>(&rung - rungs_.data()) + 1));
  });
}

}  // namespace podfit::fast

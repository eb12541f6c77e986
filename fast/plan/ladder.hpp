#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/requests.hpp"

namespace podfit::fast {

// An instance type of one catalogue, numbered from the largest down, so that a set's first member is a good witness of
// room.
using Type = Id<struct TypeKind>;

// Instance types ranked by their amount of one resource, so that "those with at least this much" is a ready bitset.
class Ladder {
 public:
  // One amount for each type.
  explicit Ladder(const std::vector<Millis>& amounts);

  // It has a word for every type.
  BitsView<Type> at_least(Millis amount) const;
  bool reaches(Millis amount) const { return !rungs_.empty() && rungs_.front() >= amount; }
  // The largest amount among some types, of which there must be one.
  Millis most(const Bits<Type>& types) const;

 private:
  BitsView<Type> row(std::size_t rungs) const { return {0, {rows_.data() + rungs * words_, words_}}; }

  Index words_;
  std::vector<Millis> rungs_;  // the distinct amounts, descending
  std::vector<Word> rows_;     // the types on the top rungs, from none of them to all
};

}  // namespace podfit::fast

#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace podfit::fast {

// A dense index into some table. Aliases of it say which.
using Id = std::uint32_t;
inline constexpr Id kNone = ~Id{0};

template <class Table>
Id size_of(const Table& table) {
  return static_cast<Id>(table.size());
}

// The entry at `id`, which the table grows to hold.
template <class Table>
auto& grown_to(Table& table, Id id) {
  if (id >= table.size()) table.resize(std::size_t{id} + 1);
  return table[id];
}

}  // namespace podfit::fast

// Dense ids, each kind a type of its own, and the tables that they index.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace podfit::fast {

// A count, or a position that does not leave the class which knows what it is a position in.
using Index = std::uint32_t;
// What sets and signatures are made of.
using Word = std::uint64_t;

// No id of any kind, and no index.
struct None {
  constexpr operator Index() const { return ~Index{0}; }  // NOLINT(google-explicit-constructor)
};
inline constexpr None kNone;

// An id reads as an Index, but neither an Index nor an id of another kind passes for it.
template <class Kind>
class Id {
 public:
  constexpr Id() = default;
  constexpr Id(None none) : index_(none) {}  // NOLINT(google-explicit-constructor)
  constexpr explicit Id(Index index) : index_(index) {}
  template <class Other>
  explicit Id(Id<Other>) = delete;

  constexpr operator Index() const { return index_; }  // NOLINT(google-explicit-constructor)
  constexpr Id& operator++() {
    ++index_;
    return *this;
  }
  friend constexpr bool operator==(Id, Id) = default;
  friend constexpr auto operator<=>(Id, Id) = default;

 private:
  Index index_ = 0;
};

template <class A, class B>
  requires(!std::same_as<A, B>)
bool operator==(Id<A>, Id<B>) = delete;
template <class A, class B>
  requires(!std::same_as<A, B>)
std::strong_ordering operator<=>(Id<A>, Id<B>) = delete;

// A node that can receive pods. The existing nodes come first, and then those that a run opens or adds.
using Slot = Id<struct SlotKind>;
// A label value, numbered within its key, so that a counter's domains are a dense array.
using Value = Id<struct ValueKind>;

template <class List>
Index size_of(const List& list) {
  return static_cast<Index>(list.size());
}

// A list that only one kind of id can index.
template <class I, class T, class List = std::vector<T>>
class Table : public List {
 public:
  using List::List;

  T& operator[](I id) { return List::operator[](id); }
  const T& operator[](I id) const { return List::operator[](id); }
  // The id of the next entry to be added.
  I end_id() const { return I{size_of(*this)}; }
};

// The entry at `id`, which the list grows to hold.
template <class List, class I>
auto& grown_to(List& list, I id) {
  const auto grow = [&]() __attribute__((noinline)) { list.resize(std::size_t{id} + 1); };
  if (id >= list.size()) grow();
  return list[id];
}

}  // namespace podfit::fast

#pragma once

#include <utility>
#include <vector>

#include "fast/id.hpp"

namespace podfit::fast {

inline constexpr Word kGoldenRatio = 0x9e3779b97f4a7c15U;

// Spreads each bit of a word over the low half. Zero stays zero.
constexpr Word scrambled(Word word) {
  const Word product = word * kGoldenRatio;
  return product ^ product >> 32U;
}

// The entry for a key that is kept elsewhere. It carries its hash, so that growing the table reads no key.
struct HashedId {
  Index key_hash = 0;
  Index id = kNone;

  Index hash() const { return key_hash; }
};

// A hash table that only grows. An entry has a `hash()`, and an `id` that is kNone while it is free.
//
// A solve is a long chain of small look-ups, each waiting for the last, so what counts is how few loads lead to the
// answer. Here it is one, where Boost's flat tables take three.
template <class Entry>
class ProbeTable {
 public:
  // The id of the entry that `is_sought`, or kNone.
  template <class IsSought>
  Index find(Index hash, IsSought is_sought) const {
    if (size_ == 0) return kNone;
    for (Index at = hash;; ++at) {
      const Entry& entry = entries_[at & mask_];
      if (entry.id == kNone || is_sought(entry)) return entry.id;
    }
  }

  // It must not be there yet.
  void insert(const Entry& entry) {
    if (2 * ++size_ > mask_) grow();
    place(entry);
  }

 private:
  static constexpr std::size_t kFirstCapacity = 32;

  void place(const Entry& entry) {
    Index at = entry.hash();
    while (entries_[at & mask_].id != kNone) ++at;
    entries_[at & mask_] = entry;
  }
  [[gnu::noinline]] void grow() {
    const std::size_t capacity = entries_.empty() ? kFirstCapacity : 4 * entries_.size();
    std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(capacity));
    mask_ = size_of(entries_) - 1;
    // Gathered without a branch, since half are free and at random.
    std::size_t used = 0;
    for (const Entry entry : old) {
      old[used] = entry;
      used += entry.id != kNone ? 1 : 0;
    }
    for (std::size_t i = 0; i < used; ++i) place(old[i]);
  }

  std::vector<Entry> entries_;
  Index mask_ = 0;
  Index size_ = 0;
};

}  // namespace podfit::fast

// Sets of ids as bitsets that store only the words from their first member to their last. There is a set for every
// counter and every label value, and most have a few members close together.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "fast/id.hpp"

namespace podfit::fast {

using Word = std::uint64_t;
inline constexpr Id kWordBits = 64;

constexpr Id words_for(Id bits) { return (bits + kWordBits - 1) / kWordBits; }
constexpr Word bit_of(Id id) { return Word{1} << (id % kWordBits); }
constexpr Id lowest_bit(Word word) { return static_cast<Id>(std::countr_zero(word)); }

struct BitsView {
  Id first_word = 0;
  std::span<const Word> words;

  Id end_word() const { return first_word + size_of(words); }
  Word word(Id index) const { return index - first_word < words.size() ? words[index - first_word] : 0; }
  bool test(Id id) const { return (word(id / kWordBits) & bit_of(id)) != 0; }
  // The part in the words from `first` up to `end`.
  BitsView clipped(Id first, Id end) const {
    first = std::max(first, first_word);
    end = std::min(end, end_word());
    return first < end ? BitsView{first, words.subspan(first - first_word, end - first)} : BitsView{};
  }
};

// Invariant: neither the first nor the last stored word is zero.
class Bits {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): a view is how every operation takes its operand
  operator BitsView() const { return {first_word_, words_}; }

  bool empty() const { return words_.empty(); }
  Id first_word() const { return first_word_; }
  Id end_word() const { return first_word_ + size_of(words_); }
  std::span<const Word> words() const { return words_; }
  Word word(Id index) const { return BitsView(*this).word(index); }
  bool test(Id id) const { return BitsView(*this).test(id); }

  // The smallest member from `id` on, or kNone.
  Id next(Id id) const {
    Id index = std::max(id / kWordBits, first_word_);
    Word rest = index == id / kWordBits ? word(index) & ~(bit_of(id) - 1) : word(index);
    while (rest == 0) {
      if (++index >= end_word()) return kNone;
      rest = words_[index - first_word_];
    }
    return index * kWordBits + lowest_bit(rest);
  }
  // The largest member below `id`, or kNone.
  Id previous(Id id) const {
    Id index = std::min(id / kWordBits, end_word());
    Word rest = word(index) & (bit_of(id) - 1);
    while (rest == 0) {
      if (index <= first_word_) return kNone;
      rest = words_[--index - first_word_];
    }
    return index * kWordBits + highest_bit(rest);
  }
  Id front() const { return first_word_ * kWordBits + lowest_bit(words_.front()); }
  Id back() const { return (end_word() - 1) * kWordBits + highest_bit(words_.back()); }

  template <class Visit>
  void for_each(Visit visit) const {
    for (Id index = 0; index < words_.size(); ++index) {
      for (Word rest = words_[index]; rest != 0; rest &= rest - 1) {
        visit((first_word_ + index) * kWordBits + lowest_bit(rest));
      }
    }
  }

  // The first member that passes the test, going up or down, or kNone. The test may take its member out of the set.
  template <class Test>
  Id find(bool ascending, Test test) const {
    const Id first = first_word_;
    const Id end = end_word();
    for (Id step = 0; step < end - first; ++step) {
      const Id index = ascending ? first + step : end - 1 - step;
      for (Word rest = word(index); rest != 0;) {
        const Id bit = ascending ? lowest_bit(rest) : highest_bit(rest);
        if (test(index * kWordBits + bit)) return index * kWordBits + bit;
        rest ^= Word{1} << bit;
      }
    }
    return kNone;
  }

  void set(Id id) {
    const Id index = id / kWordBits;
    if (index - first_word_ >= words_.size()) cover(index, index + 1);
    words_[index - first_word_] |= bit_of(id);
  }
  void reset(Id id) { reset_word(id / kWordBits, bit_of(id)); }
  void reset_word(Id index, Word members) {
    const Id offset = index - first_word_;
    if (offset < words_.size() && (words_[offset] &= ~members) == 0) trim();
  }
  void clear() {
    words_.clear();
    first_word_ = 0;
  }

  // Whether it has more members than that. It stops counting when it knows.
  bool more_than(Id count) const;
  bool intersects(BitsView other) const;
  // The part of another set that could meet this one.
  BitsView overlap(BitsView other) const { return other.clipped(first_word_, end_word()); }
  // Makes it the ids below `count`.
  void fill(Id count);
  void erase_from(Id id);
  void reset_words(Id first, Id end);
  void assign_both(BitsView a, BitsView b);
  Bits& operator&=(BitsView other);
  Bits& operator|=(BitsView other);
  Bits& operator-=(BitsView other);
  bool operator==(const Bits&) const = default;

 private:
  static constexpr Id highest_bit(Word word) { return kWordBits - 1 - static_cast<Id>(std::countl_zero(word)); }
  void cover(Id first_word, Id end_word);
  void trim();

  Id first_word_ = 0;
  std::vector<Word> words_;
};

}  // namespace podfit::fast

// Sets of ids as bitsets that store only the words from their first member to their last. There is a set for every
// counter and every label value, and most have a few members close together.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

#include "fast/id.hpp"

namespace podfit::fast {

inline constexpr Index kWordBits = 64;

constexpr Index words_for(Index bits) { return (bits + kWordBits - 1) / kWordBits; }
constexpr Word bit_of(Index id) { return Word{1} << (id % kWordBits); }
constexpr Index lowest_bit(Word word) { return static_cast<Index>(std::countr_zero(word)); }
constexpr Index count_bits(Word word) { return static_cast<Index>(std::popcount(word)); }

template <class I>
struct BitsView {
  Index first_word = 0;
  std::span<const Word> words;

  Index end_word() const { return first_word + size_of(words); }
  Word at(Index index) const { return words[index - first_word]; }
  Word word(Index index) const { return index - first_word < words.size() ? at(index) : 0; }
  bool test(I id) const { return (word(id / kWordBits) >> id % kWordBits & 1U) != 0; }
  // The part in the words from `first` up to `end`.
  BitsView clipped(Index first, Index end) const {
    first = std::max(first, first_word);
    end = std::min(end, end_word());
    return first < end ? BitsView{first, words.subspan(first - first_word, end - first)} : BitsView{};
  }
};

// The storage is a window on the words of all ids, so that a set can shrink at either end without moving. Invariants:
// neither the first nor the last word in use is zero, all others in the window are, and an empty set starts at 0.
template <class I>
class Bits {
 public:
  using View = BitsView<I>;

  Bits() = default;
  Bits(const Bits& other) { *this |= other; }
  Bits(Bits&& other) noexcept { swap(other); }
  Bits& operator=(const Bits& other) {
    if (this != &other) assign_both(other, other);
    return *this;
  }
  Bits& operator=(Bits&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Bits() {
    if (window_ != few_.data()) delete[] window_;
  }

  // It lasts until the set changes or moves.
  // NOLINTNEXTLINE(google-explicit-constructor): a view is how every operation takes its operand
  operator View() const { return {first_, words()}; }

  bool empty() const { return end_ == 0; }
  Index first_word() const { return first_; }
  Index end_word() const { return end_; }
  std::span<const Word> words() const { return {window_ + (first_ - base_), end_ - first_}; }
  Word word(Index index) const { return index - base_ < capacity_ ? at(index) : 0; }
  bool test(I id) const { return (word(id / kWordBits) >> id % kWordBits & 1U) != 0; }

  // The smallest member from `from` on, or kNone.
  I next(Index from) const {
    Index index = from / kWordBits;
    Word rest = word(index) & ~(bit_of(from) - 1);
    for (; rest == 0; rest = at(index)) {
      if (index = std::max(index + 1, first_); index >= end_) return kNone;
    }
    return I{index * kWordBits + lowest_bit(rest)};
  }
  I front() const { return I{first_ * kWordBits + lowest_bit(at(first_))}; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (Index index = first_; index < end_; ++index) {
      for (Word rest = at(index); rest != 0; rest &= rest - 1) visit(I{index * kWordBits + lowest_bit(rest)});
    }
  }

  template <class Test>
  bool any_of(Test test) const {
    for (I id = next(0); id != kNone; id = next(id + 1)) {
      if (test(id)) return true;
    }
    return false;
  }

  void set(I id) { insert(id); }
  // The same, and whether it is new.
  bool insert(I id) {
    if (id / kWordBits - first_ >= end_ - first_) cover(id / kWordBits, id / kWordBits + 1);
    Word& word = at(id / kWordBits);
    return (std::exchange(word, word | bit_of(id)) & bit_of(id)) == 0;
  }
  void reset(I id) { reset_word(id / kWordBits, bit_of(id)); }
  void reset_word(Index index, Word members) {
    if (index - base_ < capacity_ && (at(index) &= ~members) == 0) trim();
  }
  void clear() {
    zero(first_, end_);
    base_ = first_ = end_ = 0;
  }

  // Whether it has more members than that. It stops counting when it knows.
  bool more_than(Index count) const;
  bool intersects(View other) const;
  // The part of another set that could meet this one.
  View overlap(View other) const { return other.clipped(first_, end_); }
  // Makes it the ids below `count`.
  void fill(Index count) {
    clear();
    set_range(0, count);
  }
  void set_range(Index first, Index end);
  void erase_from(I id) {
    reset_word(id / kWordBits, ~(bit_of(id) - 1));
    reset_words(id / kWordBits + 1, end_);
  }
  void reset_words(Index first, Index end);
  // Makes it `word_at(index)` in the words from `first` up to `end`. That may not read this set.
  template <class WordAt>
  void assign_words(Index first, Index end, WordAt word_at) {
    clear();
    if (first >= end) return;
    cover(first, end);
    for (Word* own = &at(first); first < end; ++first) *own++ = word_at(first);
    trim();
  }
  void assign_both(View a, View b) {
    assign_words(std::max(a.first_word, b.first_word), std::min(a.end_word(), b.end_word()),
                 [=](Index index) { return a.at(index) & b.at(index); });
  }
  Bits& operator&=(View other);
  Bits& operator|=(View other);
  Bits& operator-=(View other) {
    clear_bits(other);
    trim();
    return *this;
  }
  // Takes away `set_of(item)` for each of the items.
  template <class Items, class SetOf>
  void subtract_each(const Items& items, SetOf set_of) {
    for (const auto& item : items) clear_bits(set_of(item));
    trim();
  }
  bool operator==(const Bits& other) const {
    return first_ == other.first_ && std::ranges::equal(words(), other.words());
  }

 private:
  static constexpr Index kFew = 4;

  Word& at(Index index) const { return window_[index - base_]; }
  // Takes these words into use.
  void cover(Index first, Index end) {
    first = empty() ? first : std::min(first, first_);
    end = std::max(end, end_);
    if (first < base_ || end - base_ > capacity_) move_window(first, end);
    first_ = first;
    end_ = end;
  }
  void move_window(Index first, Index end);
  // Over words that are in use.
  template <class Operation>
  void combine(View other, Operation operation) {
    Word* own = window_ + (other.words.empty() ? 0 : other.first_word - base_);
    for (const Word others : other.words) {
      *own = operation(*own, others);
      ++own;
    }
  }
  void clear_bits(View other) {
    combine(overlap(other), [](Word own, Word others) { return own & ~others; });
  }
  void zero(Index first, Index end) {
    for (; first < end; ++first) at(first) = 0;
  }
  void trim() {
    while (end_ > first_ && at(end_ - 1) == 0) --end_;
    if (end_ == first_) base_ = first_ = end_ = 0;
    while (first_ < end_ && at(first_) == 0) ++first_;
  }
  void swap(Bits& other) noexcept;

  std::array<Word, kFew> few_{};  // the window until it is too small
  Word* window_ = few_.data();
  Index capacity_ = kFew;
  Index base_ = 0;   // the first word in the window
  Index first_ = 0;  // and in use
  Index end_ = 0;
};

template <class I>
bool Bits<I>::more_than(Index count) const {
  Index seen = 0;
  for (const Word word : words()) {
    if ((seen += count_bits(word)) > count) return true;
  }
  return false;
}

template <class I>
bool Bits<I>::intersects(View other) const {
  const Index end = std::min(end_, other.end_word());
  for (Index index = std::max(first_, other.first_word); index < end; ++index) {
    if ((at(index) & other.at(index)) != 0) return true;
  }
  return false;
}

template <class I>
void Bits<I>::set_range(Index first, Index end) {
  if (first >= end) return;
  cover(first / kWordBits, words_for(end));
  for (Index index = first / kWordBits; index < words_for(end); ++index) {
    const Word below = index == first / kWordBits ? bit_of(first) - 1 : 0;
    const Word within = index == end / kWordBits ? bit_of(end) - 1 : ~Word{0};
    at(index) |= within & ~below;
  }
}

template <class I>
void Bits<I>::reset_words(Index first, Index end) {
  zero(std::max(first, first_), std::min(end, end_));
  trim();
}

template <class I>
Bits<I>& Bits<I>::operator&=(View other) {
  const View common = overlap(other);
  combine(common, std::bit_and{});
  zero(first_, std::max(first_, common.first_word));
  zero(std::max(first_, common.end_word()), end_);
  trim();
  return *this;
}

template <class I>
Bits<I>& Bits<I>::operator|=(View other) {
  if (other.words.empty()) return *this;
  cover(other.first_word, other.end_word());
  combine(other, std::bit_or{});
  trim();
  return *this;
}

template <class I>
[[gnu::noinline]] void Bits<I>::move_window(Index first, Index end) {
  if (empty() && end - first <= capacity_) {
    base_ = first;
    return;
  }
  Bits moved;
  if (end - first > capacity_) moved.capacity_ = empty() ? end - first : 2 * (end - first);
  moved.capacity_ = std::max(moved.capacity_, capacity_);
  if (moved.capacity_ > kFew) moved.window_ = new Word[moved.capacity_]();
  // The spare words go on the side where it grows.
  moved.base_ = first < first_ || end <= moved.capacity_ ? std::max(end, moved.capacity_) - moved.capacity_ : first;
  for (Index index = first_; index < end_; ++index) moved.at(index) = at(index);
  swap(moved);
}

template <class I>
void Bits<I>::swap(Bits& other) noexcept {
  std::swap(few_, other.few_);
  std::swap(window_, other.window_);
  if (window_ == other.few_.data()) window_ = few_.data();
  if (other.window_ == few_.data()) other.window_ = other.few_.data();
  std::swap(capacity_, other.capacity_);
  std::swap(base_, other.base_);
  std::swap(first_, other.first_);
  std::swap(end_, other.end_);
}

}  // namespace podfit::fast

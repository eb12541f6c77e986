#include "fast/bits.hpp"

namespace podfit::fast {

bool Bits::more_than(Id count) const {
  Id seen = 0;
  for (const Word word : words_) {
    if (word != 0 && (seen += static_cast<Id>(std::popcount(word))) > count) return true;
  }
  return false;
}

bool Bits::intersects(BitsView other) const {
  const Id end = std::min(end_word(), other.end_word());
  for (Id index = std::max(first_word_, other.first_word); index < end; ++index) {
    if ((words_[index - first_word_] & other.words[index - other.first_word]) != 0) return true;
  }
  return false;
}

void Bits::fill(Id count) {
  first_word_ = 0;
  words_.assign(words_for(count), ~Word{0});
  if (count % kWordBits != 0) words_.back() = bit_of(count) - 1;
}

void Bits::erase_from(Id id) {
  if (id / kWordBits >= end_word()) return;
  if (id / kWordBits < first_word_) return clear();
  words_.resize(id / kWordBits - first_word_ + 1);
  words_.back() &= bit_of(id) - 1;
  trim();
}

void Bits::reset_words(Id first, Id end) {
  for (Id index = std::max(first, first_word_); index < std::min(end, end_word()); ++index)
    words_[index - first_word_] = 0;
  trim();
}

void Bits::assign_both(BitsView a, BitsView b) {
  const auto both = [&](Id index) { return a.words[index - a.first_word] & b.words[index - b.first_word]; };
  Id first = std::max(a.first_word, b.first_word);
  Id end = std::min(a.end_word(), b.end_word());
  while (first < end && both(first) == 0) ++first;
  if (first >= end) return clear();
  while (both(end - 1) == 0) --end;
  // If `a` is this set, it only shrinks, and each word is read before it is overwritten.
  if (words_.size() < end - first) words_.resize(end - first);
  for (Id index = first; index < end; ++index) words_[index - first] = both(index);
  words_.resize(end - first);
  first_word_ = first;
}

Bits& Bits::operator&=(BitsView other) {
  assign_both(*this, other);
  return *this;
}

Bits& Bits::operator|=(BitsView other) {
  if (other.words.empty()) return *this;
  cover(other.first_word, other.end_word());
  Word* into = &words_[other.first_word - first_word_];
  for (const Word word : other.words) *into++ |= word;
  trim();
  return *this;
}

Bits& Bits::operator-=(BitsView other) {
  const Id first = std::max(first_word_, other.first_word);
  const Id end = std::min(end_word(), other.end_word());
  for (Id index = first; index < end; ++index) words_[index - first_word_] &= ~other.words[index - other.first_word];
  trim();
  return *this;
}

void Bits::cover(Id first_word, Id end_word) {
  if (words_.empty()) first_word_ = first_word;
  if (first_word < first_word_) {
    words_.insert(words_.begin(), first_word_ - first_word, 0);
    first_word_ = first_word;
  }
  while (this->end_word() < end_word) words_.push_back(0);
}

void Bits::trim() {
  while (!words_.empty() && words_.back() == 0) words_.pop_back();
  if (words_.empty()) return clear();
  if (words_.front() != 0) return;
  const auto first = std::ranges::find_if(words_, [](Word word) { return word != 0; });
  first_word_ += static_cast<Id>(first - words_.begin());
  words_.erase(words_.begin(), first);
}

}  // namespace podfit::fast

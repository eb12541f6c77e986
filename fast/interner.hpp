// The tables that turn text and tuples into dense ids.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "fast/probe_table.hpp"
#include "fast/signature.hpp"

namespace podfit::fast {

template <class I>
struct Interned {
  I id;
  bool is_new;
};

Index hash_of(std::string_view text);

// Numbers distinct byte strings from 0, in order of arrival. It keeps its own copy of each.
class TextNumbers {
 public:
  TextNumbers();
  TextNumbers(TextNumbers&&) noexcept;
  TextNumbers& operator=(TextNumbers&&) noexcept;
  ~TextNumbers();

  // The number of a new text is the size before.
  Index intern(std::string_view text);
  Index find(std::string_view text) const;
  // A table holds either texts or signatures, whose hashes differ.
  Index intern(const Signature& signature) {
    const Index known = find(signature);
    return known != kNone ? known : add(std::string_view(signature), signature.hash());
  }
  Index find(const Signature& signature) const {
    return table_.find(signature.hash(), [&, hash = signature.hash()](HashedId entry) {
      return entry.key_hash == hash && same_words(signature.words(), texts_[entry.id]);
    });
  }
  const std::vector<std::string_view>& texts() const { return texts_; }

 private:
  struct Copies;

  Index find(std::string_view text, Index hash) const;
  Index add(std::string_view text, Index hash);

  ProbeTable<HashedId> table_;
  std::vector<std::string_view> texts_;
  std::unique_ptr<Copies> copies_;  // made on first use: most solves leave most tables empty
};

// The same, with ids of one kind for numbers, and keys of one kind.
template <class I = Index, class Text = Signature>
class Interner {
 public:
  Interned<I> intern(const Text& text) {
    const Index fresh = size();
    const Index number = numbers_.intern(text);
    return {I{number}, number == fresh};
  }
  // kNone if it was never interned.
  I find(const Text& text) const { return I{numbers_.find(text)}; }
  std::string_view operator[](I id) const { return numbers_.texts()[id]; }
  Index size() const { return size_of(numbers_.texts()); }

 private:
  TextNumbers numbers_;
};

template <class I = Index>
using NameInterner = Interner<I, std::string_view>;

// A map from two numbers to an id, which is never kNone.
template <class I = Index>
class PairMap {
 public:
  // The id stored for the pair, which is `fresh` if the pair is new.
  Interned<I> insert(Index a, Index b, I fresh) {
    if (const I known = find(a, b); known != kNone) return {known, false};
    table_.insert({a, b, fresh});
    return {fresh, true};
  }
  // kNone if there is none.
  I find(Index a, Index b) const {
    return I{table_.find(Entry{a, b}.hash(), [&](const Entry& entry) { return entry.a == a && entry.b == b; })};
  }

 private:
  struct Entry {
    Index a = 0;
    Index b = 0;
    Index id = kNone;

    Index hash() const { return static_cast<Index>(scrambled(Word{a} << 24U ^ b)); }
  };

  ProbeTable<Entry> table_;
};

}  // namespace podfit::fast

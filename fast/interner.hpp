// The tables that turn text and tuples into dense ids. Their hash maps stay out of the header, to keep builds quick.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "fast/signature.hpp"

namespace podfit::fast {

template <class I>
struct Interned {
  I id;
  bool is_new;
};

// Numbers distinct texts, or else distinct signatures, from 0 in order of arrival. It keeps its own copy of each.
class TextNumbers {
 public:
  TextNumbers();
  TextNumbers(TextNumbers&&) noexcept;
  TextNumbers& operator=(TextNumbers&&) noexcept;
  ~TextNumbers();

  Interned<Index> intern(std::string_view text);
  Interned<Index> intern(const Signature& signature);
  Index find(std::string_view text) const;
  Index find(const Signature& signature) const;
  const std::vector<std::string_view>& texts() const { return texts_; }

 private:
  struct Query;
  Index find(const Query& query) const;
  Interned<Index> intern(const Query& query);
  Index add(const Query& query);

  struct HashTable;
  std::unique_ptr<HashTable> table_;  // made on first use: most solves leave most tables empty
  std::vector<std::string_view> texts_;
};

// The same, with ids of one kind for numbers.
template <class I = Index>
class Interner {
 public:
  template <class TextOrSignature>
  Interned<I> intern(const TextOrSignature& text) {
    const auto [number, is_new] = numbers_.intern(text);
    return {I{number}, is_new};
  }
  // kNone if it was never interned.
  template <class TextOrSignature>
  I find(const TextOrSignature& text) const {
    return I{numbers_.find(text)};
  }
  std::string_view operator[](I id) const { return numbers_.texts()[id]; }
  Index size() const { return size_of(numbers_.texts()); }

 private:
  TextNumbers numbers_;
};

// A map from two numbers to one.
class PairNumbers {
 public:
  PairNumbers();
  PairNumbers(PairNumbers&&) noexcept;
  PairNumbers& operator=(PairNumbers&&) noexcept;
  ~PairNumbers();

  Interned<Index> insert(Index a, Index b, Index fresh);
  Index find(Index a, Index b) const;

 private:
  struct HashTable;
  std::unique_ptr<HashTable> table_;
};

// The same, to ids of one kind.
template <class I = Index>
class PairMap {
 public:
  // The id stored for the pair, which is `fresh` if the pair is new.
  Interned<I> insert(Index a, Index b, I fresh) {
    const auto [number, is_new] = numbers_.insert(a, b, fresh);
    return {I{number}, is_new};
  }
  // kNone if there is none.
  I find(Index a, Index b) const { return I{numbers_.find(a, b)}; }

 private:
  PairNumbers numbers_;
};

}  // namespace podfit::fast

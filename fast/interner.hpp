// The tables that turn text and tuples into dense ids. Their hash maps stay out of the header, to keep builds quick.
#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "fast/id.hpp"

namespace podfit::fast {

struct Interned {
  Id id;
  bool is_new;
};

// Numbers distinct byte strings from 0, in order of arrival. It keeps its own copy of each.
class Interner {
 public:
  Interner();
  Interner(Interner&&) noexcept;
  Interner& operator=(Interner&&) noexcept;
  ~Interner();

  Interned intern(std::string_view text);
  // kNone if it was never interned.
  Id find(std::string_view text) const;
  std::string_view operator[](Id id) const { return texts_[id]; }
  Id size() const { return size_of(texts_); }

 private:
  struct Table;
  std::unique_ptr<Table> table_;  // made on first use: most solves leave most tables empty
  std::vector<std::string_view> texts_;
};

// A map from two ids to one.
class PairMap {
 public:
  PairMap();
  PairMap(PairMap&&) noexcept;
  PairMap& operator=(PairMap&&) noexcept;
  ~PairMap();

  // The id stored for the pair, which is `fresh` if the pair is new.
  Interned insert(Id a, Id b, Id fresh);
  // kNone if there is none.
  Id find(Id a, Id b) const;

 private:
  struct Table;
  std::unique_ptr<Table> table_;
};

// The bytes of a sequence of values, such that different sequences of the same layout differ. Interning a signature
// finds equal values with one look-up, however many strings they hold.
class Signature {
 public:
  Signature& restart() {
    size_ = 0;
    return *this;
  }

  template <class... Parts>
  Signature& add(const Parts&... parts) {
    (add_one(parts), ...);
    return *this;
  }

  // NOLINTNEXTLINE(google-explicit-constructor): a signature is only ever interned
  operator std::string_view() const { return {bytes_.data(), size_}; }

 private:
  template <class Part>
  void add_one(const Part& part) {
    if constexpr (std::is_scalar_v<Part>) {
      append(&part, sizeof part);
    } else {
      add_one(size_of(part));
      if constexpr (std::is_scalar_v<typename Part::value_type>) {
        if (!part.empty()) append(part.data(), part.size() * sizeof part[0]);
      } else {
        for (const auto& element : part) add_one(element);
      }
    }
  }

  [[gnu::always_inline]] void append(const void* data, std::size_t size) {
    if (size_ + size > bytes_.size()) grow(size);
    std::memcpy(&bytes_[size_], data, size);
    size_ += size;
  }

  [[gnu::noinline]] void grow(std::size_t size) { bytes_.resize(2 * (size_ + size) + 64); }

  std::vector<char> bytes_;
  std::size_t size_ = 0;
};

}  // namespace podfit::fast

#include "fast/interner.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <memory_resource>

namespace podfit::fast {
namespace {

// An entry is small, so that tables stay in the processor's cache, and carries its hash, so that growing a table reads
// no text.
struct Entry {
  std::uint32_t hash;
  Index id;
};

// Boost reads both ends of a hash, and mixes it again unless told that there is no need.
struct CarriedHash {
  using is_transparent = void;
  using is_avalanching = void;
  std::size_t operator()(const auto& key) const { return Word{key.hash} << 32U | key.hash; }
};

struct SameText {
  using is_transparent = void;
  bool operator()(Entry a, Entry b) const { return a.id == b.id; }
  bool operator()(const auto& query, Entry entry) const {
    return query.hash == entry.hash && same_text(query.text, (*query.texts)[entry.id]);
  }
};

constexpr std::size_t kFirstCapacity = 50;

Word packed(Index a, Index b) { return Word{a} << 32U | b; }

// A hash of bytes would read across the words that have just been written.
Word hash_of(std::span<const Word> words) {
  const auto fold = [](Word a, Word b) { return XXH3_mul128_fold64(a ^ XXH_PRIME64_1, b ^ XXH_PRIME64_2); };
  const std::size_t odd = words.size() % 2;
  Word hash = odd != 0 ? fold(words.front(), 0) : 0;
  for (std::size_t i = odd; i < words.size(); i += 2) hash = fold(words[i], words[i + 1] + hash);
  return hash;
}

}  // namespace

struct TextNumbers::Query {
  Query(std::string_view sought, const TextNumbers& numbers)
      : hash(static_cast<std::uint32_t>(XXH3_64bits(sought.data(), sought.size()))),
        text(sought),
        texts(&numbers.texts_) {}
  Query(const Signature& sought, const TextNumbers& numbers)
      : hash(static_cast<std::uint32_t>(hash_of(sought.words()))), text(sought.bytes()), texts(&numbers.texts_) {}

  std::uint32_t hash;
  std::string_view text;
  const std::vector<std::string_view>* texts;
};

struct TextNumbers::HashTable {
  boost::unordered_flat_set<Entry, CarriedHash, SameText> entries{kFirstCapacity};
  std::array<std::byte, 800> first_copies;
  std::pmr::monotonic_buffer_resource copies{first_copies.data(), first_copies.size()};
};

TextNumbers::TextNumbers() = default;
TextNumbers::TextNumbers(TextNumbers&&) noexcept = default;
TextNumbers& TextNumbers::operator=(TextNumbers&&) noexcept = default;
TextNumbers::~TextNumbers() = default;

[[gnu::always_inline]] inline Index TextNumbers::find(const Query& query) const {
  if (!table_) return kNone;
  const auto found = table_->entries.find(query);
  return found == table_->entries.end() ? kNone : found->id;
}

[[gnu::always_inline]] inline Interned<Index> TextNumbers::intern(const Query& query) {
  const Index known = find(query);
  return known != kNone ? Interned{known, false} : Interned{add(query), true};
}

[[gnu::noinline]] Index TextNumbers::add(const Query& query) {
  if (!table_) {
    table_ = std::make_unique_for_overwrite<HashTable>();
    texts_.reserve(kFirstCapacity);
  }
  auto* copy = static_cast<char*>(table_->copies.allocate(query.text.size(), 1));
  table_->entries.insert({query.hash, size_of(texts_)});
  texts_.emplace_back(copy, query.text.copy(copy, query.text.size()));
  return size_of(texts_) - 1;
}

Interned<Index> TextNumbers::intern(std::string_view text) { return intern(Query(text, *this)); }
Interned<Index> TextNumbers::intern(const Signature& signature) { return intern(Query(signature, *this)); }
Index TextNumbers::find(std::string_view text) const { return find(Query(text, *this)); }
Index TextNumbers::find(const Signature& signature) const { return find(Query(signature, *this)); }

struct PairNumbers::HashTable {
  boost::unordered_flat_map<std::uint64_t, Index> ids{kFirstCapacity};
};

PairNumbers::PairNumbers() = default;
PairNumbers::PairNumbers(PairNumbers&&) noexcept = default;
PairNumbers& PairNumbers::operator=(PairNumbers&&) noexcept = default;
PairNumbers::~PairNumbers() = default;

Interned<Index> PairNumbers::insert(Index a, Index b, Index fresh) {
  if (!table_) table_ = std::make_unique<HashTable>();
  const auto [entry, is_new] = table_->ids.try_emplace(packed(a, b), fresh);
  return {entry->second, is_new};
}

Index PairNumbers::find(Index a, Index b) const {
  if (!table_) return kNone;
  const auto found = table_->ids.find(packed(a, b));
  return found == table_->ids.end() ? kNone : found->second;
}

}  // namespace podfit::fast

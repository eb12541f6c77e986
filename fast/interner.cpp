#include "fast/interner.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <memory_resource>

namespace podfit::fast {
namespace {

// It carries its hash, so that neither adding it nor growing the table reads the text again.
struct HashedText {
  explicit HashedText(std::string_view bytes) : text(bytes), hash(XXH3_64bits(bytes.data(), bytes.size())) {}

  bool operator==(const HashedText& other) const { return hash == other.hash && text == other.text; }

  std::string_view text;
  std::size_t hash;
};

struct CarriedHash {
  using is_avalanching = void;
  std::size_t operator()(const HashedText& key) const { return key.hash; }
};

std::uint64_t packed(Id a, Id b) { return std::uint64_t{a} << 32U | b; }

}  // namespace

struct Interner::Table {
  boost::unordered_flat_map<HashedText, Id, CarriedHash> ids;
  std::pmr::monotonic_buffer_resource copies;
};

Interner::Interner() = default;
Interner::Interner(Interner&&) noexcept = default;
Interner& Interner::operator=(Interner&&) noexcept = default;
Interner::~Interner() = default;

Interned Interner::intern(std::string_view text) {
  if (!table_) table_ = std::make_unique<Table>();
  HashedText key(text);
  if (const auto known = table_->ids.find(key); known != table_->ids.end()) return {known->second, false};
  auto* copy = static_cast<char*>(table_->copies.allocate(text.size(), 1));
  key.text = {copy, text.copy(copy, text.size())};
  table_->ids.emplace(key, size());
  texts_.push_back(key.text);
  return {size() - 1, true};
}

Id Interner::find(std::string_view text) const {
  if (!table_) return kNone;
  const auto found = table_->ids.find(HashedText(text));
  return found == table_->ids.end() ? kNone : found->second;
}

struct PairMap::Table {
  boost::unordered_flat_map<std::uint64_t, Id> ids;
};

PairMap::PairMap() = default;
PairMap::PairMap(PairMap&&) noexcept = default;
PairMap& PairMap::operator=(PairMap&&) noexcept = default;
PairMap::~PairMap() = default;

Interned PairMap::insert(Id a, Id b, Id fresh) {
  if (!table_) table_ = std::make_unique<Table>();
  const auto [entry, is_new] = table_->ids.try_emplace(packed(a, b), fresh);
  return {entry->second, is_new};
}

Id PairMap::find(Id a, Id b) const {
  if (!table_) return kNone;
  const auto found = table_->ids.find(packed(a, b));
  return found == table_->ids.end() ? kNone : found->second;
}

}  // namespace podfit::fast

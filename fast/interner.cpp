#include "fast/interner.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <boost/unordered/unordered_flat_map.hpp>
#include <memory_resource>

namespace podfit::fast {
namespace {

struct TextHash {
  using is_avalanching = void;
  std::size_t operator()(std::string_view text) const { return XXH3_64bits(text.data(), text.size()); }
};

std::uint64_t packed(Id a, Id b) { return std::uint64_t{a} << 32U | b; }

}  // namespace

struct Interner::Table {
  boost::unordered_flat_map<std::string_view, Id, TextHash> ids;
  std::pmr::monotonic_buffer_resource copies;
};

Interner::Interner() = default;
Interner::Interner(Interner&&) noexcept = default;
Interner& Interner::operator=(Interner&&) noexcept = default;
Interner::~Interner() = default;

Interned Interner::intern(std::string_view text) {
  if (const Id known = find(text); known != kNone) return {known, false};
  if (!table_) table_ = std::make_unique<Table>();
  auto* copy = static_cast<char*>(table_->copies.allocate(text.size(), 1));
  text.copy(copy, text.size());
  table_->ids.emplace(std::string_view(copy, text.size()), size());
  texts_.emplace_back(copy, text.size());
  return {size() - 1, true};
}

Id Interner::find(std::string_view text) const {
  if (!table_) return kNone;
  const auto found = table_->ids.find(text);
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

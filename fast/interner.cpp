#include "fast/interner.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <memory_resource>

namespace podfit::fast {

Index hash_of(std::string_view text) { return static_cast<Index>(XXH3_64bits(text.data(), text.size())); }

struct TextNumbers::Copies {
  std::array<std::byte, 900> first_block;
  std::pmr::monotonic_buffer_resource memory{first_block.data(), first_block.size()};
};

TextNumbers::TextNumbers() = default;
TextNumbers::TextNumbers(TextNumbers&&) noexcept = default;
TextNumbers& TextNumbers::operator=(TextNumbers&&) noexcept = default;
TextNumbers::~TextNumbers() = default;

Index TextNumbers::find(std::string_view text, Index hash) const {
  return table_.find(hash, [&](HashedId entry) { return entry.key_hash == hash && same_text(text, texts_[entry.id]); });
}

[[gnu::flatten, gnu::noinline]] Index TextNumbers::find(std::string_view text) const {
  return find(text, hash_of(text));
}

[[gnu::flatten, gnu::noinline]] Index TextNumbers::intern(std::string_view text) {
  const Index hash = hash_of(text);
  const Index known = find(text, hash);
  return known != kNone ? known : add(text, hash);
}

[[gnu::noinline]] Index TextNumbers::add(std::string_view text, Index hash) {
  constexpr std::size_t kUsualCount = 32;
  if (!copies_) {
    copies_ = std::make_unique_for_overwrite<Copies>();
    texts_.reserve(kUsualCount);
  }
  const Index id = size_of(texts_);
  auto* copy = static_cast<char*>(copies_->memory.allocate(text.size(), 1));
  texts_.emplace_back(copy, text.copy(copy, text.size()));
  table_.insert({hash, id});
  return id;
}

}  // namespace podfit::fast

#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace podfit {

// A map from strings, held as one sorted vector: a dump has millions of maps with a few entries each.
// It stands in for std::flat_map, which C++20 lacks.
template <class Value>
class StringMap {
 public:
  using Entry = std::pair<std::string, Value>;

  StringMap() = default;
  StringMap(std::initializer_list<Entry> entries) {
    for (const auto& [key, value] : entries) (*this)[key] = value;
  }

  // Null if the key is absent.
  const Value* find(std::string_view key) const {
    const auto at = lower_bound(key);
    return at != end() && at->first == key ? &at->second : nullptr;
  }
  bool contains(std::string_view key) const { return find(key) != nullptr; }
  // The value, or a default one (zero, the empty string) if the key is absent.
  Value get(std::string_view key) const {
    const Value* value = find(key);
    return value != nullptr ? *value : Value{};
  }

  Value& operator[](std::string_view key) {
    auto at = entries_.begin() + (lower_bound(key) - begin());
    if (at == entries_.end() || at->first != key) at = entries_.emplace(at, std::string(key), Value{});
    return at->second;
  }
  void erase(std::string_view key) {
    if (contains(key)) entries_.erase(lower_bound(key));
  }
  void reserve(std::size_t count) { entries_.reserve(count); }

  auto begin() const { return entries_.cbegin(); }
  auto end() const { return entries_.cend(); }
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }

  bool operator==(const StringMap&) const = default;

 private:
  auto lower_bound(std::string_view key) const {
    return std::partition_point(begin(), end(), [key](const Entry& entry) { return entry.first < key; });
  }

  std::vector<Entry> entries_;
};

}  // namespace podfit

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "fast/stats.hpp"

namespace podfit::fast {

// How often each of an enum's shortcuts fired. `Count` ends the enum.
template <class Shortcut>
class Hits {
 public:
  static constexpr auto kCount = static_cast<std::size_t>(Shortcut::Count);

  void operator()(Shortcut shortcut) { ++counts_[static_cast<std::size_t>(shortcut)]; }

  void report(const std::array<std::string_view, kCount>& names, Stats& stats) const {
    for (std::size_t i = 0; i < kCount; ++i) stats.hits[names[i]] += counts_[i];
  }

 private:
  std::array<std::uint64_t, kCount> counts_{};
};

}  // namespace podfit::fast

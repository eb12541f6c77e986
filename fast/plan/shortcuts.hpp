// The shortcuts that planning takes. Each says where it is taken why it cannot change the result.
#pragma once

#include "fast/hits.hpp"

namespace podfit::fast {

enum class Shortcut : std::uint8_t {
  SharedClass,
  EqualPodsFail,
  NoDomain,
  ExistingCursor,
  DomainCursor,
  FullBlock,
  ExistingFilter,
  AllBarred,
  OpenCursor,
  Witness,
  Sleep,
  SleepAtOnce,
  SleepOnSeveral,
  RefusedForGood,
  OpenFilter,
  FilterByCount,
  SharedFitTable,
  SharedTypeList,
  CountsKept,
  Difference,
  HostDifference,
  Count,
};

inline constexpr auto kShortcutNames = std::to_array<std::string_view>({
    "shared-class",    "equal-pods-fail",  "no-domain",        "existing-cursor",  "domain-cursor",
    "full-block",      "existing-filter",  "all-barred",       "open-cursor",      "witness",
    "sleep",           "sleep-at-once",    "sleep-on-several", "refused-for-good", "open-filter",
    "filter-by-count", "shared-fit-table", "shared-type-list", "counts-kept",      "difference",
    "host-difference",
});

}  // namespace podfit::fast

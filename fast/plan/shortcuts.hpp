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
  Witness,
  Sleep,
  SleepOnSeveral,
  Wake,
  RefusedForGood,
  RefusedUntilSmaller,
  OpenFilter,
  FilterByCount,
  SharedFitTable,
  SharedTypeList,
  CountsKept,
  Difference,
  HostDifference,
  SummedInverse,
  BootstrapByDifference,
  Count,
};

inline constexpr std::array<std::string_view, Hits<Shortcut>::kCount> kShortcutNames{"shared-class",
                                                                                     "equal-pods-fail",
                                                                                     "no-domain",
                                                                                     "existing-cursor",
                                                                                     "domain-cursor",
                                                                                     "full-block",
                                                                                     "existing-filter",
                                                                                     "all-barred",
                                                                                     "witness",
                                                                                     "sleep",
                                                                                     "sleep-on-several",
                                                                                     "wake",
                                                                                     "refused-for-good",
                                                                                     "refused-until-smaller",
                                                                                     "open-filter",
                                                                                     "filter-by-count",
                                                                                     "shared-fit-table",
                                                                                     "shared-type-list",
                                                                                     "counts-kept",
                                                                                     "difference",
                                                                                     "host-difference",
                                                                                     "summed-inverse",
                                                                                     "bootstrap-by-difference"};

}  // namespace podfit::fast

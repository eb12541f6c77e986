// The shortcuts that consolidation takes, beside those of its runs. Each says where it is taken why it cannot change
// the result.
#pragma once

#include "fast/hits.hpp"

namespace podfit::fast::consolidation {

enum class Shortcut : std::uint8_t { SecondNode, Stranded, StillRefused, Count };

inline constexpr auto kShortcutNames =
    std::to_array<std::string_view>({"consolidate-second-node", "consolidate-stranded", "consolidate-still-refused"});

}  // namespace podfit::fast::consolidation

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "input/text/value.hpp"
#include "model/object.hpp"

namespace podfit::input {

// RFC 3339, such as 2026-07-20T12:00:00Z. Fractions of a second are dropped.
std::optional<Instant> parse_time(std::string_view text);
std::string format_time(Instant instant);
// Nothing if the field is missing.
std::optional<Instant> read_time(Value value);

// A duration such as 1h30m, rounded away from zero to seconds.
std::optional<std::int64_t> parse_duration_seconds(std::string_view text);

}  // namespace podfit::input

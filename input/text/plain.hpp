// What a scalar without quotes means to kubectl, which follows YAML 1.1.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace podfit::input {

bool is_plain_null(std::string_view text);

// `yes`, `y`, `on` and their like count.
std::optional<bool> plain_boolean(std::string_view text);

// The number in ordinary notation: 010 is "8", 1_000 is "1000", 1.10 is "1.1" and .inf is "inf".
std::optional<std::string> plain_number(std::string_view text);

// Either of the two, as text.
std::optional<std::string> plain_meaning(std::string_view text);

}  // namespace podfit::input

// How messages and reports count and name things.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/snapshot.hpp"

namespace podfit::input {

// `1204.50` as `1,204.50`.
std::string with_commas(std::string digits);

// `1 pod`, `8,152 pods`.
std::string counted(std::uint64_t count, std::string_view noun);

// `a, b and c`, or `a, b, c and 4 more`.
std::string listed(const std::vector<std::string>& names, std::size_t most = 3, std::string_view before_last = " and ");

// `namespace/name`, or the name alone.
std::string full_name(const Metadata& meta);

// Such as `web.yaml:12: Deployment shop/web`.
std::string placed(std::string_view kind, const Metadata& meta);

// Each adds the sentence with the names in place of its `{}`, unless there are none.
void assume(Snapshot& snapshot, const std::vector<std::string>& names, std::string_view sentence);
void warn(Snapshot& snapshot, const std::vector<std::string>& names, std::string_view sentence);

// Throws an InputError for a flag's value that matches nothing, with the candidates that are spelled most like
// `wanted`.
[[noreturn]] void fail_to_match(std::string_view flag_and_value, std::string_view noun, std::string_view wanted,
                                const std::vector<std::string>& candidates);

}  // namespace podfit::input

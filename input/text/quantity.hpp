// Kubernetes' notation for amounts. format_quantity, in the model, writes it.
#pragma once

#include <optional>
#include <string_view>

#include "input/text/value.hpp"
#include "model/quantity.hpp"

namespace podfit::input {

// The most that a quantity may be at all.
inline constexpr Quantity kMaxQuantity = Quantity::from_units(Int128{1} << 63);

// Exact, then rounded away from zero to a thousandth. Nothing if the text is not a quantity. What exceeds kMaxQuantity
// comes back as some amount that does.
std::optional<Quantity> parse_quantity(std::string_view text);

// From 0 to `most`. A missing one is 0.
Quantity read_quantity(Value value, Quantity most = kMaxAmount);
ResourceList read_resources(Value map, Quantity most = kMaxAmount);

// From 0 to kMaxPrice.
double read_price(Value value);

}  // namespace podfit::input

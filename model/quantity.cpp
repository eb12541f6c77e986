#include "model/quantity.hpp"

#include <fmt/core.h>

#include <array>

namespace podfit {

std::string format_quantity(std::string_view resource_name, Quantity amount) {
  if (amount.millis() % 1000 != 0) return fmt::format("{}m", amount.millis());
  const bool counts_bytes = resource_name == resource::kMemory || resource_name == resource::kEphemeralStorage ||
                            resource_name.starts_with(resource::kHugePagesPrefix);
  Int128 units = amount.millis() / 1000;
  std::string_view suffix;
  for (const std::string_view larger : std::array{"Ki", "Mi", "Gi", "Ti", "Pi", "Ei"}) {
    if (!counts_bytes || units == 0 || units % 1024 != 0) break;
    units /= 1024;
    suffix = larger;
  }
  return fmt::format("{}{}", units, suffix);
}

}  // namespace podfit

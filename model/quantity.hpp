#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/string_map.hpp"

namespace podfit {

__extension__ using Int128 = __int128;

// An exact amount of a resource, in thousandths. A pool limit of 10⁷ GiB needs more than 64 bits.
class Quantity {
 public:
  constexpr Quantity() = default;
  static constexpr Quantity from_millis(Int128 millis) { return Quantity(millis); }
  static constexpr Quantity from_units(Int128 units) { return Quantity(units * 1000); }

  constexpr Int128 millis() const { return millis_; }
  // Whole units, rounded up. Not for negative amounts.
  constexpr Int128 ceil_units() const { return (millis_ + 999) / 1000; }
  // For display and ratios only.
  constexpr double approximate() const { return static_cast<double>(millis_) / 1000; }

  constexpr Quantity& operator+=(Quantity other) { return *this = Quantity(millis_ + other.millis_); }
  constexpr Quantity& operator-=(Quantity other) { return *this = Quantity(millis_ - other.millis_); }
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return a += b; }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return a -= b; }
  friend constexpr Quantity operator*(Quantity a, std::int64_t times) { return Quantity(a.millis_ * times); }
  constexpr auto operator<=>(const Quantity&) const = default;

 private:
  constexpr explicit Quantity(Int128 millis) : millis_(millis) {}

  Int128 millis_ = 0;
};

// The most that any amount but a pool's limit may be, and the most that one pod may ask for: 1Pi.
// A few such amounts add up within 64 bits.
inline constexpr Quantity kMaxAmount = Quantity::from_units(Int128{1} << 50);

using ResourceList = StringMap<Quantity>;

namespace resource {
inline constexpr std::string_view kCpu = "cpu";
inline constexpr std::string_view kMemory = "memory";
inline constexpr std::string_view kPods = "pods";
inline constexpr std::string_view kNodes = "nodes";
inline constexpr std::string_view kEphemeralStorage = "ephemeral-storage";
inline constexpr std::string_view kHugePagesPrefix = "hugepages-";
}  // namespace resource

// The exact amount in Kubernetes' notation, with a binary suffix where the resource counts bytes.
std::string format_quantity(std::string_view resource_name, Quantity amount);

}  // namespace podfit

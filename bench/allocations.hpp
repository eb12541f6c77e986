// Counts what the calling thread has asked of operator new.
#pragma once

#include <cstdint>

namespace podfit::bench {

struct Allocations {
  std::uint64_t count = 0;
  std::uint64_t bytes = 0;

  friend Allocations operator-(Allocations a, Allocations b) { return {a.count - b.count, a.bytes - b.bytes}; }
};

Allocations allocations_so_far();

}  // namespace podfit::bench

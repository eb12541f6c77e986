#include "bench/allocations.hpp"

#include <cstdlib>
#include <new>

namespace podfit::bench {
namespace {

// The engines use one thread, and a locked add would show in the times.
constinit thread_local Allocations total;

void* allocate(std::size_t bytes) noexcept {
  ++total.count;
  total.bytes += bytes;
  return std::malloc(bytes == 0 ? 1 : bytes);
}

}  // namespace

Allocations allocations_so_far() { return total; }

}  // namespace podfit::bench

void* operator new(std::size_t bytes) {
  if (void* memory = podfit::bench::allocate(bytes)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept { return podfit::bench::allocate(bytes); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

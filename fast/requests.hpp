// Pods' requests (P4, P5, K3) as rows of numbers, with one column for each resource that any pod asks for.
#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <vector>

#include "fast/interner.hpp"
#include "model/pod.hpp"

namespace podfit::fast {

using Millis = std::int64_t;
using Amounts = std::span<const Millis>;
using Resource = Id<struct ResourceKind>;
// Equal requests have one id.
using Request = Id<struct RequestKind>;

inline constexpr Resource kCpu{0};
inline constexpr Resource kMemory{1};
inline constexpr Resource kPods{2};
inline constexpr Millis kOneUnit = 1000;

// More than any node has. Sums stop here, so that they cannot overflow.
inline constexpr Millis kTooMuch = Millis{1} << 61U;

inline Millis millis(Quantity amount) { return static_cast<Millis>(amount.millis()); }

// Every row begins with the same three resources and most end there, so those are visited without a loop.
template <class Visit>
[[gnu::always_inline]] inline void for_each_resource(std::size_t width, Visit visit) {
  visit(kCpu);
  visit(kMemory);
  visit(kPods);
  for (Resource r{kPods + 1}; r < width; ++r) visit(r);
}

// Adds `times` requests to a sum.
inline void accumulate(std::span<Millis> sum, Amounts request, std::uint32_t times = 1) {
  for (Resource r{}; r < sum.size(); ++r) {
    sum[r] = static_cast<Millis>(std::min<Int128>(sum[r] + Int128{request[r]} * times, kTooMuch));
  }
}

inline bool fits(Amounts demand, const Millis* supply) {
  for (Resource r{}; r < demand.size(); ++r) {
    if (demand[r] > supply[r]) return false;
  }
  return true;
}

// What else goes into a request than a pod's spec.
struct RequestOptions {
  const PodStatus* status = nullptr;  // for a pod that is being resized (P5)
  bool limits_stand_in = false;       // for a template that has had no defaults (P32)
};

class Requests {
 public:
  Requests();

  // Add every request, then seal the table, then read it.
  Request add(const PodSpec& spec, const RequestOptions& options = {});
  void seal() { sealed_ = true; }

  Index size() const { return size_; }
  Index width() const { return width_; }
  Amounts operator[](Request request) const {
    assert(sealed_);
    return {&table_[std::size_t{request} * width()], width()};
  }
  std::string_view name(Resource resource) const { return resources_[resource]; }
  // kNone if no pod asks for it.
  Resource find(std::string_view name) const {
    if (name == resource::kCpu) return kCpu;
    if (name == resource::kMemory) return kMemory;
    return name == resource::kPods ? kPods : resources_.find(name);
  }

 private:
  Resource intern(std::string_view name) {
    const Resource known = find(name);
    return known != kNone ? known : add_resource(name);
  }
  Resource add_resource(std::string_view name);
  Request intern_sum();
  template <class Visit>
  void for_each_amount(const Container& container, bool resizable, const RequestOptions& options, Visit visit);

  NameInterner<Resource> resources_;
  ProbeTable<HashedId> rows_;
  Index size_ = 0;
  Index width_ = 0;
  bool sealed_ = false;
  std::vector<Millis> table_;
  std::vector<Millis> sum_, peak_;  // by resource, and zero between calls
};

}  // namespace podfit::fast

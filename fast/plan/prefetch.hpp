#pragma once

#include "fast/plan/batch.hpp"
#include "fast/prefetch.hpp"

namespace podfit::fast {

// When few pods are alike, the queue jumps about among more classes and counters than the processor's cache holds.
[[gnu::always_inline]] inline void prefetch_classes_after(const std::vector<Waiting>& queue, std::size_t index,
                                                          const std::vector<Member>& members) {
  constexpr Id kManyClasses = 1000;
  if (index + 4 >= queue.size()) return;
  const auto ahead = [&](std::size_t steps) { return members[queue[index + steps].member].pod_class; };
  prefetch(ahead(4));
  if (ahead(3)->id < kManyClasses) return;
  prefetch(ahead(3)->watchers);
  prefetch(ahead(3)->rules);
  prefetch_first(ahead(3)->stages);
  prefetch_first(ahead(2)->watchers->recording);
  prefetch_first(ahead(2)->stages.front().rules);
  for (const Counter* counter : ahead(1)->watchers->recording) prefetch(&counter->live);
  for (const Rule& rule : ahead(1)->stages.front().rules) prefetch(&rule.counter->live);
}

}  // namespace podfit::fast

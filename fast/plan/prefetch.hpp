#pragma once

#include "fast/plan/batch.hpp"
#include "fast/prefetch.hpp"

namespace podfit::fast {

// Where few pods share a class, each turn would begin by waiting for its own.
[[gnu::always_inline]] inline void prefetch_turns_after(const std::vector<Member>& members,
                                                        const std::vector<Queued>& queue, std::size_t index) {
  if (index + 2 >= queue.size()) return;
  prefetch(members[queue[index + 2].member].pod_class);
  const PodClass& next = *members[queue[index + 1].member].pod_class;
  const Stage& stage = next.stages.front();
  prefetch(next.matching);
  prefetch(&next.rules->inverse);
  prefetch(stage.needs);
  if (!stage.rules.empty()) prefetch(stage.rules.front().counter);
}

}  // namespace podfit::fast

#pragma once

#include "fast/plan/batch.hpp"

namespace podfit::fast {

// The timestamp and the first bytes of the uid, which settle nearly every comparison without reading a string.
struct QueueKey {
  Word created;  // 0 if there is none
  Word uid_prefix;
};
QueueKey queue_key(const PodSet& pods);

// Puts members in the order of P43 and P78. A workload's replicas stay together, so each member is one entry.
void sort_queue(std::vector<Member>& members, const std::vector<QueueKey>& keys, const Requests& requests);

}  // namespace podfit::fast

#pragma once

#include "fast/plan/batch.hpp"

namespace podfit::fast {

// Puts members in the order of P43 and P78. A workload's replicas stay together, so each member is one entry.
void sort_queue(std::vector<Member>& members, const Requests& requests);

}  // namespace podfit::fast

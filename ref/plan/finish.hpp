// P68 to P70: what an open node becomes once the run is over, and what it launches as.
#pragma once

#include "ref/plan/open_node.hpp"

namespace podfit::ref {

struct FinishedNode {
  NewNode result;  // but for its number and round
  bool discarded = false;
  Labels labels;                   // of the launched node, but for its hostname
  const Type* launched = nullptr;  // null if it has no launch
};

// P69: the most instance types that a node keeps.
inline constexpr std::size_t kMaxInstanceTypes = 600;

FinishedNode finish(const OpenNode& node, const Problem& problem);

}  // namespace podfit::ref

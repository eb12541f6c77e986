// P68 to P70: what an open node becomes once the run is over, and what it launches as.
#pragma once

#include "ref/plan/open_node.hpp"

namespace podfit::ref {

struct FinishedNode {
  NewNode result;  // but for its number and round
  bool discarded = false;
};

// P69: the most instance types that a node keeps.
inline constexpr std::size_t kMaxInstanceTypes = 600;

FinishedNode finish(const OpenNode& node, const Problem& problem);
// P70: its reported requirements, as a set again.
Requirements requirements_of(const NewNode& node);

}  // namespace podfit::ref

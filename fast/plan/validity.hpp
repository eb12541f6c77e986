// What Karpenter accepts as written (P17, P23).
#pragma once

#include "model/problem.hpp"

namespace podfit::fast {

// Whether the node selector and every required node affinity term are valid, and no term has matchFields (P19).
bool has_valid_node_requirements(const PodSpec& spec, const Provider& provider);
bool is_usable(const NodePool& pool, const Provider& provider);

}  // namespace podfit::fast

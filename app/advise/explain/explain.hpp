#pragma once

#include <string_view>

#include "app/advise/explain/explanation.hpp"
#include "input/clouds/type_facts.hpp"
#include "model/engine.hpp"

namespace podfit::advise {

// `problem` is made from `snapshot`, whose namespaces are filled in and whose pods are not read. The target is
// `[NAMESPACE/]NAME` of a pod or a workload, or empty for everything that is left over; one that matches nothing throws
// InputError. A Problem that is made for a settled estimate has that explained in place of a plan.
Explanation explain(const Snapshot& snapshot, const Problem& problem, const Engine& engine,
                    const input::TypeFacts& facts, std::string_view target = {},
                    std::string_view default_namespace = "default");

}  // namespace podfit::advise

// The promises of model/problem.hpp, and the limits, that no single field can break. Each throws InputError.
#pragma once

#include "model/problem.hpp"

namespace podfit::input {

void refuse_large_pods(const Problem& problem);
void refuse_hostname_pools(const Problem& problem);
void refuse_many_volume_alternatives(const Problem& problem);

}  // namespace podfit::input

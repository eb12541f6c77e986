#pragma once

#include "app/report/document.hpp"
#include "model/estimate.hpp"

namespace podfit::report {

Document estimate_document(const Problem& problem, const Estimate& estimate, Detail detail);

}  // namespace podfit::report

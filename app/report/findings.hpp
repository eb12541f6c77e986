#pragma once

#include <string>

#include "app/report/document.hpp"
#include "model/finding.hpp"

namespace podfit::report {

// Grouped by code. `all_clear` is what it says if there are none.
Document findings_document(const Findings& findings, std::string title, std::string all_clear);

}  // namespace podfit::report

#pragma once

#include <string>
#include <vector>

namespace podfit {

// Something that `check` or `lint` objects to.
struct Finding {
  std::string code;    // a documented, fixed word
  std::string object;  // Kind/name or Kind/namespace/name
  std::string message;

  bool operator==(const Finding&) const = default;
};

using Findings = std::vector<Finding>;

}  // namespace podfit

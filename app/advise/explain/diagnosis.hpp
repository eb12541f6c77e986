// Why one pod is left over.
#pragma once

#include <string>
#include <vector>

#include "app/advise/explain/inquiry.hpp"
#include "app/advise/explain/obstacle.hpp"

namespace podfit::advise {

struct Diagnosis {
  Cause cause;                      // but for its pods, owners and fixes
  std::string gist;                 // equal for pods that fail alike
  std::vector<Obstacle> obstacles;  // one for each pool, the nearest first
  std::vector<Remedy> remedies;     // worth trying first
  std::string key;                  // the label or resource at fault
};

// `run` is at its end.
Diagnosis diagnose(const Unplaced& unplaced, const ref::Run& run);

}  // namespace podfit::advise

#include "model/snapshot.hpp"

#include <array>

namespace podfit {

std::string_view to_string(WorkloadKind kind) {
  constexpr std::array kWords{"Deployment", "ReplicaSet", "StatefulSet", "Job", "CronJob"};
  return kWords.at(static_cast<std::size_t>(kind));
}

}  // namespace podfit

// Objects that no engine reads. They shape the pods that a workload will have, or show that some are out of sight.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/labels.hpp"
#include "model/object.hpp"
#include "model/quantity.hpp"

namespace podfit {

// The defaults that it gives a container.
struct LimitRange {
  Metadata meta;
  ResourceList default_requests;
  ResourceList default_limits;

  bool operator==(const LimitRange&) const = default;
};

struct RuntimeClass {
  Metadata meta;
  ResourceList overhead;
  Labels node_selector;
  std::vector<Toleration> tolerations;

  bool operator==(const RuntimeClass&) const = default;
};

struct HorizontalPodAutoscaler {
  Metadata meta;
  std::string target_kind;
  std::string target_name;
  std::int32_t min_replicas = 1;
  std::int32_t max_replicas = 1;

  bool operator==(const HorizontalPodAutoscaler&) const = default;
};

// An object that bears on the answer in a way that podfit cannot follow (U5).
struct UnmodelledObject {
  enum class Cause : std::uint8_t { MakesPods, NotRendered, ChangesCatalog };

  Metadata meta;
  std::string kind;
  Cause cause = Cause::MakesPods;
  std::uint64_t spec_digest = 0;  // tells a diff whether it changed

  bool operator==(const UnmodelledObject&) const = default;
};

}  // namespace podfit

// What a run is told besides the objects.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/object.hpp"

namespace podfit {

enum class PreferencePolicy : std::uint8_t { Respect, Ignore };
enum class MinValuesPolicy : std::uint8_t { Strict, BestEffort };

struct PlanSettings {
  PreferencePolicy preference_policy = PreferencePolicy::Respect;
  MinValuesPolicy min_values_policy = MinValuesPolicy::Strict;
  std::optional<Instant> now;    // without it, a do-not-disrupt duration never runs out
  std::uint32_t max_rounds = 0;  // 0 is until no more pods are placed
  // Only consolidation reads these.
  bool spot_to_spot = false;
  std::optional<std::uint32_t> max_steps;

  bool operator==(const PlanSettings&) const = default;
};

enum class Expander : std::uint8_t { LeastWaste, LeastNodes, MostPods, Random, Priority };

struct EstimateSettings {
  bool prefilter = true;
  std::int64_t max_nodes_per_scaleup = 1000;
  std::int64_t max_nodes_total = 0;
  std::vector<Expander> expanders{Expander::LeastWaste};
  std::vector<std::string> startup_taints;  // keys that a template loses, beside those of E7

  bool settle = false;           // then `prefilter` is set
  std::uint32_t max_rounds = 0;  // 0 is until settled
  // The round whose options and choice an Estimate has, if the loop gets that far. Stored results have the first.
  std::uint32_t shown_round = 1;
  bool balance = false;                              // then `settle` is set
  std::vector<std::string> balancing_ignore_labels;  // may differ between similar groups (S10)
  std::vector<std::string> balancing_labels;

  bool operator==(const EstimateSettings&) const = default;
};

}  // namespace podfit

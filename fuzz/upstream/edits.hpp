// Ways to reach every part of one kind in a snapshot, to read it or to change it.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "model/snapshot.hpp"

namespace podfit::upstream {

using Requirements = std::vector<Requirement>;
using Keys = std::set<std::string>;
using SpecEdit = std::function<void(PodSpec&)>;

void edit_spec(Shared<PodTemplate>& shape, const SpecEdit& edit);
void edit_specs(Snapshot& all, const SpecEdit& edit);
void edit_pod_terms(Snapshot& all, const std::function<void(PodAffinityTerm&)>& edit);
void edit_topology_keys(Snapshot& all, const std::function<void(std::string&)>& edit);
// Those of pods, pools and volumes.
void edit_requirements(Snapshot& all, const std::function<void(Requirements&)>& edit);
// The keys, normalised, on which one of those has one of these operators.
Keys keys_with(Snapshot& all, std::initializer_list<Operator> operators);

std::span<NodeSelectorTerm> terms_of(std::optional<std::vector<NodeSelectorTerm>>& terms);
std::string normalised(const std::string& key);
Requirements as_requirements(const Labels& labels);

}  // namespace podfit::upstream

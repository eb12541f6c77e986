// Node groups' templates and the nodes that are made from them (E5 to E8, S4, S8, S10).
#pragma once

#include <optional>
#include <vector>

#include "check/estimate/topology.hpp"

namespace podfit::check {

// A node yet to be added, with the pods that come with it.
struct Blueprint {
  Node node;
  std::vector<std::size_t> pods;  // in the Roster
};

// A group as the replay has left it.
class ReplayedGroup {
 public:
  ReplayedGroup(const Problem& problem, std::size_t group, const EstimateSettings& settings, const Roster& roster);

  std::int64_t size;

  // The template, which is as it was when `renew_template` was last called.
  const Blueprint& current_template() const { return template_; }
  void renew_template();
  void note_daemon_pod(const std::string& node, std::size_t pod);

  // In which of the group's zones the next node arrives.
  std::uint32_t next_zone() const;
  Blueprint next_member(const std::string& name);

 private:
  Node without_transient_taints(Node node) const;
  bool has_pod_of(const Blueprint& blueprint, std::size_t daemon_set) const;

  const Problem& problem_;
  const NodeGroup& group_;
  const EstimateSettings& settings_;
  const Roster& roster_;
  std::vector<std::size_t> nominal_pods_;
  std::vector<std::int64_t> zone_members_;
  std::optional<Blueprint> model_;
  bool is_model_final_ = false;
  Blueprint template_;
  bool is_nominal_ = false;
};

// Whether two templates are close enough for their groups to share a scale-up (S10).
bool are_alike(const Blueprint& a, const Blueprint& b, const EstimateSettings& settings, const Roster& roster);

}  // namespace podfit::check

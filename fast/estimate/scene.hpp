#pragma once

#include "fast/estimate/classes.hpp"
#include "fast/estimate/head_count.hpp"
#include "fast/room_table.hpp"

namespace podfit::fast::estimation {

// A pending pod, as the K rules see it.
struct Candidate {
  const PodClass* pod_class;
  Presence presence;
};

// The nodes and the pods on them, and when a node accepts one more (K1). Existing nodes are numbered first, then added
// ones. Each node group's estimate works on a copy.
class Scene {
 public:
  enum class Verdict : std::uint8_t { Accepts, Skew, Refuses };

  Scene(const Problem& problem, NodeIndex& nodes, Classes& classes, Hits<Shortcut>& hit);

  Id size() const { return room_.size(); }
  Id existing() const { return nodes_.existing(); }
  // Says what added nodes are like.
  void set_template(Row row, const ResourceList& allocatable, std::vector<Presence> pods);
  Id add_node();
  // Puts pods on a node, unchecked.
  void put(Id node, const Presence& pod, Id count);

  Verdict verdict(Id node, const Candidate& pod);
  // The first node from `first` up to `end` that accepts the pod and is not cordoned (E15), or kNone.
  Id find(Id first, Id end, const Candidate& pod);
  // How many of `wanted` equal pods in a row go to a node that accepts the first.
  Id run_length(Id node, const Candidate& pod, Id wanted);

 private:
  Row row_of(Id node) const { return node < existing() ? node : added_row_; }
  Id domain_of(Id node, const Census& census) const {
    return node >= existing() && census.column->is_hostname ? node : census.column->domain(row_of(node));
  }
  void count(Id census, Id node, const Presence& pod, Id pods);
  void work_out_differences(const PodClass& pod_class);
  std::int64_t most_allowed(const SpreadRule& rule) const;
  // With a refusal, the census that caused it.
  std::pair<Verdict, Id> topology_verdict(Id node, const PodClass& pod_class) const;
  Word admissible(Id block, const Candidate& pod) const;
  Word same_domain(Id block, Id node, const Census& census) const;
  Bits& roomy_for(Request request);

  NodeIndex& nodes_;
  Classes& classes_;
  Hits<Shortcut>& hit_;
  RoomTable room_;
  PortUse ports_;
  std::vector<HeadCount> counts_;  // by census

  Row added_row_ = kNone;
  std::vector<Millis> fresh_room_;
  std::vector<Presence> template_pods_;

  // The nodes not yet found to lack room for a request. Groups of equal score alternate, so a few are kept.
  struct Roomy {
    Request request = kNone;
    Id size = 0;  // of the scene, when it was last used
    Bits nodes;
  };
  std::array<Roomy, 32> roomy_;
  Id last_roomy_ = 0;
  std::vector<BitsView> barred_;
  std::vector<const HeadCount*> parts_;
};

}  // namespace podfit::fast::estimation

// What consolidation knows of each existing node: its price, its pods and what blocks it (C3 to C8). A step changes
// only the entries of the nodes that it touches.
#pragma once

#include "fast/plan/prepared_cluster.hpp"
#include "model/consolidation.hpp"

namespace podfit::fast::consolidation {

// An existing node, deleting ones included. The others have a Slot as well.
using NodeId = Id<struct NodeKind>;

// A pod's weight, or a sum of them, in units of 2⁻²⁷. Every weight is a whole number of those, so sums are exact.
using Weight = std::int64_t;
inline constexpr Weight kUnitWeight = Weight{1} << 27U;
constexpr double as_double(Weight weight) { return static_cast<double>(weight) / kUnitWeight; }

struct MovablePod {
  // What becomes of it in a simulation.
  enum class OnDrain : std::uint8_t { Displaced, Held, Unresolved };

  Index member;
  PodId pod;
  Index bound;  // in Batch::bound
  OnDrain on_drain;
};

// What a NodeClaim adds to the price of a Balanced pool, by its own labels (C20).
struct ClaimPrice {
  Index pool = kNone;
  double price = 0;
};

struct DisruptionInfo {
  // The first by name of the pods that block the node in one way.
  struct BlockingPod {
    std::string_view ns;
    std::string name;
    const DisruptionBudget* budget;
  };

  NodeRef ref;
  std::string_view name;
  std::string_view provider_id;
  Slot slot = kNone;   // none if it is deleting
  Index pool = kNone;  // in the Problem
  const Labels* labels = nullptr;
  LabelRow row;
  std::string_view node_name, claim_name;  // of its two objects, one of which gives it its name
  bool managed = false;
  bool initialized = false;
  bool do_not_disrupt = false;
  bool started = false;
  bool waiting = false;
  bool counted = false;  // in its pool's budgets (C10)
  bool down = false;
  const InstanceType* type = nullptr;
  double price = 0;
  ClaimPrice claimed;

  std::vector<MovablePod> movable;
  std::vector<Index> unmovable;  // its other entries in Batch::bound
  Weight disruption = kUnitWeight;
  Weight resident_weight = kUnitWeight;  // what stands for that while it is not evictable (C20)
  std::optional<BlockingPod> annotated_pod, guarded_pod;

  bool empty() const { return disruption == kUnitWeight; }
  bool launched() const { return ref.kind() == NodeRef::Kind::New; }
};

class DisruptionTable {
 public:
  explicit DisruptionTable(PreparedCluster& cluster);

  const DisruptionInfo& operator[](NodeId node) const { return nodes_[node]; }
  NodeId end_id() const { return nodes_.end_id(); }
  NodeId in_slot(Slot slot) const { return by_slot_[slot]; }
  // The node that a member's pod is bound to, or kNone if it is pending.
  NodeId node_of(PodId pod) const { return pod_nodes_[pod]; }
  // Those that have a verdict and have not been removed, by name and provider id.
  const std::vector<NodeId>& by_name() const { return by_name_; }
  bool precedes(NodeId a, NodeId b) const;
  // The NodeClaims that are no node yet, cheapest first.
  const std::vector<ClaimPrice>& unlaunched() const { return unlaunched_; }

  // The first reason of C7 that applies.
  std::optional<VerdictReason> blocked(NodeId node) const;
  // The object that a verdict blames.
  std::string at_fault(NodeId node, VerdictReason reason) const;

  // Takes on a node that has just been launched, with its daemons' copies, which start at `first_bound`.
  NodeId add_launched(Slot slot, Index first_bound);
  // A pod has been placed, and is now the last bound pod.
  void add_placed(NodeId node, Index member, PodId pod);
  void evict(PodId pod) { pod_nodes_[pod] = kNone; }
  void remove(NodeId node);
  void end_waits();

 private:
  NodeId add_node(const ExistingNode& existing, Slot slot);
  void read_claim(DisruptionInfo& node, const ExistingNode& existing) const;
  const InstanceType* find_type(const Catalog& catalog, std::string_view name);
  ClaimPrice price_claim(const NodeClaim& claim);
  void read_pods();
  void add_movable(NodeId id, Index member, Index bound, bool running);
  void add_unmovable(DisruptionInfo& node, Index bound, bool running);
  Holds note_holds(DisruptionInfo& node, const BoundPod& pod);

  PreparedCluster& cluster_;
  const Problem& problem_;
  Table<NodeId, DisruptionInfo> nodes_;
  Table<Slot, NodeId> by_slot_;
  std::vector<NodeId> by_name_;
  std::vector<ClaimPrice> unlaunched_;
  std::vector<NodeId> pod_nodes_;  // by PodId
  Signature signature_;
  Interner<> type_ids_;
  std::vector<const InstanceType*> types_;
};

}  // namespace podfit::fast::consolidation

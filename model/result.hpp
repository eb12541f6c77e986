// What plans and estimates have in common. Results name things by their index in the Problem, because copying names
// would cost more than solving.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

#include "model/problem.hpp"

namespace podfit {

// A node that receives pods.
class NodeRef {
 public:
  enum class Kind : std::uint8_t {
    Node,       // in Problem::nodes, which in an estimate go on with those that arrive
    NodeClaim,  // in Problem::node_claims: a node that is not registered, and so goes by its claim's name (P36)
    New,        // in Plan::new_nodes, or the added node of that number in an estimate
    Discarded,  // in Plan::discarded_nodes
  };

  constexpr NodeRef() = default;
  constexpr NodeRef(Kind kind, std::uint32_t index) : bits_(static_cast<std::uint32_t>(kind) << kIndexBits | index) {}

  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> kIndexBits); }
  constexpr std::uint32_t index() const { return bits_ & ((1U << kIndexBits) - 1); }

  constexpr auto operator<=>(const NodeRef&) const = default;

 private:
  static constexpr unsigned kIndexBits = 30;

  std::uint32_t bits_ = 0;
};

// Why a pod has no node. Within each group, the first that applies is given unless a comment says otherwise.
enum class Reason : std::uint8_t {
  // Ignored by a plan (P19).
  ExcludesNodePools,   // its first case
  InvalidRequirement,  // its second
  UnusableVolume,      // the others

  // Unscheduled in a plan's last run.
  UnresolvedVolume,  // it is displaced, and a claim, volume or storage class of its own is missing (P21)
  NoUsablePool,      // no pool is usable (P23) or none of them opens nodes (P30)
  UsesDra,           // it has resource claims, which Karpenter leaves alone by default (P22)
  NodeDiscarded,     // its node's 600 cheapest types fall short of minValues (P69)
  LimitsExceeded,    // in some attempt of its last turn, a pool that was tried would have opened a node with no limits
                     // (also an estimate's reason, E29)
  // Otherwise the furthest step, the last of these, at which a new node failed in the last attempt of its last turn:
  // over the pools that were tried, each with its whole base list, and over the volume alternatives.
  UntoleratedTaint,
  IncompatibleRequirements,  // the working requirements are not admitted
  VolumeConflict,            // there is no volume alternative, or P49 step 1
  TopologyUnsatisfied,       // step 2
  NoInstanceTypeFits,        // step 3
  MinValuesUnmet,            // step 4
  ReservationsExhausted,     // step 5

  // Unscheduled in an estimate (E29).
  TemplateRejects,
  NoNodeAccepts,

  // Ignored by an estimate (S20).
  Expendable,
};
std::string_view to_string(Reason reason);

struct Unplaced {
  PodId pod = 0;
  Reason reason = Reason::NoUsablePool;

  bool operator==(const Unplaced&) const = default;
};

}  // namespace podfit

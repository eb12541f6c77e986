// The questions that `app/advise` puts to the rules. It is the only header of ref's that it can see.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/cause.hpp"
#include "model/consolidation.hpp"
#include "model/finding.hpp"
#include "model/origins.hpp"

namespace podfit::ref::explain {

// Why does the plan leave these pods over? The cause with the most pods comes first. At most the first `most_leads`
// come with leads.
std::vector<Cause> causes_of(const Problem& problem, const Plan& plan, const Origins& origins,
                             const std::vector<Unplaced>& pods, std::size_t most_leads);

// Why did the placement of this index go where it did?
Route route_of(const Problem& problem, const Plan& plan, const Origins& origins, std::size_t placement);

// Why is each of these pending pods, which belong to one node, not on it?
std::vector<std::string> why_daemon_pods_wait(const Problem& problem, const std::vector<const PodSet*>& pods);

// What would each new node hold?
struct NodeContents {
  std::vector<PodId> pods;
  std::vector<const DaemonSet*> daemons;
  StringMap<std::int64_t> volumes;  // how many, by CSI driver
};
std::vector<NodeContents> contents_of_new_nodes(const Problem& problem, const Plan& plan);

// Which active Nodes have taints that Karpenter does not expect to go?
struct TaintedNode {
  const Node* node = nullptr;
  const NodeClaim* claim = nullptr;  // null if it has none
  std::vector<Taint> taints;
};
std::vector<TaintedNode> tainted_nodes(const Problem& problem);

// Where would a node's pods go without it? The verdict is one on the input, to keep the node, and some pool is usable.
NodeTrial trial_of(const Problem& problem, const Verdict& verdict);
// The same for a final verdict, in the cluster that these steps leave.
NodeTrial final_trial_of(const Problem& problem, const std::vector<Step>& steps, const Verdict& verdict);

// Which NodePools cannot do what they seem to be for? `specs` are those of the input's pods and workloads.
Findings pool_findings(const Problem& problem, const Plan& plan, const Origins& origins,
                       const std::vector<const PodSpec*>& specs);

// Which Nodes does Karpenter take to be on their way out? By name.
std::set<std::string> deleting_nodes(const Problem& problem);

// Which of these nodes does each DaemonSet run on? Only their labels and taints are read.
struct DaemonReach {
  const DaemonSet* set = nullptr;
  ResourceList request;            // of each of its pods
  std::vector<std::size_t> nodes;  // ascending
};
std::vector<DaemonReach> reach_of_daemons(const Problem& problem, const std::vector<Node>& nodes);

// What can the pools launch, and what may pods of these specs use, by their taints and required labels alone?
struct Offer {
  std::uint32_t pool = 0;
  const InstanceType* type = nullptr;
  std::vector<const Offering*> offerings;  // those that the pool may launch; never none
  ResourceList room;                       // allocatable, less the daemons that run on every such node
};
struct Market {
  struct Reach {
    std::vector<bool> offers;
    std::vector<bool> nodes;  // of the Problem
  };

  std::vector<Offer> offers;
  std::vector<Reach> reach;  // by spec
};
Market market_for(const Problem& problem, const std::vector<const PodSpec*>& specs);
// Would Karpenter launch nodes of this pool?
bool is_usable_pool(const NodePool& pool, const Provider& provider);
// Do the pool's taints let such a pod onto its nodes, if only as a last resort?
bool tolerates_pool(const PodSpec& spec, const NodePool& pool);
// What does the pod take from a node?
ResourceList request_of(const Pod& pod);

// Does a topology rule with this selector count a pod with these labels?
bool counts_pod(const std::optional<LabelSelector>& selector, const Labels& labels);

}  // namespace podfit::ref::explain

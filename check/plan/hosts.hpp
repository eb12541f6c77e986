// The nodes that are there when a run starts (P34 to P41), those of earlier rounds included.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "check/plan/profile.hpp"

namespace podfit::check {

// A Node object as it is written, which is how topology counts its pods (P57).
struct NodeObject {
  std::string name;
  Labels labels;
  Requirements requirements;
  std::vector<Taint> taints;
};

struct Host {
  enum class State : std::uint8_t { Active, Deleting, SetAside };

  std::string name;
  State state = State::Active;
  std::optional<NodeObject> node;
  const NodeClaim* starting = nullptr;  // while it is unregistered and has received no pod
  Labels labels;
  Requirements requirements;
  std::vector<Taint> taints;
  ResourceList capacity;
  ResourceList room;
  HostPorts ports;
  StringMap<std::int32_t> volume_limits;
  std::map<std::string, std::set<const VolumeClaim*>> claims;  // by limited driver

  // Checks room, ports and volume limits, and takes the pod's share of them regardless.
  void receive(const Profile& pod, Violations& violations);
};

class Hosts {
 public:
  Hosts(const Problem& problem, const Keys& keys, const Profiles& profiles);

  const std::deque<Host>& all() const { return hosts_; }
  // Null if there is none.
  Host* find(NodeRef ref) const;
  const Host* bound_to(const Pod& pod) const;

  // A node of an earlier round, with its pods and the daemons that it expects.
  Host& launch(const NodeObject& node, const ResourceList& allocatable, const std::vector<const Profile*>& pods);
  // Gives a starting node the Node that later runs take it to have.
  void start(Host& host) const;
  std::vector<const Profile*> expected_daemons(const Host& host) const;

 private:
  Host& add(const Node* node, const NodeClaim* claim);
  NodeObject node_object(const std::string& name, const Labels& labels, const std::vector<Taint>& taints) const;
  void fill(Host& host, const std::vector<const Profile*>& residents) const;

  const Keys& keys_;
  const Profiles& profiles_;
  std::deque<Host> hosts_;
  std::vector<Host*> by_node_;
  std::vector<Host*> by_claim_;
  std::unordered_map<std::string_view, Host*> by_node_name_;
};

}  // namespace podfit::check

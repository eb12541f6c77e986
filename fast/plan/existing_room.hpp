#pragma once

#include "fast/plan/attempt.hpp"
#include "fast/plan/volume_use.hpp"
#include "fast/room_table.hpp"

namespace podfit::fast {

// The room, ports and volumes of the existing nodes (P39, P41), and the search for the first that accepts a pod
// (P48). All of it carries over from run to run.
class ExistingRoom {
 public:
  // What the pods bound to one node use.
  struct Usage {
    Slot node;
    Request request;
    std::uint32_t count;
    PortSet ports;
    Mounts mounts;
    bool daemon;
  };

  ExistingRoom(Tables& tables, ExistingNodes& existing, const Volumes& volumes, const std::vector<Daemon>& daemons,
               const std::vector<Usage>& usages);

  // Open nodes' ports are kept here too, by slot.
  PortUse& port_use() { return port_use_; }
  bool expects(Slot node, const Daemon& daemon);
  // Takes on the newest existing node, whose pods and daemons use this much.
  void add_launched(const InstanceType& type, Amounts allocatable, Amounts used);

  // Pods whose needs say so keep off these nodes (C14).
  void set_waiting(Bits<Slot> nodes);

  // Brings `needs.nodes` up to date: those that its tolerations, requirements and volume alternatives allow.
  void select(Needs& needs);
  // The first node that accepts, or kNone.
  Slot find(const Attempt& attempt, RunId run) { return attempt.needs.nodes.empty() ? kNone : search(attempt, run); }
  // Whether there is room on that node, or on any other.
  bool fits(Request request, Slot node) const { return fast::fits(tables_.requests[request], room_[node].data()); }
  bool fits_elsewhere(Request request, Slot node);
  void take(Slot node, Request request, PortSet ports, Mounts mounts);
  // Also from an open node, which has only its ports here.
  void give_back(Slot node, Request request, PortSet ports, Mounts mounts);
  // Takes a node out of every search, and gives what `reopen` needs to put it back.
  Millis close(Slot node) { return room_.set_pod_slots(node, 0); }
  void reopen(Slot node, Millis pod_slots) { room_.set_pod_slots(node, pod_slots); }

  void verify() const { room_.verify(); }
  // Adds all that pods can take.
  void sign(Signature& signature) const;

 private:
  void add_input(Slot node, Amounts residents, Amounts resident_daemons);
  void keep_admitting(State state, Bits<Slot>& nodes);
  Slot search(const Attempt& attempt, RunId run);
  bool accepts_domains(Slot node, const Topology& topology);
  Slot pass_refused_domains(Slot node, const Attempt& attempt);
  void filter_candidates(const Attempt& attempt);
  Slot next_with_room(const Bits<Slot>& nodes, Slot from, const Attempt& attempt);

  Tables& tables_;
  ExistingNodes& existing_;
  const Volumes& volumes_;
  const std::vector<Daemon>& daemons_;
  RoomTable room_;
  PortUse port_use_;
  VolumeUse volume_use_;
  Bits<Slot> waiting_;
  Index version_ = 0;  // of the set of nodes, and of those that wait
  Bits<Slot> candidates_, matching_;
};

}  // namespace podfit::fast

#pragma once

#include "fast/plan/attempt.hpp"
#include "fast/room_table.hpp"

namespace podfit::fast {

// The room, ports and volumes of the fleet's machines (P39, P41), and the search for the first that accepts a pod
// (P48). All of it carries over from round to round.
class ExistingNodes {
 public:
  // What the pods bound to one machine use.
  struct Load {
    Id machine;
    Request request;
    std::uint32_t count;
    PortSet ports;
    Mounts mounts;
    bool daemon;
  };

  ExistingNodes(Context& context, Fleet& fleet, const Volumes& volumes, const std::vector<Daemon>& daemons,
                const std::vector<Load>& loads);

  // Open nodes' ports are kept here too, by slot.
  PortUse& port_use() { return port_use_; }
  bool expects(Id machine, const Daemon& daemon);
  // Takes on the fleet's newest machine, whose pods and daemons use this much.
  void add_launched(const InstanceType& type, Amounts allocatable, Amounts used);

  // The machines that tolerations, working requirements and volume alternatives allow.
  void select(const Needs& needs, Bits& machines);
  // The first machine that accepts, or kNone.
  Id find(const Attempt& attempt, std::uint32_t round);
  void take(Id machine, const Attempt& attempt);

 private:
  struct VolumeLimit {
    Id driver;
    std::int32_t left;
  };

  void add_input(Id machine, Amounts residents, Amounts resident_daemons);
  void keep_admitting(State state, Bits& machines);
  void mount(Id machine, Mounts mounts);
  bool can_mount(Id machine, Mounts mounts) const;
  bool accepts_domains(Id machine, const Topology& topology);
  Id pass_refused_domains(Id machine, const Attempt& attempt);
  void filter_candidates(const Attempt& attempt);
  Id next_with_room(const Bits& machines, Id from, const Attempt& attempt);

  Context& context_;
  Fleet& fleet_;
  const Volumes& volumes_;
  const std::vector<Daemon>& daemons_;
  RoomTable room_;
  PortUse port_use_;
  std::vector<std::vector<VolumeLimit>> volume_limits_;  // by machine of the input
  PairMap mounted_;                                      // machine and claim
  Bits mounted_somewhere_;                               // claims
  std::vector<Bits> at_limit_;                           // machines, by driver
  Bits candidates_, matching_;
};

}  // namespace podfit::fast

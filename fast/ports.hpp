// Host ports (P8, K9), and the nodes on which each is taken.
#pragma once

#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/interner.hpp"
#include "model/pod.hpp"

namespace podfit::fast {

// One address, number and protocol.
using Port = Id;
// The host ports of a pod.
using PortSet = Id;
inline constexpr PortSet kNoPorts = 0;

class Ports {
 public:
  // Karpenter compares IP addresses and has two wildcards. kube-scheduler compares text and has one.
  enum class Addresses : std::uint8_t { Parsed, Written };
  explicit Ports(Addresses addresses);

  // Add every set before asking about clashes.
  PortSet add(const PodSpec& spec);
  std::span<const Port> operator[](PortSet set) const { return sets_[set].ports; }
  // The ports that clash with any of the set's, ascending.
  std::span<const Port> rivals(PortSet set);
  bool clash(PortSet a, PortSet b);

 private:
  struct Entry {
    Id socket;  // the number and protocol
    bool wildcard;
  };
  struct Set {
    std::vector<Port> ports;
    std::vector<Port> rivals;
  };

  Port intern(const ContainerPort& port);

  Addresses addresses_;
  Signature signature_;
  Interner port_ids_, set_ids_;
  PairMap socket_ids_;
  std::vector<Entry> ports_;
  std::vector<std::vector<Port>> sockets_;
  std::vector<Set> sets_;
};

// Which nodes hold which ports.
class PortUse {
 public:
  void take(std::span<const Port> ports, Id node) {
    for (const Port port : ports) grown_to(holders_, port).set(node);
  }
  BitsView holders(Port port) const { return port < holders_.size() ? BitsView(holders_[port]) : BitsView{}; }
  void forget_from(Id node) {
    for (Bits& holders : holders_) holders.erase_from(node);
  }

 private:
  std::vector<Bits> holders_;
};

}  // namespace podfit::fast

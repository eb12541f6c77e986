// Host ports (P8, K9), and the nodes on which each is taken.
#pragma once

#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/interner.hpp"
#include "model/pod.hpp"

namespace podfit::fast {

// One address, number and protocol.
using Port = Id<struct PortKind>;
// The host ports of a pod.
using PortSet = Id<struct PortSetKind>;
inline constexpr PortSet kNoPorts{0};

class Ports {
 public:
  // Karpenter compares IP addresses and has two wildcards. kube-scheduler compares text and has one.
  enum class Addresses : std::uint8_t { Parsed, Written };
  explicit Ports(Addresses addresses);

  // Add every set before asking about clashes.
  PortSet add(const PodSpec& spec);
  // How many distinct ports there are.
  Index size() const { return size_of(ports_); }
  std::span<const Port> operator[](PortSet set) const { return sets_[set].ports; }
  // The ports that clash with any of the set's, ascending.
  std::span<const Port> rivals(PortSet set);
  bool clash(PortSet a, PortSet b);

 private:
  struct Entry {
    Index socket;  // the number and protocol
    bool wildcard;
  };
  struct Set {
    std::vector<Port> ports;
    std::vector<Port> rivals;
  };

  Port intern(const ContainerPort& port);
  PortSet intern_read();

  Addresses addresses_;
  bool rivals_asked_ = false;
  Signature signature_;
  Interner<Port> port_ids_;
  Interner<> set_ids_;
  PairMap<> socket_ids_;
  Table<Port, Entry> ports_;
  std::vector<std::vector<Port>> sockets_;
  Table<PortSet, Set> sets_;
  std::vector<Port> read_;  // those of the pod in hand
};

// Which nodes hold which ports.
class PortUse {
 public:
  void take(std::span<const Port> ports, Slot node) {
    for (const Port port : ports) grown_to(holders_, port).set(node);
  }
  void give_back(std::span<const Port> ports, Slot node) {
    for (const Port port : ports) holders_[port].reset(node);
  }
  BitsView<Slot> holders(Port port) const { return port < holders_.size() ? holders_[port] : BitsView<Slot>{}; }
  void forget_from(Slot node) {
    for (Bits<Slot>& holders : holders_) holders.erase_from(node);
  }

 private:
  Table<Port, Bits<Slot>> holders_;
};

}  // namespace podfit::fast

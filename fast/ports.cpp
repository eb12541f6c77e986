#include "fast/ports.hpp"

#include <cassert>

#include "fast/sorted.hpp"

namespace podfit::fast {

Ports::Ports(Addresses addresses) : addresses_(addresses), sets_(1) {}

[[gnu::noinline]] Port Ports::intern(const ContainerPort& port) {
  const std::string& address = addresses_ == Addresses::Parsed ? port.address : port.host_ip;
  const bool wildcard = address.empty() || address == "0.0.0.0" || (addresses_ == Addresses::Parsed && address == "::");
  const Index socket =
      socket_ids_.insert(static_cast<Index>(port.host_port), static_cast<Index>(port.protocol), size_of(sockets_)).id;
  signature_.restart().add(socket);
  if (!wildcard) signature_.add(address);
  const auto [id, is_new] = port_ids_.intern(signature_);
  if (is_new) {
    ports_.push_back({socket, wildcard});
    grown_to(sockets_, socket).push_back(id);
  }
  return id;
}

PortSet Ports::add(const PodSpec& spec) {
  assert(!rivals_asked_);
  read_.clear();
  const auto collect = [&](const Container& container) {
    for (const ContainerPort& port : container.ports) {
      if (port.host_port != 0) read_.push_back(intern(port));
    }
  };
  for (const Container& container : spec.containers) collect(container);
  for (const Container& container : spec.init_containers) {
    if (container.sidecar) collect(container);
  }
  return read_.empty() ? kNoPorts : intern_read();
}

[[gnu::noinline]] PortSet Ports::intern_read() {
  sort_unique(read_);
  const auto [id, is_new] = set_ids_.intern(signature_.restart().add(read_));
  if (is_new) sets_.push_back({read_, {}});
  return PortSet{id + 1};
}

[[gnu::noinline]] std::span<const Port> Ports::rivals(PortSet set) {
  rivals_asked_ = true;
  auto& [ports, rivals] = sets_[set];
  if (!rivals.empty() || ports.empty()) return rivals;
  for (const Port port : ports) {
    for (const Port other : sockets_[ports_[port].socket]) {
      if (other == port || ports_[port].wildcard || ports_[other].wildcard) rivals.push_back(other);
    }
  }
  sort_unique(rivals);
  return rivals;
}

bool Ports::clash(PortSet a, PortSet b) {
  return std::ranges::any_of((*this)[b], [taken = rivals(a)](Port port) { return has(taken, port); });
}

}  // namespace podfit::fast

#include "fast/plan/fit_table.hpp"

namespace podfit::fast {

FitTable::FitTable(Tables& tables, const CatalogIndex& catalog, const std::vector<DaemonReach>& daemons)
    : tables_(tables),
      width_(tables.requests.width()),
      type_count_(catalog.size()),
      groups_{{{}, std::vector<Millis>(width_)}},
      room_(std::size_t{type_count_} * width_),
      least_room_(width_, kTooMuch),
      ladders_(width_),
      every_type_(words_for(type_count_), ~Word{0}),
      latest_(width_) {
  groups_.front().types.fill(type_count_);
  for (const DaemonReach& reach : daemons) add_daemon(reach);
  for (const OverheadGroup& group : groups_) {
    group.types.for_each([&](Type type) {
      Millis* room = &room_[std::size_t{type} * width_];
      for (Resource r{}; r < width_; ++r) room[r] = catalog.allocatable(type)[r] - group.overhead[r];
      if (!fits(group.overhead, catalog.allocatable(type).data())) return;
      roomy_.set(type);
      for (Resource r{}; r < width_; ++r) least_room_[r] = std::min(least_room_[r], room[r]);
    });
  }
}

// Splits each group into the types that the daemon reaches and the rest.
void FitTable::add_daemon(const DaemonReach& reach) {
  if (reach.daemon->ports != kNoPorts) port_holders_.push_back(reach);
  std::vector<OverheadGroup> groups;
  for (OverheadGroup& rest : groups_) {
    OverheadGroup reached = rest;
    reached.types &= reach.types;
    rest.types -= reach.types;
    accumulate(reached.overhead, tables_.requests[reach.daemon->request]);
    if (!reached.types.empty()) groups.push_back(std::move(reached));
    if (!rest.types.empty()) groups.push_back(std::move(rest));
  }
  groups_ = std::move(groups);
}

[[gnu::noinline]] const Ladder& FitTable::build_ladder(Resource resource) {
  std::vector<Millis> amounts(type_count_);
  for (Type type{}; type < type_count_; ++type) amounts[type] = room(type)[resource];
  return ladders_[resource].emplace(amounts);
}

void FitTable::drop_clashing(Bits<Type>& types, PortSet ports) {
  if (ports == kNoPorts) return;
  for (const DaemonReach& reach : port_holders_) {
    if (tables_.ports.clash(ports, reach.daemon->ports)) types -= reach.types;
  }
}

ShortList<Millis, 4> FitTable::least_overhead(const Bits<Type>& types) const {
  ShortList<Millis, 4> least(width_, kTooMuch);
  for (const OverheadGroup& group : groups_) {
    if (!group.types.intersects(types)) continue;
    for (Resource r{}; r < width_; ++r) least[r] = std::min(least[r], group.overhead[r]);
  }
  return least;
}

}  // namespace podfit::fast

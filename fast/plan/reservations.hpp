#pragma once

#include <algorithm>
#include <vector>

#include "fast/interner.hpp"
#include "model/catalog.hpp"

namespace podfit::fast {

using Reservation = Id<struct ReservationKind>;

// How many more nodes each reservation can hold (P66).
using Stock = Table<Reservation, std::int64_t>;

// The nodes that have been launched into each capacity reservation, or have left it. Each offering of a reservation has
// a count of its own, which stops at 0, so what is kept is the net change and the lowest that it has been.
class Reservations {
 public:
  Reservation id(std::string_view name) {
    const Reservation reservation = ids_.intern(name).id;
    grown_to(changes_, reservation);
    return reservation;
  }
  Reservation id(const Offering& offering) { return id(offering.reservation_id); }
  std::string_view name(Reservation reservation) const { return ids_[reservation]; }

  void launch(Reservation reservation) {
    Change& change = changes_[reservation];
    change.lowest = std::min(change.lowest, --change.net);
    change.any = true;
  }
  void release(Reservation reservation) {
    ++changes_[reservation].net;
    changes_[reservation].any = true;
  }

  // What is left of a reserved offering's count.
  std::int64_t left(const Offering& offering) {
    const Change change = changes_[id(offering)];
    return change.net + std::max<std::int64_t>(offering.reservation_capacity, -change.lowest);
  }
  // A count that falls to 0 makes an offering unavailable, and one that rises from 0 makes it available.
  bool available(const Offering& offering) {
    if (offering.capacity_type != CapacityType::Reserved) return offering.available;
    const Change change = changes_[id(offering)];
    return change.any && offering.reservation_capacity <= -change.lowest ? left(offering) > 0 : offering.available;
  }

 private:
  struct Change {
    bool any = false;
    std::int64_t net = 0;
    std::int64_t lowest = 0;
  };

  NameInterner<Reservation> ids_;
  Table<Reservation, Change> changes_;
};

}  // namespace podfit::fast

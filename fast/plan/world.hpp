#pragma once

#include "fast/plan/batch.hpp"

namespace podfit::fast {

// What lasts through all the rounds of a plan.
struct World {
  explicit World(const Problem& problem)
      : context(problem),
        fleet(context),
        eviction(context),
        volumes(context),
        counters(context, fleet),
        classes(context, counters),
        daemons(find_daemons(context)),
        batch(read_batch(context, fleet, eviction, volumes, counters, classes, daemons)),
        existing(context, fleet, volumes, daemons, batch.loads) {}

  // Each is made from those above it. Taints must all be known before the first toleration is read.
  Context context;
  Fleet fleet;
  Eviction eviction;
  Volumes volumes;
  Counters counters;
  Classes classes;
  std::vector<Daemon> daemons;
  Batch batch;
  ExistingNodes existing;
  Reservations reservations;
};

}  // namespace podfit::fast

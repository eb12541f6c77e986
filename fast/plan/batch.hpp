// Sorts the input's pods into the batch, the residents and the rest (P18 to P22), and queues the batch (P43).
#pragma once

#include "fast/plan/classes.hpp"
#include "fast/plan/eviction.hpp"
#include "fast/plan/existing_nodes.hpp"

namespace podfit::fast {

// A PodSet of the batch.
struct Member {
  const PodSet* pods;
  PodClass* pod_class;
  Request request;
  Mounts mounts;
  PodId first;
  PodId end;
};

// Consecutive pods of one member that have no node yet.
struct Waiting {
  Id member;
  PodId first;
  PodId end;

  auto operator<=>(const Waiting&) const = default;
};

// What topology needs to know of a pod that is bound.
struct Lodger {
  std::string_view ns;
  Tolerance tolerance;
  const CounterList* inverse;
  Audience audience = kNone;
};

struct Batch {
  std::vector<Member> members;  // in queue order
  std::vector<Unplaced> ignored;
  std::vector<Unplaced> unresolved;  // P21
  std::vector<ExistingNodes::Load> loads;
  std::vector<Lodger> daemon_copies;  // for each daemon
};

// Also seals the table of requests, and adds the counters with their initial counts.
Batch read_batch(Context& context, const Fleet& fleet, Eviction& eviction, Volumes& volumes, Counters& counters,
                 Classes& classes, const std::vector<Daemon>& daemons);

// The smallest name among some of a set's pods (P76).
std::string smallest_name(const PodSet& pods, PodId first, PodId end);

// Counts bound pods, and puts them forward as the creators of their inverse counters.
template <class Name>
void lodge(Counters& counters, const Lodger& lodger, Id site, std::uint32_t count, Name name) {
  counters.add_residents({site, lodger.audience, lodger.inverse, count});
  for (Counter* counter : *lodger.inverse) {
    if (counter->key != kHostname)
      Counters::propose(counter->resident_creator, *counter, lodger.tolerance, lodger.ns, name);
  }
}

}  // namespace podfit::fast

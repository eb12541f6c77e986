// The proof, made off the clock, that solving a subject is the work that it appears to be.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "bench/digests.hpp"

namespace podfit::bench {

struct Verdict {
  std::string digest;
  bool unconfirmed = false;  // `ref` is not known to give this result
  std::uint32_t pods = 0;    // those that wait for a node
  std::uint32_t scheduled = 0;
  std::uint32_t new_nodes = 0;
  std::vector<std::string> faults;    // any of which leaves the subject without a time
  std::vector<std::string> warnings;  // what the guard says of the user's files
};

// Runs the guard and the checker on the engine's result, and holds it to the fixture's node count.
Verdict vet(const Subject& subject, const Engine& engine);

// For when `ref` does not run. A subject without a digest passes, as unconfirmed.
void hold_to_digest(const Subject& subject, const Digests& digests, Verdict& verdict);

}  // namespace podfit::bench

#pragma once

#include "model/problem.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

// Every alias of P9, and the key that it stands for.
Labels aliases_of(const Snapshot& snapshot);

// Gives each pool its catalogue, with normalised keys and shared where equal, and says what keys there are (P9, P10).
// It takes the snapshot's instance types.
Provider attach_catalogs(Snapshot& snapshot);

}  // namespace podfit::input

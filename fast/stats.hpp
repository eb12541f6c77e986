#pragma once

#include <cstdint>

#include "model/string_map.hpp"

namespace podfit::fast {

// How a solve went. It is no part of the result.
struct Stats {
  // How often each shortcut fired, by name. A solve lists all those of its kind, unused ones as 0.
  StringMap<std::uint64_t> hits;
  double setup_seconds = 0;  // pools and catalogues: templates, type lists and domains
};

}  // namespace podfit::fast

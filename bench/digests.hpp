// A fingerprint of each fixture's result, which stands in for `ref` where that is too slow to run.
#pragma once

#include <string>
#include <string_view>

#include "bench/subject.hpp"

namespace podfit::bench {

// Sixteen hex digits that cover every decision in the result, and are the same on every platform.
std::string digest_of(const Result& result);

struct Digest {
  std::string value;
  bool confirmed = false;  // `ref` has given this result
};
using Digests = StringMap<Digest>;  // by fixture

// Those of bench/digests.txt when bench was built.
const Digests& committed_digests();

// Adds them to the file. A digest that has not changed stays confirmed.
void record_digests(const Digests& fresh, const std::string& path);

}  // namespace podfit::bench

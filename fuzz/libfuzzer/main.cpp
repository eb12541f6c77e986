// The entry points of the fuzzer for the target PODFIT_FUZZ_TARGET.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.hpp"

using namespace podfit;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (const std::optional<fuzz::Fault> fault = fuzz::run_target(PODFIT_FUZZ_TARGET, {data, size})) {
    std::fprintf(stderr, "FAULT: %s\n%s\n", fault->kind.c_str(), fault->detail.c_str());
    std::abort();
  }
  return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

// Small changes seldom lead from one mix of features to another, so every fourth input is a fresh draw.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  const fuzz::ScenarioTarget* target = fuzz::find_scenario_target(PODFIT_FUZZ_TARGET);
  gen::SeededChoices random(seed);
  if (target == nullptr || !random.one_in(4)) return LLVMFuzzerMutate(data, size, max_size);
  gen::RecordedChoices recorded(random);
  target->draw(recorded, gen::Size::Any);
  size = std::min(recorded.bytes().size(), max_size);
  std::copy_n(recorded.bytes().begin(), size, data);
  return size;
}

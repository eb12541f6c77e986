#include "props/property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

namespace podfit::props {
namespace {

// The bytes for a ByteChoices.
struct Tape {
  std::vector<std::uint64_t> words;

  std::span<const std::uint8_t> bytes() const {
    return {reinterpret_cast<const std::uint8_t*>(words.data()), words.size() * sizeof(std::uint64_t)};
  }
};

constexpr std::size_t kWords = 2048;

[[maybe_unused]] void showValue(const Tape& tape, std::ostream& out) {
  out << tape.bytes().size() << " bytes of choices";
}

// Shorter tapes first, then each with one word of zeros.
rc::Seq<Tape> shrinks(const Tape& tape) {
  const auto shortened = [tape](std::size_t size) { return Tape{{tape.words.begin(), tape.words.begin() + size}}; };
  const auto zeroed = [tape](std::size_t index) {
    Tape simpler = tape;
    simpler.words[index] = 0;
    return simpler;
  };
  const auto is_set = [tape](std::size_t index) { return tape.words[index] != 0; };
  return rc::seq::concat(
      rc::seq::map(rc::shrink::towards<std::size_t>(tape.words.size(), 0), shortened),
      rc::seq::map(rc::seq::filter(rc::seq::range<std::size_t>(0, tape.words.size()), is_set), zeroed));
}

rc::Gen<Tape> tapes() {
  return [](rc::Random random, int /*size*/) {
    Tape tape{std::vector<std::uint64_t>(kWords)};
    std::ranges::generate(tape.words, std::mt19937_64(random.next()));
    return rc::shrinkable::shrinkRecur(std::move(tape), &shrinks);
  };
}

std::string save(const Tape& tape) {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  std::string name = std::string(test.test_suite_name()) + '.' + test.name();
  std::ranges::replace(name, '/', '.');
  const std::string path = testing::TempDir() + name;
  std::ofstream(path, std::ios::binary).write(reinterpret_cast<const char*>(tape.words.data()), tape.bytes().size());
  return path;
}

}  // namespace

void for_all(int count, const std::function<void(gen::Choices&)>& property) {
  setenv("RC_PARAMS", "seed=1", /*replace=*/0);
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess = count;
  Tape last_failure;
  const auto run = [&] {
    const Tape tape = *tapes();
    gen::ByteChoices choices(tape.bytes());
    try {
      property(choices);
    } catch (...) {
      last_failure = tape;
      throw;
    }
  };
  const rc::detail::TestResult result = rc::detail::checkTestable(run, rc::detail::TestMetadata(), params);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  ADD_FAILURE() << message.str() << "The choices are in " << save(last_failure);
}

}  // namespace podfit::props

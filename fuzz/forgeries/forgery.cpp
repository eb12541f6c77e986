#include "fuzz/forgeries/forgery.hpp"

#include "fast/fast.hpp"

namespace podfit::fuzz {
namespace {

constexpr int kTamperedCopies = 2;

Forgery solved(gen::Command command, const Problem& problem) {
  if (command == gen::Command::Plan) return {fast::plan(problem)};
  if (command == gen::Command::Estimate) return {fast::estimate(problem)};
  return {fast::consolidate(problem)};
}

}  // namespace

std::vector<Forgery> forge(gen::Choices& choices, gen::Command command, const Problem& problem) {
  std::vector<Forgery> all{solved(command, problem)};
  for (int i = 0; i < 2; ++i) {
    Forgery careless = solved(command, with_oversights(choices, problem));
    if (careless.result != all[0].result) all.push_back(std::move(careless));
  }
  for (std::size_t i = 0, originals = all.size(); i < originals; ++i) {
    for (int copy = 0; copy < kTamperedCopies; ++copy) tamper(choices, problem, all.emplace_back(Forgery(all[i])));
  }
  return all;
}

Findings findings_on(const Problem& problem, const Forgery& forgery) {
  const auto& [result, max_types, lists] = forgery;
  if (const auto* plan = std::get_if<Plan>(&result)) return check::check(problem, *plan, max_types);
  if (const auto* estimate = std::get_if<Estimate>(&result)) return check::check(problem, *estimate, lists);
  return check::check(problem, std::get<Consolidation>(result), max_types);
}

}  // namespace podfit::fuzz

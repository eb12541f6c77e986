// Wrong results, for `check` to judge. They follow from the choices alone, whatever the compiler.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "check/check.hpp"
#include "props/gen/scenario.hpp"

namespace podfit::fuzz {

// A result, and what `check` is told about how it was stored.
struct Forgery {
  std::variant<Plan, Estimate, Consolidation> result;
  std::optional<std::size_t> max_types;
  check::GroupLists lists = check::GroupLists::OfAll;
};

// The problem as an engine would see it that overlooked some rules. Every index keeps its meaning.
Problem with_oversights(gen::Choices& choices, Problem problem);

// Changes a few of the fields, or many. Most indices stay within the problem, so that `check` goes on to the rules.
void tamper(gen::Choices& choices, const Problem& problem, Forgery& forgery);

// The true result, and then some that are likely to be wrong.
std::vector<Forgery> forge(gen::Choices& choices, gen::Command command, const Problem& problem);

Findings findings_on(const Problem& problem, const Forgery& forgery);

}  // namespace podfit::fuzz

// The tests of this folder build what the generators seldom or never draw, and what is too large for a case in corpus/.
// Each function here fails the test unless the engines agree and `check` accepts, and gives the result.
#pragma once

#include <gtest/gtest.h>

#include "fast/fast.hpp"
#include "props/judge/judge.hpp"

namespace podfit::props {

inline Problem agreed_problem(const gen::Scenario& scenario) {
  const std::optional<judge::Fault> fault = judge::find_fault(scenario, fast::kEngine);
  EXPECT_FALSE(fault) << fault->kind << '\n' << fault->detail;
  return judge::problem_of(scenario).value();
}

inline Plan agreed_plan(const gen::Scenario& scenario) { return fast::plan(agreed_problem(scenario)); }

inline Estimate agreed_estimate(const gen::Scenario& scenario) { return fast::estimate(agreed_problem(scenario)); }

inline Consolidation agreed_consolidation(const gen::Scenario& scenario) {
  return fast::consolidate(agreed_problem(scenario));
}

}  // namespace podfit::props

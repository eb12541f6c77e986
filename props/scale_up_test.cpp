// What holds of every settled estimate, and that `check` refuses one with a rule broken.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <functional>

#include "check/check.hpp"
#include "fast/fast.hpp"
#include "props/gen/scenario.hpp"
#include "props/property.hpp"
#include "ref/ref.hpp"

namespace podfit::props {
namespace {

struct Loop {
  Problem problem;
  Estimate estimate;

  SettledEstimate& settled() { return *estimate.settled; }
  ScaleUp& last() { return settled().scale_ups.back(); }
  NodeGroup& last_grown() { return problem.node_groups[settled().nodes.back().group]; }
  // Whether the last scale-up grew a group other than its winner.
  bool is_shared() {
    return std::ranges::any_of(settled().nodes, [&](const ArrivedNode& node) {
      return node.round == last().round && node.group != last().chosen;
    });
  }
  bool has(std::string_view code) const {
    return std::ranges::count(check::check(problem, estimate), code, &Finding::code) > 0;
  }
};

// Only those that add a node and place a pod on one.
void for_all_loops(int count, const std::function<void(gen::Choices&, const Loop&)>& property) {
  for_all(count, [&](gen::Choices& choices) {
    std::optional<Problem> problem =
        gen::to_problem(gen::with_scale_ups(choices, gen::draw_scenario(choices, gen::Command::Estimate)));
    RC_PRE(problem.has_value());
    RC_PRE(problem->estimate_settings.settle);
    Loop loop{*problem, fast::estimate(*problem)};
    RC_PRE(!loop.settled().scale_ups.empty());
    RC_PRE(loop.settled().placements.size() > loop.last().after);
    property(choices, loop);
  });
}

TEST(ASettledEstimate, BeginsWithThePlainOne) {
  for_all_loops(200, [](gen::Choices& /*choices*/, Loop loop) {
    if (loop.estimate.settings.balance || loop.settled().nodes.front().round == 0) return;
    loop.estimate.settled.reset();
    loop.problem.estimate_settings.settle = loop.estimate.settings.settle = false;
    RC_ASSERT(fast::estimate(loop.problem) == loop.estimate);
  });
}

TEST(ASettledEstimate, BeginsWithWhatFewerRoundsGive) {
  for_all_loops(200, [](gen::Choices& choices, Loop loop) {
    const ScaleUp step = choices.pick(loop.settled().scale_ups);
    loop.problem.estimate_settings.max_rounds = loop.problem.estimate_settings.shown_round = step.round;
    const Estimate cut = fast::estimate(loop.problem);
    const auto begins = [](const auto& whole, const auto& part) {
      return std::ranges::mismatch(whole, part).in2 == part.end();
    };
    RC_ASSERT(begins(loop.settled().nodes, cut.settled->nodes));
    RC_ASSERT(begins(loop.settled().placements, cut.settled->placements));
    RC_ASSERT(cut.settled->scale_ups.back() == step);
    RC_ASSERT(cut == ref::estimate(loop.problem));
    RC_ASSERT(cut.chosen == step.chosen);
    RC_ASSERT(cut.groups[step.chosen].node_count == step.node_count);
  });
}

struct LoopBreach {
  std::string code;
  std::function<bool(Loop&)> commit;  // false if the loop does not lend itself to it
};

std::vector<LoopBreach> loop_breaches() {
  return {
      {"PodMissing", [](Loop& l) { return l.settled().placements.pop_back(), true; }},
      {"PodMissing", [](Loop& l) { return !std::exchange(l.estimate.ignored, {}).empty(); }},
      {"PodRepeated", [](Loop& l) { return l.settled().unscheduled.push_back({l.settled().placements[0].pod}), true; }},
      {"PodNotPending", [](Loop& l) { return l.estimate.ignored.push_back({l.settled().placements[0].pod}), true; }},
      {"InvalidReference", [](Loop& l) { return l.settled().nodes.back().group = 1000, true; }},
      {"InvalidReference", [](Loop& l) { return l.settled().scale_ups.pop_back(), true; }},
      {"InvalidReference", [](Loop& l) { return l.estimate.settled.reset(), true; }},
      // The nodes arrive after their pods.
      {"InvalidReference",
       [](Loop& l) {
         const NodeRef node = l.settled().placements.back().node;
         l.last().after = static_cast<std::uint32_t>(l.settled().placements.size());
         return node.index() == l.problem.nodes.size() + l.settled().nodes.size() - 1;
       }},
      {"WrongCount", [](Loop& l) { return l.last().node_count = 0, true; }},
      {"WrongCount",
       [](Loop& l) {
         l.last_grown().fills_up = true;
         l.last_grown().size += l.last_grown().members + 100;
         return true;
       }},
      {"LimitsExceeded",
       [](Loop& l) {
         const auto grows_it = [&](const ArrivedNode& node) {
           return node.round > 0 && node.group == l.settled().nodes.back().group;
         };
         l.last_grown().max_size = l.last_grown().size + std::ranges::count_if(l.settled().nodes, grows_it) - 1;
         return true;
       }},
      {"LimitsExceeded",
       [](Loop& l) {
         l.estimate.settings.max_nodes_total = std::ssize(l.problem.nodes) + std::ssize(l.settled().nodes) - 1;
         return l.estimate.settings.max_nodes_total > 0;
       }},
      {"LimitsExceeded", [](Loop& l) { return (l.estimate.settings.max_rounds = l.last().round - 1) > 0; }},
      {"NotAlike", [](Loop& l) { return l.last().similar.clear(), l.is_shared(); }},
      {"NotAlike", [](Loop& l) { return l.estimate.settings.balance = false, l.is_shared(); }},
      {"NotAlike", [](Loop& l) { return l.estimate.settings.balancing_labels = {"nobody-has-this"}, l.is_shared(); }},
      {"InvalidLaunch", [](Loop& l) { return ++l.settled().nodes.back().zone, true; }},
      {"WrongEnd", [](Loop& l) { return l.settled().end = ScaleUpEnd::Stalled, l.settled().unscheduled.empty(); }},
      // A daemon that only its real pods show to be large.
      {"InsufficientResources",
       [](Loop& l) {
         const auto is_new = [&](const Binding& made) {
           const ResourceList& requests = set_of(l.problem, made.pod).shape->spec.containers.at(0).requests;
           return made.node.index() >= l.problem.nodes.size() && requests.get("cpu") > Quantity();
         };
         const Shared small(PodTemplate{.spec = {.tolerations = {{"", TolerationOperator::Exists}}}});
         const auto large = small.edited([](PodTemplate& shape) { shape.spec.overhead["cpu"] = kMaxAmount; });
         l.problem.daemon_sets.push_back({{"greedy", "default"}, small, "", large});
         return std::ranges::any_of(l.settled().placements, is_new);
       }},
  };
}

TEST(OneBrokenRule, GetsASettledEstimateRefused) {
  const std::vector<LoopBreach> breaches = loop_breaches();
  std::vector<int> committed(breaches.size());
  for_all_loops(200, [&](gen::Choices& /*choices*/, const Loop& valid) {
    for (std::size_t i = 0; i < breaches.size(); ++i) {
      Loop loop = valid;
      if (!breaches[i].commit(loop)) continue;
      ++committed[i];
      if (!loop.has(breaches[i].code)) RC_FAIL("no " + breaches[i].code + " for breach " + std::to_string(i));
    }
  });
  for (std::size_t i = 0; i < breaches.size(); ++i) EXPECT_GT(committed[i], 0) << "breach " << i << " was never tried";
}

// Reading out of bounds fails under the sanitisers and the library's assertions.
TEST(ASettledEstimateWithWildIndices, IsRefusedWithoutACrash) {
  for_all_loops(200, [](gen::Choices& choices, Loop loop) {
    const auto scramble = [&](auto&... indices) {
      ((indices = choices.one_in(8) ? choices.pick({0U, 1U, indices + 1, 50U, UINT32_MAX}) : indices), ...);
    };
    for (ArrivedNode& node : loop.settled().nodes) scramble(node.group, node.round, node.zone);
    for (ScaleUp& step : loop.settled().scale_ups) {
      scramble(step.round, step.chosen, step.after);
      step.similar.push_back(choices.pick({0U, 50U}));
    }
    for (GroupEstimate& group : loop.estimate.groups) group.similar.push_back(choices.pick({0U, 50U}));
    loop.settled().placements.back().node = {static_cast<NodeRef::Kind>(choices.below(4)), 99'999};
    RC_ASSERT(loop.has("InvalidReference"));
  });
}

}  // namespace
}  // namespace podfit::props

// A consolidation as a whole: its verdicts, the form of its steps, and its end.
#include <gtest/gtest.h>

#include "check/consolidate/scene_test.hpp"
#include "ref/ref.hpp"

namespace podfit::check {
namespace {

// Two nodes that could each go to the other, and the true result: the first does.
Scene settled_pair() {
  Scene scene(kSizes + pool() + managed("m", "large") + managed("n", "large") + pod_on("m", "x", "2") +
              pod_on("n", "y", "2"));
  const Step step = scene.step({"m"}, {{"x", "n"}});
  scene.result = {.allowances = {{0}},
                  .verdicts = {{scene.ref("m"), VerdictReason::Underutilized, "", 4, step},
                               {scene.ref("n"), VerdictReason::Underutilized, "", 4, scene.step({"n"}, {{"y", "m"}})}},
                  .steps = {step},
                  .final_verdicts = {{scene.ref("n"), VerdictReason::NothingCheaper, "", 4}},
                  .hourly_cost_before = 8,
                  .hourly_cost_after = 4};
  return scene;
}

std::string after(const std::function<void(Consolidation&)>& tamper) {
  Scene scene = settled_pair();
  tamper(scene.result);
  return texts_of(scene.findings());
}

TEST(AConsolidation, IsToldWhereItIsWrong) {
  EXPECT_EQ(after([](auto&) {}), "");
  EXPECT_EQ(after([](auto& r) { r.hourly_cost_before += 1e-12; }), "");
  EXPECT_EQ(after([](auto& r) { r.hourly_cost_after = 3.999999; }),
            "WrongPrice Consolidation: the hourly cost after is 4, not 3.999999\n");
  EXPECT_EQ(after([](auto& r) { r.verdicts[1].price = 5; }),
            "WrongPrice Node/n: in the verdict on n: it costs 4, not 5\n");
  EXPECT_EQ(after([](auto& r) { r.verdicts.clear(); }),
            "WrongVerdict Node/m: it has no verdict\nWrongVerdict Node/n: it has no verdict\n");
  EXPECT_EQ(after([](auto& r) { r.verdicts[0].command.replacement = NewNode{.pool = 1}; }),
            "InvalidReference Node/m: in the verdict on m: the pool, an instance type or the launch of its replacement "
            "is not in the input\n");
  EXPECT_EQ(after([](auto& r) { r.final_verdicts.push_back(r.final_verdicts[0]); }),
            "WrongVerdict Node/n: it has one final verdict too many\n");
  EXPECT_EQ(after([](auto& r) { r.final_verdicts.push_back(r.verdicts[0]); }),
            "InvalidReference Consolidation: a final verdict is about a node that is not there\n");
  EXPECT_EQ(after([](auto& r) { r.verdicts[0].command.moves.clear(); }),
            "PodMissing Pod/default/x: in the verdict on m: it loses its node, and is not among the moves\n");
  EXPECT_EQ(after([](auto& r) {
              r.steps[0].removed.push_back(r.steps[0].removed[0]);
              r.steps[0].method = Method::MultiNode;
            }),
            "InvalidReference Consolidation: in step 1: it removes a node that is not there, or the same one twice\n");
  EXPECT_EQ(after([](auto& r) { r.steps[0].waited = true; }),
            "WrongMethod Consolidation: in step 1: there was nothing to wait for\n");
  EXPECT_EQ(after([](auto& r) { r.verdicts[0].reason = VerdictReason::SeveralNodes; }),
            "WrongVerdict Node/m: in the verdict on m: only an underutilized node has moves or a replacement\n");
  EXPECT_EQ(after([](auto& r) { r.settings.max_steps = 2; }), "");
  EXPECT_EQ(after([](auto& r) { r.settings.max_steps = 1; }),
            "WrongEnd Consolidation: after these steps, the loop can only end as StepLimit\n");
}

TEST(ACostOfNothing, MayBeOffByABillionth) {
  const Problem problem = problem_of(kPool);
  Consolidation result = ref::consolidate(problem);
  result.hourly_cost_before = 1e-9;
  EXPECT_EQ(codes_of(check(problem, result)), Codes());
  result.hourly_cost_before = 1.5e-9;
  EXPECT_EQ(codes_of(check(problem, result)), Codes{"WrongPrice"});
}

TEST(AVerdict, NamesABlockAndItsObjectExactlyIfThereIsOne) {
  Scene scene = settled_pair();
  const auto judge = [&](VerdictReason reason, const std::string& object) {
    scene.result.verdicts[0] = {scene.ref("m"), reason, object, 4};
    return texts_of(scene.findings("in the verdict"));
  };
  const std::string start = "WrongVerdict Node/m: in the verdict on m: ";
  EXPECT_EQ(judge(VerdictReason::NodeDoNotDisrupt, "Node/m"), start + "nothing blocks it\n");
  EXPECT_EQ(judge(VerdictReason::Empty, ""), start + "it is not empty\n");
  EXPECT_EQ(judge(VerdictReason::Underutilized, ""), start + "a verdict removes its own node and no other\n");
  scene.node("m").do_not_disrupt = true;
  const std::string blocked = start + "it is blocked as NodeDoNotDisrupt by Node/m\n";
  EXPECT_EQ(judge(VerdictReason::NodeDoNotDisrupt, "Node/m"), "");
  EXPECT_EQ(judge(VerdictReason::NodeDoNotDisrupt, "Node/n"), blocked);
  EXPECT_EQ(judge(VerdictReason::MissingLabel, "Node/m"), blocked);
  EXPECT_EQ(scene.faults(scene.result.steps), "NodeBlocked");
}

TEST(AVerdict, ListsNoEviction) {
  Scene scene = settled_pair();
  DisruptionBudget& budget = scene.budget("never", "x");
  budget.max_unavailable = "0";
  budget.disruptions_allowed = 1;
  scene.result.verdicts[0].command.moves.clear();
  EXPECT_EQ(texts_of(scene.findings("in the verdict")), "");
}

TEST(AStepLimit, IsNotPassedAndLeavesNoFinalVerdicts) {
  Scene scene = settled_pair();
  scene.result.end = LoopEnd::StepLimit;
  scene.result.settings.max_steps = 1;
  EXPECT_EQ(texts_of(scene.findings()), "WrongEnd Consolidation: it has final verdicts, but is not settled\n");
  scene.result.final_verdicts.clear();
  EXPECT_EQ(texts_of(scene.findings()), "");
  scene.result.settings.max_steps = 0;
  EXPECT_EQ(texts_of(scene.findings()), "WrongEnd Consolidation: it has 1 steps, and the limit is 0\n");
}

TEST(AVerdict, IsGivenOnlyForNodesOfKarpenter) {
  Scene scene = settled_pair();
  scene.problem.nodes.push_back({.meta = {"outsider"}});
  scene.problem.nodes.push_back({.meta = {"set-aside"}, .labels = {{std::string(label::kNodePool), "p"}}});
  EXPECT_EQ(texts_of(scene.findings()), "");
  scene.problem.node_claims.push_back({.meta = {"starting"}, .provider_id = "starting"});
  EXPECT_EQ(texts_of(scene.findings()),
            "WrongVerdict Node/starting: it has no verdict\nWrongVerdict Node/starting: it has no final verdict\n");
}

TEST(AVerdict, LeavesTheClusterAsItWas) {
  Scene scene(kSizes + pool() + managed("m", "large") + managed("n", "large", "b") + managed("o", "large") +
              pod_on("m", "x", "3") + pod_on("n", "y", "3", required("podAntiAffinity", kZone, "x")));
  scene.pool().limits["cpu"] = Quantity::from_units(12);
  const Step step = scene.step({"m"}, {{"x", "o"}});
  scene.result.verdicts = {{scene.ref("m"), VerdictReason::Underutilized, "", 4, step}};
  EXPECT_EQ(scene.faults({step}), "");
  EXPECT_EQ(scene.faults({"n"}, {{"y", "o"}}), "AntiAffinityViolated");
}

TEST(AStep, HasAsManyNodesAsItsMethodAndBudgetsAllow) {
  std::string text = kSizes + pool() + named_pool("q") + managed("empty", "huge") + managed("void", "huge", "a", "q");
  Scene::Names nodes;
  Scene::Moves moves;
  for (int i = 0; i < 102; ++i) {
    const std::string& name = nodes.emplace_back("n" + std::to_string(i));
    text += managed(name, "small") + pod_on(name, name, "0");
    moves.emplace_back(name, "empty");
  }
  Scene scene(text);
  scene.node("empty").allocatable["pods"] = Quantity::from_units(200);
  const auto faults = [&](Method method, int count) {
    Step step = scene.step({nodes.begin(), nodes.begin() + count}, {moves.begin(), moves.begin() + count});
    step.method = method;
    return scene.faults({step});
  };
  for (const int count : {2, 101}) EXPECT_EQ(faults(Method::MultiNode, count), "");
  for (const int count : {1, 102}) EXPECT_EQ(faults(Method::MultiNode, count), "WrongMethod");
  for (const int count : {0, 2}) EXPECT_EQ(faults(Method::SingleNode, count), "WrongMethod");
  for (const int count : {0, 1}) EXPECT_EQ(faults(Method::Empty, count), "WrongMethod");
  EXPECT_EQ(scene.faults({"empty"}, {}), "WrongMethod");
  Step replacing = scene.emptying({"empty"});
  replacing.replacement = scene.replacement({"small"});
  EXPECT_EQ(scene.faults({replacing}), "WrongMethod");

  scene.pool().disruption.budgets = {{2, false}, {0, false, true, false}};
  EXPECT_EQ(faults(Method::MultiNode, 2), "");
  EXPECT_EQ(faults(Method::MultiNode, 3), "BudgetExceeded");
  EXPECT_EQ(scene.faults({scene.emptying({"void"})}), "");
  EXPECT_EQ(scene.faults({scene.emptying({"empty", "void"})}), "BudgetExceeded");
  scene.pool("q").disruption.budgets = {{0, false}};
  EXPECT_EQ(scene.faults({scene.emptying({"void"})}), "BudgetExceeded");
}

TEST(TheLoop, EndsWithAStepThatCannotLaunchOrWouldGoRound) {
  Scene scene(kSizes + pool() + managed("m", "large") + managed("n", "large") + pod_on("m", "x") + pod_on("n", "y"));
  scene.sell("huge",
             {offer(CapacityType::Spot, 4), offer(CapacityType::Reserved, 1), offer(CapacityType::OnDemand, 4)});
  const auto replacing = [&](const Scene::Names& nodes, const Scene::Moves& moves, std::uint32_t number) {
    return scene.step(nodes, moves, scene.replacement({"huge"}, {"spot"}, 0, number));
  };
  const auto end_after = [&](const std::vector<Step>& steps) {
    EXPECT_EQ(scene.faults(steps), "");
    scene.result.end = LoopEnd::StepLimit;
    const std::string message = scene.findings("after these steps").at(0).message;
    return message.substr(message.rfind(' ') + 1);
  };
  const Step failing = scene.step({"m"}, {{"x", "new"}}, scene.replacement({"small"}, {"spot"}, std::nullopt));
  EXPECT_EQ(end_after({failing}), "LaunchFails");
  EXPECT_EQ(scene.faults({failing, scene.step({"m"}, {{"x", "n"}})}), "WrongEnd");
  EXPECT_EQ(end_after({replacing({"m"}, {{"x", "new"}}, 0)}), "Settled");

  const Step first = scene.step({"m"}, {{"x", "new"}}, scene.replacement({"small"}));
  scene.sell("small", {offer(CapacityType::OnDemand, 3)});
  EXPECT_EQ(end_after({first, replacing({"#0", "n"}, {{"x", "new"}, {"y", "new"}}, 1)}), "Settled");
  for (const double price : {2.9, 3.0}) {
    scene.sell("huge", {offer(CapacityType::Spot, price), offer(CapacityType::Reserved, 1)});
    EXPECT_EQ(end_after({first, replacing({"#0"}, {{"x", "new"}}, 1)}), price < 3 ? "Settled" : "Cycle");
  }
  EXPECT_EQ(scene.findings("the hourly cost after").at(0).message, "the hourly cost after is 7, not 0");
}

}  // namespace
}  // namespace podfit::check

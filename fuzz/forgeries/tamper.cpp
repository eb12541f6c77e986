#include <algorithm>
#include <utility>

#include "fuzz/forgeries/forgery.hpp"

namespace podfit::fuzz {
namespace {

using Kind = NodeRef::Kind;

class Tamperer {
 public:
  Tamperer(gen::Choices& choices, const Problem& problem, Forgery& forgery)
      : choices_(choices), problem_(problem), forgery_(forgery), rarity_(choices.pick({3U, 6U, 12U, 24U})) {}

  void edit(Plan& plan) {
    edit(plan.settings);
    if (due()) plan.new_nodes.push_back(made_up_node());
    for (NewNode& node : plan.new_nodes) edit(node);
    new_nodes_ = plan.new_nodes.size();
    for (std::vector<Unplaced>* left : {&plan.unscheduled, &plan.ignored}) place_some(*left, plan.placements);
    for (Placement& placement : plan.placements) {
      if (due()) placement.node = any_node();
      if (due()) placement.round = choices_.between(1, static_cast<int>(plan.rounds) + 1);
    }
    if (!plan.new_nodes.empty() && seldom()) discard_last_node(plan);
    rearrange(plan.placements, plan.unscheduled, plan.ignored);
  }

  void edit(Estimate& estimate) {
    edit(estimate.settings);
    if (seldom()) forgery_.lists = check::GroupLists::OfChosen;
    if (seldom()) estimate.chosen = any_index(estimate.groups.size());
    edit(estimate.prefiltered);
    for (GroupEstimate& group : estimate.groups) {
      if (due()) group.additions.push_back(any_index(group.placements.size() + 1));
      new_nodes_ = group.additions.size();
      place_some(group.unscheduled, group.placements);
      edit(group.placements);
      add_groups(group.similar);
      nudge(group.node_count, group.added_nodes);
    }
    new_nodes_ = 0;
    if (estimate.settled) edit(*estimate.settled);
    rearrange(estimate.groups, estimate.ignored);
  }

  void edit(Consolidation& result) {
    edit(result.settings);
    for (Allowance& allowance : result.allowances) nudge(allowance.pool);
    nudge(result.hourly_cost_before, result.hourly_cost_after);
    for (Verdict& verdict : result.verdicts) edit(verdict);
    new_nodes_ = result.steps.size();
    for (Verdict& verdict : result.final_verdicts) edit(verdict);
    rearrange(result.allowances, result.verdicts, result.final_verdicts);
    // A wrong step ends the check, so the steps before it and the final verdicts are often left to be reached.
    if (choices_.one_in(2)) return;
    for (const Verdict& verdict : choices_.one_in(2) ? result.verdicts : result.final_verdicts) {
      if (verdict.command.removed.empty() || !due()) continue;
      insert(result.steps, {verdict.command, Method::SingleNode, true});
    }
    if (!result.steps.empty()) edit(result.steps[choices_.below(result.steps.size())]);
    if (seldom()) result.end = static_cast<LoopEnd>(choices_.below(4));
    rearrange(result.steps);
  }

 private:
  bool due() { return choices_.one_in(rarity_); }
  // For the changes that hide others.
  bool seldom() { return choices_.one_in(4 * rarity_); }
  // Now and then one too many.
  std::uint32_t any_index(std::size_t count) {
    return choices_.one_in(16) ? static_cast<std::uint32_t>(count) : choices_.below(count);
  }

  NodeRef any_node() {
    const std::size_t index = choices_.below(problem_.nodes.size() + arrived_nodes_ + new_nodes_);
    if (seldom()) return {static_cast<Kind>(choices_.below(4)), choices_.below(problem_.node_claims.size() + 1)};
    const Kind kind = index < new_nodes_ ? Kind::New : Kind::Node;
    return {kind, any_index(kind == Kind::New ? new_nodes_ : problem_.nodes.size() + arrived_nodes_)};
  }

  template <class... Numbers>
  void nudge(Numbers&... numbers) {
    ((seldom() ? void(numbers > 0 && choices_.one_in(2) ? --numbers : ++numbers) : void()), ...);
  }
  template <class... Flags>
  void flip(Flags&... flags) {
    ((flags = flags != seldom()), ...);
  }
  template <class Item>
  void insert(std::vector<Item>& items, Item item) {
    items.insert(items.begin() + choices_.below(items.size() + 1), std::move(item));
  }
  // Drops, repeats or moves an item.
  template <class Item, class... Lists>
  void rearrange(std::vector<Item>& items, Lists&... others) {
    if (!items.empty() && seldom()) {
      const auto at = items.begin() + choices_.below(items.size());
      const Item item = std::move(*at);
      items.erase(at);
      for (std::uint32_t copies = choices_.below(3); copies > 0; --copies) insert(items, item);
    }
    if constexpr (sizeof...(others) > 0) rearrange(others...);
  }

  template <class Placed>
  void place_some(std::vector<Unplaced>& left, std::vector<Placed>& placed) {
    for (const Unplaced& each : std::exchange(left, {})) {
      if (choices_.one_in(1 + rarity_ / 3)) {
        insert(placed, {each.pod, any_node()});
      } else {
        left.push_back(each);
      }
    }
    if (seldom()) insert(placed, {any_index(pod_count(problem_)), any_node()});
  }

  void edit(PlanSettings& settings) {
    if (due()) settings.min_values_policy = choices_.pick({MinValuesPolicy::Strict, MinValuesPolicy::BestEffort});
    if (seldom()) settings.max_steps = choices_.below(4);
    if (settings.now) nudge(settings.now->unix_seconds);
    flip(settings.spot_to_spot);
  }

  NewNode made_up_node() {
    NewNode node{.pool = choices_.below(problem_.pools.size()), .number = choices_.below(8)};
    node.requirements = Shared(std::vector<LabelConstraint>());
    node.instance_types = Shared(std::vector<TypeIndex>());
    relaunch(node);
    return node;
  }

  void relaunch(NewNode& node) {
    const Catalog& catalog = *problem_.pools[node.pool].catalog;
    if (catalog.empty()) return;
    const TypeIndex type = choices_.below(catalog.size());
    const std::vector<Offering>& offerings = catalog[type].offerings;
    node.launch = {type, any_index(offerings.size())};
    if (!choices_.one_in(4)) node.instance_types = Shared(std::vector{type});
    if (node.launch->offering >= offerings.size()) return;
    const Offering& offering = offerings[node.launch->offering];
    node.requirements = node.requirements.edited([&](std::vector<LabelConstraint>& stated) {
      for (const auto& [key, value] : {std::pair<std::string_view, std::string_view>(label::kZone, offering.zone),
                                       {label::kCapacityType, to_string(offering.capacity_type)}}) {
        if (choices_.one_in(3)) continue;
        std::erase_if(stated, [own = key](const LabelConstraint& each) { return each.key == own; });
        stated.push_back({.key = std::string(key), .values = {std::string(value)}});
      }
    });
  }

  void edit(LabelConstraint& constraint) {
    flip(constraint.finite, constraint.may_be_absent);
    rearrange(constraint.values);
    nudge(constraint.min_values);
    if (seldom()) constraint.values.emplace_back(choices_.pick({"z0", "z1", "1", "2", "a", "spot", "on-demand"}));
    for (std::optional<std::int64_t>* bound : {&constraint.at_least, &constraint.at_most}) {
      if (*bound && due()) *bound = choices_.pick<std::optional<std::int64_t>>({std::nullopt, 0, 1, 2, 3, 4});
    }
  }

  void edit(NewNode& node) {
    if (node.pool >= problem_.pools.size()) return;
    if (due()) relaunch(node);
    node.requirements = node.requirements.edited([&](std::vector<LabelConstraint>& stated) {
      for (LabelConstraint& constraint : std::exchange(stated, {})) {
        if (!due()) edit(stated.emplace_back(std::move(constraint)));
      }
    });
    node.instance_types = node.instance_types.edited([&](std::vector<TypeIndex>& types) {
      if (due()) insert(types, any_index(problem_.pools[node.pool].catalog->size()));
      if (!types.empty() && due()) types.resize(choices_.one_in(2) ? types.size() - 1 : choices_.below(types.size()));
      if (due()) forgery_.max_types = types.size();
    });
    if (seldom()) node.launch.reset();
    nudge(node.number, node.round, node.pool);
  }

  static void discard_last_node(Plan& plan) {
    const NodeRef kept(Kind::New, static_cast<std::uint32_t>(plan.new_nodes.size() - 1));
    for (Placement& placement : plan.placements) {
      if (placement.node == kept)
        placement.node = {Kind::Discarded, static_cast<std::uint32_t>(plan.discarded_nodes.size())};
    }
    plan.discarded_nodes.push_back(plan.new_nodes.back());
    plan.new_nodes.pop_back();
  }

  void edit(EstimateSettings& settings) {
    flip(settings.settle, settings.balance);
    for (std::int64_t* most : {&settings.max_nodes_per_scaleup, &settings.max_nodes_total}) {
      if (due()) *most = choices_.below(problem_.nodes.size() + 5);
    }
    nudge(settings.max_rounds, settings.shown_round);
  }

  void edit(std::vector<Binding>& bindings) {
    for (Binding& binding : bindings) {
      if (due()) binding.node = any_node();
    }
    rearrange(bindings);
  }

  void add_groups(std::vector<std::uint32_t>& similar) {
    for (int i = due() ? 3 : 0; i > 0; --i) similar.push_back(any_index(problem_.node_groups.size()));
  }

  void edit(SettledEstimate& settled) {
    for (ArrivedNode& node : settled.nodes) {
      if (seldom()) node.group = any_index(problem_.node_groups.size());
      nudge(node.zone);
    }
    for (ScaleUp& step : settled.scale_ups) {
      add_groups(step.similar);
      nudge(step.node_count);
      if (due()) nudge(step.round, step.chosen, step.after);
    }
    arrived_nodes_ = settled.nodes.size();
    place_some(settled.unscheduled, settled.placements);
    edit(settled.placements);
    rearrange(settled.nodes, settled.scale_ups);
    if (due()) settled.end = static_cast<ScaleUpEnd>(choices_.below(3));
  }

  void edit(DisruptionCommand& command) {
    if (command.replacement) {
      seldom() ? command.replacement.reset() : edit(*command.replacement);
    } else if (due()) {
      command.replacement = made_up_node();
    }
    if (due()) insert(command.moves, {any_index(pod_count(problem_)), any_node()});
    for (Move& move : command.moves) {
      if (due()) move.to = command.replacement && choices_.one_in(2) ? kReplacement : any_node();
      if (seldom()) move.to.reset();
    }
    if (seldom()) command.removed.push_back(any_node());
    rearrange(command.moves, command.removed);
  }

  void edit(Verdict& verdict) {
    if (!is_blocked(verdict.reason) && !can_go(verdict.reason) && due()) let_go(verdict);
    if (can_go(verdict.reason) || seldom()) edit(verdict.command);
    if (seldom()) verdict.node = any_node();
    if (seldom()) verdict.object.clear();
    if (seldom())
      verdict.reason = static_cast<VerdictReason>(any_index(static_cast<int>(VerdictReason::Underutilized)));
    nudge(verdict.price);
  }

  // A node that is kept is replaced instead, with the pods that the input has on it.
  void let_go(Verdict& verdict) {
    verdict.reason = VerdictReason::Underutilized;
    verdict.command = {{verdict.node}, {}, made_up_node()};
    for (const PodSet& pods : problem_.pods) {
      if (verdict.node.kind() == Kind::Node && pods.node_name == problem_.nodes[verdict.node.index()].meta.name)
        verdict.command.moves.push_back({pods.first, kReplacement});
    }
  }

  void edit(Step& step) {
    edit(static_cast<DisruptionCommand&>(step));
    if (seldom()) step.method = static_cast<Method>(choices_.below(3));
    flip(step.waited);
  }

  gen::Choices& choices_;
  const Problem& problem_;
  Forgery& forgery_;
  std::uint32_t rarity_;
  std::size_t new_nodes_ = 0;  // how many of each the part in hand may name
  std::size_t arrived_nodes_ = 0;
};

}  // namespace

void tamper(gen::Choices& choices, const Problem& problem, Forgery& forgery) {
  Tamperer tamperer(choices, problem, forgery);
  std::visit([&](auto& result) { tamperer.edit(result); }, forgery.result);
}

}  // namespace podfit::fuzz

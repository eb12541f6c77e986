#include "app/results/write.hpp"

#include <algorithm>
#include <utility>

#include "app/results/constraints.hpp"
#include "app/results/coverage.hpp"
#include "app/results/static_nodes.hpp"
#include "app/results/write_parts.hpp"
#include "input/manifests/fields.hpp"

namespace podfit::results {
namespace {

using Kind = NodeRef::Kind;
using NamedNodes = std::vector<std::pair<std::string, NodeRef>>;

template <class Message>
void write_by_name(const Problem& problem, const std::vector<Unplaced>& pods, Message message, Emitter& out) {
  std::vector<std::pair<std::string, std::size_t>> named;
  named.reserve(pods.size());
  for (const Unplaced& pod : pods) named.emplace_back(full_pod_name(problem, pod.pod), named.size());
  std::ranges::sort(named);
  out.begin_list();
  for (const auto& [name, i] : named) {
    out.begin_map(Layout::Inline).field("pod", name).field("reason", to_string(pods[i].reason));
    out.field("message", message(i)).end();
  }
  out.end();
}

// The input's nodes that receive pods, by name.
NamedNodes existing_nodes(const Problem& problem, const PlacementsByNode& by_node) {
  NamedNodes nodes;
  for (const Kind kind : {Kind::Node, Kind::NodeClaim}) {
    for (const NodeRef node : by_node.nodes(kind)) nodes.emplace_back(node_name(problem, Plan{}, node), node);
  }
  std::ranges::sort(nodes);
  return nodes;
}

void write_launch(const InstanceType& type, std::uint32_t index, Emitter& out) {
  const Offering& offering = type.offerings[index];
  out.begin_map(Layout::Inline).field("instanceType", type.name).field("zone", offering.zone);
  out.field("capacityType", to_string(offering.capacity_type)).field("price", offering.price);
  write_text(out, "reservationId", offering.reservation_id);
  const auto earlier_twins = std::ranges::count_if(std::span(*type.offerings).first(index), [&](const Offering& other) {
    return other.zone == offering.zone && other.capacity_type == offering.capacity_type &&
           other.price == offering.price && other.reservation_id == offering.reservation_id;
  });
  if (earlier_twins != 0) out.field("variant", earlier_twins);
  out.end();
}

void write_instance_types(const Problem& problem, const NewNode& node, std::optional<std::uint32_t> max_types,
                          Emitter& out) {
  const Catalog& catalog = *problem.pools[node.pool].catalog;
  const std::span<const TypeIndex> all = *node.instance_types;
  const auto shown = all.first(std::min<std::size_t>(all.size(), max_types.value_or(all.size())));
  out.key("instanceTypes").begin_list(Layout::Inline);
  for (const TypeIndex type : shown) out.value(catalog[type].name);
  out.end();
  if (shown.size() < all.size()) out.field("omittedTypes", all.size() - shown.size());
}

void write_requests(const ResourceList& requests, Emitter& out) {
  out.key("requests").begin_map(Layout::Inline);
  for (const auto& [name, amount] : requests) out.field(name, format_quantity(name, amount));
  out.end();
}

struct PlanWriter {
  const Problem& problem;
  const Plan& plan;
  const Fleet& fleet;
  std::optional<std::uint32_t> max_types;
  Emitter& out;
  PlacementsByNode by_node{plan.placements};

  // A list beside `pods`, left out if it would only repeat the usual value.
  void per_pod(std::string_view key, Positions positions, std::uint32_t Placement::* field, std::uint32_t usual) const {
    const auto value = [&](std::uint32_t position) { return plan.placements[position].*field; };
    if (std::ranges::all_of(positions, [&](std::uint32_t position) { return value(position) == usual; })) return;
    out.key(key).begin_list(Layout::Inline);
    for (const std::uint32_t position : positions) out.value(value(position));
    out.end();
  }

  void placements(NodeRef node, std::uint32_t first_round) const {
    const Positions positions = by_node.on(node);
    write_pods(problem, plan.placements, positions, out);
    per_pod("rounds", positions, &Placement::round, first_round);
    per_pod("relaxations", positions, &Placement::relaxations, 0);
  }

  void new_node(NodeRef ref, const NewNode& node) const {
    out.begin_map().field("name", node_name(problem, plan, ref));
    out.field("nodePool", problem.pools[node.pool].meta.name).field("round", node.round);
    placements(ref, node.round);
    write_node_choice(problem, node, max_types, out);
    out.end();
  }

  // It has launched before any pod is placed, so nothing is left open.
  void static_node(const StaticNode& node) const {
    const ExistingNode& billed = *node.billed;
    out.begin_map().field("name", billed.name).field("nodePool", billed.pool).field("static", true).field("round", 1);
    placements(node.ref, 1);
    write_requests(node.requests, out);
    write_constraints({{std::string(label::kCapacityType), true, false, {billed.capacity_type}},
                       {std::string(label::kNodePool), true, false, {billed.pool}},
                       {std::string(label::kInstanceType), true, false, {billed.instance_type}},
                       {std::string(label::kZone), true, false, {billed.zone}}},
                      out.key("requirements"));
    out.key("instanceTypes").list(std::vector{billed.instance_type});
    out.key("launch").begin_map(Layout::Inline).field("instanceType", billed.instance_type).field("zone", billed.zone);
    out.field("capacityType", billed.capacity_type).field("price", billed.price.value_or(0));
    write_text(out, "reservationId", problem.nodes[node.ref.index()].labels.get(label::kReservationId));
    out.end().end();
  }

  void new_nodes(std::string_view key, Kind kind, const std::vector<NewNode>& nodes) const {
    out.key(key).begin_list();
    if (kind == Kind::New) {
      for (const StaticNode& node : static_nodes(problem, plan, fleet)) static_node(node);
    }
    for (std::uint32_t i = 0; i < nodes.size(); ++i) new_node({kind, i}, nodes[i]);
    out.end();
  }

  void nodes() const {
    new_nodes("newNodes", Kind::New, plan.new_nodes);
    if (!plan.discarded_nodes.empty()) new_nodes("discardedNodes", Kind::Discarded, plan.discarded_nodes);
    out.key("existingNodes").begin_list();
    for (const auto& [name, node] : existing_nodes(problem, by_node)) {
      if (is_planned(problem, node)) continue;
      out.begin_map().field("name", name);
      write_flag(out, "nodeClaim", node.kind() == Kind::NodeClaim);
      placements(node, 1);
      out.end();
    }
    out.end();
  }
};

}  // namespace

void write_unplaced(const Problem& problem, const std::vector<Unplaced>& pods, std::string_view (*message)(Reason),
                    Emitter& out) {
  write_by_name(problem, pods, [&](std::size_t i) { return message(pods[i].reason); }, out);
}

void write_unplaced(const Problem& problem, const std::vector<Unplaced>& pods, const std::vector<std::string>& messages,
                    Emitter& out) {
  write_by_name(problem, pods, [&](std::size_t i) -> std::string_view { return messages[i]; }, out);
}

void begin_result(std::string_view kind, Emitter& out) {
  out.begin_map().field("apiVersion", kApiVersion).field("kind", kind);
}

void end_result(const Context& context, Emitter& out) {
  if (const CatalogOrigin& origin = context.catalog_origin; origin != CatalogOrigin{}) {
    out.key("catalog").begin_map().field("builtIn", origin.built_in);
    write_text(out, "region", origin.region);
    write_text(out, "priceRegion", origin.price_region);
    write_text(out, "priceDate", origin.price_date);
    write_text(out, "ratioDate", origin.ratio_date);
    write_text(out, "spotPriceDate", origin.spot_date);
    write_flag(out, "spotPricesAreTypical", origin.spot_is_typical);
    out.field("spotPricesAreUpperBounds", false);  // always false, and podfit/v1 removes no field
    if (origin.discount != 0) out.field("discount", origin.discount);
    out.end();
  }
  out.key("assumptions").list(context.assumptions, Layout::Block).end();
}

void write_summary(const PlanSummary& summary, Emitter& out) {
  out.begin_map().field("pods", summary.pods()).field("scheduled", summary.scheduled);
  out.field("unscheduled", summary.unscheduled).field("ignored", summary.ignored);
  out.field("newNodes", summary.new_nodes).field("rounds", summary.rounds);
  out.field("hourlyCost", summary.hourly_cost).field("totalHourlyCost", summary.total_hourly_cost);
  out.field("averageHourlyCost", summary.average_hourly_cost());
  if (summary.unpriced_nodes != 0) out.field("unpricedNodes", summary.unpriced_nodes);
  if (summary.settled_hourly_cost) {
    out.field("settledHourlyCost", *summary.settled_hourly_cost);
    out.field("settledAverageHourlyCost", round_cost(*summary.settled_hourly_cost - summary.off_peak.settled));
  }
  out.end();
}

void write_node_choice(const Problem& problem, const NewNode& node, std::optional<std::uint32_t> max_types,
                       Emitter& out) {
  write_requests(node.requests, out);
  write_constraints(*node.requirements, out.key("requirements"));
  write_flag(out, "minValuesRelaxed", node.min_values_relaxed);
  write_instance_types(problem, node, max_types, out);
  out.key("launch");
  if (node.launch) {
    write_launch(*launched_type(problem, node), node.launch->offering, out);
  } else {
    out.null();
  }
}

void write_plan(const Problem& problem, const Plan& plan, Emitter& out, const Context& context,
                const InputSettings& settings, std::optional<std::uint32_t> max_types,
                const std::optional<Settlement>& settled) {
  begin_result("Plan", out);
  PlanSummary summary = summarize(problem, plan, context.fleet, settled);
  summary.off_peak = context.off_peak;
  write_summary(summary, out.key("summary"));
  if (const std::optional<Fleet>& today = context.today) {
    out.key("today").begin_map().field("nodes", today->staying).field("hourlyCost", round_cost(today->hourly_cost));
    out.field("unpricedNodes", today->unpriced).end();
  }
  if (context.coverage) write_coverage(*context.coverage, out);
  write_all_settings(settings, plan.settings, out);
  PlanWriter{problem, plan, context.fleet, max_types, out}.nodes();
  write_unplaced(problem, plan.unscheduled, plan_message, out.key("unscheduled"));
  write_unplaced(problem, plan.ignored, plan_message, out.key("ignored"));
  if (settled)
    write_consolidation(*settled, out.key("settled"), {.assumptions = settled->assumptions}, settings, max_types);
  end_result(context, out);
}

void write_findings(const Findings& findings, Emitter& out, const Context& context) {
  begin_result("Findings", out);
  out.key("findings").begin_list();
  for (const Finding& finding : findings) {
    out.begin_map().field("code", finding.code).field("object", finding.object).field("message", finding.message).end();
  }
  end_result(context, out.end());
}

}  // namespace podfit::results

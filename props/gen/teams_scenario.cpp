// An engine may keep one pool's refusals while another pool takes steps. A cluster drawn from the usual parts seldom
// has both, and almost never with just one link between them.
#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

// How a step in one pool is most likely to reach the trials of another.
enum class Link : std::uint8_t {
  Spread,
  SecondChoice,
  Limits,
  Reservation,
  Eviction,
  HostAffinity,
  SharedHostname,
  MissingHostname,
  Score,
  Unregistered,
};

class Teams {
 public:
  explicit Teams(Choices& draw)
      : draw_(draw), link_(static_cast<Link>(draw.below(static_cast<int>(Link::Unregistered) + 1))) {}

  Snapshot cluster() && {
    for (const int cpus : {1, 2, 4}) add_type(cpus);
    for (int team = 0; team < kTeams; ++team) add_pool(numbered("p", team));
    if (draw_.one_in(6)) add_pod(any_team());
    // It holds its pods back from a trial's batch, and yet lets their node go.
    if (link_ == Link::Eviction) {
      DisruptionBudget& budget = all_.disruption_budgets.emplace_back();
      budget.meta = {.name = "budget", .ns = "default"};
      budget.selector = LabelSelector{.match_labels = any_app()};
      budget.max_unavailable = "0";
      budget.disruptions_allowed = 1;
    }
    return std::move(all_);
  }

 private:
  static constexpr int kTeams = 3;
  static constexpr int kZones = 3;

  std::string any_team() { return numbered("p", draw_.below(kTeams)); }
  std::string any_zone() { return numbered("z", draw_.below(kZones)); }
  std::string any_node() { return numbered("n", draw_.below(8)); }
  Labels any_app() { return {{"app", numbered("a", draw_.below(link_ == Link::HostAffinity ? 5 : 2))}}; }
  // Whether to do what the link needs: mostly if it is this scenario's, and otherwise now and then.
  bool needs(Link link) { return link == link_ ? !draw_.one_in(3) : draw_.one_in(12); }

  void add_type(int cpus) {
    InstanceType& type = all_.instance_types.emplace_back();
    type.name = numbered("t", cpus);
    type.capacity = ResourceList{{"cpu", units(cpus)}, {"pods", units(10)}};
    std::vector<Offering>& offerings = type.offerings.edit();
    for (int zone = 0; zone < kZones; ++zone) offerings.push_back({.zone = numbered("z", zone), .price = 0.25 * cpus});
    if (!needs(Link::Reservation)) return;
    const int stock = draw_.between(0, 1);
    offerings.push_back({any_zone(), CapacityType::Reserved, stock > 0, false, stock, 0.01, numbered("r", cpus)});
  }

  void add_pool(const std::string& name) {
    NodePool pool{.meta = {.name = name}};
    pool.requirements = {{std::string(label::kCapacityType), Operator::NotIn, {"spot"}}};
    // Only its old nodes then make the other zones known.
    if (draw_.one_in(4)) pool.requirements.push_back({std::string(label::kZone), Operator::In, {any_zone()}});
    if (draw_.one_in(6)) pool.taints = {{"dedicated", "", draw_.pick({Effect::NoSchedule, Effect::PreferNoSchedule})}};
    if (needs(Link::Score)) pool.disruption.policy = ConsolidationPolicy::Balanced;
    Quantity used;
    for (int i = draw_.between(2, 4); i > 0; --i) used += add_node(pool).capacity.get(resource::kCpu);
    if (needs(Link::Limits)) pool.limits[resource::kCpu] = used;
    all_.pools.push_back(std::move(pool));
  }

  const Node& add_node(const NodePool& pool) {
    const std::string name = numbered("n", all_.nodes.size());
    const InstanceType& type = all_.instance_types[draw_.pick({2, 2, 1, 0})];
    const Offering& offering = draw_.pick(*type.offerings);
    Node node{.meta = {.name = name}, .provider_id = name, .ready = true, .capacity = type.capacity};
    node.taints = pool.taints;
    Labels& labels = node.labels;
    labels[label::kNodePool] = pool.meta.name;
    labels[label::kInstanceType] = type.name;
    labels[label::kZone] = offering.zone;
    labels[label::kCapacityType] = to_string(offering.capacity_type);
    if (offering.capacity_type == CapacityType::Reserved) labels[label::kReservationId] = offering.reservation_id;
    if (link_ != Link::MissingHostname) labels[label::kHostname] = link_ == Link::SharedHostname ? any_node() : name;
    all_.node_claims.push_back({.meta = {.name = name}, .labels = labels, .provider_id = name});
    if (link_ == Link::Score && draw_.one_in(3)) all_.node_claims.back().labels[label::kNodePool] = any_team();
    labels[label::kInitialized] = "true";
    if (link_ == Link::Unregistered && draw_.one_in(3)) {
      labels[label::kNodePool] = any_team();
    } else {
      labels[label::kRegistered] = "true";
    }
    for (int i = draw_.between(1, 2); i > 0; --i) add_pod(pool.meta.name).node_name = name;
    return all_.nodes.emplace_back(std::move(node));
  }

  Pod& add_pod(const std::string& team) {
    PodTemplate shape;
    shape.labels = any_app();
    PodSpec& spec = shape.spec;
    spec.containers = {{.name = "main", .requests = {{"cpu", millis(draw_.pick({500, 1000, 1500}))}}}};
    if (!draw_.one_in(6)) spec.tolerations = {{.key = "dedicated", .op = TolerationOperator::Exists}};
    spec.required_node_terms = {draw_term(draw_.one_in(link_ == Link::Limits ? 3 : 12) ? any_team() : team)};
    if (needs(Link::SecondChoice))
      spec.required_node_terms->push_back(draw_.one_in(3) ? draw_term(any_team()) : some_nodes());
    add_rules(shape);
    return all_.pods.emplace_back(
        Pod{.meta = {.name = numbered("pod", all_.pods.size()), .ns = "default"}, .shape = Shared(std::move(shape))});
  }

  NodeSelectorTerm some_nodes() {
    return {.match_expressions = {{std::string(label::kHostname), Operator::In, {any_node(), any_node(), any_node()}}}};
  }

  NodeSelectorTerm draw_term(const std::string& team) {
    if (link_ == Link::MissingHostname && draw_.one_in(3)) return some_nodes();
    NodeSelectorTerm term;
    std::vector<Requirement>& all = term.match_expressions;
    all.push_back({std::string(label::kNodePool), Operator::In, {team}});
    if (needs(Link::Limits)) all.push_back({std::string(label::kZone), Operator::In, {any_zone()}});
    if (link_ == Link::HostAffinity)
      all.push_back({std::string(label::kHostname), Operator::NotIn, {any_node(), any_node(), any_node()}});
    return term;
  }

  void add_rules(PodTemplate& shape) {
    const LabelSelector own{.match_labels = shape.labels};
    const PodAffinityTerm on_host{std::string(label::kHostname), own};
    if (needs(link_ == Link::Unregistered ? link_ : Link::Spread)) {
      shape.spec.spread.push_back({.topology_key = std::string(label::kZone),
                                   .honor_node_affinity = !draw_.one_in(4),
                                   .honor_node_taints = draw_.one_in(3),
                                   .selector = own});
    } else if (needs(Link::HostAffinity)) {
      shape.spec.affinity.required = {on_host};
    } else if (needs(Link::SharedHostname)) {
      shape.spec.anti_affinity.required = {on_host};
    } else if (draw_.one_in(12)) {
      shape.spec.anti_affinity.required = {{std::string(label::kZone), LabelSelector{.match_labels = any_app()}}};
    }
  }

  Choices& draw_;
  Link link_;
  Snapshot all_;
};

}  // namespace

Scenario draw_teams_scenario(Choices& choices) { return {Command::Consolidate, Teams(choices).cluster()}; }

}  // namespace podfit::gen

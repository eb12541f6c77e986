// Repeats runs until a plan is settled. Between them it carries the placements out, by adding to what the last run had.
#include "fast/fast.hpp"
#include "fast/plan/finisher.hpp"
#include "fast/plan/run.hpp"

namespace podfit::fast {
namespace {

class Planner {
 public:
  explicit Planner(const Problem& problem) : problem_(problem), world_(problem), next_numbers_(problem.pools.size()) {
    plan_.settings = problem.plan_settings;
    plan_.ignored = std::move(world_.batch.ignored);
    plan_.unscheduled = std::move(world_.batch.unresolved);
  }

  Plan plan() {
    std::vector<Waiting> queue = first_queue();
    for (std::uint32_t round = 1; !queue.empty(); ++round) {
      if (!supply_) build_supply();
      first_placement_ = plan_.placements.size();
      Run run(world_, *supply_, round, plan_.placements);
      queue = run.schedule(std::move(queue));
      finish_nodes(run, round);
      const std::vector<Waiting> discarded = discarded_pods(run);
      const bool kept_a_pod = discarded.size() < plan_.placements.size() - first_placement_;
      if (kept_a_pod) plan_.rounds = round;

      if (kept_a_pod && round != problem_.plan_settings.max_rounds && !(queue.empty() && discarded.empty())) {
        carry_out(run);
        queue.insert(queue.end(), discarded.begin(), discarded.end());
        if (!discarded.empty()) std::ranges::sort(queue);
      } else {
        for (const Waiting& waiting : queue) give_up(waiting, run.reason(members()[waiting.member]));
        for (const Waiting& waiting : discarded) give_up(waiting, Reason::NodeDiscarded);
        queue.clear();
      }
      name_placements(run);
      if (std::exchange(supply_outdated_, false)) supply_.reset();
    }
    std::ranges::sort(plan_.unscheduled, {}, &Unplaced::pod);
    return std::move(plan_);
  }

  Plan plan(Stats& stats) {
    world_.context.setup_seconds = &stats.setup_seconds;
    Plan result = plan();
    world_.context.hit.report(kShortcutNames, stats);
    return result;
  }

 private:
  // What became of one of the run's open nodes.
  struct Finished {
    NodeRef ref;
    const Finisher::Finish* finish;
    Id machine = kNone;  // once launched
  };

  const std::vector<Member>& members() const { return world_.batch.members; }

  std::vector<Waiting> first_queue() {
    std::vector<Waiting> queue;
    queue.reserve(members().size());
    std::size_t pods = 0;
    for (const Member& member : members()) {
      queue.push_back({size_of(queue), member.first, member.end});
      pods += member.end - member.first;
    }
    plan_.placements.reserve(pods);
    return queue;
  }

  void build_supply() {
    supply_.emplace(world_.context, world_.daemons, world_.reservations);
    finisher_.emplace(world_.context, world_.reservations);
  }

  // Calls `visit(member, placement)` for each placement of the run.
  template <class Visit>
  void for_each_placement(const Run& run, Visit visit) {
    std::size_t index = first_placement_;
    for (const auto [member, end] : run.placed()) {
      for (; index < end; ++index) visit(member, plan_.placements[index]);
    }
  }

  // The open node that a placement of the run is on, or null.
  const Finished* open_node_of(const Run& run, const Placement& placement) const {
    const Slot first = run.open_nodes().first_slot();
    return placement.node.index() < first ? nullptr : &finished_[placement.node.index() - first];
  }

  std::uint32_t next_number(Id pool) {
    const auto taken = [&] { return world_.fleet.name_taken(node_name(problem_, {pool, next_numbers_[pool]})); };
    while ((!problem_.nodes.empty() || !problem_.node_claims.empty()) && taken()) ++next_numbers_[pool];
    return next_numbers_[pool]++;
  }

  void finish_nodes(const Run& run, std::uint32_t round) {
    const OpenNodes& nodes = run.open_nodes();
    finished_.clear();
    if (round == 1) plan_.new_nodes.reserve(nodes.size());
    for (Id id = 0; id < nodes.size(); ++id) {
      const Finisher::Finish& finish = finisher_->finish(nodes[id], nodes.requests(id));
      std::vector<NewNode>& list = finish.discarded ? plan_.discarded_nodes : plan_.new_nodes;
      const Id pool = nodes[id].pool->index;
      finished_.push_back({{finish.discarded ? NodeRef::Kind::Discarded : NodeRef::Kind::New, size_of(list)}, &finish});
      list.push_back({pool, finish.discarded ? 0 : next_number(pool), round, nodes[id].min_values_relaxed,
                      finisher_->resource_list(nodes.requests(id), finish.least_overhead), finish.requirements,
                      finish.instance_types, finish.launch});
    }
  }

  // One entry for each pod.
  std::vector<Waiting> discarded_pods(const Run& run) {
    std::vector<Waiting> pods;
    if (plan_.discarded_nodes.empty()) return pods;
    for_each_placement(run, [&](Id member, const Placement& placement) {
      const Finished* node = open_node_of(run, placement);
      if (node != nullptr && node->finish->discarded) pods.push_back({member, placement.pod, placement.pod + 1});
    });
    return pods;
  }

  void give_up(const Waiting& waiting, Reason reason) {
    for (PodId pod = waiting.first; pod < waiting.end; ++pod) plan_.unscheduled.push_back({pod, reason});
  }

  // Replaces slots by the nodes that they stood for.
  void name_placements(const Run& run) {
    for_each_placement(run, [&](Id member, Placement& placement) {
      if (const Finished* node = open_node_of(run, placement)) {
        placement.node = node->ref;
        return;
      }
      placement.node = world_.fleet[placement.node.index()].ref;
      if (placement.node.kind() != NodeRef::Kind::New) return;
      const Amounts request = world_.context.requests[members()[member].request];
      ResourceList& requests = plan_.new_nodes[placement.node.index()].requests;
      for (Resource r = 0; r < request.size(); ++r) {
        if (request[r] != 0) requests[world_.context.requests.name(r)] += Quantity::from_millis(request[r]);
      }
    });
  }

  void carry_out(const Run& run) {
    const OpenNodes& nodes = run.open_nodes();
    world_.existing.port_use().forget_from(nodes.first_slot());
    counts_outdated_ = false;
    for (Id id = 0; id < nodes.size(); ++id) {
      if (finished_[id].finish->launch) launch(*nodes[id].pool, nodes.requests(id), finished_[id]);
    }
    for_each_placement(run, [&](Id member, const Placement& placement) {
      const Finished* node = open_node_of(run, placement);
      const Id machine = node != nullptr ? node->machine : placement.node.index();
      if (machine != kNone) bind(members()[member], placement.pod, machine);
    });
    if (counts_outdated_) world_.counters.recount();
  }

  void launch(const Pool& pool, Amounts requests, Finished& node) {
    Context& context = world_.context;
    const std::string name = node_name(problem_, plan_.new_nodes[node.ref.index()]);
    const InstanceType& type = (*pool.catalog)[node.finish->launched_type];
    Labels labels = finisher_->launched_labels(pool, *node.finish);
    labels[label::kHostname] = name;
    const Id known_hosts = context.algebra.value_count(kHostname);
    node.machine = world_.fleet.launch(node.ref, std::move(labels), pool.taints, type.capacity);
    const Machine& machine = world_.fleet[node.machine];
    // Pods may have been counted under this hostname before a machine had it.
    counts_outdated_ |= machine.host < known_hosts;

    std::vector<Millis> used(requests.begin(), requests.end());
    for (std::size_t i = 0; i < world_.daemons.size(); ++i) {
      const Daemon& daemon = world_.daemons[i];
      if (!world_.existing.expects(node.machine, daemon)) continue;
      accumulate(used, context.requests[daemon.request]);
      world_.existing.port_use().take(context.ports[daemon.ports], node.machine);
      lodge(world_.counters, world_.batch.daemon_copies[i], machine.site, 1,
            [&] { return daemon.set->meta.name + ':' + name; });
    }
    world_.existing.add_launched(type, pool.catalog->allocatable(node.finish->launched_type), used);

    const Offering& offering = type.offerings[node.finish->launch->offering];
    if (offering.capacity_type != CapacityType::Reserved) return;
    world_.reservations.launch(offering);
    // The stock is the least that any offering of the reservation has left.
    supply_outdated_ |= supply_->stock()[world_.reservations.id(offering)] == 0;
  }

  void bind(const Member& member, PodId pod, Id machine) {
    if (world_.fleet[machine].awaited != nullptr) {
      counts_outdated_ |= world_.fleet.stand_in(machine);
      world_.counters.forget_habitats();
    }
    const PodClass& pod_class = *member.pod_class;
    world_.existing.port_use().take(world_.context.ports[pod_class.ports], machine);
    lodge(world_.counters, {member.pods->meta.ns, pod_class.tolerance, &pod_class.rules->inverse, pod_class.audience},
          world_.fleet[machine].site, 1, [&] { return pod_name(*member.pods, pod); });
  }

  const Problem& problem_;
  World world_;
  std::optional<Supply> supply_;
  std::optional<Finisher> finisher_;
  Plan plan_;
  std::vector<std::uint32_t> next_numbers_;  // by pool
  std::size_t first_placement_ = 0;          // of the run
  std::vector<Finished> finished_;
  bool counts_outdated_ = false;
  bool supply_outdated_ = false;
};

}  // namespace

Plan plan(const Problem& problem) { return Planner(problem).plan(); }

Plan plan(const Problem& problem, Stats& stats) { return Planner(problem).plan(stats); }

}  // namespace podfit::fast

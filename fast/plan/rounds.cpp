// Repeats runs until a plan is settled. Between them it carries the placements out, by adding to what the last run had.
#include "fast/fast.hpp"
#include "fast/plan/run.hpp"

namespace podfit::fast {
namespace {

class Planner {
 public:
  explicit Planner(const Problem& problem) : problem_(problem), cluster_(problem, Purpose::Provisioning) {
    plan_.settings = problem.plan_settings;
    plan_.ignored = std::move(cluster_.batch.ignored);
    plan_.unscheduled = std::move(cluster_.batch.unresolved);
  }

  Plan plan() {
    std::vector<Queued> queue = first_queue();
    for (std::uint32_t round = 1; !queue.empty(); ++round) {
      const std::size_t first_placement = plan_.placements.size();
      Run run(cluster_, round, plan_.placements);
      queue = run.schedule(std::move(queue));
      finish_nodes(run, round);
      const std::vector<Queued> discarded = discarded_pods(run);
      const bool kept_a_pod = discarded.size() < plan_.placements.size() - first_placement;
      if (kept_a_pod) plan_.rounds = round;

      if (kept_a_pod && round != problem_.plan_settings.max_rounds && !(queue.empty() && discarded.empty())) {
        carry_out(run);
        queue.insert(queue.end(), discarded.begin(), discarded.end());
        if (!discarded.empty()) std::ranges::sort(queue);
      } else {
        for (const Queued& queued : queue) give_up(queued, run.reason(members()[queued.member]));
        for (const Queued& queued : discarded) give_up(queued, Reason::NodeDiscarded);
        queue.clear();
      }
      name_placements(run);
    }
    std::ranges::sort(plan_.unscheduled, {}, &Unplaced::pod);
    return std::move(plan_);
  }

  Plan plan(Stats& stats) {
    cluster_.tables.setup_seconds = &stats.setup_seconds;
    Plan result = plan();
    cluster_.tables.hit.report(kShortcutNames, stats);
    return result;
  }

 private:
  // What became of one of the run's open nodes.
  struct Finished {
    NodeRef ref;
    const Finisher::Finish* finish;
    Slot launched = kNone;
  };

  const std::vector<Member>& members() const { return cluster_.batch.members; }

  std::vector<Queued> first_queue() {
    std::vector<Queued> queue(members().size());
    std::size_t pods = 0;
    for (Index index = 0; const Member& member : members()) {
      queue[index] = {index, member.first, member.end};
      ++index;
      pods += member.end - member.first;
    }
    plan_.placements.reserve(pods);
    return queue;
  }

  // The open node that a placement of the run is on, or null.
  const Finished* open_node_of(const Run& run, const Placement& placement) const {
    const Slot first = run.open_nodes().first_slot();
    return placement.node.index() < first ? nullptr : &finished_[placement.node.index() - first];
  }

  void finish_nodes(const Run& run, std::uint32_t round) {
    const OpenNodes& nodes = run.open_nodes();
    finished_.clear();
    if (round == 1) plan_.new_nodes.reserve(nodes.size());
    for (Index id = 0; id < nodes.size(); ++id) {
      const Finisher::Finish& finish = cluster_.finisher().finish(nodes[id], nodes.requests(id));
      std::vector<NewNode>& list = finish.discarded ? plan_.discarded_nodes : plan_.new_nodes;
      const Index pool = nodes[id].pool->index;
      finished_.push_back({{finish.discarded ? NodeRef::Kind::Discarded : NodeRef::Kind::New, size_of(list)}, &finish});
      list.push_back({pool, finish.discarded ? 0 : cluster_.next_number(pool), round, nodes[id].min_values_relaxed,
                      cluster_.finisher().resource_list(nodes.requests(id), finish), finish.requirements,
                      finish.instance_types, finish.launch});
      if (!finish.discarded) cluster_.take_number(pool);
    }
  }

  // One entry for each pod.
  std::vector<Queued> discarded_pods(const Run& run) const {
    std::vector<Queued> pods;
    if (plan_.discarded_nodes.empty()) return pods;
    run.for_each_placement([&](Index member, const Placement& placement) {
      const Finished* node = open_node_of(run, placement);
      if (node != nullptr && node->finish->discarded) pods.push_back({member, placement.pod, placement.pod + 1});
    });
    return pods;
  }

  void give_up(const Queued& queued, Reason reason) {
    for (PodId pod = queued.first; pod < queued.end; ++pod) plan_.unscheduled.push_back({pod, reason});
  }

  // Replaces slots by the nodes that they stood for.
  void name_placements(const Run& run) {
    run.for_each_placement([&](Index member, Placement& placement) {
      if (const Finished* node = open_node_of(run, placement)) {
        placement.node = node->ref;
        return;
      }
      placement.node = cluster_.existing[Slot{placement.node.index()}].ref;
      if (placement.node.kind() != NodeRef::Kind::New) return;
      const Amounts request = cluster_.tables.requests[members()[member].request];
      ResourceList& requests = plan_.new_nodes[placement.node.index()].requests;
      for (Resource r{}; r < request.size(); ++r) {
        if (request[r] != 0) requests[cluster_.tables.requests.name(r)] += Quantity::from_millis(request[r]);
      }
    });
  }

  void carry_out(const Run& run) {
    const OpenNodes& nodes = run.open_nodes();
    cluster_.room.port_use().forget_from(nodes.first_slot());
    for (Index id = 0; id < nodes.size(); ++id) {
      auto& [ref, finish, launched] = finished_[id];
      if (!finish->launch) continue;
      const std::string name = node_name(problem_, plan_.new_nodes[ref.index()]);
      launched = cluster_.launch(*nodes[id].pool, *finish, nodes.requests(id), ref, name);
    }
    run.for_each_placement([&](Index member, const Placement& placement) {
      const Finished* open = open_node_of(run, placement);
      const Slot node = open != nullptr ? open->launched : Slot{placement.node.index()};
      if (node != kNone) cluster_.bind(members()[member], placement.pod, node);
    });
    cluster_.commit();
  }

  const Problem& problem_;
  PreparedCluster cluster_;
  Plan plan_;
  std::vector<Finished> finished_;
};

}  // namespace

Plan plan(const Problem& problem) { return Planner(problem).plan(); }

Plan plan(const Problem& problem, Stats& stats) { return Planner(problem).plan(stats); }

}  // namespace podfit::fast

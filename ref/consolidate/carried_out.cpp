// C30: a plan carried out, written as a Problem again. `plan/rounds` says what each change is; this file only writes
// them as objects. It serves `fast` too, so unlike the rest it never looks at a pod more than a few times.
#include <map>
#include <utility>

#include "ref/consolidate/step.hpp"
#include "ref/plan/eviction.hpp"
#include "ref/plan/rounds.hpp"
#include "ref/ref.hpp"

namespace podfit::ref {
namespace {

// The name of the Node to which the node's pods are bound. A Node that is made up for a starting node gets a name that
// no other Node and no CSINode has.
std::string binding_name(const ExistingNode& node) {
  if (node.launched()) return node.name;
  return node.input_node != nullptr ? node.input_node->meta.name : node.name + ":starting";
}

// The Node of an unregistered node that has received a pod. It keeps its resources, and stays as far started as it was.
Node starting_node(ExistingNode node) {
  give_node_object(node);
  Node object = node.input_node != nullptr ? *node.input_node : Node{.meta = {.name = binding_name(node)}};
  object.provider_id = node.provider_id;
  object.labels = node.object->labels;
  object.labels.erase(label::kRegistered);
  object.labels[label::kInitialized] = node.initialised ? "true" : "false";
  object.taints = node.object->taints;
  return object;
}

// C24: a launched node is started and Ready, and has the annotations of its pool's template.
void add_launched(const ExistingNode& node, const NodePool& pool, Problem& after) {
  const std::string provider_id = "podfit://" + node.name;
  after.nodes.push_back({.meta = {.name = node.name},
                         .labels = node.labels,
                         .provider_id = provider_id,
                         .taints = node.taints,
                         .ready = true,
                         .capacity = node.capacity,
                         .allocatable = node.allocatable,
                         .do_not_disrupt = pool.do_not_disrupt});
  after.node_claims.push_back({.meta = {.name = node.name},
                               .labels = node.labels,
                               .provider_id = provider_id,
                               .taints = node.taints,
                               .capacity = node.capacity,
                               .allocatable = node.allocatable,
                               .do_not_disrupt = pool.do_not_disrupt});
}

// What a daemon's copies have in common. The owner does not control them, so none becomes the representative.
PodSet copy_of(const Daemon& daemon) {
  PodSet copy;
  copy.meta = {.ns = daemon.set->meta.ns, .owners = {{"apps/v1", "DaemonSet", daemon.set->meta.name}}};
  copy.status.phase = Phase::Running;
  if (daemon.pod != nullptr) {
    copy.shape = daemon.pod->shape;
    copy.status.containers = daemon.pod->status.containers;
    copy.status.resize_infeasible = daemon.pod->status.resize_infeasible;
  } else {
    copy.shape = daemon.set->shape.edited([](PodTemplate& shape) {
      shape.spec = with_limits_as_requests(shape.spec);
      shape.spec.priority = shape.spec.priority.value_or(0);
    });
  }
  return copy;
}

// The pools with only the types that the plan launches, since working out all the others would take several times as
// long as planning.
struct LaunchedTypes {
  Problem problem;
  std::map<std::pair<std::uint32_t, TypeIndex>, TypeIndex> indices;  // by pool and index in its whole catalogue

  LaunchedTypes(const Problem& whole, const Plan& plan) {
    std::vector<Catalog> catalogs(whole.pools.size());
    for (const NewNode& node : plan.new_nodes) {
      Catalog& catalog = catalogs[node.pool];
      if (node.launch &&
          indices.emplace(std::pair(node.pool, node.launch->type), static_cast<TypeIndex>(catalog.size())).second)
        catalog.push_back(*launched_type(whole, node));
    }
    problem.provider = whole.provider;
    problem.pools = whole.pools;
    for (std::size_t i = 0; i < catalogs.size(); ++i) problem.pools[i].catalog = Shared(std::move(catalogs[i]));
  }
};

class PlanWriter {
 public:
  PlanWriter(const Problem& problem, const Plan& plan)
      : problem_(problem),
        plan_(plan),
        state_{.problem = &problem, .daemons = daemons_of(problem), .nodes = existing_nodes_of(problem)},
        after_{static_cast<const Cluster&>(problem),
               {},
               problem.daemon_sets,
               problem.provider,
               problem.plan_settings,
               problem.estimate_settings} {}

  Problem write() && {
    launch_nodes();
    const std::vector<const std::string*> placed_on = place_pods();
    remove_drained_nodes(placed_on);
    write_pods(placed_on);
    write_daemon_copies();
    write_reservations();
    // No node is waiting.
    for (NodeClaim& claim : after_.node_claims) claim.last_pod_event = claim.initialized_at = std::nullopt;
    return std::move(after_);
  }

 private:
  void launch_nodes() {
    const LaunchedTypes launched(problem_, plan_);
    const std::vector<Pool> pools = usable_pools({.problem = &launched.problem});
    for (std::uint32_t i = 0; i < plan_.new_nodes.size(); ++i) {
      NewNode planned = plan_.new_nodes[i];
      const NodeRef ref{NodeRef::Kind::New, i};
      // Whatever the input has under this name belonged to an earlier node.
      gone_.insert(binding_names_[ref] = node_name(problem_, planned));
      if (!planned.launch) continue;
      use_reservation(planned, state_);
      planned.launch->type = launched.indices.at({planned.pool, planned.launch->type});
      add_launched(state_.nodes.emplace_back(launched_node(planned, ref, pools, problem_)),
                   problem_.pools[planned.pool], after_);
    }
    std::erase_if(after_.csi_nodes, [&](const CsiNode& limits) { return gone_.contains(limits.meta.name); });
  }

  // For each pod, the name of the Node that the plan binds it to, or null.
  std::vector<const std::string*> place_pods() {
    std::map<NodeRef, const ExistingNode*> starting;
    for (const ExistingNode& node : state_.nodes) {
      binding_names_[node.ref] = binding_name(node);
      if (!node.registered()) starting[node.ref] = &node;
    }
    std::vector<const std::string*> placed_on(pod_count(problem_));
    for (const Placement& placement : plan_.placements) {
      if (placement.node.kind() == NodeRef::Kind::Discarded) continue;
      placed_on[placement.pod] = &binding_names_.at(placement.node);
      const auto first_pod = starting.extract(placement.node);
      if (first_pod.empty()) continue;
      const ExistingNode& node = *first_pod.mapped();
      (node.input_node != nullptr ? after_.nodes[node.input_node - problem_.nodes.data()]
                                  : after_.nodes.emplace_back()) = starting_node(node);
    }
    return placed_on;
  }

  // The deleting nodes that have no movable pod left.
  std::vector<ExistingNode*> drained_nodes(const std::vector<const std::string*>& placed_on) {
    std::map<std::string, ExistingNode*> deleting;
    for (ExistingNode& node : state_.nodes) {
      if (node.state == ExistingNode::State::Deleting) deleting.emplace(binding_name(node), &node);
    }
    for (const PodSet& set : problem_.pods) {
      for (PodId id = set.first; id < set.first + set.count && deleting.contains(set.node_name); ++id) {
        if (placed_on[id] == nullptr && is_movable(pod_of(set, id))) deleting.erase(set.node_name);
      }
    }
    std::vector<ExistingNode*> drained;
    drained.reserve(deleting.size());
    for (const auto& [name, node] : deleting) drained.push_back(node);
    return drained;
  }

  void remove_drained_nodes(const std::vector<const std::string*>& placed_on) {
    Strings removed;
    for (ExistingNode* node : drained_nodes(placed_on)) {
      remove_node(*node, state_);
      if (node->input_node != nullptr) removed.insert(node->input_node->meta.name);
      if (node->claim == nullptr) continue;
      after_.node_claims[node->claim - problem_.node_claims.data()] = {.meta = {.name = node->claim->meta.name}};
    }
    std::erase_if(after_.nodes, [&](const Node& node) { return removed.contains(node.meta.name); });
    gone_.merge(removed);

    // C24: no name is used twice. A NodeClaim without a provider id holds a name, and is no node (P34).
    Strings unheld = gone_;
    for (const NodeClaim& claim : after_.node_claims) unheld.erase(claim.meta.name);
    for (const std::string& name : unheld) after_.node_claims.push_back({.meta = {.name = name}});
  }

  // Replicas stay in one set for as long as they share a node.
  void write_pods(const std::vector<const std::string*>& placed_on) {
    after_.pods.reserve(placed_on.size() + (plan_.new_nodes.size() * state_.daemons.size()));
    for (const PodSet& set : problem_.pods) {
      for (PodId id = set.first; id < set.first + set.count; ++id) {
        if (id != set.first && placed_on[id] == placed_on[id - 1]) {
          ++after_.pods.back().count;
          continue;
        }
        PodSet& part = after_.pods.emplace_back(set);
        part.first = id;
        part.count = 1;
        part.first_ordinal += id - set.first;
        if (placed_on[id] != nullptr) {
          part.node_name = *placed_on[id];
          part.status.phase = Phase::Running;
          part.meta.deleting = false;
        } else if (gone_.contains(set.node_name)) {
          part.status.phase = Phase::Succeeded;
          part.meta.deleting = false;
        }
      }
    }
  }

  void write_daemon_copies() {
    std::map<const Daemon*, PodSet> copies;
    for (const Daemon& daemon : state_.daemons) copies[&daemon] = copy_of(daemon);
    for (const ExistingNode& node : state_.nodes) {
      if (!node.launched()) continue;
      for (const Daemon* daemon : expected_daemons(node, state_)) {
        PodSet copy = copies.at(daemon);
        copy.meta.name = copy_name(*daemon, node);
        copy.node_name = node.name;
        copy.first = pod_count(after_);
        after_.pods.push_back(std::move(copy));
      }
    }
  }

  // Pools that shared a catalogue still do.
  void write_reservations() {
    if (state_.reservation_events.empty()) return;
    std::map<const Catalog*, Shared<Catalog>> counted_down;
    for (NodePool& pool : after_.pools) {
      Shared<Catalog>& catalog = counted_down[pool.catalog.get()];
      if (!catalog) {
        catalog = pool.catalog.edited([&](Catalog& types) {
          for (InstanceType& type : types) {
            if (!contains(*type.offerings, CapacityType::Reserved, &Offering::capacity_type)) continue;
            for (Offering& offering : type.offerings.edit()) offering = as_it_stands(offering, state_);
          }
        });
      }
      pool.catalog = catalog;
    }
  }

  const Problem& problem_;
  const Plan& plan_;
  ClusterState state_;  // of nodes and reservations only
  Problem after_;
  std::map<NodeRef, std::string> binding_names_;
  Strings gone_;  // names under which the input's pods are on no node
};

}  // namespace

Problem carried_out(const Problem& problem, const Plan& plan) { return PlanWriter(problem, plan).write(); }

}  // namespace podfit::ref

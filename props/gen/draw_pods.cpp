// The pods of a scenario: waiting ones, alone or as workloads, and those that already run.
#include <algorithm>

#include "props/gen/draw.hpp"

namespace podfit::gen {
namespace {

using Shapes = std::vector<Shared<PodTemplate>>;

Shapes draw_shapes(Draw& draw) {
  Shapes shapes;
  for (int i = 0; i < draw.scale().shapes; ++i) {
    const bool variant = i > 0 && draw.one_in(2);
    shapes.emplace_back(variant ? with_one_facet_redrawn(draw, *draw.pick(shapes)) : draw_shape(draw));
  }
  return shapes;
}

Instant draw_past(Draw& draw) { return {kNow.unix_seconds - draw.pick({60, 59, 61, 3600})}; }

OwnerReference draw_owner(Draw& draw) {
  OwnerReference owner{"apps/v1", draw.pick({"ReplicaSet", "StatefulSet"}), draw.pick({"gone", "gone", "lost"})};
  if (draw.uses(Feature::PodLifecycle, 6)) owner.kind = draw.pick({"DaemonSet", "Node"});
  if (owner.kind == "Node") owner.api_version = "v1";
  if (!draw.one_in(4)) owner.uid = draw.uses(Feature::OddNames, 4) ? "one-for-all" : owner.kind + owner.name;
  if (draw.uses(Feature::OddNames, 4)) owner.api_version = "example.com/v1";
  owner.controller = !draw.one_in(8);
  return owner;
}

void draw_resize(Draw& draw, Pod& pod) {
  const PodSpec& spec = pod.shape->spec;
  const bool init = !spec.init_containers.empty() && draw.one_in(2);
  ContainerStatus status{draw.pick(init ? spec.init_containers : spec.containers).name};
  if (!draw.one_in(3)) status.requests[resource::kCpu] = millis(draw.pick({250, 1000, 1500}));
  if (draw.one_in(2)) status.allocated[draw.pick({"cpu", "memory"})] = millis(draw.pick({500, 2000}));
  pod.status.containers.push_back(std::move(status));
  pod.status.resize_infeasible = draw.one_in(3);
}

Pod draw_pod(Draw& draw, const Shared<PodTemplate>& shape, const std::string& ns, const Snapshot& snapshot) {
  Pod pod{.meta = {.name = numbered("pod", snapshot.pods.size()), .ns = ns}};
  pod.shape = draw.one_in(3) ? Shared(*shape) : shape;
  if (draw.uses(Feature::OddNames, 4)) pod.meta.name = numbered(draw.pick({"w0-", "w", "w1-"}), snapshot.pods.size());
  if (draw.uses(Feature::Identity, 3)) pod.meta.created = draw_past(draw);
  if (draw.has(Feature::Identity) && !draw.one_in(4)) {
    // Some differ only after the bytes that a sort key could hold.
    pod.meta.uid = draw.pick({"b", "a", "aaaaaaaa", "aaaaaaaa-aaaa-aaaa-", "\xc3\xa9"});
    pod.meta.uid += numbered("", draw.below(3));
    pod.meta.uid += numbered("-", snapshot.pods.size());
  }
  pod.meta.deleting = draw.uses(Feature::PodLifecycle, 6);
  if (draw.uses(Feature::PodLifecycle, 4)) pod.status.phase = static_cast<Phase>(draw.between(1, 5));
  if (draw.uses(Feature::Containers, 6)) draw_resize(draw, pod);
  return pod;
}

std::string draw_host(Draw& draw) {
  return draw.node_names().empty() || draw.uses(Feature::PodLifecycle, 12) ? "gone" : draw.pick(draw.node_names());
}

// About as many unlike pods as E4 keeps groups for, ahead of the workload's missing replicas.
void add_older_revisions(Draw& draw, Workload& workload, Snapshot& snapshot) {
  for (int i = draw.between(9, 11); i > 0; --i) {
    const Shared shape = workload.groups[0].shape.edited([&](PodTemplate& older) {
      older.labels = {{"revision", std::to_string(i)}};
      older.spec = {.containers = {{.name = "main"}}, .node_selector = {{"revision", "older"}}};
    });
    Pod& pod = snapshot.pods.emplace_back(draw_pod(draw, shape, workload.meta.ns, snapshot));
    pod.meta.owners = {{"apps/v1", workload.kind, workload.meta.name, workload.meta.uid, true}};
    ++*workload.groups[0].replicas;
  }
}

void add_workload(Draw& draw, const Shared<PodTemplate>& shape, int replicas, Snapshot& snapshot) {
  Workload workload{.meta = {.name = numbered("w", snapshot.workloads.size()), .ns = draw.name_space()},
                    .kind = draw.pick({"Deployment", "StatefulSet", "Job"}),
                    .groups = {{.shape = shape, .replicas = replicas}}};
  if (workload.kind == "Job") workload.api_version = "batch/v1";
  if (snapshot.workloads.size() == 1 && snapshot.workloads[0].kind != workload.kind && draw.uses(Feature::OddNames)) {
    workload.meta.name = "w0";
  }
  if (draw.uses(Feature::Identity)) workload.meta.uid = numbered("workload-", snapshot.workloads.size());
  if (draw.uses(Feature::PodLifecycle, 16)) workload.groups[0].node_name = draw_host(draw);
  if (workload.kind == "StatefulSet" && draw.uses(Feature::Volumes)) {
    workload.groups[0].claim_templates.push_back({numbered("data", snapshot.workloads.size()), "sc0"});
  }
  if (draw.estimating() && draw.uses(Feature::Spread, 8)) add_older_revisions(draw, workload, snapshot);
  workload.meta.source.sequence = static_cast<std::uint32_t>(snapshot.pods.size());
  snapshot.workloads.push_back(std::move(workload));
}

void add_waiting_pods(Draw& draw, const Shared<PodTemplate>& shape, int count, Snapshot& snapshot) {
  const std::string ns = draw.name_space();
  std::vector<OwnerReference> owners;
  if (draw.estimating() ? !draw.one_in(4) : draw.uses(Feature::Identity)) owners.push_back(draw_owner(draw));
  if (!snapshot.workloads.empty() && draw.uses(Feature::Identity, 4)) {
    const Workload& workload = draw.pick(snapshot.workloads);
    owners = {{"apps/v1", workload.kind, workload.meta.name, workload.meta.uid, true}};
  }
  for (int i = 0; i < count; ++i) {
    Pod pod = draw_pod(draw, shape, draw.uses(Feature::Namespaces, 6) ? "other" : ns, snapshot);
    pod.meta.owners = owners;
    if (draw.uses(Feature::PodLifecycle, 3)) pod.status.scheduled = static_cast<Scheduled>(draw.between(1, 3));
    if (draw.uses(Feature::PodLifecycle, 8)) pod.status.nominated_node = draw_host(draw);
    snapshot.pods.push_back(std::move(pod));
  }
}

Pod& add_resident(Draw& draw, const Shapes& shapes, Snapshot& snapshot) {
  Shared<PodTemplate> shape = draw.pick(shapes);
  if (draw.one_in(3)) shape = Shared(with_one_facet_redrawn(draw, *shape));
  Pod pod = draw_pod(draw, shape, draw.name_space(), snapshot);
  pod.node_name = draw_host(draw);
  if (draw.uses(Feature::PodLifecycle, 8)) pod.status.scheduled = Scheduled::Unschedulable;
  if (draw.uses(Feature::Draining)) {
    pod.meta.owners.push_back(draw_owner(draw));
    pod.meta.deleting = draw.one_in(4);
    pod.status.not_ready = draw.one_in(2);
    if (!draw.one_in(4)) pod.status.started = draw_past(draw);
  }
  return snapshot.pods.emplace_back(std::move(pod));
}

// Most nodes of a running cluster hold a few pods, which need not fit or keep their own rules.
void fill_nodes(Draw& draw, const Shapes& shapes, Snapshot& snapshot) {
  for (const std::string& name : draw.node_names()) {
    const int count = draw.one_in(draw.scale().nodes > 40 ? 100 : 24) ? 0 : draw.between(1, draw.scale().residents);
    if (count > 1 && draw.one_in(8)) {
      add_workload(draw, draw.pick(shapes), count, snapshot);
      snapshot.workloads.back().groups[0].node_name = name;
      continue;
    }
    for (int i = 0; i < count; ++i) {
      Pod& pod = add_resident(draw, shapes, snapshot);
      if (!draw.uses(Feature::OddNodes, 8)) pod.node_name = name;
      if (draw.uses(Feature::Waiting, 6)) pod.status.phase = Phase::Pending;
      if (draw.uses(Feature::Blockers)) pod.status.not_ready = draw.one_in(2);
      if (draw.uses(Feature::Blockers)) pod.status.started = draw_past(draw);
    }
  }
}

// In a running cluster a daemon has reached most nodes.
void spread_daemon(Draw& draw, const DaemonSet& set, Snapshot& snapshot) {
  for (const std::string& name : draw.node_names()) {
    if (draw.one_in(4)) continue;
    Pod& pod = snapshot.pods.emplace_back(draw_pod(draw, set.shape, set.meta.ns, snapshot));
    pod.meta.owners.push_back({"apps/v1", "DaemonSet", set.meta.name, "", true});
    pod.node_name = name;
  }
}

void add_daemon_set(Draw& draw, Snapshot& snapshot) {
  DaemonSet set{.meta = {.name = numbered("d", snapshot.daemon_sets.size()), .ns = draw.name_space()},
                .shape = Shared(draw_daemon_shape(draw))};
  if (draw.uses(Feature::Identity)) set.meta.uid = "uid-" + set.meta.name;
  if (draw.uses(Feature::Hostnames, 6)) set.node_name = draw.one_in(2) ? "g0" : draw_host(draw);
  for (int i = draw.node_names().empty() ? 0 : draw.pick({0, 0, 1, 2}); i > 0; --i) {
    const Shared shape = draw.one_in(2) ? Shared(with_one_facet_redrawn(draw, *set.shape)) : set.shape;
    Pod pod = draw_pod(draw, shape, draw.uses(Feature::Namespaces, 8) ? "other" : set.meta.ns, snapshot);
    pod.meta.owners.push_back({"apps/v1", "DaemonSet", set.meta.name, "", true});
    if (draw.uses(Feature::Identity)) pod.meta.owners[0].uid = draw.one_in(4) ? "an-older-one" : set.meta.uid;
    if (draw.uses(Feature::Identity, 8)) pod.meta.owners[0].controller = false;
    if (draw.dwells_on(Feature::Identity) && draw.one_in(3)) {
      pod.meta.owners.insert(pod.meta.owners.begin(), draw_owner(draw));
      pod.meta.owners[0].controller = false;
    }
    if (!draw.one_in(6)) pod.node_name = draw_host(draw);
    snapshot.pods.push_back(std::move(pod));
  }
  if (draw.consolidating() && snapshot.daemon_sets.size() < 3 && draw.one_in(2)) spread_daemon(draw, set, snapshot);
  snapshot.daemon_sets.push_back(std::move(set));
}

void add_disruption_budget(Draw& draw, Snapshot& snapshot) {
  DisruptionBudget budget{.meta = {.name = numbered("budget", snapshot.disruption_budgets.size())}};
  budget.meta.ns = draw.name_space();
  if (!draw.one_in(8)) budget.selector = draw_selector(draw, {});
  if (draw.one_in(3)) {
    budget.min_available = draw.pick({"100%", "1"});
  } else {
    budget.max_unavailable = draw.pick({"0", "1", "0%"});
  }
  budget.always_allow_unhealthy = draw.one_in(2);
  if (draw.consolidating() && !draw.one_in(6)) budget.disruptions_allowed = draw.pick({1, 0, 1, 3});
  snapshot.disruption_budgets.push_back(std::move(budget));
}

}  // namespace

void add_pods(Draw& draw, Snapshot& snapshot) {
  const Scale& scale = draw.scale();
  const Shapes shapes = draw_shapes(draw);
  for (const Shared<PodTemplate>& shape : shapes) {
    if (draw.consolidating() && !draw.uses(Feature::PendingPods)) continue;
    const int count = draw.between(1 + scale.replicas / 3, scale.replicas);
    if (draw.one_in(2)) {
      add_workload(draw, shape, count, snapshot);
    } else {
      add_waiting_pods(draw, shape, count, snapshot);
    }
  }
  if (draw.consolidating()) {
    fill_nodes(draw, shapes, snapshot);
  } else {
    for (int i = draw.between(draw.has(Feature::Draining) ? scale.nodes : 0, 2 * scale.nodes); i > 0; --i)
      add_resident(draw, shapes, snapshot);
  }
  for (int i = 0; i < scale.daemons; ++i) add_daemon_set(draw, snapshot);
  if (draw.has(Feature::Identity)) draw.shuffle(snapshot.pods);
  for (std::uint32_t i = 0; i < snapshot.pods.size(); ++i) snapshot.pods[i].meta.source.sequence = i;
  const bool budgeted = draw.uses(Feature::Draining) || draw.uses(Feature::Blockers);
  for (int i = budgeted ? draw.between(1, 2) : 0; i > 0; --i) add_disruption_budget(draw, snapshot);
  for (const char* name : {"default", "other"}) {
    if (draw.uses(Feature::Namespaces)) {
      snapshot.namespaces.push_back({{.name = name}, {{"tier", draw.pick({"web", "data"})}}});
    }
  }
}

}  // namespace podfit::gen

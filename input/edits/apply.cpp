#include "input/edits/apply.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "input/edits/assumptions.hpp"
#include "input/edits/pods.hpp"
#include "input/edits/selection.hpp"
#include "input/edits/what_ifs.hpp"
#include "input/edits/wording.hpp"
#include "input/problem/identity.hpp"
#include "input/problem/object_lists.hpp"
#include "input/problem/owners.hpp"

namespace podfit::input {
namespace {

// Calls `visit(kind, member)` for each list of objects that a change can hold.
template <class Visit>
void for_each_changeable(Visit visit) {
  for_each_list([&](std::string_view kind, auto list, bool) { visit(kind, list); });
  visit("InstanceType", &Snapshot::instance_types);
  visit("", &Snapshot::unmodelled);
}

template <class Object>
std::string id_of(std::string_view kind, const Object& object) {
  return object_id(kind_in(kind, object), object.meta);
}

std::string id_of(std::string_view kind, const InstanceType& type) { return object_id(kind, {.name = type.name}); }

// What scheduling reads of a template, in a form where defaults make no difference.
PodTemplate essence(const PodTemplate& shape, std::string_view ns, const Snapshot& snapshot) {
  PodTemplate bare{.labels = shape.labels, .spec = admitted(shape.spec, ns, snapshot)};
  PodSpec& spec = bare.spec;
  Container whole{.requests = requests_of(spec)};
  for (const auto* containers : {&spec.containers, &spec.init_containers}) {
    for (const Container& container : *containers) {
      for (const ContainerPort& port : container.ports) {
        const std::int32_t number = spec.host_network && port.host_port == 0 ? port.container_port : port.host_port;
        if (number != 0)
          whole.ports.push_back({.host_port = number, .protocol = port.protocol, .host_ip = port.host_ip});
      }
    }
  }
  spec.containers = {whole};
  spec.init_containers.clear();
  spec.requests = spec.limits = spec.overhead = {};
  spec.rest_digest = 0;
  spec.priority.reset();
  if (spec.scheduler_name == "default-scheduler") spec.scheduler_name.clear();
  // The API server adds these to a live Job's template, and these tolerations to a live pod.
  for (const std::string_view key :
       {"controller-uid", "job-name", "batch.kubernetes.io/controller-uid", "batch.kubernetes.io/job-name"}) {
    bare.labels.erase(key);
  }
  std::erase_if(spec.tolerations, [](const Toleration& toleration) {
    return toleration.key == "node.kubernetes.io/not-ready" || toleration.key == "node.kubernetes.io/unreachable";
  });
  return bare;
}

// Whether the pool now asks for something new that the node lacks.
bool has_drifted(const Labels& labels, const std::vector<Taint>& taints, const NodePool& old, const NodePool& pool) {
  const auto lacks = [](const auto& list, const auto& item) { return std::ranges::find(list, item) == list.end(); };
  return std::ranges::any_of(pool.requirements,
                             [&](const Requirement& r) { return lacks(old.requirements, r) && !meets(r, labels); }) ||
         std::ranges::any_of(pool.labels,
                             [&](const auto& entry) { return lacks(old.labels, entry) && lacks(labels, entry); }) ||
         std::ranges::any_of(pool.taints,
                             [&](const Taint& taint) { return lacks(old.taints, taint) && lacks(taints, taint); });
}

// The pool's Nodes, and its NodeClaims that have none, for which `test(labels, taints)` holds.
template <class Test>
void drain_pool(Snapshot& snapshot, const std::string& pool, Test test) {
  std::set<std::string> names;
  std::set<std::string_view> registered;
  const auto consider = [&](const auto& machine) {
    if (machine.labels.get(label::kNodePool) == pool && test(machine.labels, machine.taints))
      names.insert(machine.meta.name);
  };
  for (const Node& node : snapshot.nodes) {
    consider(node);
    registered.insert(node.provider_id);
  }
  for (const NodeClaim& claim : snapshot.node_claims) {
    if (!registered.contains(claim.provider_id)) consider(claim);
  }
  drain_named(snapshot, names);
}

// Lays one object over another. What the cluster wrote, such as the uid and the status, stays.
class Overlay {
 public:
  explicit Overlay(Snapshot& snapshot) : snapshot_(snapshot), pods_of_(live_pods_by_workload(snapshot)) {}

  // The pods that the changes so far have ended.
  const std::vector<std::size_t>& ended() const { return ended_; }

  template <class Object>
  void update(Object& live, Object written) {
    if constexpr (requires { live.meta; }) written.meta = live.meta;
    live = std::move(written);
  }

  // What scheduling reads of these cannot change.
  void update(VolumeClaim& live, const VolumeClaim& written) {
    if (!is_live(live.meta) && live.phase.empty()) live = written;
  }
  void update(PersistentVolume& live, const PersistentVolume& written) {
    if (!is_live(live.meta)) live = written;
  }

  void update(Pod& live, const Pod& written) {
    if (changes(live, written)) live = written;
  }

  void update(Workload& live, const Workload& written) {
    const std::vector<std::size_t>& pods = pods_of_[&live - snapshot_.workloads.data()];
    const std::int32_t wanted_before = wanted_replicas(live);
    const bool is_patch = warn_if_patch(to_string(written.kind), written);
    // A CronJob's running Jobs keep the template that they began with.
    const bool rolls_out = !is_patch && live.kind != WorkloadKind::CronJob && changes(live, written);
    if (!is_patch) {
      live.shape = written.shape;
      live.node_name = written.node_name;
      live.claim_templates = written.claim_templates;
    }
    if (written.replicas) live.replicas = written.replicas;
    if (written.completions) live.completions = written.completions;
    live.suspended = written.suspended;

    const std::int32_t wanted = wanted_replicas(live);
    if (rolls_out || wanted < wanted_before) {
      std::ranges::copy(surplus_pods(snapshot_, pods, rolls_out ? 0 : wanted), std::back_inserter(ended_));
    }
  }

  // Its pods are replaced where they are.
  void update(DaemonSet& live, const DaemonSet& written) {
    if (warn_if_patch("DaemonSet", written) || !changes(live, written)) return;
    for (Pod& pod : snapshot_.pods) {
      if (!is_controlled_by(pod, live)) continue;
      pod.shape =
          written.shape.edited([&](PodTemplate& shape) { shape.spec = admitted(shape.spec, live.meta.ns, snapshot_); });
      pod.status.containers.clear();
    }
    live.shape = written.shape;
    live.node_name = written.node_name;
  }

  void update(NodePool& live, NodePool written) {
    drain_pool(snapshot_, live.meta.name,
               [&](const auto& labels, const auto& taints) { return has_drifted(labels, taints, live, written); });
    written.meta = live.meta;
    // Readiness rests on these. Otherwise it is judged anew (P23).
    const bool as_ready = written.requirements == live.requirements && written.node_class == live.node_class;
    if (written.conditions.empty() && as_ready) written.conditions = live.conditions;
    live = std::move(written);
  }

  void update(NodeClass& live, NodeClass written) {
    written.meta = live.meta;
    if (written.zones.empty()) written.zones = live.zones;
    if (written.reservations.empty()) written.reservations = live.reservations;
    if (written.conditions.empty()) written.conditions = live.conditions;
    live = std::move(written);
  }

 private:
  // U5
  template <class Object>
  bool warn_if_patch(std::string_view kind, const Object& written) {
    if (!written.shape->spec.containers.empty()) return false;
    snapshot_.warnings.push_back(
        placed(kind, written.meta) +
        ": has no containers, so its template is not applied; if it is a patch, render it first");
    return true;
  }

  template <class Object>
  bool changes(const Object& live, const Object& written) const {
    return essence(*live.shape, live.meta.ns, snapshot_) != essence(*written.shape, live.meta.ns, snapshot_);
  }

  Snapshot& snapshot_;
  std::vector<std::vector<std::size_t>> pods_of_;
  std::vector<std::size_t> ended_;
};

template <class Item>
void append(std::vector<Item>& to, const std::vector<Item>& items) {
  to.insert(to.end(), items.begin(), items.end());
}

void append_new(std::vector<std::string>& lines, const std::vector<std::string>& more) {
  for (const std::string& line : more) {
    if (std::ranges::find(lines, line) == lines.end()) lines.push_back(line);
  }
}

}  // namespace

Snapshot apply(Snapshot snapshot, const Snapshot& change) {
  Overlay overlay(snapshot);
  const std::size_t old_workloads = snapshot.workloads.size();
  for_each_changeable([&](std::string_view kind, auto list) {
    if ((change.*list).empty()) return;
    std::map<std::string, std::size_t> positions;
    for (std::size_t i = 0; i < (snapshot.*list).size(); ++i) positions.emplace(id_of(kind, (snapshot.*list)[i]), i);
    for (const auto& object : change.*list) {
      if (const auto at = positions.find(id_of(kind, object)); at != positions.end()) {
        overlay.update((snapshot.*list)[at->second], object);
      } else {
        (snapshot.*list).push_back(object);
      }
    }
  });
  for (std::size_t i = old_workloads; i < snapshot.workloads.size(); ++i) {
    snapshot.workloads[i].pods_before = static_cast<std::uint32_t>(snapshot.pods.size());
  }
  erase_pods(snapshot, overlay.ended());

  append(snapshot.ec2.types, change.ec2.types);
  append(snapshot.ec2.offerings, change.ec2.offerings);
  append(snapshot.ec2.on_demand_prices, change.ec2.on_demand_prices);
  append(snapshot.ec2.spot_prices, change.ec2.spot_prices);
  append_new(snapshot.warnings, change.warnings);
  append_new(snapshot.assumptions, change.assumptions);
  return snapshot;
}

std::set<std::string> missing_ids(const Snapshot& before, const Snapshot& after) {
  std::set<std::string> ids;
  for_each_changeable([&](std::string_view kind, auto list) {
    for (const auto& object : before.*list) ids.insert(id_of(kind, object));
    for (const auto& object : after.*list) ids.erase(id_of(kind, object));
  });
  return ids;
}

Snapshot delete_missing(Snapshot snapshot, const Snapshot& before, const Snapshot& after) {
  const std::set<std::string> deleted = missing_ids(before, after);
  if (deleted.empty()) return snapshot;
  const Owners owners(snapshot.workloads);
  const auto is_deleted = [&](std::string_view kind, const auto& object) {
    return deleted.contains(id_of(kind, object));
  };

  std::vector<std::size_t> ended;
  for (std::size_t i = 0; i < snapshot.pods.size(); ++i) {
    const Pod& pod = snapshot.pods[i];
    const Workload* workload = owners.workload_of(pod);
    const bool lost_daemon = std::ranges::any_of(pod.meta.owners, [&](const OwnerReference& owner) {
      return owner.kind == "DaemonSet" &&
             deleted.contains(object_id(owner.kind, {.name = owner.name, .ns = pod.meta.ns}));
    });
    if (is_deleted("Pod", pod) || lost_daemon || (workload != nullptr && is_deleted("", *workload))) ended.push_back(i);
  }
  std::set<std::string> orphans;  // left behind, they would stand for replicas of their own
  for (const Workload& workload : snapshot.workloads) {
    const Workload* owner = owners.owner_of(workload.meta);
    if (owner != nullptr && is_deleted("", *owner)) orphans.insert(id_of("", workload));
  }
  erase_pods(snapshot, ended);
  for (const NodePool& pool : snapshot.pools) {
    if (is_deleted("NodePool", pool))
      drain_pool(snapshot, pool.meta.name, [](const auto&, const auto&) { return true; });
  }
  for_each_changeable([&](std::string_view kind, auto list) {
    std::erase_if(snapshot.*list, [&](const auto& object) {
      return is_deleted(kind, object) || orphans.contains(id_of(kind, object));
    });
  });
  return snapshot;
}

}  // namespace podfit::input

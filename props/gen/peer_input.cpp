#include "props/gen/peer_input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "input/manifests/write.hpp"

namespace podfit::gen {
namespace {

// A StatefulSet's replica mounts claims that its template does not list.
Shared<PodTemplate> with_claims(const PodSet& set) {
  if (set.claims.empty()) return set.shape;
  return set.shape.edited([&](PodTemplate& shape) {
    shape.spec.volumes.clear();
    for (const std::string& claim : set.claims) shape.spec.volumes.push_back({claim, claim});
  });
}

// Karpenter tells pods apart by uid and breaks ties by it, so the uids are made to rise in podfit's order (P78).
void add_live_pods(const Problem& problem, Snapshot& snapshot) {
  std::vector<const PodSet*> sets;
  sets.reserve(problem.pods.size());
  for (const PodSet& set : problem.pods) sets.push_back(&set);
  std::ranges::sort(sets, {}, [](const PodSet* set) {
    const OwnerReference owner = set->is_replica() ? set->meta.owners.front() : OwnerReference();
    return std::tuple(std::tie(set->meta.uid, set->meta.ns, set->meta.name), owner.kind, owner.name,
                      set->first_ordinal);
  });
  for (const PodSet* set : sets) {
    Pod pod = *set;
    pod.shape = with_claims(*set);
    for (PodId id = set->first; id < set->first + set->count; ++id) {
      pod.meta.name = pod_name(*set, id);
      pod.meta.uid = fmt::format("{:09}", snapshot.pods.size());
      snapshot.pods.push_back(pod);
    }
  }
}

// Karpenter finds a DaemonSet's pods by uid alone.
void add_live_daemon_set(const DaemonSet& set, Snapshot& snapshot) {
  const std::string uid = set.meta.ns + '/' + set.meta.name;
  snapshot.daemon_sets.emplace_back(set).meta.uid = uid;
  for (Pod& pod : snapshot.pods) {
    for (OwnerReference& owner : pod.meta.owners) {
      if (pod.meta.ns == set.meta.ns && refers_to(owner, "DaemonSet", set.meta)) owner.uid = uid;
    }
  }
}

Snapshot as_live_cluster(const Problem& problem) {
  Snapshot snapshot;
  static_cast<Cluster&>(snapshot) = problem;
  snapshot.node_groups.clear();
  add_live_pods(problem, snapshot);
  for (const DaemonSet& set : problem.daemon_sets) add_live_daemon_set(set, snapshot);
  return snapshot;
}

}  // namespace

void write_peer_input(const Problem& problem, std::ostream& out) {
  input::Emitter json(out, input::Syntax::Json);
  json.begin_map().key("aliases").begin_map();
  for (const auto& [alias, key] : problem.provider.aliases) json.field(alias, key);
  json.end().key("wellKnownKeys").list(problem.provider.well_known_keys);
  json.key("typeKeys").list(problem.provider.type_keys).end();

  std::map<const Catalog*, std::vector<std::string>> pools_by_catalog;
  for (const NodePool& pool : problem.pools) pools_by_catalog[pool.catalog.get()].push_back(pool.meta.name);
  json.begin_list();
  for (const auto& [catalog, pools] : pools_by_catalog) {
    json.begin_map().key("pools").list(pools).key("types").begin_list();
    for (const InstanceType& type : *catalog) input::write_instance_type(type, json);
    json.end().end();
  }
  json.end();

  input::write_manifests(as_live_cluster(problem), json);
}

}  // namespace podfit::gen

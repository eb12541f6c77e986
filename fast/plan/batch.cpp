#include "fast/plan/batch.hpp"

#include "fast/plan/queue_order.hpp"
#include "fast/prefetch.hpp"
#include "fast/signatures.hpp"

namespace podfit::fast {
namespace {

bool is_pending(const Pod& pod) {
  const Scheduled scheduled = pod.status.scheduled;
  return (scheduled == Scheduled::Unschedulable || scheduled == Scheduled::UnschedulableNotFalse) &&
         pod.status.nominated_node.empty() && !is_tied_to_node(pod);
}

void report(const PodSet& pods, Reason reason, std::vector<Unplaced>& list) {
  for (PodId pod = pods.first; pod < pods.first + pods.count; ++pod) list.push_back({pod, reason});
}

// Works in two passes, because a pod's audience is known only when every selector is.
class BatchReader {
 public:
  BatchReader(Context& context, const Fleet& fleet, Eviction& eviction, Volumes& volumes, Counters& counters,
              Classes& classes)
      : context_(context),
        fleet_(fleet),
        eviction_(eviction),
        volumes_(volumes),
        counters_(counters),
        classes_(classes) {}

  Batch read(const std::vector<Daemon>& daemons) {
    const std::vector<PodSet>& all = context_.problem.pods;
    batch_.members.reserve(all.size());
    drafts_.reserve(all.size());
    keys_.reserve(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      prefetch_pods_after(all, i);
      const PodSet& pods = all[i];
      if (!pods.node_name.empty()) {
        read_bound(pods);
      } else if (is_pending(pods)) {
        read_pending(pods);
      }
    }
    for (const Daemon& daemon : daemons) {
      const std::string& ns = daemon.set->meta.ns;
      const Tolerance tolerance = daemon.own_tolerance;
      batch_.daemon_copies.push_back({ns, tolerance, &classes_.inverse_counters(ns, daemon.shape->spec, tolerance)});
    }
    context_.requests.seal();

    for (std::size_t i = 0; i < daemons.size(); ++i) {
      batch_.daemon_copies[i].audience = audience(daemons[i].set->meta.ns, *daemons[i].shape);
    }
    for (std::size_t i = 0; i < drafts_.size(); ++i) batch_.members[i].pod_class = &class_of(drafts_[i]);
    if (counters_.selections().size() > 0) count_residents();
    sort_queue(batch_.members, keys_, context_.requests);
    return std::move(batch_);
  }

 private:
  struct Resident {
    const PodSet* pods;
    Id site;
    Lodger lodger;
  };

  // A namespace, labels and rules, as written. Most pods repeat one, and then need no look-up for each facet.
  struct Shape {
    const PodSet* sample;
    const NodeTerms* terms;
    Tolerance tolerance;
    const Rules* rules = nullptr;  // once a pod of the batch has it: an ignored pod must add no counter
    Audience audience = kNone;
    PodClass* latest_class = nullptr;
  };
  // A member whose class is not yet known.
  struct Draft {
    Id shape;
    Alternatives alternatives;
    PortSet ports;
  };

  Id shape_of(const PodSet& pods) {
    const PodSpec& spec = pods.shape->spec;
    sign(signature_.restart().add(pods.meta.ns, spec.uses_dra), pods.shape->labels);
    sign(signature_, spec.tolerations);
    sign_node_terms(signature_, spec);
    sign_topology_rules(signature_, *pods.shape, context_.problem.plan_settings.preference_policy);
    const auto [id, is_new] = shape_ids_.intern(signature_);
    if (is_new) shapes_.push_back({&pods, &classes_.node_terms(spec), context_.taints.tolerance(spec.tolerations)});
    return id;
  }

  PodClass& class_of(const Draft& draft) {
    Shape& shape = shapes_[draft.shape];
    PodClass*& latest = shape.latest_class;
    if (latest != nullptr && latest->alternatives == draft.alternatives && latest->ports == draft.ports) {
      context_.hit(Shortcut::SharedClass);
      return *latest;
    }
    if (latest == nullptr) shape.audience = audience(shape.sample->meta.ns, *shape.sample->shape);
    latest = &classes_.intern({shape.tolerance, shape.terms, shape.rules, draft.alternatives, draft.ports,
                               shape.sample->shape->spec.uses_dra, shape.audience});
    return *latest;
  }

  void read_pending(const PodSet& pods) {
    const Id shape = shape_of(pods);
    if (const std::optional<Reason> reason = shapes_[shape].terms->ignored)
      return report(pods, *reason, batch_.ignored);
    if (volumes_.health(pods) != Volumes::Health::Usable) return report(pods, Reason::UnusableVolume, batch_.ignored);
    add_member(pods, shape);
  }

  void read_bound(const PodSet& pods) {
    const Id site_id = fleet_.site_named(pods.node_name);
    if (site_id == kNone) return;
    const Site& site = fleet_.site(site_id);
    const PodSpec& spec = pods.shape->spec;
    if (site.deleting && eviction_.displaces(pods)) {
      if (volumes_.health(pods) != Volumes::Health::Unresolved) return add_member(pods, shape_of(pods));
      report(pods, Reason::UnresolvedVolume, batch_.unresolved);
    }
    if (is_terminal(pods)) return;
    Lodger lodger{pods.meta.ns, kNone, &classes_.no_counters()};
    if (site.existing && !spec.anti_affinity.required.empty()) {
      lodger.tolerance = context_.taints.tolerance(spec.tolerations);
      lodger.inverse = &classes_.inverse_counters(pods.meta.ns, spec, lodger.tolerance);
    }
    residents_.push_back({&pods, site_id, lodger});
    if (site.machine == kNone) return;
    batch_.loads.push_back({site.machine, request(pods), pods.count, context_.ports.add(spec), volumes_.mounts(pods),
                            is_daemon_pod(pods)});
  }

  void add_member(const PodSet& pods, Id shape_id) {
    Shape& shape = shapes_[shape_id];
    if (shape.rules == nullptr) shape.rules = &classes_.rules(pods, *shape.terms, shape.tolerance);
    drafts_.push_back({shape_id, volumes_.alternatives(pods), context_.ports.add(pods.shape->spec)});
    keys_.push_back(queue_key(pods));
    batch_.members.push_back(
        {&pods, nullptr, request(pods), volumes_.mounts(pods), pods.first, pods.first + pods.count});
  }

  Request request(const PodSet& pods) { return context_.requests.add(pods.shape->spec, {.status = &pods.status}); }

  Audience audience(std::string_view ns, const PodTemplate& shape) {
    return counters_.selections().audience(ns, shape.labels);
  }

  void count_residents() {
    for (std::size_t i = 0; i < residents_.size(); ++i) {
      prefetch_labels_after(residents_, i);
      auto& [pods, site, lodger] = residents_[i];
      if (!pods->meta.deleting) lodger.audience = audience(pods->meta.ns, *pods->shape);
      lodge(counters_, lodger, site, pods->count,
            [set = pods] { return smallest_name(*set, set->first, set->first + set->count); });
    }
  }

  Context& context_;
  const Fleet& fleet_;
  Eviction& eviction_;
  Volumes& volumes_;
  Counters& counters_;
  Classes& classes_;
  Batch batch_;
  Signature signature_;
  Interner shape_ids_;
  std::vector<Shape> shapes_;
  std::vector<Draft> drafts_;   // for each member
  std::vector<QueueKey> keys_;  // likewise
  std::vector<Resident> residents_;
};

}  // namespace

Batch read_batch(Context& context, const Fleet& fleet, Eviction& eviction, Volumes& volumes, Counters& counters,
                 Classes& classes, const std::vector<Daemon>& daemons) {
  return BatchReader(context, fleet, eviction, volumes, counters, classes).read(daemons);
}

// In byte order, the smallest of a range of numbers is its first or a power of ten.
std::string smallest_name(const PodSet& pods, PodId first, PodId end) {
  std::string smallest = pod_name(pods, first);
  const std::uint64_t low = pods.first_ordinal + (first - pods.first);
  for (std::uint64_t power = 10; power < low + (end - first); power *= 10) {
    if (power > low) smallest = std::min(smallest, pod_name(pods, first + static_cast<PodId>(power - low)));
  }
  return smallest;
}

}  // namespace podfit::fast

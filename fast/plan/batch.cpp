#include "fast/plan/batch.hpp"

#include "fast/plan/queue_order.hpp"
#include "fast/pod_signatures.hpp"
#include "fast/prefetch.hpp"

namespace podfit::fast {
namespace {

bool is_pending(const Pod& pod) {
  const Scheduled scheduled = pod.status.scheduled;
  return (scheduled == Scheduled::Unschedulable || scheduled == Scheduled::UnschedulableNotFalse) &&
         pod.status.nominated_node.empty() && !is_tied_to_node(pod);
}

[[gnu::noinline]] void report(const PodSet& pods, Reason reason, std::vector<Unplaced>& list) {
  for (PodId pod = pods.first; pod < pods.first + pods.count; ++pod) list.push_back({pod, reason});
}

// Works in two passes, because a pod's matched selectors are known only when every selector is.
class BatchReader {
 public:
  BatchReader(Tables& tables, const ExistingNodes& existing, Eviction& eviction, Volumes& volumes, Counters& counters,
              Classes& classes, Purpose purpose)
      : purpose_(purpose),
        tables_(tables),
        existing_(existing),
        eviction_(eviction),
        volumes_(volumes),
        counters_(counters),
        classes_(classes) {}

  Batch read(const std::vector<Daemon>& daemons) {
    const std::vector<PodSet>& all = tables_.problem.pods;
    batch_.members.reserve(all.size());
    drafts_.reserve(all.size());
    keys_.reserve(all.size());
    for (std::size_t i = 0, size = all.size(); i < size; ++i) {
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
      batch_.daemon_copies.push_back({nullptr, &daemon, 0, 1, kNone, kNone, tolerance,
                                      &classes_.inverse_counters(ns, daemon.shape->spec, tolerance)});
    }
    tables_.requests.seal();

    for (std::size_t i = 0; i < daemons.size(); ++i) {
      batch_.daemon_copies[i].matched = match(daemons[i].set->meta.ns, *daemons[i].shape);
    }
    for (std::size_t i = 0; i < drafts_.size(); ++i) batch_.members[i].pod_class = &class_of(drafts_[i]);
    if (counters_.selections().size() > 0) count_bound();
    sort_queue(batch_.members, keys_, tables_.requests);
    return std::move(batch_);
  }

 private:
  // A namespace, labels and rules, as written. Most pods repeat one, and then need no look-up for each facet.
  struct Written {
    const PodSet* sample;
    const NodeTerms* terms;
    Tolerance tolerance;
    const Rules* rules = nullptr;  // once a pod of the batch has it: an ignored pod must add no counter
    MatchedSelectors matched = kNone;
    PodClass* latest_class = nullptr;
  };
  struct PodIds {
    Index written;
    Request request;
  };
  // A member whose class is not yet known.
  struct Draft {
    Index written;
    Alternatives alternatives;
    PortSet ports;
    bool avoids_waiting;
  };

  PodIds intern_pod(const PodSet& pods) {
    sign_pod(signature_.restart(), pods, tables_.problem.plan_settings.preference_policy);
    const Request demand = request(pods);  // here, so that the two look-ups wait for memory together
    const auto [written, is_new] = written_ids_.intern(signature_);
    if (is_new) add_written(pods);
    return {written, demand};
  }

  [[gnu::noinline]] void add_written(const PodSet& pods) {
    const PodSpec& spec = pods.shape->spec;
    written_.push_back({&pods, &classes_.node_terms(spec), tables_.taints.tolerance(spec.tolerations)});
  }

  PodClass& class_of(const Draft& draft) {
    Written& written = written_[draft.written];
    PodClass*& latest = written.latest_class;
    if (latest != nullptr && latest->alternatives == draft.alternatives && latest->ports == draft.ports &&
        latest->avoids_waiting == draft.avoids_waiting) {
      tables_.hit(Shortcut::SharedClass);
      return *latest;
    }
    if (latest == nullptr) written.matched = match(written.sample->meta.ns, *written.sample->shape);
    latest = &classes_.intern({written.tolerance, written.terms, written.rules, draft.alternatives, draft.ports,
                               written.sample->shape->spec.uses_dra, draft.avoids_waiting, written.matched});
    return *latest;
  }

  // The usual pod is read in this one function. What few pods need is marked `noinline`, to keep it out.
  [[gnu::flatten]] void read_pending(const PodSet& pods) {
    const PodIds ids = intern_pod(pods);
    if (const std::optional<Reason> reason = written_[ids.written].terms->ignored)
      return report(pods, *reason, batch_.ignored);
    if (volumes_.health(pods) != Volumes::Health::Usable) return report(pods, Reason::UnusableVolume, batch_.ignored);
    add_member(pods, ids, volumes_.alternatives(pods));
    drafts_.back().avoids_waiting = pods.status.phase != Phase::Unset && pods.status.phase != Phase::Pending;
  }

  void read_bound(const PodSet& pods) {
    const NodeObjectId object_id = existing_.object_named(pods.node_name);
    if (object_id == kNone) return;
    const NodeObject& object = existing_.object(object_id);
    if (object.deleting && eviction_.displaces(pods)) {
      if (volumes_.health(pods) != Volumes::Health::Unresolved) {
        return add_member(pods, intern_pod(pods), volumes_.alternatives(pods));
      }
      report(pods, Reason::UnresolvedVolume, batch_.unresolved);
    }
    BoundPod bound{&pods, nullptr, pods.first, pods.count, object_id, kNone, kNone, &classes_.no_counters()};
    const bool may_move = purpose_ == Purpose::Consolidation && object.node != kNone &&
                          existing_[object.node].claim != nullptr && is_movable(pods);
    if (may_move) return read_movable(pods, bound, object.node);
    if (is_terminal(pods)) return;
    const PodSpec& spec = pods.shape->spec;
    if (object.existing && !spec.anti_affinity.required.empty()) {
      bound.tolerance = tables_.taints.tolerance(spec.tolerations);
      bound.inverse = &classes_.inverse_counters(pods.meta.ns, spec, bound.tolerance);
    }
    add_bound(bound, kNone);
    if (object.node == kNone) return;
    batch_.usages.push_back(
        {object.node, request(pods), pods.count, tables_.ports.add(spec), volumes_.mounts(pods), is_daemon_pod(pods)});
  }

  // It is both bound and a member.
  void read_movable(const PodSet& pods, BoundPod bound, Slot node) {
    const PodIds ids = intern_pod(pods);
    const Index written = ids.written;
    const bool resolved = volumes_.health(pods) != Volumes::Health::Unresolved;
    add_member(pods, ids, resolved ? volumes_.alternatives(pods) : kUnconstrained);
    drafts_.back().avoids_waiting = pods.status.phase != Phase::Pending;
    if (!is_terminal(pods)) {
      bound.tolerance = written_[written].tolerance;
      bound.inverse = &written_[written].rules->inverse;
      const Member& member = batch_.members.back();
      batch_.usages.push_back({node, member.request, pods.count, drafts_.back().ports, member.mounts, false});
    }
    for (bound.count = 1; bound.first < pods.first + pods.count; ++bound.first) add_bound(bound, written);
  }

  void add_bound(const BoundPod& bound, Index written) {
    batch_.bound.push_back(bound);
    bound_written_.push_back(written);
  }

  void add_member(const PodSet& pods, PodIds ids, Alternatives alternatives) {
    Written& written = written_[ids.written];
    if (written.rules == nullptr) written.rules = &classes_.rules(pods, *written.terms, written.tolerance);
    drafts_.push_back({ids.written, alternatives, tables_.ports.add(pods.shape->spec), false});
    keys_.push_back(queue_key(pods));
    batch_.members.push_back({&pods, nullptr, ids.request, volumes_.mounts(pods), pods.first, pods.first + pods.count});
  }

  Request request(const PodSet& pods) { return tables_.requests.add(pods.shape->spec, {.status = &pods.status}); }

  MatchedSelectors match(std::string_view ns, const PodTemplate& shape) {
    return counters_.selections().match(ns, shape.labels);
  }

  void count_bound() {
    for (std::size_t i = 0; i < batch_.bound.size(); ++i) {
      BoundPod& pod = batch_.bound[i];
      if (!pod.pods->meta.deleting) {
        pod.matched =
            bound_written_[i] != kNone ? written_[bound_written_[i]].matched : match(pod.ns(), *pod.pods->shape);
      }
      counters_.count(pod);
    }
  }

  Purpose purpose_;
  Tables& tables_;
  const ExistingNodes& existing_;
  Eviction& eviction_;
  Volumes& volumes_;
  Counters& counters_;
  Classes& classes_;
  Batch batch_;
  Signature signature_;
  Interner<> written_ids_;
  std::vector<Written> written_;
  std::vector<Draft> drafts_;         // for each member
  std::vector<QueueKey> keys_;        // likewise
  std::vector<Index> bound_written_;  // for each bound pod; kNone unless it is a member
};

}  // namespace

Batch read_batch(Tables& tables, const ExistingNodes& existing, Eviction& eviction, Volumes& volumes,
                 Counters& counters, Classes& classes, const std::vector<Daemon>& daemons, Purpose purpose) {
  return BatchReader(tables, existing, eviction, volumes, counters, classes, purpose).read(daemons);
}

}  // namespace podfit::fast

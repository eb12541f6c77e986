#include "fast/estimate/packer.hpp"

#include <limits>

#include "fast/estimate/prefetch.hpp"

namespace podfit::fast::estimation {
namespace {

// E19.
Int128 most_nodes(const Problem& problem, const NodeGroup& group) {
  constexpr Int128 kUnset = std::numeric_limits<Id>::max();
  const EstimateSettings& settings = problem.estimate_settings;
  return std::min({settings.max_nodes_per_scaleup == 0 ? kUnset : Int128{settings.max_nodes_per_scaleup},
                   settings.max_nodes_total == 0 ? kUnset : Int128{settings.max_nodes_total} - size_of(problem.nodes),
                   group.max_size ? Int128{*group.max_size} - group.size : kUnset});
}

// E11. Millicores and bytes, as the rule has them: other units would round differently.
double score_of(Amounts demand, Amounts allocatable) {
  const auto share = [&](Resource r, Millis unit) {
    const Millis requested = demand[r] / unit;
    const Millis available = allocatable[r] / unit;
    return available == 0 ? 0.0 : static_cast<double>(requested) / static_cast<double>(available);
  };
  return share(kCpu, 1) + share(kMemory, kOneUnit);
}

class Packer {
 public:
  Packer(Scene scene, const Classes& classes, Int128 most_nodes)
      : scene_(std::move(scene)), classes_(classes), most_nodes_(most_nodes) {}

  void expect(std::size_t pods) { result_.placements.reserve(pods); }

  void reject(const Group& group) {
    for (const PodRun* run : group.runs) leave(run->first, run->end, Reason::TemplateRejects);
  }

  void pack(const Group& group) {
    Progress progress;
    for (const PodRun* run : group.runs) {
      if (!group.singles) {
        pack(*run, run->first, run->end, progress);
        continue;
      }
      for (PodId pod = run->first; pod < run->end; ++pod) pack(*run, pod, pod + 1, progress = {});
    }
  }

  GroupEstimate finish(const ResourceList& capacity) {
    result_.added_nodes = size_of(result_.additions) - (newest_is_empty_ ? 1 : 0);
    result_.node_count += result_.added_nodes;
    const Int128 cpu = capacity.get(resource::kCpu).millis() * result_.node_count;
    const Int128 memory = capacity.get(resource::kMemory).ceil_units() * result_.node_count;
    if (cpu != 0 && memory != 0) {
      result_.waste = static_cast<double>(cpu - cpu_.millis()) / static_cast<double>(cpu) +
                      static_cast<double>(memory - memory_.ceil_units()) / static_cast<double>(memory);
    }
    const auto by_pod = &Unplaced::pod;
    if (!std::ranges::is_sorted(result_.unscheduled, {}, by_pod)) std::ranges::sort(result_.unscheduled, {}, by_pod);
    return std::move(result_);
  }

 private:
  // How far a group has come, which its next run takes up.
  struct Progress {
    bool in_phase_one = true;
    std::optional<Reason> stopped;
  };

  void pack(const PodRun& run, PodId pod, PodId end, Progress& progress) {
    while (pod != end && !progress.stopped) {
      const auto [node, fills] = progress.in_phase_one ? phase_one(run, progress) : phase_two(run, progress);
      if (node == kNone) continue;
      const Id count = fills ? scene_.run_length(node, run.candidate, end - pod) : 1;
      place(run, pod, count, node);
      pod += count;
    }
    if (progress.stopped) leave(pod, end, *progress.stopped);
  }

  struct Choice {
    Id node = kNone;
    bool fills = true;  // the next pod would start from the same node
  };

  // E12.
  Choice phase_one(const PodRun& run, Progress& progress) {
    const Id node = scene_.find(scene_.existing(), scene_.size(), run.candidate);
    progress.in_phase_one = node != kNone;
    if (node == kNone && result_.limited) progress.stopped = Reason::LimitsExceeded;
    return {node};
  }

  // E13 and E14.
  Choice phase_two(const PodRun& run, Progress& progress) {
    if (!result_.additions.empty()) {
      const Id newest = scene_.size() - 1;
      const Scene::Verdict verdict = scene_.verdict(newest, run.candidate);
      if (verdict == Scene::Verdict::Accepts) return {newest};
      if (verdict == Scene::Verdict::Skew && run.candidate.pod_class->spreads_by_host) {
        Id node = scene_.find(scene_.existing(), newest, run.candidate);
        if (node == kNone) node = scene_.find(0, scene_.existing(), run.candidate);
        if (node != kNone) return {node, false};
      }
    }
    if (newest_is_empty_) {
      progress.stopped = Reason::NoNodeAccepts;
    } else if (size_of(result_.additions) >= most_nodes_) {
      result_.limited = true;
      progress.stopped = Reason::LimitsExceeded;
    } else {
      result_.additions.push_back(size_of(result_.placements));
      newest_is_empty_ = true;
      const Id node = scene_.add_node();
      if (scene_.verdict(node, run.candidate) == Scene::Verdict::Accepts) return {node};
      progress.stopped = Reason::NoNodeAccepts;
    }
    return {};
  }

  void place(const PodRun& run, PodId first, Id count, Id node) {
    scene_.put(node, run.candidate.presence, count);
    const Amounts request = classes_.requests()[run.candidate.presence.request];
    cpu_ += Quantity::from_millis(request[kCpu]) * count;
    memory_ += Quantity::from_millis(request[kMemory]) * count;
    if (node >= scene_.existing()) {
      newest_is_empty_ &= node != scene_.size() - 1;
      return bind(result_.placements, first, count, {NodeRef::Kind::New, node - scene_.existing()});
    }
    if (!used_existing_.test(node)) ++result_.node_count;
    used_existing_.set(node);
    bind(result_.placements, first, count, {NodeRef::Kind::Node, node});
  }

  void leave(PodId first, PodId end, Reason reason) {
    for (PodId pod = first; pod < end; ++pod) result_.unscheduled.push_back({pod, reason});
  }

  Scene scene_;
  const Classes& classes_;
  Int128 most_nodes_;
  GroupEstimate result_;
  bool newest_is_empty_ = false;
  Bits used_existing_;
  Quantity cpu_, memory_;  // of the pods placed, unrounded
};

}  // namespace

GroupEstimate pack(const Problem& problem, const NodeGroup& node_group, const std::vector<Group>& groups, Scene scene,
                   const Classes& classes) {
  Scene trial = scene;
  const Id model = trial.add_node();
  Packer packer(std::move(scene), classes, most_nodes(problem, node_group));
  const std::vector<Millis> allocatable = classes.supply(node_group.model.allocatable);
  std::vector<std::pair<double, const Group*>> order;
  std::size_t pods = 0;
  for (const Group& group : groups) {
    const Candidate& sample = group.runs.front()->candidate;
    if (trial.verdict(model, sample) != Scene::Verdict::Accepts) {
      packer.reject(group);
      continue;
    }
    order.emplace_back(-score_of(classes.demand(sample.presence.request), allocatable), &group);
    for (const PodRun* run : group.runs) pods += run->end - run->first;
  }
  std::ranges::sort(order);
  packer.expect(pods);
  for (std::size_t i = 0; i < order.size(); ++i) {
    prefetch_groups_after(order, i, classes);
    packer.pack(*order[i].second);
  }
  return packer.finish(node_group.model.capacity);
}

}  // namespace podfit::fast::estimation

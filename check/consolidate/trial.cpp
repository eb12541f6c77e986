#include "check/consolidate/trial.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace podfit::check {

Trial::Trial(RunningCluster& cluster, const DisruptionCommand& command, std::vector<Member*> removed,
             std::optional<std::size_t> max_types)
    : cluster_(cluster),
      command_(command),
      removed_(std::move(removed)),
      max_types_(max_types),
      saving_(cluster, removed_),
      is_simulated_(!removed_[0]->is_empty()) {}

Findings Trial::run(bool lists_evictions) {
  if (command_.replacement) open_replacement();
  if (is_simulated_) {
    saving_.check_scores(replacement_ ? &*replacement_ : nullptr, findings_);
    if (std::ranges::none_of(cluster_.state.catalogs.pools(), &Pool::usable)) {
      report(findings_, "Node/" + removed_[0]->node->name,
             {{code::kPoolUnusable, "its pods are moved, which Karpenter does only if some NodePool is usable"}});
    }
  }
  drain(lists_evictions);
  for (const Move& move : command_.moves) play(move);
  for (const auto& [pod, leaver] : leavers_) {
    if (!listed_.contains(pod)) blame(pod, code::kPodMissing, "it loses its node, and is not among the moves");
  }
  if (replacement_) finish_replacement();

  if (may_have_discarded_a_node()) {
    std::erase_if(findings_, [](const Finding& finding) {
      return finding.code == code::kSpreadViolated || finding.code == code::kAffinityViolated;
    });
  }
  return std::move(findings_);
}

void Trial::open_replacement() {
  const NewNode& spec = *command_.replacement;
  if (!refers_to_input(cluster_.problem, spec)) {
    report(
        findings_, "Node/" + removed_[0]->node->name,
        {{code::kInvalidReference, "the pool, an instance type or the launch of its replacement is not in the input"}});
    return;
  }
  replacement_.emplace(spec, node_name(cluster_.problem, spec), cluster_.state.keys, cluster_.state.catalogs);
  if (is_spot_only(*replacement_)) replacement_->allow_forced_spot();
}

// C14: the displaced pods are no longer counted where they were. The pods that stay behind still are.
void Trial::drain(bool lists_evictions) {
  for (Member* member : removed_) cluster_.state.set_deleting(*member->node, true);
  for (Member* member : cluster_.members()) {
    if (!member->is_deleting()) continue;
    const bool evicts = lists_evictions && std::ranges::count(removed_, member) > 0;
    for (const BoundPod& pod : member->pods()) {
      if (is_simulated_ && pod.must_move) {
        leavers_[pod.id] = {&pod, member};
        cluster_.count(pod, *member, kLeaves);
      } else if (evicts && pod.movable) {
        leavers_[pod.id] = {&pod, member, true};
      }
    }
  }
}

void Trial::play(const Move& move) {
  if (move.pod >= pod_count(cluster_.problem)) {
    report(findings_, fmt::format("Pod/#{}", move.pod), {{code::kInvalidReference, "it is not in the input"}});
    return;
  }
  const auto found = leavers_.find(move.pod);
  const Leaver* leaver = found == leavers_.end() ? nullptr : &found->second;
  const bool is_evicted = leaver != nullptr && leaver->is_evicted;
  const bool needs_node = leaver != nullptr ? !is_evicted : is_simulated_ && cluster_.pending().contains(move.pod);
  if (!listed_.insert(move.pod).second) {
    blame(move.pod, code::kPodRepeated, "it is listed more than once");
  } else if (!move.to) {
    if (!is_evicted) blame(move.pod, code::kPodEvicted, "it is left without a node, which Karpenter would not do");
  } else if (!needs_node) {
    blame(move.pod, code::kPodNotPending, "it is given a node, but Karpenter would not look for one");
  } else {
    place(move, leaver);
  }
}

// The leaver is null for a pending pod.
void Trial::place(const Move& move, const Leaver* leaver) {
  ClusterState& state = cluster_.state;
  const PodInfo& pod = state.infos.pods[set_index(cluster_.problem, move.pod)];
  const Origin origin = leaver != nullptr ? Origin::Displaced : Origin::Pending;
  if (move.to == kReplacement && replacement_) {
    const Violations violations = state.place(pod, origin, *replacement_);
    report_placement(findings_, cluster_.problem, move.pod, replacement_->name(), violations);
    return;
  }
  const Member* to = cluster_.find(*move.to);
  if (to == nullptr) {
    blame(move.pod, code::kInvalidReference, "it goes to a node that is not there");
    return;
  }
  before_.try_emplace(to->node, *to->node);
  Violations violations = state.place(pod, origin, *to->node);
  const bool is_evicted = leaver != nullptr && std::ranges::count(removed_, leaver->from) > 0;
  if (is_evicted && !to->node->initialized)
    violations.push_back({code::kNodeUnavailable, "the node is not initialized"});
  const Phase phase = leaver != nullptr ? leaver->pod->phase : set_of(cluster_.problem, move.pod).status.phase;
  const bool must_wait = phase != Phase::Pending && (leaver != nullptr ? is_evicted : phase != Phase::Unset);
  if (must_wait && to->waiting && cluster_.is_usable(*to->pool))
    violations.push_back({code::kNodeUnavailable, "the node's consolidateAfter has not run out"});
  report_placement(findings_, cluster_.problem, move.pod, to->node->name, violations);
}

// A reservation's stock is not asked for: a simulation does without it (C14).
void Trial::finish_replacement() {
  const bool list_may_be_cut = replacement_->listed().size() == max_types_;
  Violations violations = replacement_->finish(cluster_.settings.min_values_policy, list_may_be_cut);
  if (cluster_.is_taken(replacement_->name())) {
    violations.push_back({code::kInvalidReference, "another node has the same name"});
  }
  append(violations, cluster_.state.charge(*replacement_));
  append(violations, saving_.check_prices(*replacement_, list_may_be_cut));
  append(violations, saving_.check_spot_rules(*replacement_, list_may_be_cut));
  report(findings_, "Node/" + replacement_->name(), violations);
}

// P69. The pending pods on such a node are not among the moves, though others may have followed them.
bool Trial::may_have_discarded_a_node() const {
  const auto may_discard = [](const NodePool& pool) {
    const auto has_min_values = [](const Requirement& requirement) { return requirement.min_values > 0; };
    return pool.catalog->size() > kMaxListedTypes && std::ranges::any_of(pool.requirements, has_min_values);
  };
  return cluster_.settings.min_values_policy == MinValuesPolicy::Strict &&
         std::ranges::any_of(cluster_.problem.pools, may_discard) &&
         !std::ranges::includes(listed_, cluster_.pending());
}

void Trial::blame(PodId pod, std::string_view code, std::string message) {
  report(findings_, "Pod/" + full_pod_name(cluster_.problem, pod), {{code, std::move(message)}});
}

void Trial::undo() {
  for (auto& [node, before] : before_) *node = std::move(before);
  for (const auto& [pod, leaver] : leavers_) cluster_.count(*leaver.pod, *leaver.from, kArrives);
  for (Member* member : removed_) cluster_.state.set_deleting(*member->node, false);
  cluster_.state.next_round();
}

void Trial::carry_out(std::uint32_t step) {
  for (const auto& [pod, leaver] : leavers_) {
    if (leaver.is_evicted) cluster_.count(*leaver.pod, *leaver.from, kLeaves);
  }
  Member* launched = replacement_ ? &cluster_.launch(*replacement_, step) : nullptr;
  for (const Move& move : command_.moves) {
    Member* to = move.to ? cluster_.find(*move.to) : nullptr;
    if (to != nullptr) cluster_.state.bind(cluster_.state.infos.pods[set_index(cluster_.problem, move.pod)], *to->node);
    cluster_.move(move.pod, leavers_[move.pod].from, move.to == kReplacement ? launched : to);
  }
  for (Member* member : removed_) cluster_.remove(*member);
  cluster_.state.next_round();
}

}  // namespace podfit::check

// What consolidation needs to know and only a running cluster says (C31). The assumptions edit a Problem, since the
// cluster that a plan leaves behind exists only as one. Each that changes something adds a line to `assumptions`.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/snapshot.hpp"

namespace podfit::input {

// With no NodeClaim at all, each Node of a pool has one, and is initialised. A Node with no conditions is Ready.
// Nodes keep their indices.
void assume_nodes_run(Problem& problem, std::vector<std::string>& assumptions);

// Says which pools' scheduled budgets are left out for want of a time (C32).
void assume_windows_pass(const Problem& problem, std::vector<std::string>& assumptions);

// A PodDisruptionBudget with no status, or an outdated one, allows what its spec does when every bound pod is healthy.
// Throws InputError if that spec cannot be read.
void assume_budget_statuses(Problem& problem, std::vector<std::string>& assumptions);

// What keeps a PodDisruptionBudget from allowing an eviction. If neither does, it is a status that the input's pods do
// not account for. Throws InputError if its spec cannot be read.
struct BudgetHold {
  bool by_spec = false;             // it would allow none even with every pod healthy
  std::int64_t unhealthy_pods = 0;  // that have no node, or are not Ready
};
BudgetHold hold_of(const DisruptionBudget& budget, const Problem& problem);

struct PodCounts {
  std::int64_t expected = 0;
  std::int64_t healthy = 0;

  bool operator==(const PodCounts&) const = default;
};
// What each PodDisruptionBudget selects, by namespace/name. The replicas that workloads lack are expected too.
using PodsByBudget = std::map<std::string, PodCounts>;
PodsByBudget pods_by_budget(const Snapshot& snapshot);

// The budgets that both have, and that count other pods in one than in the other.
std::set<std::string> budgets_with_other_pods(const PodsByBudget& one, const PodsByBudget& other);
std::set<std::string> budgets_with_other_pods(const Problem& one, const Problem& other);
// Marks their statuses as outdated, and returns whether any was not yet.
bool outdate_budgets(Cluster& cluster, const std::set<std::string>& names);

}  // namespace podfit::input

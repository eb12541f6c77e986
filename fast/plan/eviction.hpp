#pragma once

#include "fast/plan/context.hpp"
#include "fast/selections.hpp"

namespace podfit::fast {

bool is_terminal(const Pod& pod);
bool is_daemon_pod(const Pod& pod);
// Whether a DaemonSet or a Node owns the pod, so that it never needs another node.
bool is_tied_to_node(const Pod& pod);

// Which pods leave a deleting node (P20).
class Eviction {
 public:
  explicit Eviction(Context& context);

  bool displaces(const Pod& pod);

 private:
  struct Budgets {
    Id count = 0;
    const DisruptionBudget* last = nullptr;
  };

  bool held_by_annotation(const Pod& pod) const;
  bool held_by_budget(const Pod& pod);

  Context& context_;
  TaintList disrupted_;
  Selections selections_;
  std::vector<Budgets> budgets_;  // by selection; read when the first pod needs them
};

}  // namespace podfit::fast

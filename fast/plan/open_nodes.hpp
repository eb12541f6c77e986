#pragma once

#include "fast/plan/budget.hpp"
#include "fast/plan/open_index.hpp"

namespace podfit::fast {

// The nodes that one run opens (P49 to P52).
class OpenNodes {
 public:
  OpenNodes(Context& context, const Supply& supply, const Fleet& fleet);

  Id size() const { return size_of(nodes_); }
  Slot first_slot() const { return first_; }
  const OpenNode& operator[](Id node) const { return nodes_[node]; }
  Amounts requests(Id node) const { return {&amounts_[std::size_t{node} * kRows * width_], width_}; }

  // Puts the pod on the first open node that accepts it, and gives that node or kNone.
  Id join(const Attempt& attempt, std::uint32_t round);

  struct Opened {
    Id node = kNone;
    bool deferred = false;
  };
  Opened open(const Attempt& attempt);

  // Why no pool opens a node, as `Reason` defines it. This changes nothing.
  struct Diagnosis {
    Reason furthest = Reason::UntoleratedTaint;
    bool but_for_limits = false;
    bool deferred = false;
  };
  Diagnosis diagnose(const Attempt& attempt);

 private:
  // Each node has three rows of amounts.
  enum Row : std::uint8_t {
    kRequests,
    kCeiling,  // up to which its witnesses serve it
    kMost,     // beyond which no type does
    kRows,
  };
  struct Outcome {
    std::optional<Reason> refusal;  // the furthest over the volume alternatives
    bool deferred = false;
  };

  std::span<Millis> row(Id node, Row row) { return {&amounts_[(std::size_t{node} * kRows + row) * width_], width_}; }
  Slot first_unbarred(const Attempt& attempt, std::uint32_t round);
  bool try_node(Slot slot, const Attempt& attempt);
  bool sleeps_at_once(Id node, Amounts demand);
  void commit(Id node, const Attempt& attempt);
  void remember_refusal(Id node, State joined, const Attempt& attempt);
  void lapse_crowding(const Attempt& attempt);
  const std::vector<Needs::Opening>& openings(Needs& needs);
  Budget& budget(Id pool);
  Outcome try_new(const OpenNode& fresh, const Attempt& attempt);

  Context& context_;
  const Supply& supply_;
  const Fleet& fleet_;
  Slot first_;
  Id width_;
  std::vector<OpenNode> nodes_;
  std::vector<Millis> amounts_;
  std::vector<Millis> total_;  // the requests of the node in hand, with the pod's
  std::deque<Bits> bases_;
  std::vector<std::optional<Budget>> budgets_;
  Sizing sizing_;
  OpenOrder order_;
  Sleepers sleepers_;
  OpenIndex index_;
  Request awake_for_ = kNone;
};

}  // namespace podfit::fast

#pragma once

#include "fast/plan/headroom.hpp"
#include "fast/plan/open_index.hpp"
#include "fast/stable_list.hpp"

namespace podfit::fast {

// The nodes that one run opens (P49 to P52).
class OpenNodes {
 public:
  OpenNodes(Tables& tables, const UsablePools& pools, const ExistingNodes& existing, Purpose purpose);

  Index size() const { return size_of(nodes_); }
  Slot first_slot() const { return first_; }
  Slot slot_of(Index node) const { return Slot{first_ + node}; }
  const OpenNode& operator[](Index node) const { return nodes_[node]; }
  Amounts requests(Index node) const { return {&amounts_[std::size_t{node} * kRows * width_], width_}; }

  // Puts the pod on the first open node that accepts it, and gives that node or kNone.
  Index join(const Attempt& attempt, RunId run);

  struct Opened {
    Index node = kNone;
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
  // The last pod to go to an open node.
  struct Latest {
    StageId stage = kNone;  // none if the next pod must start from the front
    Request request;
  };
  struct Outcome {
    std::optional<Reason> refusal;  // the furthest over the volume alternatives
    bool deferred = false;
  };

  std::span<Millis> row(Index node, Row row) { return {&amounts_[(std::size_t{node} * kRows + row) * width_], width_}; }
  Slot first_unbarred(const Attempt& attempt, RunId run);
  bool try_node(Slot slot, const Attempt& attempt);
  bool is_under_ceiling(Index node, Amounts demand);
  bool takes_on_witness(Index node, State state, const Attempt& attempt);
  bool takes_on_any_type(Index node, State state, const Attempt& attempt);
  bool sleeps_at_once(Index node, Amounts demand);
  void commit(Index node, const Attempt& attempt);
  void remember_refusal(Index node, State joined, const Attempt& attempt);
  const std::vector<Needs::Opening>& openings(Needs& needs) {
    return needs.openings ? *needs.openings : find_openings(needs);
  }
  const std::vector<Needs::Opening>& find_openings(Needs& needs);
  Headroom& headroom(Index pool);
  Outcome try_new(const OpenNode& fresh, const Attempt& attempt);

  Tables& tables_;
  const UsablePools& pools_;
  const ExistingNodes& existing_;
  Slot first_;
  Index width_;
  std::vector<OpenNode> nodes_;
  std::vector<Millis> amounts_;
  std::vector<Millis> total_;  // the requests of the node in hand, with the pod's
  StableList<Bits<Type>> bases_;
  std::vector<std::optional<Headroom>> headroom_;
  Sizing sizing_;
  OpenOrder order_;
  Sleepers sleepers_;
  OpenIndex index_;
  Request awake_for_ = kNone;
  Latest latest_;
};

}  // namespace podfit::fast

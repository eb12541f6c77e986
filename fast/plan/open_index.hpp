#pragma once

#include "fast/plan/attempt.hpp"
#include "fast/plan/sizing.hpp"

namespace podfit::fast {

// Open nodes by their taints and by the values that they allow, to rule many out at once. It may keep a node that will
// refuse, but never drops one that would accept. A key is indexed from when an attempt first needs it.
class OpenIndex {
 public:
  OpenIndex(Tables& tables, const std::vector<OpenNode>& nodes, Slot first)
      : tables_(tables), nodes_(nodes), first_(first) {}

  void narrowed(Slot slot) { narrowings_.push_back(slot); }
  void keep_possible(const Attempt& attempt, Bits<Slot>& slots);

 private:
  struct KeyIndex {
    Key key;
    ValueIndex<Slot> finite;
    Bits<Slot> undecided;  // open, DoesNotExist or undefined
    Bits<Slot> undefined;
    std::vector<const Constraint*> entered;  // by node
    Index narrowings_read = 0;
  };
  struct Untolerated {
    Bits<Slot> nodes;
    Index nodes_read = 0;
  };

  KeyIndex& index(Key key);
  static void enter(KeyIndex& index, Slot slot, const Constraint* constraint);
  void keep_tolerated(Tolerance tolerance, Bits<Slot>& slots);
  void keep_agreeing(State state, bool needs_keys, Bits<Slot>& slots);

  Tables& tables_;
  const std::vector<OpenNode>& nodes_;
  Slot first_;
  std::vector<KeyIndex> indexes_;
  std::vector<Slot> narrowings_;
  Table<Tolerance, Untolerated> by_tolerance_;
  Bits<Slot> matching_;
};

}  // namespace podfit::fast

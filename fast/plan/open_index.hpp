#pragma once

#include "fast/plan/attempt.hpp"
#include "fast/plan/sizing.hpp"

namespace podfit::fast {

// Open nodes by their taints and by the values that they allow, to rule many out at once. It may keep a node that will
// refuse, but never drops one that would accept. A key is indexed from when an attempt first needs it.
class OpenIndex {
 public:
  OpenIndex(Context& context, const std::vector<OpenNode>& nodes, Slot first)
      : context_(context), nodes_(nodes), first_(first) {}

  void opened(Slot slot);
  void narrowed(Slot slot, State before);
  void keep_possible(const Attempt& attempt, Bits& slots);

 private:
  struct KeyIndex {
    Key key;
    ValueIndex finite;
    Bits undecided;  // open, DoesNotExist or undefined
    Bits undefined;
  };

  KeyIndex& index(Key key);
  static void enter(KeyIndex& index, Slot slot, const Constraint* constraint);
  void keep_tolerated(Tolerance tolerance, Bits& slots);
  void keep_agreeing(State state, bool needs_keys, Bits& slots);

  Context& context_;
  const std::vector<OpenNode>& nodes_;
  Slot first_;
  std::vector<KeyIndex> indexes_;
  std::vector<Bits> by_taints_;
  Bits taints_in_use_, tolerated_, matching_;
};

}  // namespace podfit::fast

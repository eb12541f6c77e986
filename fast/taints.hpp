// Taints and tolerations (P7, K7). Tolerations are interned by their effect: lists that cover the same taints of this
// cluster have one id.
#pragma once

#include <vector>

#include "fast/bits.hpp"
#include "fast/interner.hpp"
#include "model/labels.hpp"

namespace podfit::fast {

using TaintList = Id;
using Tolerance = Id;

class Taints {
 public:
  // Whether Gt and Lt tolerations cover anything. They do for Karpenter, but not for kube-scheduler.
  enum class Comparisons : std::uint8_t { Off, On };
  explicit Taints(Comparisons comparisons) : comparisons_(comparisons) {}

  // Add every list before asking for any tolerance.
  TaintList add(const std::vector<Taint>& taints);

  Tolerance tolerance(const std::vector<Toleration>& tolerations);
  // The same, and every PreferNoSchedule taint.
  Tolerance softened(Tolerance tolerance);
  bool tolerates(Tolerance tolerance, TaintList list) const { return !refused(tolerance).test(list); }
  // The lists that are not tolerated.
  const Bits& refused(Tolerance tolerance) const { return tolerances_[tolerance].refused; }

 private:
  struct Entry {
    Bits covered;
    Bits refused;
    Tolerance softened = kNone;
  };

  bool covers(const Toleration& toleration, const Taint& taint) const;
  Tolerance intern(Bits covered);

  Comparisons comparisons_;
  Signature signature_;
  Interner taint_ids_, list_ids_, written_ids_, tolerance_ids_;
  std::vector<Taint> taints_;
  std::vector<std::vector<Id>> lists_;
  std::vector<Tolerance> written_;
  std::vector<Entry> tolerances_;
  Tolerance intolerant_ = kNone;
};

}  // namespace podfit::fast

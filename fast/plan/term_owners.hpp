#pragma once

#include <set>
#include <string>

#include "fast/taints.hpp"

namespace podfit::fast {

// Tells each run from all others on the same cluster, so that what a run has found out can say when it was.
using RunId = Id<struct RunKind>;

// The pods that have one affinity or anti-affinity term. The first is its counter's creator (P76), of which only the
// tolerations matter. Those are nearly always the same for all, and then no name is asked for.
class TermOwners {
 public:
  explicit TermOwners(Tolerance tolerance) : tolerance_(tolerance) {}

  // Note every owner's tolerance before adding any.
  void note(Tolerance tolerance) { tolerances_differ_ |= tolerance != tolerance_; }

  template <class Name>
  void add_bound(Tolerance tolerance, std::string_view ns, Name name) {
    ++bound_count_;
    if (tolerances_differ_) bound_.insert({ns, name(), tolerance});
  }
  template <class Name>
  void remove_bound(Tolerance tolerance, std::string_view ns, Name name) {
    --bound_count_;
    if (tolerances_differ_) bound_.erase(bound_.find({ns, name(), tolerance}));
  }
  void forget_bound() {
    bound_count_ = 0;
    bound_.clear();
  }

  template <class Name>
  void add_to_batch(RunId run, Tolerance tolerance, std::string_view ns, Name name) {
    const bool first = std::exchange(batch_run_, run) != run;
    if (!tolerances_differ_) return;
    if (Owner owner{ns, name(), tolerance}; first || owner < first_in_batch_) first_in_batch_ = std::move(owner);
  }

  // The creator's, or kNone if no pod has the term in this run.
  Tolerance creator_tolerance(RunId run) const {
    if (bound_count_ == 0 && batch_run_ != run) return kNone;
    if (!tolerances_differ_) return tolerance_;
    return bound_count_ > 0 ? bound_.begin()->tolerance : first_in_batch_.tolerance;
  }

  bool operator==(const TermOwners&) const = default;

 private:
  struct Owner {
    std::string_view ns;
    std::string name;
    Tolerance tolerance;

    auto operator<=>(const Owner&) const = default;
  };

  Tolerance tolerance_;
  bool tolerances_differ_ = false;
  Index bound_count_ = 0;
  RunId batch_run_;
  std::multiset<Owner> bound_;
  Owner first_in_batch_;
};

}  // namespace podfit::fast

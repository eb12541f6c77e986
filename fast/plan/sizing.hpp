#pragma once

#include "fast/plan/sleepers.hpp"
#include "fast/plan/usable_pools.hpp"
#include "model/result.hpp"

namespace podfit::fast {

struct OpenNode {
  const Pool* pool;
  State state;
  // Its types before requirements and room are considered: those affordable when it opened, less those whose daemons
  // clash with its pods. The surviving types are not stored, since they follow from this, the state and the requests.
  const Bits<Type>* basis;
  Type witness = kNone;  // the one type that sets its ceiling; kNone if minValues needs several
  bool min_values_relaxed = false;
  bool wants_reservation = false;
  std::vector<Reservation> held;  // ascending
};

// Steps 3 to 5 of P49: which types, if any, would serve a node.
class Sizing {
 public:
  // With `falls_back`, a node does without the reservations that it cannot have (P67).
  Sizing(Tables& tables, Stock stock, bool falls_back)
      : tables_(tables), stock_(std::move(stock)), falls_back_(falls_back) {}

  bool has_reservations() const { return !stock_.empty(); }

  // Why the node, with these requirements, requests and further ports, would fail. `may_relax` is P52.
  std::optional<Reason> refusal(const OpenNode& node, State state, Amounts requests, PortSet ports, bool may_relax);
  // After a success: the surviving types.
  const Bits<Type>& types() const {
    assert(succeeded_);
    return types_;
  }
  // After a success: gives the node its new state and reservations, and `ceiling` the requests up to which some of the
  // types, and enough for minValues, go on serving it.
  void commit(OpenNode& node, std::span<Millis> ceiling);

  // Whether some types, and enough for minValues, would serve. Nothing that happens to a node can turn this to true.
  bool serves(const OpenNode& node, State state, Amounts requests, PortSet ports);
  // If the node lacks room for a demand under its own requirements, what might change that; else nothing. `most` is a
  // bound on the requests that it can reach, which this tightens.
  std::span<const Sleepers::Alarm> lack(const OpenNode& node, Amounts requests, Amounts demand, std::span<Millis> most);

  static void surviving(const OpenNode& node, State state, Amounts requests, Bits<Type>& types);

 private:
  void find_types(const OpenNode& node, State state, Amounts requests, PortSet ports);
  bool meet_min_values(CatalogIndex& catalog, bool may_relax);
  bool reserve(const OpenNode& node);
  bool suffice(const OpenNode& node, const Bits<Type>& types) const;

  Tables& tables_;
  Stock stock_;
  bool falls_back_;
  Bits<Type> types_, witnesses_, lacking_;
  State state_ = kAnything;
  bool succeeded_ = false;
  bool relaxed_ = false;
  bool wants_ = false;
  std::vector<Reservation> obtainable_;
  std::vector<Sleepers::Alarm> alarms_;
};

}  // namespace podfit::fast

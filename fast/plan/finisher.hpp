#pragma once

#include "fast/plan/sizing.hpp"
#include "fast/stable_list.hpp"
#include "model/plan.hpp"

namespace podfit::fast {

// Turns open nodes into what a Plan reports (P68 to P70) and picks their launches. It lasts as long as its UsablePools.
class Finisher {
 public:
  // The most types that a node lists (P69).
  static constexpr std::size_t kMostTypes = 600;

  // The types by price under one choice of offerings.
  struct PriceOrder {
    Bits<Index> groups;
    Table<Type, double> prices;
    std::vector<Type> types;
    std::vector<TypeIndex> positions;  // of those
    Table<Type, Index> places;         // in those lists
  };
  // What nodes with the same requirements and surviving types have in common.
  struct Finish {
    State state;  // after P68
    Shared<std::vector<LabelConstraint>> requirements;
    Shared<std::vector<TypeIndex>> instance_types;
    ShortList<Millis, 4> least_overhead;
    bool discarded = false;
    std::optional<Launch> launch;
    Type launched_type = kNone;
  };

  Finisher(Tables& tables, const Reservations& reservations);
  Finisher(const Finisher&) = delete;  // it points into itself
  Finisher& operator=(const Finisher&) = delete;

  const Finish& finish(const OpenNode& node, Amounts requests);
  // The same node, with narrower requirements and only some of its types, which need not be in order of price.
  Finish narrowed(const Pool& pool, Finish finish, State state, std::span<const Type> types);
  State with_reservations(const OpenNode& node);
  const PriceOrder& price_order(const CatalogIndex& catalog, State state);
  ResourceList resource_list(Amounts requests, const Finish& finish);
  // The labels of a node so launched, but for its hostname.
  Labels launched_labels(const Pool& pool, const Finish& finish);

 private:
  std::size_t list_by_price(const PriceOrder& order);
  Finish compile(const Pool& pool, State state);
  static void pick_launch(CatalogIndex& catalog, const PriceOrder& order, bool sorted, Finish& finish);
  Shared<std::vector<LabelConstraint>> describe(State state);
  std::optional<std::string> label_value(const Constraint& constraint);

  Tables& tables_;
  const Reservations& reservations_;
  ResourceList every_resource_;         // to copy, which is quicker than putting the names in order again
  Table<Resource, Quantity*> amounts_;  // in that list
  Signature signature_;
  Interner<> finish_ids_, order_ids_;
  StableList<Finish> finishes_;
  StableList<PriceOrder> orders_;
  std::vector<Shared<std::vector<LabelConstraint>>> descriptions_;  // by state
  Bits<Type> types_, dropped_;                                      // of the node in hand, and all others
  std::vector<Word> kept_;  // a bit for each of its types, by place in the order of price
  std::vector<TypeIndex> listed_;
};

}  // namespace podfit::fast

// The usable pools, with all that follows from them and their catalogues (P23 to P30, P33, P53, P66). It lasts from
// run to run until a reservation runs out or comes back.
#pragma once

#include "fast/plan/fit_table.hpp"
#include "fast/stable_list.hpp"

namespace podfit::fast {

struct Pool {
  Index index;  // in the Problem
  TaintList taints;
  State written;  // B of P53
  State fresh;    // the template, with a new node's hostname
  CatalogIndex* catalog;
  FitTable* fit = nullptr;  // null if the pool opens no nodes
  Bits<Type> base;          // the base list, less the types that do not hold their daemons
};

class UsablePools {
 public:
  UsablePools(Tables& tables, const std::vector<Daemon>& daemons, Reservations& reservations);

  // In the order of P24.
  const std::vector<Pool>& ordered() const { return pools_; }
  bool includes(Index pool) const { return std::ranges::find(pools_, pool, &Pool::index) != pools_.end(); }
  // Whether step 6 of P46 applies.
  bool has_soft_taints() const { return has_soft_taints_; }
  // The universe of a key, or with a tolerance the part that is open to it (P53).
  const Bits<Value>& universe(Key key, Tolerance tolerance = kNone);
  Stock stock() const;

 private:
  CatalogIndex& index_of(const Catalog& catalog);
  Pool compile(Index index, State pool_template, const std::vector<Daemon>& daemons);
  FitTable& fit_table(const Pool& pool, State pool_template, const std::vector<Daemon>& daemons);
  void contribute(const Pool& pool, Key key, Bits<Value>& domains);

  Tables& tables_;
  Reservations& reservations_;
  StableList<CatalogIndex> catalogs_;
  Signature signature_;
  Interner<> fit_ids_;
  StableList<FitTable> fits_;
  std::vector<Pool> pools_;
  bool has_soft_taints_ = false;
  PairMap<> universe_ids_;
  StableList<Bits<Value>> universes_;
};

}  // namespace podfit::fast

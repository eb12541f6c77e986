#pragma once

#include <optional>

#include "fast/plan/catalog_index.hpp"
#include "fast/plan/daemons.hpp"

namespace podfit::fast {

// The types that a daemon runs on in some pool (P33).
struct DaemonReach {
  const Daemon* daemon;
  Bits<Type> types;
};

// The room that each type of a catalogue has beside its daemons. Pools whose daemons reach the same types share one.
class FitTable {
 public:
  FitTable(Tables& tables, const CatalogIndex& catalog, const std::vector<DaemonReach>& daemons);

  Amounts room(Type type) const { return {&room_[std::size_t{type} * width_], width_}; }
  // The types that hold their daemons.
  const Bits<Type>& roomy() const { return roomy_; }
  const Ladder& ladder(Resource resource) { return ladders_[resource] ? *ladders_[resource] : build_ladder(resource); }

  // Makes `types` those in both sets that a demand fits. One of the sets must have only roomy types.
  void select_fitting(BitsView<Type> a, BitsView<Type> b, Amounts demand, Bits<Type>& types) {
    const Word** const first = rows_.data();
    const Word** end = first;
    for (Resource r{}; r < width_; ++r) {
      if (ladders_[r] || demand[r] > least_room_[r]) *end++ = ladder(r).at_least(demand[r]).words.data();
    }
    types.assign_words(std::max(a.first_word, b.first_word), std::min(a.end_word(), b.end_word()), [=](Index index) {
      Word word = a.at(index) & b.at(index);
      for (const Word* const* row = first; row != end; ++row) word &= (*row)[index];
      return word;
    });
  }
  // Drops the types on which a daemon holds one of the ports.
  void drop_clashing(Bits<Type>& types, PortSet ports);
  // Per resource, the least overhead among some types (P70).
  std::vector<Millis> least_overhead(const Bits<Type>& types) const;

 private:
  struct OverheadGroup {
    Bits<Type> types;
    std::vector<Millis> overhead;
  };

  void add_daemon(const DaemonReach& reach);
  const Ladder& build_ladder(Resource resource);

  Tables& tables_;
  Index width_;
  Index type_count_;
  std::vector<OverheadGroup> groups_;
  std::vector<DaemonReach> port_holders_;
  std::vector<Millis> room_;
  std::vector<Millis> least_room_;  // among the roomy types: no smaller demand needs a ladder
  Bits<Type> roomy_;
  std::vector<std::optional<Ladder>> ladders_;
  std::vector<const Word*> rows_;  // of the ladders, for the demand in hand
};

}  // namespace podfit::fast

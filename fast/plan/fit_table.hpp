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
    Holders* latest = latest_.data();
    for_each_resource(width_, [&](Resource r) {
      if (demand[r] != latest[r].demand) latest[r] = {demand[r], holding(r, demand[r])};
    });
    const auto in_all = [=, width = width_](Index index) {
      Word word = a.at(index) & b.at(index);
      for_each_resource(width, [&](Resource r) { word &= latest[r].types[index]; });
      return word;
    };
    types.assign_words(std::max(a.first_word, b.first_word), std::min(a.end_word(), b.end_word()), in_all);
  }
  // Drops the types on which a daemon holds one of the ports.
  void drop_clashing(Bits<Type>& types, PortSet ports);
  // Per resource, the least overhead among some types (P70).
  ShortList<Millis, 4> least_overhead(const Bits<Type>& types) const;

 private:
  struct OverheadGroup {
    Bits<Type> types;
    std::vector<Millis> overhead;
  };

  // The types that hold an amount of a resource.
  struct Holders {
    Millis demand = -1;
    const Word* types = nullptr;  // a word for every type
  };

  const Word* holding(Resource resource, Millis demand) {
    if (!ladders_[resource] && demand <= least_room_[resource]) return every_type_.data();
    return ladder(resource).at_least(demand).words.data();
  }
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
  std::vector<Word> every_type_;
  std::vector<Holders> latest_;  // for the last demand: the queue is in order of size, so the next is mostly the same
};

}  // namespace podfit::fast

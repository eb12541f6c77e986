#include "ref/explain/supply.hpp"

#include <fmt/core.h>

#include "ref/explain/phrases.hpp"

namespace podfit::ref::explain {
namespace {

Requirements without_key(Requirements set, std::string_view key) {
  set.erase(key);
  return set;
}

// Numbers go by size.
std::string listed_in_order(const Strings& values) {
  std::vector<std::string> shown;
  for (const std::string& value : values) shown.push_back(shown_value(value));
  std::ranges::stable_sort(shown, {}, [](const std::string& value) { return parse_int64(value); });
  return listed(shown);
}

}  // namespace

std::string Lack::phrase(std::string_view no_type) const {
  if (withheld) return fmt::format("{}, but {}", asked, withheld->origin.text);
  return fmt::format("{}, which {} has{}", asked, no_type, instead);
}

Supply::Answers& Supply::answers(const Pool& pool, Requirements node) {
  node.erase(label::kHostname);  // each node's own, and no type's concern
  std::deque<Answers>& known = answers_[&pool];
  const auto same = std::ranges::find(known, node, &Answers::node);
  return same != known.end() ? *same : known.emplace_back(Answers{std::move(node)});
}

const Types& Supply::offered(const Pool& pool, const Requirements& node) {
  std::optional<Types>& types = answers(pool, node).offered;
  if (!types) types = explain::offered(pool.base_list, node, run.problem.provider);
  return *types;
}

// A trial with no types shows how far the pod gets before they matter, and what it then asks of them.
std::vector<Trial> Supply::try_new(const Pool& pool, const Attempt& attempt, const TopologyRules& rules) {
  std::vector<Trial> trials = try_new_node(run, pool, {}, attempt, rules);
  const auto has_types = [&](const Trial& trial) {
    return trial.failure == Reason::NoInstanceTypeFits && !offered(pool, trial.node.requirements).empty();
  };
  if (std::ranges::none_of(trials, has_types)) return trials;
  return try_new_node(run, pool, pool.base_list, attempt, rules);
}

std::optional<Supply::WithheldType> Supply::why_withheld(const Pool& pool, const Type& type,
                                                         const Requirements& node) const {
  using enum Withheld::Kind;
  if (!suits_but_for_offerings(type, node)) return std::nullopt;
  const bool is_excluded = type.offerings.empty() && origins.of_exclusion(*pool.object, *type.object);
  if (is_excluded && type.object->offerings.empty()) return WithheldType{&type, ByClass};
  std::optional<WithheldType> found;
  for (const Offering& offering : type.object->offerings) {
    const Offering now = as_it_stands(offering, run.state);
    const Provider& provider = run.problem.provider;
    if (now.can_launch() || !leniently_admits(node, offering_set(offering, provider), provider)) continue;
    if (is_excluded) return WithheldType{&type, ByClass};
    Withheld::Kind kind = now.available ? SoldOut : Unavailable;
    if (now.capacity_type == CapacityType::Reserved && now.reservation_capacity == 0) kind = UsedUp;
    if (!found || kind < found->kind) found = {&type, kind, &offering};
  }
  return found;
}

// The types are all withheld in the same way, and the smallest comes first.
Origin Supply::describe(const Pool& pool, const std::vector<WithheldType>& types) const {
  const WithheldType& first = types.front();
  std::vector<std::string> names;
  for (const WithheldType& one : types) {
    if (first.kind == Withheld::Kind::UsedUp) {
      add_once(names, one.offering->reservation_id);
    } else {
      names.push_back(one.type->object->name);
    }
  }
  const std::string which = listed(names, 1);
  const std::string_view verb = names.size() == 1 ? "is" : "are";
  switch (first.kind) {
    case Withheld::Kind::UsedUp: {
      std::size_t taken = 0;
      for (const auto& [id, events] : run.state.reservation_events)
        taken += contains(names, id) ? std::ranges::count(events, ReservationEvent::Launched) : 0;
      return {.text = fmt::format("capacity reservation {} {} used up{}", listed(names), verb,
                                  taken == 0 ? "" : ", by the plan's " + counted(taken, "new node"))};
    }
    case Withheld::Kind::SoldOut: return {.text = fmt::format("what would suit ({}) is sold out", which)};
    case Withheld::Kind::ByClass: {
      const Origin why = origins.of_exclusion(*pool.object, *first.type->object).value_or(Origin{});
      return {why.object, fmt::format("{} rules out what would suit ({}), since {}",
                                      why.object.empty() ? "its node class" : why.object, which, why.text)};
    }
    case Withheld::Kind::Unavailable: break;
  }
  return {.text = fmt::format("what would suit ({}) is unavailable in the catalogue", which)};
}

// The kind that tells most comes first, and within it the smallest type.
const std::vector<Supply::WithheldType>& Supply::withheld_types(const Pool& pool, const Requirements& node) {
  std::optional<std::vector<WithheldType>>& types = answers(pool, node).withheld;
  if (types) return *types;
  std::multimap<std::tuple<Withheld::Kind, Quantity, Quantity>, WithheldType> in_order;
  for (const Type& type : pool.catalog) {
    const ResourceList& capacity = type.object->capacity;
    if (const std::optional<WithheldType> why = why_withheld(pool, type, node))
      in_order.emplace(std::tuple(why->kind, capacity.get(resource::kCpu), capacity.get(resource::kMemory)), *why);
  }
  types.emplace();
  for (const auto& [rank, one] : in_order) types->push_back(one);
  return *types;
}

std::optional<Withheld> Supply::withheld(const Pool& pool, const Requirements& node, const ResourceList& request) {
  std::vector<WithheldType> types;
  for (const WithheldType& one : withheld_types(pool, node)) {
    if ((types.empty() || one.kind == types.front().kind) && has_room(*one.type, request)) types.push_back(one);
  }
  if (types.empty()) return std::nullopt;
  return Withheld{types.front().kind, describe(pool, types)};
}

bool Supply::is_sold_out(const Pool& pool, const Requirements& node, const ResourceList& request) {
  return std::ranges::any_of(withheld_types(pool, node), [&](const WithheldType& one) {
    return Withheld{one.kind}.is_shortage() && has_room(*one.type, request);
  });
}

Lack Supply::lack(const Pool& pool, const Requirements& given, const Requirements& wanted) {
  std::vector<std::pair<Requirements, Lack>>& known = answers(pool, given).lacks;
  for (const auto& [asked, found] : known) {
    if (asked == wanted) return found;
  }
  return known.emplace_back(wanted, find_lack(pool, given, wanted)).second;
}

Lack Supply::find_lack(const Pool& pool, const Requirements& given, const Requirements& wanted) {
  const Types types = pool.base_list.empty() ? whole_catalog(pool) : pool.base_list;
  const auto left_by = [&](const Requirements& demands) {
    return explain::offered(types, meet(given, demands), run.problem.provider);
  };
  Requirements conflict = wanted;
  for (const auto& [key, constraint] : wanted) {
    if (conflict.size() > 1 && left_by(without_key(conflict, key)).empty()) conflict.erase(key);
  }

  // The demand beside which the fewest types are left is the one that they can be said to miss.
  Lack found;
  Types nearest;
  for (const auto& [key, constraint] : conflict) {
    Types left = left_by(without_key(conflict, key));
    if (!found.key.empty() && left.size() >= nearest.size()) continue;
    found.key = key;
    nearest = std::move(left);
  }
  const Requirements others = without_key(conflict, found.key);
  found.asked = phrase(found.key, conflict.get(found.key));
  if (!others.empty()) found.asked += " together with " + phrase(others);
  if (const Strings values = values_among(nearest, found.key);
      !values.empty() && !agree(conflict.get(found.key), one_of(values))) {
    found.instead =
        fmt::format(" ({} have {})", others.empty() ? "they" : "those with " + phrase(others), listed_in_order(values));
  }

  const Requirements node = meet(given, wanted);
  for (const auto& [key, constraint] : wanted) {
    const std::optional<LabelOrigin> origin = origins.of_label(*pool.object, key);
    if (!origin) continue;
    const Constraint left = origin->values.empty() ? absent() : one_of({origin->values.begin(), origin->values.end()});
    if (!agree(node.get(key), left))
      return {key, phrase(key, constraint), "", Withheld{Withheld::Kind::ByClass, {origin->object, origin->text}}};
  }
  found.withheld = withheld(pool, node, {});
  return found;
}

bool suits_but_for_offerings(const Type& type, const Requirements& node) {
  return std::ranges::all_of(node, [&](const Requirements::Entry& entry) {
    const std::string& key = entry.first;
    const Constraint* own = type.requirements.find(key);
    return own == nullptr || agree(*own, entry.second) || key == label::kZone || key == label::kCapacityType ||
           std::ranges::any_of(type.object->offerings, [&](const Offering& o) { return o.labels.contains(key); });
  });
}

Types whole_catalog(const Pool& pool) {
  Types types;
  types.reserve(pool.catalog.size());
  for (const Type& type : pool.catalog) types.push_back(&type);
  return types;
}

Types offered(Types types, const Requirements& node, const Provider& provider) {
  std::erase_if(types, [&](const Type* type) { return !is_offered(*type, node, provider); });
  return types;
}

Strings values_among(const Types& types, std::string_view key) {
  Strings values;
  for (const Type* type : types) {
    if (const Constraint* own = type->requirements.find(key)) values.insert(own->listed.begin(), own->listed.end());
  }
  return values;
}

}  // namespace podfit::ref::explain

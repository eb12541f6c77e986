// What each pool of a run can launch, and why it cannot launch the rest.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/origins.hpp"
#include "ref/plan/run.hpp"

namespace podfit::ref::explain {

// Why types that would suit a node are not on offer.
struct Withheld {
  // The one that tells most comes first.
  enum class Kind : std::uint8_t { UsedUp, SoldOut, ByClass, Unavailable };

  Kind kind = Kind::Unavailable;
  Origin origin;

  // The pool is as it should be, and the cloud has nothing to give.
  bool is_shortage() const { return kind <= Kind::SoldOut; }
};

// Demands on labels that no type on offer meets together, though it would without any one of them.
struct Lack {
  std::string key;  // the one to give up
  std::string asked;
  std::string instead;  // " (they have ...)", if that tells anything
  std::optional<Withheld> withheld;

  // "zone=a, but ..." or "zone=a, which no type has (they have b)".
  std::string phrase(std::string_view no_type) const;
};

// Thousands of pods ask the same few questions of the same types, so answers are kept.
class Supply {
 public:
  Supply(const Run& current, const Origins& known) : run(current), origins(known) {}

  // The pool's base list, less the types that have no offering for such a node.
  const Types& offered(const Pool& pool, const Requirements& node);
  // `try_new_node` with the whole base list.
  std::vector<Trial> try_new(const Pool& pool, const Attempt& attempt, const TopologyRules& rules);

  // Of the types that suit the node and hold the request, if any do.
  std::optional<Withheld> withheld(const Pool& pool, const Requirements& node, const ResourceList& request);
  // Whether that is a shortage.
  bool is_sold_out(const Pool& pool, const Requirements& node, const ResourceList& request);
  // For where some type is on offer with `given`, and none with `wanted` too.
  Lack lack(const Pool& pool, const Requirements& given, const Requirements& wanted);

  const Run& run;
  const Origins& origins;

 private:
  struct WithheldType {
    const Type* type = nullptr;
    Withheld::Kind kind = Withheld::Kind::Unavailable;
    const Offering* offering = nullptr;
  };
  struct Answers {
    Requirements node;
    std::optional<Types> offered;
    std::optional<std::vector<WithheldType>> withheld;
    std::vector<std::pair<Requirements, Lack>> lacks;  // by what is wanted beside `node`
  };

  Answers& answers(const Pool& pool, Requirements node);
  std::optional<WithheldType> why_withheld(const Pool& pool, const Type& type, const Requirements& node) const;
  const std::vector<WithheldType>& withheld_types(const Pool& pool, const Requirements& node);
  Origin describe(const Pool& pool, const std::vector<WithheldType>& types) const;
  Lack find_lack(const Pool& pool, const Requirements& given, const Requirements& wanted);

  std::map<const Pool*, std::deque<Answers>> answers_;
};

// The type would suit the node if it were on offer in every zone and for every capacity type.
bool suits_but_for_offerings(const Type& type, const Requirements& node);
Types whole_catalog(const Pool& pool);
Types offered(Types types, const Requirements& node, const Provider& provider);
// What these types list for a label.
Strings values_among(const Types& types, std::string_view key);

}  // namespace podfit::ref::explain

// Constraints and requirement sets (P9 to P15), interned: equal ones are one object, and each meet is worked out once.
#pragma once

#include <array>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "fast/bits.hpp"
#include "fast/interner.hpp"
#include "fast/short_list.hpp"
#include "fast/stable_list.hpp"
#include "model/problem.hpp"

namespace podfit::fast {

// A normalised label key.
using Key = Id<struct KeyKind>;
// A requirement set.
using State = Id<struct StateKind>;

using States = ShortList<State, 2>;

inline constexpr Key kHostname{0};
// The hostname of every open node. No input can mention it, so nodes need not differ in it.
inline constexpr Value kUnnamedHost{0};

inline constexpr State kAnything{0};
// What an empty or matchFields term of a batch pod asks for (P16).
inline constexpr State kNothing{kNone - 1};
// The two ways in which `join` fails. A conflict is final, while a node may yet gain a key (P50).
inline constexpr State kConflict{kNone - 2};
inline constexpr State kKeyUndefined{kNone - 3};
constexpr bool is_state(State state) { return state < kKeyUndefined; }

struct Constraint {
  Key key;
  bool finite = true;
  bool may_be_absent = false;
  std::vector<Value> values;  // ascending: the members if finite, the exclusions if open
  std::optional<std::int64_t> at_least;
  std::optional<std::int64_t> at_most;
  int min_values = 0;
  std::array<const Constraint*, 2> meet_of{};  // if it was first made as a meet
  // These two are set when it is interned.
  Index id = kNone;
  Value only = kNone;  // the one value, if it is finite and has just one

  bool impossible() const { return finite && values.empty() && !may_be_absent; }
  bool bounded() const { return at_least || at_most; }
};

using Constraints = ShortList<const Constraint*, 8>;

class Algebra {
 public:
  explicit Algebra(const Provider& provider);

  Key key(std::string_view written);
  std::string_view name(Key key) const { return key_names_[key]; }
  bool well_known(Key key) const { return keys_[key].well_known; }
  Value value(Key key, std::string_view text);
  std::string_view name(Key key, Value value) const { return keys_[key].values[value]; }
  // The empty text, or kNone until something mentions it.
  Value empty_value(Key key) const { return keys_[key].empty; }
  Index value_count(Key key) const { return keys_[key].values.size(); }

  const Constraint* intern(Constraint constraint);
  // `In` the values, or `DoesNotExist` if there are none.
  const Constraint* one_of(Key key, std::span<const Value> values);
  const Constraint* label(std::string_view key, std::string_view value);
  const Constraint* written(const Requirement& requirement);
  const Constraint* meet(const Constraint* a, const Constraint* b);
  bool allows(const Constraint& constraint, Value value) const;
  bool agree(const Constraint& a, const Constraint& b) const;

  State state(Constraints constraints);
  State state(const Labels& labels, const std::vector<Requirement>& requirements = {});
  // By ascending key.
  std::span<const Constraint* const> operator[](State state) const { return states_[state].constraints; }
  const Constraint* find(State state, Key key) const {
    const auto& [constraints, low_keys] = states_[state];
    if (key >= kWordBits) return search(constraints, key);
    return (low_keys & bit_of(key)) != 0 ? constraints[count_bits(low_keys & (bit_of(key) - 1))] : nullptr;
  }
  State meet(State a, State b);
  // The set with this constraint in place of the one that it has on the key.
  State with(State state, const Constraint* constraint);
  State without(State state, Key key);

  bool strictly_admits(State node, State pod) const { return admission(node, pod, false) == kAnything; }
  // The meet, if the node's set leniently admits the pod's.
  State join(State node, State pod) { return pod == kAnything ? node : join_memoised(node, pod); }

 private:
  struct KeyInfo {
    NameInterner<Value> values;
    bool well_known;
    Value empty = kNone;
    Table<Value, const Constraint*> singles;  // `In` each value, once it is asked for
  };

  struct Set {
    std::span<const Constraint* const> constraints;
    Word low_keys;  // a bit for each of its keys among the first 64, which are found without a search
  };

  static const Constraint* search(std::span<const Constraint* const> constraints, Key key);
  State admission(State node, State pod, bool lenient) const;
  State join_memoised(State node, State pod);
  State intern_sorted(const Constraints& constraints);

  const Provider& provider_;
  Signature signature_;
  NameInterner<> spellings_;
  ProbeTable<HashedId> constraint_ids_;
  NameInterner<Key> key_names_;
  Interner<State> state_ids_;
  std::vector<Key> normalised_;  // by spelling
  Table<Key, KeyInfo> keys_;
  StableList<Constraint> constraints_;
  Table<State, Set> states_;
  std::pmr::monotonic_buffer_resource memory_;  // of those
  PairMap<> meets_;
  PairMap<State> joins_, replacements_;
};

}  // namespace podfit::fast

#include "fast/plan/algebra.hpp"

#include <iterator>
#include <limits>
#include <tuple>

#include "fast/sorted.hpp"

namespace podfit::fast {
namespace {

bool by_key(const Constraint* a, const Constraint* b) { return a->key < b->key; }

bool within_bounds(const Constraint& constraint, std::string_view text) {
  const std::optional<std::int64_t> number = parse_int64(text);
  return number && *number >= constraint.at_least.value_or(*number) && *number <= constraint.at_most.value_or(*number);
}

// The tighter bounds of two open constraints, and whether they cross.
bool tighten(Constraint& result, const Constraint& a, const Constraint& b) {
  result.at_least = std::max(a.at_least, b.at_least);
  result.at_most = a.at_most && b.at_most ? std::min(a.at_most, b.at_most) : std::max(a.at_most, b.at_most);
  return result.at_least && result.at_most && *result.at_least > *result.at_most;
}

// A node's exclusions are many and a pod's few, so the first are copied in runs.
std::vector<Value> united(std::span<const Value> many, std::span<const Value> few) {
  if (many.size() < few.size()) std::swap(many, few);
  std::vector<Value> values;
  values.reserve(many.size() + few.size());
  auto rest = many.begin();
  for (const Value value : few) {
    const auto [equal, greater] = std::equal_range(rest, many.end(), value);
    values.insert(values.end(), rest, equal);
    values.push_back(value);
    rest = greater;
  }
  values.insert(values.end(), rest, many.end());
  return values;
}

void set_bound(Constraint& constraint, const Requirement& requirement) {
  using Limits = std::numeric_limits<std::int64_t>;
  const std::int64_t n = requirement.values.empty() ? 0 : parse_int64(requirement.values.front()).value_or(0);
  const Operator op = requirement.op;
  constraint.finite = (op == Operator::Gt && n == Limits::max()) || (op == Operator::Lt && n == Limits::min());
  if (constraint.finite) return;
  if (op == Operator::Gt || op == Operator::Gte) {
    constraint.at_least = op == Operator::Gt ? n + 1 : n;
  } else {
    constraint.at_most = op == Operator::Lt ? n - 1 : n;
  }
}

}  // namespace

Algebra::Algebra(const Provider& provider) : provider_(provider) {
  value(key(label::kHostname), "\xff");  // not UTF-8, so not in any input
  intern_sorted({});
}

[[gnu::noinline]] Key Algebra::key(std::string_view written) {
  const auto [spelling, new_spelling] = spellings_.intern(written);
  if (!new_spelling) return normalised_[spelling];
  const std::string* target = provider_.aliases.find(written);
  const auto [key, new_key] = key_names_.intern(target != nullptr ? *target : written);
  if (new_key) keys_.push_back({{}, has(provider_.well_known_keys, name(key))});
  return normalised_.emplace_back(key);
}

[[gnu::noinline]] Value Algebra::value(Key key, std::string_view text) {
  const Value value = keys_[key].values.intern(text).id;
  if (text.empty()) keys_[key].empty = value;
  return value;
}

// A node's exclusions can be hundreds, so they are compared where they lie.
[[gnu::noinline]] const Constraint* Algebra::intern(Constraint constraint) {
  const auto fields = [](const Constraint& c) {
    return std::tie(c.key, c.finite, c.may_be_absent, c.values, c.at_least, c.at_most, c.min_values);
  };
  const Word rest = scrambled(constraint.key) + constraint.at_least.value_or(0) - constraint.at_most.value_or(0);
  const Index hash = hash_of(bytes_of(constraint.values)) ^ static_cast<Index>(scrambled(rest));
  const Index known = constraint_ids_.find(hash, [&](HashedId entry) {
    return entry.key_hash == hash && fields(constraints_[entry.id]) == fields(constraint);
  });
  if (known != kNone) return &constraints_[known];
  constraint.id = size_of(constraints_);
  constraint.only = constraint.finite && constraint.values.size() == 1 ? constraint.values.front() : kNone;
  constraint_ids_.insert({hash, constraint.id});
  return &constraints_.emplace_back(std::move(constraint));
}

const Constraint* Algebra::one_of(Key key, std::span<const Value> values) {
  const bool single = values.size() == 1;
  if (const Constraint* known = single ? grown_to(keys_[key].singles, values[0]) : nullptr) return known;
  Constraint constraint{.key = key, .may_be_absent = values.empty(), .values = {values.begin(), values.end()}};
  sort_unique(constraint.values);
  const Constraint* result = intern(std::move(constraint));
  if (single) keys_[key].singles[values[0]] = result;
  return result;
}

const Constraint* Algebra::label(std::string_view key, std::string_view value) {
  const Key id = this->key(key);
  const Value only = this->value(id, value);
  return one_of(id, {&only, 1});
}

const Constraint* Algebra::written(const Requirement& requirement) {
  Constraint constraint{.key = key(requirement.key), .min_values = requirement.min_values};
  switch (requirement.op) {
    case Operator::In:
    case Operator::NotIn:
      constraint.values.reserve(requirement.values.size());
      for (const std::string& text : requirement.values) constraint.values.push_back(value(constraint.key, text));
      sort_unique(constraint.values);
      constraint.finite = requirement.op == Operator::In;
      constraint.may_be_absent = !constraint.finite && !constraint.values.empty();
      break;
    case Operator::DoesNotExist: constraint.may_be_absent = true; break;
    case Operator::Exists:
    case Operator::Unknown: constraint.finite = false; break;
    default: set_bound(constraint, requirement);
  }
  return intern(std::move(constraint));
}

bool Algebra::allows(const Constraint& constraint, Value value) const {
  if (has(constraint.values, value)) return constraint.finite;
  return !constraint.finite && (!constraint.bounded() || within_bounds(constraint, name(constraint.key, value)));
}

[[gnu::noinline]] const Constraint* Algebra::meet(const Constraint* a, const Constraint* b) {
  if (a == b) return a;
  if (const Index known = meets_.find(a->id, b->id); known != kNone) return &constraints_[known];
  Constraint result{.key = a->key,
                    .may_be_absent = a->may_be_absent && b->may_be_absent,
                    .min_values = std::max(a->min_values, b->min_values)};
  if (a->finite || b->finite) {
    const Constraint* other = a->finite ? b : a;
    std::ranges::copy_if((a->finite ? a : b)->values, std::back_inserter(result.values),
                         [&](Value value) { return allows(*other, value); });
  } else if (tighten(result, *a, *b)) {
    result.at_least = result.at_most = std::nullopt;
  } else {
    result.finite = false;
    result.values = united(a->values, b->values);
    if (result.bounded()) {
      std::erase_if(result.values, [&](Value value) { return !within_bounds(result, name(a->key, value)); });
    }
  }
  result.meet_of = {a, b};
  const Constraint* interned = intern(std::move(result));
  meets_.insert(a->id, b->id, interned->id);
  return interned;
}

// Whether the meet would be possible, without making it: a pod that a node refuses leaves nothing behind.
bool Algebra::agree(const Constraint& a, const Constraint& b) const {
  if (a.may_be_absent && b.may_be_absent) return true;
  if (Constraint bounds; !a.finite && !b.finite) return !tighten(bounds, a, b);
  const Constraint& other = a.finite ? b : a;
  return std::ranges::any_of((a.finite ? a : b).values, [&](Value value) { return allows(other, value); });
}

[[gnu::noinline]] State Algebra::intern_sorted(const Constraints& constraints) {
  signature_.restart();
  for (const Constraint* constraint : constraints) signature_.add(constraint->id);
  const auto [state, is_new] = state_ids_.intern(signature_);
  if (!is_new) return state;
  auto* const copy = std::pmr::polymorphic_allocator<const Constraint*>(&memory_).allocate(constraints.size());
  Word low_keys = 0;
  for (const Constraint* constraint : constraints)
    low_keys |= constraint->key < kWordBits ? bit_of(constraint->key) : 0;
  states_.push_back({{copy, std::ranges::copy(constraints, copy).out}, low_keys});
  return state;
}

[[gnu::noinline]] const Constraint* Algebra::search(std::span<const Constraint* const> constraints, Key key) {
  const auto found = std::ranges::find(constraints, key, &Constraint::key);
  return found != constraints.end() ? *found : nullptr;
}

[[gnu::noinline]] State Algebra::state(Constraints constraints) {
  std::ranges::sort(constraints, by_key);
  std::size_t kept = 0;
  for (const Constraint* constraint : constraints) {
    if (kept > 0 && constraints[kept - 1]->key == constraint->key) {
      constraints[kept - 1] = meet(constraints[kept - 1], constraint);
    } else {
      constraints[kept++] = constraint;
    }
  }
  constraints.resize(kept);
  return intern_sorted(constraints);
}

State Algebra::state(const Labels& labels, const std::vector<Requirement>& requirements) {
  Constraints constraints;
  constraints.reserve(labels.size() + requirements.size());
  for (const auto& [key, value] : labels) constraints.push_back(label(key, value));
  for (const Requirement& requirement : requirements) constraints.push_back(written(requirement));
  return state(std::move(constraints));
}

[[gnu::noinline]] State Algebra::meet(State a, State b) {
  if (a == kAnything) return b;
  if (b == kAnything) return a;
  Constraints constraints;
  constraints.reserve(states_[a].constraints.size() + states_[b].constraints.size());
  std::ranges::merge(states_[a].constraints, states_[b].constraints, std::back_inserter(constraints), by_key);
  return state(std::move(constraints));
}

State Algebra::with(State state, const Constraint* constraint) {
  if (const State known = replacements_.find(state, constraint->id); known != kNone) return known;
  Constraints constraints(states_[state].constraints.begin(), states_[state].constraints.end());
  const auto at = std::ranges::lower_bound(constraints, constraint, by_key);
  if (at != constraints.end() && (*at)->key == constraint->key) {
    *at = constraint;
  } else {
    constraints.insert(at, constraint);
  }
  return replacements_.insert(state, constraint->id, intern_sorted(constraints)).id;
}

State Algebra::without(State state, Key key) {
  Constraints constraints;
  std::ranges::remove_copy(states_[state].constraints, std::back_inserter(constraints), key, &Constraint::key);
  return intern_sorted(constraints);
}

// kAnything if the node's set admits the pod's, else why not.
State Algebra::admission(State node, State pod, bool lenient) const {
  if (pod == kNothing) return kConflict;
  State verdict = kAnything;
  for (const Constraint* wanted : states_[pod].constraints) {
    if (const Constraint* own = find(node, wanted->key)) {
      if (!agree(*own, *wanted)) return kConflict;
    } else if (wanted->impossible()) {
      return kConflict;
    } else if (!wanted->may_be_absent && !(lenient && well_known(wanted->key))) {
      verdict = kKeyUndefined;
    }
  }
  return verdict;
}

[[gnu::noinline]] State Algebra::join_memoised(State node, State pod) {
  if (const State known = joins_.find(node, pod); known != kNone) return known;
  const State verdict = admission(node, pod, true);
  return verdict != kAnything ? verdict : joins_.insert(node, pod, meet(node, pod)).id;
}

}  // namespace podfit::fast

#include "fast/selections.hpp"

#include <cassert>
#include <functional>

#include "fast/pod_signatures.hpp"
#include "fast/sorted.hpp"

namespace podfit::fast {

Selection Selections::add(std::string_view ns, const std::optional<LabelSelector>& selector) {
  const Index spaces = own_space(ns);
  return intern(intern(compile(selector)), spaces);
}

Selection Selections::add(std::string_view ns, const SpreadConstraint& constraint, const Labels& owner) {
  Selector selector = compile(constraint.selector);
  for (const std::string& key : constraint.match_label_keys) {
    const std::string* value = owner.find(key);
    bool malformed = false;  // only the written selector can be
    if (value != nullptr) selector.tests.push_back(compile_test(key, Operator::In, {value, 1}, malformed));
  }
  const Index spaces = own_space(ns);
  return intern(intern(std::move(selector)), spaces);
}

Selection Selections::add(std::string_view ns, const PodAffinityTerm& term) {
  const Index spaces = resolve_spaces(ns, term);
  return intern(intern(compile(term.selector)), spaces);
}

Selections::Test Selections::compile_test(std::string_view key, Operator op, std::span<const std::string> values,
                                          bool& malformed) {
  const bool lists = op == Operator::In || op == Operator::NotIn;
  const bool tests_presence = op == Operator::Exists || op == Operator::DoesNotExist;
  const auto [key_id, is_new_key] = keys_.intern(key);
  if (is_new_key && !is_label_key(key)) malformed_keys_.set(key_id);
  malformed |= malformed_keys_.test(key_id) || !(values.empty() ? tests_presence : lists);
  Test test{key_id, op, false, {}};
  test.values.reserve(values.size());
  for (const std::string& value : values) {
    const auto [id, is_new] = values_.intern(value);
    if (is_new && !is_label_value(value)) malformed_values_.set(id);
    malformed |= malformed_values_.test(id);
    test.values.push_back(id);
  }
  sort_unique(test.values);
  return test;
}

Selections::Selector Selections::compile(const std::optional<LabelSelector>& written) {
  Selector selector{.null = !written};
  if (!written) return selector;
  for (const auto& [key, value] : written->match_labels) {
    selector.tests.push_back(compile_test(key, Operator::In, {&value, 1}, selector.malformed));
    selector.tests.back().from_match_labels = true;
  }
  for (const Requirement& expression : written->match_expressions) {
    selector.tests.push_back(compile_test(expression.key, expression.op, expression.values, selector.malformed));
  }
  return selector;
}

Index Selections::intern(Selector selector) {
  sort_unique(selector.tests);
  signature_.restart().add(selector.null, selector.malformed);
  for (const Test& test : selector.tests) signature_.add(test.key, test.op, test.from_match_labels, test.values);
  const auto [id, is_new] = selector_ids_.intern(signature_);
  if (is_new) selectors_.push_back(std::move(selector));
  return id;
}

Index Selections::intern_spaces(std::vector<Index> spaces) {
  sort_unique(spaces);
  const auto [id, is_new] = space_list_ids_.intern(signature_.restart().add(spaces));
  if (is_new) space_lists_.push_back(std::move(spaces));
  return id;
}

Index Selections::own_space(std::string_view ns) {
  const Index space = spaces_.intern(ns).id;
  std::optional<Index>& spaces = grown_to(own_spaces_, space);
  if (!spaces) spaces = intern_spaces({space});
  return *spaces;
}

Index Selections::resolve_spaces(std::string_view ns, const PodAffinityTerm& term) {
  if (term.namespaces.empty() && !term.namespace_selector) return own_space(ns);
  sign_namespaces(signature_.restart(), term);
  const auto [written, is_new] = written_space_ids_.intern(signature_);
  if (!is_new) return resolved_spaces_[written];

  std::vector<Index> spaces;
  spaces.reserve(term.namespaces.size());
  for (const std::string& name : term.namespaces) spaces.push_back(spaces_.intern(name).id);
  if (term.namespace_selector) {
    const Selector selector = compile(term.namespace_selector);
    for (const Namespace& candidate : namespaces_) {
      read(candidate.labels);
      if (matches_read(selector)) spaces.push_back(spaces_.intern(candidate.meta.name).id);
    }
  }
  return resolved_spaces_.emplace_back(intern_spaces(std::move(spaces)));
}

Selection Selections::intern(Index selector, Index spaces) {
  const auto [selection, is_new] = selection_ids_.insert(selector, spaces, selections_.end_id());
  assert(!is_new || matched_lists_.empty());
  if (is_new) selections_.push_back({selector, spaces});
  return selection;
}

std::optional<Selections::Split> Selections::split(Selection selection) {
  constexpr Index kFew = 1;
  if (selections_[selection].exceptions == kNone) {
    if (selector_of(selection).malformed || std::ranges::none_of(selector_of(selection).tests, &Test::rules_out)) {
      return std::nullopt;
    }
    Selector rest = selector_of(selection);
    rest.tests.erase(std::remove_if(rest.tests.begin(), rest.tests.end(), std::mem_fn(&Test::rules_out)),
                     rest.tests.end());
    const Entry entry = selections_[selection];
    const Selection whole = intern(intern(std::move(rest)), entry.spaces);
    if (entry.listed || ++selections_[whole].splits_asked <= kFew) return std::nullopt;
    selections_[selection].exceptions = selections_.end_id();
    selections_.push_back({entry.selector, entry.spaces, whole});
  }
  const Selection exceptions = selections_[selection].exceptions;
  return Split{whole_of(exceptions), exceptions};
}

// A posting lists the selections that need a label (or a key, or nothing) and one namespace (or several: kNone).
Selections::List& Selections::posting(Index space, Index key, Index value) {
  // A new anchor gets a posting at once, so the number of postings is an id that no other anchor has.
  const Index anchor = anchor_ids_.insert(key, value, size_of(postings_)).id;
  const auto [id, is_new] = posting_ids_.insert(anchor, space, size_of(postings_));
  if (is_new) postings_.emplace_back();
  return postings_[id];
}

// Files a selection under one test that every pod it matches must pass: the one that the fewest others use so far.
// Exceptions go under each test that rules pods out.
void Selections::list(Selection selection) {
  if (std::exchange(selections_[selection].listed, true)) return;
  assert(matched_lists_.empty());
  const std::vector<Index>& spaces = space_lists_[selections_[selection].spaces];
  const Index space = spaces.size() == 1 ? spaces.front() : kNone;
  static constexpr Index kAnyValue = kNone;
  const auto anchors = [](const Test& test) {
    return test.values.empty() ? std::span<const Index>(&kAnyValue, 1)
                               : std::span<const Index>(test.values.data(), test.values.size());
  };
  const auto post = [&](const Test& test) {
    for (const Index value : anchors(test)) posting(space, test.key, value).push_back(selection);
  };
  if (whole_of(selection) != kNone) {
    for (const Test& test : selector_of(selection).tests) {
      if (test.rules_out()) post(test);
    }
    return;
  }
  const Test* best = nullptr;
  std::size_t least_load = 0;
  for (const Test& test : selector_of(selection).tests) {
    if (test.op != Operator::In && test.op != Operator::Exists) continue;
    if (selector_of(selection).tests.size() == 1) return post(test);
    std::size_t load = 0;
    for (const Index value : anchors(test)) load += posting(space, test.key, value).size();
    if (best == nullptr || load < least_load) {
      best = &test;
      least_load = load;
    }
  }
  best != nullptr ? post(*best) : posting(space, kNone, kNone).push_back(selection);
}

void Selections::read(const Labels& labels) {
  read_.clear();
  for (const auto& [key, value] : labels) {
    if (const Index id = keys_.find(key); id != kNone) read_.push_back({id, values_.find(value)});
  }
}

bool Selections::matches_read(const Selector& selector) const {
  return !selector.malformed && std::ranges::all_of(selector.tests, [&](const Test& test) {
    const auto label = std::ranges::find(read_, test.key, &Label::key);
    const bool found = label != read_.end() && (test.values.empty() || has(test.values, label->value));
    return found == (test.op == Operator::In || test.op == Operator::Exists);
  });
}

bool Selections::matches_read(Selection selection) const {
  const bool matches = matches_read(selector_of(selection));
  return whole_of(selection) == kNone ? matches : !matches && matches_read(selector_of(whole_of(selection)));
}

MatchedSelectors Selections::match(std::string_view ns, const Labels& labels) {
  const Index space = spaces_.find(ns);
  read_.clear();
  if (space != kNone) read(labels);
  signature_.restart().add(space);
  for (const Label& label : read_) signature_.add(label.key, label.value);
  const auto [label_class, is_new] = label_class_ids_.intern(signature_);
  if (is_new) label_classes_.push_back(match_read(space));
  return label_classes_[label_class];
}

MatchedSelectors Selections::match_read(Index space) {
  members_.clear();
  const auto look_under = [&](Index key, Index value) {
    const Index anchor = anchor_ids_.find(key, value);
    if (anchor == kNone) return;
    for (const Index filed_space : {space, Index{kNone}}) {
      const Index list = posting_ids_.find(anchor, filed_space);
      if (list == kNone) continue;
      for (const Selection selection : postings_[list]) {
        if (has(space_lists_[selections_[selection].spaces], space) && matches_read(selection)) {
          members_.push_back(selection);
        }
      }
    }
  };
  look_under(kNone, kNone);
  for (const Label& label : read_) {
    look_under(label.key, kNone);
    look_under(label.key, label.value);
  }
  sort_unique(members_);
  const auto [matched, is_new] = matched_ids_.intern(signature_.restart().add(members_));
  if (is_new) matched_lists_.push_back(members_);
  return matched;
}

bool Selections::selects(Selection selection, MatchedSelectors matched) const {
  const List& members = matched_lists_[matched];
  const Selection exceptions = selections_[selection].exceptions;
  if (exceptions != kNone) return has(members, whole_of(exceptions)) && !has(members, exceptions);
  return !is_null(selection) && has(members, selection);
}

}  // namespace podfit::fast

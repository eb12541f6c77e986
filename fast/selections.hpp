// Which label selectors match a pod, found through an index from label to selector.
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "fast/bits.hpp"
#include "fast/interner.hpp"
#include "fast/short_list.hpp"
#include "model/cluster.hpp"
#include "model/pod.hpp"

namespace podfit::fast {

// A selector with its namespaces. Two get one id when P56 calls them the same.
using Selection = Id<struct SelectionKind>;
// The selections that match a pod. Pods whose labels differ only in ways that no selector reads have the same one.
using MatchedSelectors = Id<struct MatchedSelectorsKind>;

class Selections {
 public:
  explicit Selections(const std::vector<Namespace>& namespaces) : namespaces_(namespaces) {}

  // A selection with tests that rule pods out, as the pods that pass its other tests less those that are ruled out.
  struct Split {
    Selection whole;
    Selection exceptions;
  };

  // Add every selection, and list it or both parts of its split, before matching any pod.
  Selection add(std::string_view ns, const std::optional<LabelSelector>& selector);
  Selection add(std::string_view ns, const SpreadConstraint& constraint, const Labels& owner);
  Selection add(std::string_view ns, const PodAffinityTerm& term);

  // Makes it one of the matched selectors of the pods that it matches.
  void list(Selection selection);
  // Nothing for the first few that have one whole, which are as quick to match one by one.
  std::optional<Split> split(Selection selection);
  // kNone unless it is the exceptions of a split.
  Selection whole_of(Selection selection) const { return selections_[selection].whole; }

  Index size() const { return size_of(selections_); }
  bool is_null(Selection selection) const { return selector_of(selection).null; }
  bool is_empty(Selection selection) const { return !is_null(selection) && selector_of(selection).tests.empty(); }

  MatchedSelectors match(std::string_view ns, const Labels& labels);
  // Ascending. A null selector is listed for every pod of its namespaces, as P57 wants. The view lasts until
  // the next call of `match`.
  std::span<const Selection> members(MatchedSelectors matched) const {
    return {matched_lists_[matched].data(), matched_lists_[matched].size()};
  }
  // Here a null selector matches nothing.
  bool selects(Selection selection, MatchedSelectors matched) const;

 private:
  using List = ShortList<Selection, 6>;

  struct Test {
    Index key;
    Operator op;
    bool from_match_labels;
    ShortList<Index, 4> values;  // ascending

    bool rules_out() const { return op == Operator::NotIn || op == Operator::DoesNotExist; }
    auto tied() const { return std::tie(key, op, from_match_labels, values); }
    bool operator==(const Test& other) const { return tied() == other.tied(); }
    auto operator<=>(const Test& other) const { return tied() <=> other.tied(); }
  };
  struct Selector {
    bool null = false;
    bool malformed = false;
    ShortList<Test, 1> tests;
  };
  struct Entry {
    Index selector;
    Index spaces;
    Selection whole = kNone;       // if set, this matches the pods of that one which its selector does not
    Selection exceptions = kNone;  // once it is split
    Index splits_asked = 0;        // how many selections have asked to be split with this as their whole
    bool listed = false;
  };
  struct Label {
    Index key;
    Index value;  // kNone if no selector lists it
  };

  const Selector& selector_of(Selection selection) const { return selectors_[selections_[selection].selector]; }
  Selector compile(const std::optional<LabelSelector>& written);
  Test compile_test(std::string_view key, Operator op, std::span<const std::string> values, bool& malformed);
  Index intern(Selector selector);
  Index intern_spaces(std::vector<Index> spaces);
  Index own_space(std::string_view ns);
  Index resolve_spaces(std::string_view ns, const PodAffinityTerm& term);
  Selection intern(Index selector, Index spaces);

  List& posting(Index space, Index key, Index value);
  void read(const Labels& labels);
  bool matches_read(const Selector& selector) const;
  bool matches_read(Selection selection) const;
  MatchedSelectors match_read(Index space);

  const std::vector<Namespace>& namespaces_;
  Signature signature_;
  NameInterner<> spaces_, keys_, values_;
  Bits<Index> malformed_keys_, malformed_values_;
  Interner<> selector_ids_, space_list_ids_, written_space_ids_, label_class_ids_;
  Interner<MatchedSelectors> matched_ids_;
  PairMap<Selection> selection_ids_;
  PairMap<> anchor_ids_, posting_ids_;
  std::vector<Selector> selectors_;
  std::vector<std::vector<Index>> space_lists_;
  std::vector<Index> resolved_spaces_;            // by the id of a term's written namespaces and namespace selector
  std::vector<std::optional<Index>> own_spaces_;  // by namespace, the list of it alone
  Table<Selection, Entry> selections_;
  std::vector<List> postings_;
  std::vector<MatchedSelectors> label_classes_;
  Table<MatchedSelectors, List> matched_lists_;
  List members_;
  std::vector<Label> read_;  // the labels in hand, less those whose key no selector reads
};

}  // namespace podfit::fast

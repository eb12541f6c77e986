// Label selectors, and an index from a pod's labels to the selectors that match it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/problem.hpp"

namespace podfit::check {

// K2 and K8. A malformed expression holds for nothing.
bool holds(const Requirement& expression, const Labels& labels);
bool matches(const LabelSelector& selector, const Labels& labels);

// Text that is equal only for equal values, for use as a key.
std::string fingerprint(const Labels& labels);
std::string fingerprint(const std::vector<Requirement>& expressions);
// The same for all that decides which nodes a pod's spread constraint counts (P55, K12).
std::string filter_fingerprint(const PodSpec& spec, const SpreadConstraint& constraint);

// The selector of a spread constraint, narrowed by its matchLabelKeys (P54, K12).
std::optional<LabelSelector> spread_selector(const SpreadConstraint& constraint, const Labels& owner);

using SelectionId = std::uint32_t;

// The distinct sets of pods that rules speak of: a selector within some namespaces.
class Selections {
 public:
  explicit Selections(const Problem& problem);

  // A null selector selects nothing.
  SelectionId add(const std::optional<LabelSelector>& selector, const std::string& ns);
  SelectionId add(const PodAffinityTerm& term, const std::string& owner_ns);
  std::size_t size() const { return selections_.size(); }

  // In ascending order.
  std::vector<SelectionId> matching(const std::string& ns, const Labels& labels) const;

 private:
  struct Selection {
    std::optional<LabelSelector> selector;
    std::vector<std::string> namespaces;
    std::optional<LabelSelector> namespace_selector;
  };

  SelectionId intern(Selection selection);
  void file(SelectionId id);
  bool selects(const Selection& selection, const std::string& ns, const Labels& labels) const;

  std::unordered_map<std::string_view, const Labels*> namespace_labels_;
  std::vector<Selection> selections_;
  std::unordered_map<std::string, SelectionId> ids_;
  // A selection is filed under one label that it insists on, if any, and under its namespace, if it has just one.
  std::unordered_map<std::string, std::vector<SelectionId>> buckets_;
};

}  // namespace podfit::check

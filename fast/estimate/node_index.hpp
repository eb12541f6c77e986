// The tests that depend on a node's labels, name and taints alone (K6 to K8, K11), each answered for all nodes at once.
//
// The rows are the existing nodes, then each node group's added nodes as one row, then each group's template as E6
// sees it. Added nodes differ only in a name that nothing can select (T7).
#pragma once

#include <deque>

#include "fast/taints.hpp"
#include "model/problem.hpp"

namespace podfit::fast::estimation {

using Row = Id;

class NodeIndex {
 public:
  // The rows' values for one label key, each value a domain. A hostname's number is the first row that has it.
  struct Column {
    Id key = kNone;
    bool is_hostname = false;
    Interner values;
    std::vector<Bits> holders;   // by value
    std::vector<Id> row_values;  // kNone without the key
    Bits present;

    Id domain(Row row) const {
      const Id value = row_values[row];
      return is_hostname && value != kNone ? holders[value].front() : value;
    }
  };

  explicit NodeIndex(const Problem& problem);

  Id existing() const { return size_of(problem_.nodes); }
  Row added_row(Id group) const { return existing() + group; }
  Row template_row(Id group) const { return existing() + size_of(problem_.node_groups) + group; }
  const Bits& cordoned() const { return cordoned_; }
  // kNone if there is no such existing node.
  Id node_named(std::string_view name);

  const Column& column(std::string_view key);
  Bits all() const;
  // K7.
  Bits tolerated(Tolerance tolerance) const;
  Tolerance tolerance(const PodSpec& spec) { return taints_.tolerance(spec.tolerations); }
  bool tolerates_cordon(Tolerance tolerance) const { return taints_.tolerates(tolerance, cordon_); }
  // K8.
  Bits selected(const PodSpec& spec);
  // K11.
  Bits mountable(std::string_view ns, std::string_view claim_name);
  Bits named(std::string_view name);

 private:
  void add_row(const Node& node, const Labels& labels, std::string_view name, bool is_model);
  template <class Text>
  void fill(Column& column, Text text_of);
  const Column& names();
  static BitsView with_value(const Column& column, std::string_view value);
  Bits matching(const Requirement& expression);
  Bits matching_field(const Requirement& field, bool has_names);
  Bits matching(const std::vector<NodeSelectorTerm>& terms, bool has_names);
  Bits in_zones_of(const PersistentVolume& volume);
  Bits provisionable(const VolumeClaim& claim);

  const Problem& problem_;
  Taints taints_{Taints::Comparisons::Off};
  TaintList cordon_;
  std::vector<std::pair<const Labels*, std::string_view>> rows_;
  std::deque<Labels> model_labels_;
  std::vector<Bits> by_taints_;
  Bits cordoned_;
  Interner keys_;
  std::deque<Column> columns_;
  Column names_;
  Signature signature_;
  Interner claim_names_, volume_names_, class_names_;
};

}  // namespace podfit::fast::estimation

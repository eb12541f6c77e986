// The tests that depend on a node's labels, name and taints alone (K6 to K8, K11), each answered for all nodes at once.
//
// The rows are the input's nodes, then the node groups' templates and the nodes made from them. One row stands for all
// that differ only in a name that nothing can select (T7).
#pragma once

#include <deque>

#include "fast/taints.hpp"
#include "model/problem.hpp"

namespace podfit::fast::estimation {

using Row = Id<struct RowKind>;

class NodeIndex {
 public:
  // The rows' values for one label key, each value a domain.
  struct Column {
    Index key = kNone;
    bool is_hostname = false;
    NameInterner<Value> values;
    Table<Value, Bits<Row>> holders;
    Table<Row, Value> row_values;  // kNone without the key
    Bits<Row> present;
  };

  explicit NodeIndex(const Problem& problem);

  // Add every row before asking anything.
  Row add_row(Node node) { return index(made_up_.emplace_back(std::move(node))); }

  // How many nodes the input has. Each has its slot as its row.
  Slot input_nodes() const { return Slot{size_of(problem_.nodes)}; }
  const Bits<Row>& cordoned() const { return cordoned_; }
  // kNone if there is no such node in the input.
  Slot node_named(std::string_view name);

  const Column& column(std::string_view key);
  Bits<Row> all() const;
  // The rows whose taints are tolerated (K7).
  Bits<Row> tolerated(Tolerance tolerance) const;
  Tolerance tolerance(const PodSpec& spec) { return taints_.tolerance(spec.tolerations); }
  bool tolerates_cordon(Tolerance tolerance) const { return taints_.tolerates(tolerance, cordon_); }
  // Those that the node selector and the required node affinity select (K8).
  Bits<Row> selected(const PodSpec& spec);
  // Those on which a claim can be mounted (K11).
  Bits<Row> mountable(std::string_view ns, std::string_view claim_name);
  Bits<Row> named(std::string_view name);

 private:
  Row index(const Node& node);
  template <class Text>
  void fill(Column& column, Text text_of);
  const Column& names();
  static BitsView<Row> with_value(const Column& column, std::string_view value);
  Bits<Row> matching(const Requirement& expression);
  Bits<Row> matching_field(const Requirement& field, bool has_names);
  Bits<Row> matching(const std::vector<NodeSelectorTerm>& terms, bool has_names);
  Bits<Row> in_zones_of(const PersistentVolume& volume);
  Bits<Row> provisionable(const VolumeClaim& claim);

  const Problem& problem_;
  Taints taints_{Taints::Comparisons::Off};
  TaintList cordon_;
  std::vector<const Node*> rows_;
  std::deque<Node> made_up_;
  Table<TaintList, Bits<Row>> by_taints_;
  Bits<Row> cordoned_;
  NameInterner<> keys_;
  std::deque<Column> columns_;
  Column names_;
  Signature signature_;
  Interner<> claim_names_;
  NameInterner<> volume_names_, class_names_;
};

}  // namespace podfit::fast::estimation

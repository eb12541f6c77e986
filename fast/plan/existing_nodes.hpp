// Which existing nodes there are, and what each is like (P34 to P38). Nodes are launched and removed between runs.
#pragma once

#include <memory>

#include "fast/plan/node_labels.hpp"
#include "fast/plan/tables.hpp"
#include "fast/plan/value_index.hpp"
#include "fast/stable_list.hpp"
#include "model/result.hpp"

namespace podfit::fast {

using NodeObjectId = Id<struct NodeObjectKind>;

// A Node and its NodeClaim, or either alone. Those of the input that are not being deleted are numbered in the order
// of P45, and launched ones follow.
struct ExistingNode {
  NodeRef ref;
  std::string_view name;
  std::string_view provider_id;
  const Node* node = nullptr;  // these two are null if it was launched
  const NodeClaim* claim = nullptr;
  bool initialized = true;
  bool removed = false;
  const NodeClaim* awaited = nullptr;  // its claim, while it is unregistered and has received no pod
  const ResourceList* capacity = nullptr;
  const ResourceList* allocatable = nullptr;  // null if launched
  LabelRow row = kNone;
  Index pool = kNone;  // in the Problem, as its label says
  NodeObjectId object = kNone;
  Value host = kNone;
  Slot next_on_host = kNone;  // another node with the same hostname
  TaintList taints;
};

// A Node object, as the place where bound pods are counted (P57). Those of the input keep their index.
struct NodeObject {
  std::string_view name;
  LabelRow row;
  TaintList taints;  // unedited
  Slot node = kNone;
  bool existing = false;  // not set aside
  bool deleting = false;
};

class ExistingNodes {
 public:
  struct KeyIndex {
    ValueIndex<Slot> index;
    Bits<Slot> undefined;
    Slot nodes_read;

    bool operator==(const KeyIndex&) const = default;
  };

  ExistingNodes(Tables& tables, Purpose purpose);

  Slot end_id() const { return nodes_.end_id(); }
  // The first that was launched.
  Slot input_end() const { return input_end_; }
  const ExistingNode& operator[](Slot node) const { return nodes_[node]; }
  // The nodes that are being deleted, which have no slot.
  const std::vector<ExistingNode>& deleting() const { return deleting_; }
  bool precedes(Slot a, Slot b) const;
  const NodeObject& object(NodeObjectId object) const { return objects_[object]; }
  // kNone if the input has no such Node.
  NodeObjectId object_named(std::string_view node_name) const { return node_names_.find(node_name); }
  NodeLabels& labels() { return labels_; }
  // An existing node's value for a key: kNone, or NodeLabels::kContradiction, if it has none.
  Value value(Slot node, Key key) {
    return key == kHostname ? nodes_[node].host : labels_.cell(nodes_[node].row, key).value;
  }
  Slot first_on_host(Value host) const { return host < first_on_host_.size() ? first_on_host_[host] : kNone; }
  const KeyIndex& index(Key key);
  const Table<TaintList, Bits<Slot>>& by_taints() const { return by_taints_; }
  // The nodes whose hostname is the empty string.
  const Bits<Slot>& with_empty_hostname() const { return empty_hostname_; }
  // A pool's limits less its nodes' capacity (P31).
  const ResourceList& headroom(Index pool) const { return headroom_[pool]; }

  // Whether a Node or NodeClaim of the input has the name.
  bool name_taken(std::string_view name) const;
  // Adds a node that a round has launched. Its labels include its hostname.
  Slot launch(NodeRef ref, Labels labels, TaintList taints, const ResourceList& capacity);
  // Gives an unregistered node a Node like its claim, and says whether that replaced one.
  bool stand_in(Slot node);

  // Takes a node out of the cluster. It keeps its slot, and stays in the indexes.
  void remove(Slot node);
  // All that were removed, in order. Those from `kept_removals` on can still be put back.
  const std::vector<Slot>& removals() const { return removals_; }
  Index kept_removals() const { return kept_removals_; }
  void keep_removals() { kept_removals_ = size_of(removals_); }
  void undo_removals();

  // Throws unless the indexes and the headroom are what the nodes give.
  void verify();

 private:
  void add_existing(NodeObjectId object, Index claim_index, Purpose purpose);
  const ResourceList* with_claims_figures(const Node* node, const ResourceList Node::* list,
                                          const ResourceList& claimed);
  Index pool_of(LabelRow row) const;
  void charge(const ExistingNode& node, int times, std::vector<ResourceList>& headroom) const;
  void enrol(Slot node);

  Tables& tables_;
  NodeLabels labels_;
  NameInterner<NodeObjectId> node_names_;
  NameInterner<> claim_names_, pool_names_;
  Table<NodeObjectId, NodeObject> objects_;
  Table<Slot, ExistingNode> nodes_;
  Slot input_end_;
  std::vector<ExistingNode> deleting_;
  std::vector<Slot> removals_;
  Index kept_removals_ = 0;
  StableList<ResourceList> merged_;
  Table<Value, Slot> first_on_host_;
  Table<TaintList, Bits<Slot>> by_taints_;
  Bits<Slot> empty_hostname_;
  Table<Key, std::unique_ptr<KeyIndex>> indexes_;
  std::vector<ResourceList> headroom_;
};

}  // namespace podfit::fast

// Which existing nodes there are, and what each is like (P34 to P38). It grows as rounds launch nodes.
#pragma once

#include <memory>

#include "fast/plan/context.hpp"
#include "fast/plan/node_labels.hpp"
#include "fast/plan/value_index.hpp"
#include "model/result.hpp"

namespace podfit::fast {

// An active existing node. Those of the input are numbered in the order of P45, and launched ones follow.
struct Machine {
  NodeRef ref;
  std::string_view name;
  std::string_view provider_id;
  bool initialized = true;
  const NodeClaim* awaited = nullptr;         // its claim, while it is unregistered and has received no pod
  const ResourceList* allocatable = nullptr;  // null if launched
  Id row = kNone;                             // of its labels
  Id site = kNone;
  Value host = kNone;
  Id next_on_host = kNone;  // another machine with the same hostname
  TaintList taints = 0;
};

// A Node object, as the place where bound pods are counted (P57). Those of the input keep their index.
struct Site {
  std::string_view name;
  Id row;
  TaintList taints;  // unedited
  Id machine = kNone;
  bool existing = false;  // not set aside
  bool deleting = false;
};

class Fleet {
 public:
  struct KeyIndex {
    ValueIndex index;
    Bits undefined;
    Id machines_read = 0;
  };

  explicit Fleet(Context& context);

  Id size() const { return size_of(machines_); }
  // How many machines the input has.
  Id input_size() const { return input_size_; }
  const Machine& operator[](Id machine) const { return machines_[machine]; }
  bool precedes(Id a, Id b) const;
  const Site& site(Id site) const { return sites_[site]; }
  // kNone if the input has no such Node.
  Id site_named(std::string_view node_name) const { return node_names_.find(node_name); }
  NodeLabels& labels() { return labels_; }
  // A machine's value for a key: kNone, or NodeLabels::kContradiction, if it has none.
  Value value(Id machine, Key key) {
    return key == kHostname ? machines_[machine].host : labels_.cell(machines_[machine].row, key).value;
  }
  Id first_on_host(Value host) const { return host < first_on_host_.size() ? first_on_host_[host] : kNone; }
  const KeyIndex& index(Key key);
  const std::vector<Bits>& by_taints() const { return by_taints_; }
  // The machines whose hostname is the empty string.
  const Bits& nameless() const { return nameless_; }
  // A pool's limits less its machines' capacity (P31).
  const ResourceList& budget(Id pool) const { return budgets_[pool]; }

  // Whether a Node or NodeClaim of the input has the name.
  bool name_taken(std::string_view name) const;
  // Adds a node that a round has launched. Its labels include its hostname.
  Id launch(NodeRef ref, Labels labels, TaintList taints, const ResourceList& capacity);
  // Gives an unregistered machine a Node like its claim, and says whether that replaced one.
  bool stand_in(Id machine);

 private:
  void add_existing(Id site, Id claim_index, std::vector<const ResourceList*>& capacities);
  const ResourceList* with_claims_figures(const Node* node, const ResourceList Node::* list,
                                          const ResourceList& claimed);
  void enrol(Id machine, const ResourceList& capacity);

  Context& context_;
  NodeLabels labels_;
  Interner node_names_, claim_names_, pool_names_;
  std::vector<Site> sites_;
  std::vector<Machine> machines_;
  Id input_size_ = 0;
  std::deque<ResourceList> merged_;
  std::vector<Id> first_on_host_;
  std::vector<Bits> by_taints_;
  Bits nameless_;
  std::vector<std::unique_ptr<KeyIndex>> indexes_;
  std::vector<ResourceList> budgets_;
};

}  // namespace podfit::fast

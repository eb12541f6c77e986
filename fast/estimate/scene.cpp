#include "fast/estimate/scene.hpp"

namespace podfit::fast::estimation {
namespace {

// The members of a block from `first` on.
Word from(Id block, Id first) {
  if (first / kWordBits != block) return first / kWordBits < block ? ~Word{0} : 0;
  return ~(bit_of(first) - 1);
}

HeadCount::Use use_of(const Census& census) {
  if (census.is_operand) return HeadCount::Use::Operand;
  return census.kind == Census::Kind::Spread ? HeadCount::Use::Number : HeadCount::Use::Presence;
}

}  // namespace

Scene::Scene(const Problem& problem, NodeIndex& nodes, Classes& classes, Hits<Shortcut>& hit)
    : nodes_(nodes), classes_(classes), hit_(hit), room_(classes.requests().width()) {
  for (const Node& node : problem.nodes) room_.add(classes.supply(node.allocatable));
  counts_.reserve(classes.censuses().size());
  for (const Census& census : classes.censuses()) counts_.emplace_back(census.column->is_hostname, use_of(census));
}

void Scene::set_template(Row row, const ResourceList& allocatable, std::vector<Presence> pods) {
  added_row_ = row;
  fresh_room_ = classes_.supply(allocatable);
  template_pods_ = std::move(pods);
}

Id Scene::add_node() {
  const Id node = size();
  room_.add(fresh_room_);

  for (const Presence& pod : template_pods_) put(node, pod, 1);
  return node;
}

void Scene::put(Id node, const Presence& pod, Id count) {
  room_.take(node, classes_.demand(pod.request), count);
  ports_.take(classes_.ports()[pod.ports], node);
  for (const Id census : classes_.watchers(pod.audience).counting) this->count(census, node, pod, count);
  for (const Id census : *pod.own_terms) this->count(census, node, pod, count);
}

void Scene::count(Id id, Id node, const Presence& pod, Id pods) {
  const Census& census = classes_.censuses()[id];
  if (census.kind == Census::Kind::Spread && (pod.terminating || !census.eligible.test(row_of(node)))) return;
  if (const Id domain = domain_of(node, census); domain != kNone) counts_[id].add(domain, pods);
}

// Exact because a part counts only pods that its whole counts, on the same nodes.
void Scene::work_out_differences(const PodClass& pod_class) {
  for (const Id id : pod_class.differences) {
    hit_(Shortcut::Difference);
    const Census& census = classes_.censuses()[id];
    parts_.clear();
    for (const Id part : census.parts) parts_.push_back(&counts_[part]);
    counts_[id].subtract(counts_[census.whole], parts_);
  }
}

// The highest count that passes K13.
std::int64_t Scene::most_allowed(const SpreadRule& rule) const {
  const Census& census = classes_.censuses()[rule.census];
  Id domains = census.existing_domain_count;
  if (size() > existing() && census.eligible.test(added_row_)) {
    if (census.column->is_hostname) {
      domains += size() - existing();
    } else if (!census.existing_domains.test(census.column->domain(added_row_))) {
      ++domains;
    }
  }
  const Id floor = domains < static_cast<Id>(rule.min_domains) ? 0 : counts_[rule.census].lowest(domains);
  return std::int64_t{floor} + rule.max_skew - rule.self;
}

std::pair<Scene::Verdict, Id> Scene::topology_verdict(Id node, const PodClass& pod_class) const {
  const auto domain_in = [&](Id census) { return domain_of(node, classes_.censuses()[census]); };
  for (const SpreadRule& rule : pod_class.spread) {
    const Id domain = domain_in(rule.census);
    if (domain == kNone) return {Verdict::Refuses, rule.census};
    if (counts_[rule.census].of(domain) > most_allowed(rule)) return {Verdict::Skew, rule.census};
  }
  const bool first_pod = pod_class.own_partner &&
                         std::ranges::all_of(pod_class.partners, [&](Id census) { return counts_[census].all_zero(); });
  for (const Id census : pod_class.partners) {
    const Id domain = domain_in(census);
    if (domain == kNone || (!first_pod && counts_[census].of(domain) == 0)) return {Verdict::Refuses, census};
  }
  for (const Id census : pod_class.foes) {
    const Id domain = domain_in(census);
    if (domain != kNone && counts_[census].of(domain) > 0) return {Verdict::Refuses, census};
  }
  return {Verdict::Accepts, kNone};
}

Scene::Verdict Scene::verdict(Id node, const Candidate& pod) {
  const PodClass& pod_class = *pod.pod_class;
  const Row row = row_of(node);
  const auto holds = [&](Port rival) { return ports_.holders(rival).test(node); };
  if (!pod_class.rows.test(row) || (nodes_.cordoned().test(row) && !pod_class.tolerates_cordon) ||
      !fits(classes_.demand(pod.presence.request), room_[node].data()) ||
      std::ranges::any_of(classes_.ports().rivals(pod.presence.ports), holds)) {
    return Verdict::Refuses;
  }
  work_out_differences(pod_class);
  return topology_verdict(node, pod_class).first;
}

// Exact because room only shrinks: a node that lacked it for one request lacks it for any as large.
Bits& Scene::roomy_for(Request request) {
  const Roomy& last = roomy_[std::exchange(last_roomy_, request % size_of(roomy_))];
  Roomy& roomy = roomy_[last_roomy_];
  if (roomy.request == request) {
    hit_(Shortcut::KnownFull);
  } else if (last.request != kNone && fits(classes_.demand(last.request), classes_.demand(request).data())) {
    roomy = last;
  } else {
    roomy.nodes.fill(roomy.size = size());
  }
  roomy.request = request;
  while (roomy.size < size()) roomy.nodes.set(roomy.size++);
  return roomy.nodes;
}

// The members of a block that are neither cordoned nor barred, and pass K7, K8 and K11.
Word Scene::admissible(Id block, const Candidate& pod) const {
  const Bits& rows = pod.pod_class->rows;
  const Word added = from(block, existing());
  Word nodes = rows.word(block) & ~nodes_.cordoned().word(block) & ~added;
  if (added_row_ != kNone && rows.test(added_row_) && !nodes_.cordoned().test(added_row_)) nodes |= added;
  for (const BitsView& each : barred_) nodes &= ~each.word(block);
  return nodes;
}

// The members of a block that a census cannot tell from the node.
Word Scene::same_domain(Id block, Id node, const Census& census) const {
  const NodeIndex::Column& column = *census.column;
  const Word added = from(block, existing());
  if (node >= existing()) return column.is_hostname ? bit_of(node) : added;
  const Id value = column.row_values[node];
  return (value == kNone ? ~column.present.word(block) : column.holders[value].word(block)) & ~added;
}

Id Scene::find(Id first, Id end, const Candidate& pod) {
  const PodClass& pod_class = *pod.pod_class;
  const Amounts demand = classes_.demand(pod.presence.request);
  Bits& roomy = roomy_for(pod.presence.request);
  work_out_differences(pod_class);
  barred_.clear();
  for (const Port rival : classes_.ports().rivals(pod.presence.ports)) barred_.push_back(ports_.holders(rival));
  for (const Id census : pod_class.foes) barred_.push_back(counts_[census].hosts_above(0));
  for (const SpreadRule& rule : pod_class.spread) {
    barred_.push_back(counts_[rule.census].hosts_above(static_cast<std::size_t>(most_allowed(rule))));
  }

  for (Id start = roomy.next(first); start < end; start = roomy.next((start / kWordBits + 1) * kWordBits)) {
    const Id block = room_.next_block(start / kWordBits, words_for(end), demand);
    if (block != start / kWordBits) {
      hit_(Shortcut::FullBlock);
      roomy.reset_words(start / kWordBits, block);
      start = block * kWordBits;
    }
    Word full = 0;
    Word among = roomy.word(block) & from(block, first) & ~from(block, end) & admissible(block, pod);
    Id found = kNone;
    while (among != 0 && found == kNone) {
      const Id node = room_.first_fit(block, among, demand);
      full |= among & ~from(block, node);
      if (node == kNone) break;
      const auto [verdict, census] = topology_verdict(node, pod_class);
      if (verdict == Verdict::Accepts) {
        found = node;
      } else {
        // Exact because a topology rule sees only a node's domain.
        hit_(Shortcut::WholeDomain);
        among &= from(block, node) & ~same_domain(block, node, classes_.censuses()[census]);
      }
    }
    roomy.reset_word(block, full);
    if (found != kNone) return found;
  }
  return kNone;
}

// Exact because such pods change no verdict, on this node or an earlier one, but by using up room.
Id Scene::run_length(Id node, const Candidate& pod, Id wanted) {
  if (wanted == 1 || !pod.pod_class->stacks) return 1;
  hit_(Shortcut::Division);
  const Amounts demand = classes_.demand(pod.presence.request);
  Millis length = wanted;
  for (Resource r = 0; r < demand.size(); ++r) {
    if (demand[r] > 0) length = std::min(length, room_[node][r] / demand[r]);
  }
  return static_cast<Id>(length);
}

}  // namespace podfit::fast::estimation

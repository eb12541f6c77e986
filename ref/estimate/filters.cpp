#include "ref/estimate/filters.hpp"

#include "ref/estimate/node_rules.hpp"

namespace podfit::ref::scheduler {
namespace {

// K12
bool is_eligible(const Host& host, const SpreadConstraint& constraint, const PodSpec& spec) {
  const auto has_key = [&](const SpreadConstraint& other) {
    return !other.hard || host.labels.contains(other.topology_key);
  };
  return std::ranges::all_of(spec.spread, has_key) && (!constraint.honor_node_affinity || labels_allow(host, spec)) &&
         (!constraint.honor_node_taints || taints_allow(host, spec));
}

// K14: the domain in which the host lies, if it has the key.
void insert_domain(std::set<std::pair<std::string, std::string>>& domains, const Host& host, const std::string& key) {
  if (const std::string* value = host.labels.find(key)) domains.emplace(key, *value);
}

}  // namespace

ResourceList rounded_up(const ResourceList& amounts) {
  ResourceList rounded;
  for (const auto& [name, amount] : amounts) {
    rounded[name] = name == resource::kCpu ? amount : Quantity::from_units(amount.ceil_units());
  }
  return rounded;
}

Tenant tenant_of(const std::string& ns, const Shared<PodTemplate>& shape) {
  return {
      .ns = ns, .shape = shape, .request = rounded_up(requests_of(shape->spec)), .ports = host_ports_of(shape->spec)};
}

Host host_of(const Node& node) {
  return {node.meta.name, node.labels, node.taints, node.unschedulable, rounded_up(node.allocatable)};
}

void put(Host& host, const Tenant& pod) {
  host.pods.push_back(&pod);
  if (!pod.shape->spec.anti_affinity.required.empty()) host.pods_with_anti_affinity.push_back(&pod);
  add(host.requested, pod.request);
}

bool runs_on(const DaemonSet& daemon, const Host& host) {
  return (daemon.node_name.empty() || daemon.node_name == host.name) && taints_allow(host, daemon.shape->spec) &&
         labels_allow(host, daemon.shape->spec);
}

Filters::Filters(const Tenant& pod, const std::vector<Host>& hosts, const Cluster& cluster)
    : pod_(pod), spec_(pod.shape->spec), cluster_(cluster) {
  for (const std::string& name : pod.set->claims) claims_.push_back(find_named(cluster.claims, name, pod.ns));
  for (const SpreadConstraint& constraint : spec_.spread) {
    if (constraint.hard) count_spread(constraint, hosts);
  }
  find_partners(hosts);
  find_foes(hosts);
}

// K1. A pending pod has no node name, so K6 holds.
Verdict Filters::verdict(const Host& host) const {
  const auto mounts = [&](const VolumeClaim* claim) { return claim_allows(host, claim, cluster_); };
  if (!resources_allow(host, pod_) || !cordon_allows(host, spec_) || !taints_allow(host, spec_) ||
      !labels_allow(host, spec_) || !ports_allow(host, pod_) || !std::ranges::all_of(claims_, mounts)) {
    return Verdict::Rejected;
  }
  if (const Verdict spread = spread_verdict(host); spread != Verdict::Accepted) return spread;
  return affinity_allows(host) && anti_affinity_allows(host) ? Verdict::Accepted : Verdict::Rejected;
}

// K12, and the floor and self of K13.
void Filters::count_spread(const SpreadConstraint& constraint, const std::vector<Host>& hosts) {
  const Labels shared = shared_labels(constraint, pod_.shape->labels);
  const bool counts_none = constraint.selector == LabelSelector{} && shared.empty();
  const auto is_counted = [&](const Tenant* other) {
    return !counts_none && !other->terminating && selector_matches(constraint.selector, other->shape->labels) &&
           other->ns == pod_.ns && has_all(other->shape->labels, shared);
  };
  Spread& spread = spread_.emplace_back(Spread{&constraint});
  for (const Host& host : hosts) {
    if (!is_eligible(host, constraint, spec_)) continue;
    spread.counts[host.labels.get(constraint.topology_key)] +=
        static_cast<int>(std::ranges::count_if(host.pods, is_counted));
  }
  if (std::ssize(spread.counts) >= std::max(1, constraint.min_domains)) {
    spread.floor =
        std::ranges::min_element(spread.counts, {}, [](const auto& domain) { return domain.second; })->second;
  }
  spread.self = selector_matches(constraint.selector, pod_.shape->labels) ? 1 : 0;
}

// K13
Verdict Filters::spread_verdict(const Host& host) const {
  for (const Spread& spread : spread_) {
    const std::string* domain = host.labels.find(spread.constraint->topology_key);
    if (domain == nullptr) return Verdict::Rejected;
    const auto counted = spread.counts.find(*domain);
    const int count = counted == spread.counts.end() ? 0 : counted->second;
    if (count + spread.self - spread.floor > spread.constraint->max_skew) return Verdict::Skew;
  }
  return Verdict::Accepted;
}

// K14
bool Filters::matches(const Tenant& pod, const PodAffinityTerm& term, const Tenant& owner) const {
  return selector_matches(term.selector, pod.shape->labels) && namespaces_of(term, owner.ns, cluster_).contains(pod.ns);
}

// K15
bool Filters::is_partner(const Tenant& pod) const {
  return std::ranges::all_of(spec_.affinity.required,
                             [&](const PodAffinityTerm& term) { return matches(pod, term, pod_); });
}

void Filters::find_partners(const std::vector<Host>& hosts) {
  if (spec_.affinity.required.empty()) return;
  for (const Host& host : hosts) {
    if (std::ranges::none_of(host.pods, [&](const Tenant* other) { return is_partner(*other); })) continue;
    for (const PodAffinityTerm& term : spec_.affinity.required)
      insert_domain(partner_domains_, host, term.topology_key);
  }
}

bool Filters::affinity_allows(const Host& host) const {
  const bool is_first = partner_domains_.empty() && is_partner(pod_);
  return std::ranges::all_of(spec_.affinity.required, [&](const PodAffinityTerm& term) {
    const std::string* value = host.labels.find(term.topology_key);
    return value != nullptr && (is_first || partner_domains_.contains({term.topology_key, *value}));
  });
}

void Filters::find_foes(const std::vector<Host>& hosts) {
  for (const Host& host : hosts) {
    // K16
    for (const PodAffinityTerm& term : spec_.anti_affinity.required) {
      if (std::ranges::any_of(host.pods, [&](const Tenant* other) { return matches(*other, term, pod_); })) {
        insert_domain(forbidden_domains_, host, term.topology_key);
      }
    }
    // K17
    for (const Tenant* other : host.pods_with_anti_affinity) {
      for (const PodAffinityTerm& term : other->shape->spec.anti_affinity.required) {
        if (matches(pod_, term, *other)) insert_domain(forbidden_domains_, host, term.topology_key);
      }
    }
  }
}

// K16 and K17
bool Filters::anti_affinity_allows(const Host& host) const {
  return std::ranges::none_of(host.labels, [&](const Domain& label) { return forbidden_domains_.contains(label); });
}

}  // namespace podfit::ref::scheduler

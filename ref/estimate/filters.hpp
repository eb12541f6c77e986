// K1 to K17: when kube-scheduler lets a node accept a pod. These differ from Karpenter's rules on purpose.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/result.hpp"
#include "ref/kubernetes.hpp"

namespace podfit::ref::scheduler {

// A pod, pending or on a node.
struct Tenant {
  const PodSet* set = nullptr;  // null for a template pod, which has no id
  PodId id = 0;
  std::string ns;
  Shared<PodTemplate> shape;
  ResourceList request;  // K3
  std::vector<ContainerPort> ports;
  bool terminating = false;
};
Tenant tenant_of(const std::string& ns, const Shared<PodTemplate>& shape);

// K3: CPU in millicores, and everything else in whole units.
ResourceList rounded_up(const ResourceList& amounts);

struct Host {
  std::string name;
  Labels labels;
  std::vector<Taint> taints;
  bool unschedulable = false;
  ResourceList allocatable;

  std::vector<const Tenant*> pods;
  std::vector<const Tenant*> pods_with_anti_affinity;
  ResourceList requested;
};
Host host_of(const Node& node);
void put(Host& host, const Tenant& pod);

// K6 to K8, all that a DaemonSet is asked (E6).
bool runs_on(const DaemonSet& daemon, const Host& host);

// K1: the first failure, as finely as E14 needs to know it.
enum class Verdict : std::uint8_t { Accepted, Skew, Rejected };

// Judges nodes for one pod. What K12 to K17 need of the whole cluster is gathered once, so make a new one after any
// change.
class Filters {
 public:
  Filters(const Tenant& pod, const std::vector<Host>& hosts, const Cluster& cluster);

  Verdict verdict(const Host& host) const;
  bool accept(const Host& host) const { return verdict(host) == Verdict::Accepted; }

 private:
  using Domain = std::pair<std::string, std::string>;  // a topology key and its value

  struct Spread {
    const SpreadConstraint* constraint = nullptr;
    std::map<std::string, int> counts;
    int floor = 0;
    int self = 0;
  };

  void count_spread(const SpreadConstraint& constraint, const std::vector<Host>& hosts);
  void find_partners(const std::vector<Host>& hosts);
  void find_foes(const std::vector<Host>& hosts);
  bool matches(const Tenant& pod, const PodAffinityTerm& term, const Tenant& owner) const;
  bool is_partner(const Tenant& pod) const;
  Verdict spread_verdict(const Host& host) const;
  bool affinity_allows(const Host& host) const;
  bool anti_affinity_allows(const Host& host) const;

  const Tenant& pod_;
  const PodSpec& spec_;
  const Cluster& cluster_;
  std::vector<const VolumeClaim*> claims_;  // null where one is missing
  std::vector<Spread> spread_;
  std::set<Domain> partner_domains_;
  std::set<Domain> forbidden_domains_;
};

}  // namespace podfit::ref::scheduler

#include "model/problem.hpp"

#include <algorithm>
#include <iterator>

namespace podfit {

std::uint32_t pod_count(const Problem& problem) {
  return problem.pods.empty() ? 0 : problem.pods.back().first + problem.pods.back().count;
}

const PodSet& set_of(const Problem& problem, PodId pod) {
  return *std::prev(std::ranges::upper_bound(problem.pods, pod, {}, &PodSet::first));
}

std::string pod_name(const PodSet& set, PodId pod) {
  return set.is_replica() ? set.replica_prefix + std::to_string(set.first_ordinal + (pod - set.first)) : set.meta.name;
}

std::string full_pod_name(const Problem& problem, PodId pod) {
  const PodSet& set = set_of(problem, pod);
  return set.meta.ns + '/' + pod_name(set, pod);
}

}  // namespace podfit

#include "fast/plan/queue_order.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <limits>
#include <numeric>
#include <tuple>

namespace podfit::fast {
namespace {

struct SortKey : QueueKey {
  Index member;
};

auto tie_order(const PodSet& pods) {
  const std::string_view workload_kind = pods.is_replica() ? std::string_view(pods.meta.owners.front().kind) : "";
  return std::tuple<std::string_view, std::string_view, std::string_view, std::string_view, std::uint32_t>(
      pods.meta.uid, pods.meta.ns, pods.meta.name, workload_kind, pods.first_ordinal);
}

[[gnu::noinline]] bool wins_tie(const PodSet& a, const PodSet& b) { return tie_order(a) < tie_order(b); }

// Numbers the requests by descending cpu and memory. Those that differ only in other resources share a rank.
std::vector<Index> rank_requests(const Requests& requests) {
  struct Size {
    std::pair<Millis, Millis> amounts;
    Request request;
  };
  std::vector<Size> sizes(requests.size());
  for (Request id{}; id < requests.size(); ++id) sizes[id] = {{requests[id][kCpu], requests[id][kMemory]}, id};
  std::ranges::sort(sizes, std::greater{}, &Size::amounts);
  std::vector<Index> ranks(requests.size());
  for (Index i = 1; i < sizes.size(); ++i) {
    ranks[sizes[i].request] = sizes[i].amounts == sizes[i - 1].amounts ? ranks[sizes[i - 1].request] : i;
  }
  return ranks;
}

}  // namespace

QueueKey queue_key(const PodSet& pods) {
  const std::string& uid = pods.meta.uid;
  const Word prefix = boost::endian::endian_reverse(uid.size() < sizeof(Word) ? short_word(uid) : load(uid));
  return {pods.meta.created ? pods.meta.created->unix_seconds : std::numeric_limits<std::int64_t>::min(), prefix};
}

void sort_queue(std::vector<Member>& members, const std::vector<QueueKey>& queue_keys, const Requests& requests) {
  const std::vector<Index> ranks = rank_requests(requests);
  std::vector<Index> starts(ranks.size() + 1);
  for (const Member& member : members) ++starts[ranks[member.request]];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<SortKey> keys(members.size());
  for (Index member = size_of(members); member-- > 0;) {
    keys[--starts[ranks[members[member].request]]] = {queue_keys[member], member};
  }
  const auto precedes = [&](const SortKey& a, const SortKey& b) {
    if (a.created != b.created) return a.created < b.created;
    if (a.uid_prefix != b.uid_prefix) return a.uid_prefix < b.uid_prefix;
    return wins_tie(*members[a.member].pods, *members[b.member].pods);
  };
  for (Index rank = 0; rank < ranks.size(); ++rank) {
    boost::sort::pdqsort_branchless(keys.begin() + starts[rank], keys.begin() + starts[rank + 1], precedes);
  }
  std::vector<Member> sorted;
  sorted.reserve(members.size());
  for (const SortKey& key : keys) sorted.push_back(members[key.member]);
  members = std::move(sorted);
}

}  // namespace podfit::fast

#include "fast/plan/queue_order.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <numeric>
#include <tuple>

namespace podfit::fast {
namespace {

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

// Sorts the items, which are the indices from 0, by a number below `limit`, and keeps the order of equals.
template <class Number>
void counting_sort(std::vector<Index>& items, std::vector<Index>& spare, std::size_t limit, Number number) {
  std::vector<Index> starts(limit);
  for (Index item = 0; item < items.size(); ++item) ++starts[number(item)];
  std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), Index{0});
  for (const Index item : items) spare[starts[number(item)]++] = item;
  items.swap(spare);
}

}  // namespace

QueueKey queue_key(const PodSet& pods) {
  const std::string& uid = pods.meta.uid;
  const Word prefix = boost::endian::endian_reverse(uid.size() < sizeof(Word) ? short_word(uid) : load(uid));
  constexpr Word kSign = Word{1} << 63U;
  return {pods.meta.created ? static_cast<Word>(pods.meta.created->unix_seconds) ^ kSign : 0, prefix};
}

// A radix sort, because uids are random and so every comparison would be a guess. Three bytes of one leave few ties.
void sort_queue(std::vector<Member>& members, const std::vector<QueueKey>& keys, const Requests& requests) {
  constexpr Index kUidShift = 40;
  const std::vector<Index> ranks = rank_requests(requests);
  const auto rank = [&](Index member) { return ranks[members[member].request]; };
  std::vector<Index> order(members.size());
  std::vector<Index> spare(members.size());
  std::iota(order.begin(), order.end(), 0);
  const auto sort_by_bytes = [&](Word QueueKey::* part, Index shift) {
    Word varying = 0;
    for (const QueueKey& key : keys) varying |= key.*part ^ keys.front().*part;
    for (; shift < kWordBits; shift += 8) {
      if ((varying >> shift & 0xffU) == 0) continue;
      counting_sort(order, spare, 0x100, [&](Index member) { return keys[member].*part >> shift & 0xffU; });
    }
  };
  sort_by_bytes(&QueueKey::uid_prefix, kUidShift);
  sort_by_bytes(&QueueKey::created, 0);
  counting_sort(order, spare, ranks.size(), rank);

  const auto ties = [&](Index a, Index b) {
    return (keys[a].uid_prefix ^ keys[b].uid_prefix) >> kUidShift == 0 && keys[a].created == keys[b].created &&
           rank(a) == rank(b);
  };
  for (auto first = order.begin(); (first = std::adjacent_find(first, order.end(), ties)) != order.end();) {
    const auto end = std::find_if_not(first, order.end(), [&](Index member) { return ties(*first, member); });
    boost::sort::pdqsort(std::exchange(first, end), end, [&](Index a, Index b) {
      return keys[a].uid_prefix != keys[b].uid_prefix ? keys[a].uid_prefix < keys[b].uid_prefix
                                                      : wins_tie(*members[a].pods, *members[b].pods);
    });
  }
  std::vector<Member> sorted;
  sorted.reserve(members.size());
  for (const Index member : order) sorted.push_back(members[member]);
  members = std::move(sorted);
}

}  // namespace podfit::fast

#include "fast/plan/queue_order.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <numeric>
#include <tuple>

namespace podfit::fast {
namespace {

auto tie_order(const PodSet& pods) {
  static const OwnerReference kNoOwner;
  const OwnerReference& owner = pods.is_replica() ? pods.meta.owners.front() : kNoOwner;
  return std::tie(pods.meta.uid, pods.meta.ns, pods.meta.name, owner.kind, owner.name, pods.first_ordinal);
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

// A member, and the leading bits of its rank, timestamp and uid, written one after the other.
struct Abridged {
  std::uint32_t key;
  Index member;
};

template <class Rank>
std::vector<Abridged> abridge(const std::vector<QueueKey>& keys, Index rank_count, Rank rank) {
  // Timestamps count from just before the earliest, which leaves 0 for having none.
  Word before_all = ~Word{0};
  Word latest = 0;
  for (const QueueKey& key : keys) {
    before_all = std::min(before_all, key.created - 1);
    latest = std::max(latest, key.created);
  }
  const auto age_bits = static_cast<Index>(std::bit_width(latest - std::min(latest, before_all)));
  const auto rank_bits = static_cast<Index>(std::bit_width(rank_count));
  // Puts a number of so many bits in front of the others.
  const auto prefixed = [](Word number, Index bits, Word rest) {
    return static_cast<Word>((Int128{number} << kWordBits | rest) >> bits);
  };
  std::vector<Abridged> items(keys.size());
  for (Index member = 0; member < keys.size(); ++member) {
    const auto [created, uid_prefix] = keys[member];
    const Word key =
        prefixed(rank(member), rank_bits, prefixed(created - std::min(created, before_all), age_bits, uid_prefix));
    items[member] = {static_cast<std::uint32_t>(key >> 32U), member};
  }
  return items;
}

// Uids are random, so in a sort that compares them every branch would be a guess.
void radix_sort(std::vector<Abridged>& items) {
  std::array<std::array<Index, 0x100>, sizeof(Abridged::key)> starts{};
  const auto digit = [](Abridged item, std::size_t place) { return item.key >> 8 * place & 0xffU; };
  for (const Abridged item : items) {
    for (std::size_t place = 0; place < starts.size(); ++place) ++starts[place][digit(item, place)];
  }
  std::vector<Abridged> spare(items.size());
  std::vector<Index> targets(items.size());
  for (std::size_t place = 0; place < starts.size(); ++place) {
    std::exclusive_scan(starts[place].begin(), starts[place].end(), starts[place].begin(), Index{0});
    // In two loops, or each count would wait for the address that the last one gave.
    std::ranges::transform(items, targets.begin(), [&](Abridged item) { return starts[place][digit(item, place)]++; });
    for (std::size_t i = 0; i < items.size(); ++i) spare[targets[i]] = items[i];
    items.swap(spare);
  }
}

}  // namespace

QueueKey queue_key(const PodSet& pods) {
  const std::string& uid = pods.meta.uid;
  const Word prefix = boost::endian::endian_reverse(uid.size() < sizeof(Word) ? short_word(uid) : load(uid));
  constexpr Word kSign = Word{1} << 63U;
  return {pods.meta.created ? static_cast<Word>(pods.meta.created->unix_seconds) ^ kSign : 0, prefix};
}

void sort_queue(std::vector<Member>& members, const std::vector<QueueKey>& keys, const Requests& requests) {
  const std::vector<Index> ranks = rank_requests(requests);
  const auto rank = [&](Index member) { return ranks[members[member].request]; };
  std::vector<Abridged> order = abridge(keys, size_of(ranks), rank);
  radix_sort(order);
  const auto precedes = [&](Abridged a, Abridged b) {
    const auto whole = [&](Index member) {
      return std::tuple(rank(member), keys[member].created, keys[member].uid_prefix);
    };
    const auto comparison = whole(a.member) <=> whole(b.member);
    return comparison != 0 ? comparison < 0 : wins_tie(*members[a.member].pods, *members[b.member].pods);
  };
  for (auto first = order.begin(); first != order.end();) {
    first = std::ranges::adjacent_find(first, order.end(), {}, &Abridged::key);
    const auto end = std::find_if(first, order.end(), [first](Abridged item) { return item.key != first->key; });
    boost::sort::pdqsort(std::exchange(first, end), end, precedes);
  }
  std::vector<Member> sorted(members.size());
  std::ranges::transform(order, sorted.begin(), [&](Abridged item) { return members[item.member]; });
  members = std::move(sorted);
}

}  // namespace podfit::fast

#include "fast/plan/queue_order.hpp"

#include <gtest/gtest.h>

#include <random>
#include <string>
#include <tuple>

namespace podfit::fast {
namespace {

std::vector<PodSet> pods_created_within(std::uint64_t seconds, std::int64_t earliest, std::mt19937_64& random) {
  std::vector<PodSet> pods(600);
  for (PodSet& pod : pods) {
    pod.meta.name = std::to_string(&pod - pods.data());
    for (auto size = random() % 11; size > 0; --size) pod.meta.uid += "0a\xf0"[random() % 3];
    if (random() % 8 > 0) pod.meta.created = Instant{static_cast<std::int64_t>(earliest + random() % seconds)};
  }
  return pods;
}

// Scenarios have a few timestamps close together, and so leave most of the sort's bits alone.
TEST(Queue, IsBySizeThenAgeThenUid) {
  std::mt19937_64 random(1);
  for (const int bits : {0, 1, 2, 7, 8, 20, 27, 33, 63}) {
    for (const std::int64_t earliest : {std::int64_t{-3}, std::int64_t{1'800'000'000}}) {
      const std::vector<PodSet> pods = pods_created_within(std::uint64_t{1} << bits, earliest, random);
      const auto sizes = 1 + random() % 9;
      Requests requests;
      std::vector<Member> members;
      std::vector<QueueKey> keys;
      for (const PodSet& pod : pods) {
        const PodSpec spec{.requests = {{"cpu", Quantity::from_millis(random() % sizes)}}};
        members.push_back({.pods = &pod, .request = requests.add(spec)});
        keys.push_back(queue_key(pod));
      }
      requests.seal();
      sort_queue(members, keys, requests);

      const auto place = [&](const Member& member) {
        const Metadata& meta = member.pods->meta;
        return std::tuple(-requests[member.request][kCpu], meta.created, meta.uid, meta.name);
      };
      ASSERT_EQ(members.size(), pods.size());
      for (std::size_t i = 1; i < members.size(); ++i) ASSERT_TRUE(place(members[i - 1]) < place(members[i])) << bits;
    }
  }
}

}  // namespace
}  // namespace podfit::fast

#pragma once

#include <cstddef>
#include <vector>

#include "model/problem.hpp"

namespace podfit::fast {

template <class T>
[[gnu::always_inline]] inline void prefetch(const T* object, std::size_t bytes = sizeof(T)) {
  constexpr std::size_t kCacheLine = 64;
  for (std::size_t offset = 0; offset < bytes; offset += kCacheLine) {
    __builtin_prefetch(reinterpret_cast<const char*>(object) + offset);
  }
}

template <class List>
[[gnu::always_inline]] inline void prefetch_first(const List& list) {
  if (!list.empty()) prefetch(&*list.begin());
}

template <class Rules>
[[gnu::always_inline]] inline void prefetch_selector(const Rules& rules) {
  if (rules.empty()) return;
  __builtin_prefetch(rules.front().topology_key.data());
  if (rules.front().selector) prefetch_first(rules.front().selector->match_labels);
}

inline const std::vector<Requirement>* first_node_expressions(const PodSpec& spec) {
  const auto& terms = spec.required_node_terms;
  return terms && !terms->empty() ? &terms->front().match_expressions : nullptr;
}

// A pod's fields lie up to four pointers deep, and waiting for them would take longer than placing the pod. While pod
// `index` is read, this asks for each level of a pod further on.
[[gnu::always_inline]] inline void prefetch_pods_after(const std::vector<PodSet>& pods, std::size_t index) {
  constexpr std::size_t kStep = 2;
  if (index + 4 * kStep >= pods.size()) return;
  prefetch(&pods[index + 4 * kStep]);
  prefetch(pods[index + 3 * kStep].shape.get(), offsetof(PodTemplate, spec.priority_class));

  const PodTemplate& shape = *pods[index + 2 * kStep].shape;
  __builtin_prefetch(pods[index + 2 * kStep].meta.uid.data());
  prefetch_first(shape.labels);
  prefetch_first(shape.spec.containers);
  prefetch_first(shape.spec.node_selector);
  if (shape.spec.required_node_terms) prefetch_first(*shape.spec.required_node_terms);
  prefetch_first(shape.spec.tolerations);
  prefetch_first(shape.spec.spread);
  prefetch_first(shape.spec.affinity.required);
  prefetch_first(shape.spec.anti_affinity.required);

  const PodSpec& spec = pods[index + kStep].shape->spec;
  if (!spec.containers.empty()) {
    for (const ResourceList::Entry& request : spec.containers.front().requests) prefetch(&request);
  }
  prefetch_selector(spec.spread);
  prefetch_selector(spec.affinity.required);
  prefetch_selector(spec.anti_affinity.required);
  if (const auto* expressions = first_node_expressions(spec)) prefetch_first(*expressions);

  if (const auto* expressions = first_node_expressions(pods[index + 1].shape->spec)) {
    for (const Requirement& each : *expressions) {
      __builtin_prefetch(each.key.data());
      prefetch_first(each.values);
    }
  }
}

}  // namespace podfit::fast

#pragma once

#include <cstddef>
#include <unordered_map>

#include "model/pod.hpp"

namespace podfit::input {

// Lets equal templates share their memory: the pods of a dump are mostly copies of a few.
class TemplatePool {
 public:
  Shared<PodTemplate> share(PodTemplate shape);

 private:
  std::unordered_multimap<std::size_t, Shared<PodTemplate>> by_hash_;
};

}  // namespace podfit::input

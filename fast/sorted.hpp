#pragma once

#include <algorithm>

namespace podfit::fast {

template <class List>
void sort_unique(List& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

template <class Sorted, class T>
bool has(const Sorted& values, const T& value) {
  return std::binary_search(values.begin(), values.end(), value);
}

}  // namespace podfit::fast

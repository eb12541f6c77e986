#pragma once

#include <algorithm>

namespace podfit::fast {

template <class List>
void sort_unique(List& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

// Unless it is there. For short lists.
template <class Sorted, class T>
void insert_sorted(Sorted& values, const T& value) {
  auto at = values.end();
  while (at != values.begin() && value < at[-1]) --at;
  if (at == values.begin() || at[-1] != value) values.insert(at, value);
}

template <class Sorted, class T>
bool has(const Sorted& values, const T& value) {
  return std::binary_search(values.begin(), values.end(), value);
}

}  // namespace podfit::fast

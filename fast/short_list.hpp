#pragma once

// g++ 12 takes a move of the inline storage for a read past its end.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/container/small_vector.hpp>
#pragma GCC diagnostic pop

namespace podfit::fast {

// For the lists that each selector, counter and class has. Where no two pods share those, allocating and freeing the
// lists would be a quarter of the work.
template <class T, std::size_t kUsualSize>
using ShortList = boost::container::small_vector<T, kUsualSize>;

}  // namespace podfit::fast

// Boost.JSON's compiled part, on its own because it is slow to build and never changes.
#include <boost/json/src.hpp>

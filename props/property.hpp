// Drives the generators of props/gen from RapidCheck.
#pragma once

#include <functional>

#include "props/gen/choices.hpp"

namespace podfit::props {

// Fails the current test unless the property's RC_ASSERTs hold in `count` runs. The choices of a failing run are shrunk
// and saved in a file. The seed is fixed; RC_PARAMS="seed=7" gives another.
void for_all(int count, const std::function<void(gen::Choices&)>& property);

}  // namespace podfit::props

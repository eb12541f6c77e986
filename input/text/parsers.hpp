// The two parsers behind parse(). Each reads all the blocks, and gives its events to the builder.
#pragma once

#include "input/text/blocks.hpp"
#include "input/text/builder.hpp"

namespace podfit::input {

void parse_json(Blocks& blocks, Builder& builder);
void parse_yaml(Blocks& blocks, Builder& builder);

}  // namespace podfit::input

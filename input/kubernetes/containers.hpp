#pragma once

#include <string_view>
#include <vector>

#include "input/text/emitter.hpp"
#include "input/text/value.hpp"
#include "model/pod.hpp"

namespace podfit::input {

// The requests or limits of a container or pod. It warns about names and amounts that are probably slips.
ResourceList read_demand(Value map);

Container read_container(Value container);
Container read_init_container(Value container);
void write_containers(Emitter& out, std::string_view key, const std::vector<Container>& containers);

// The field `resources`.
void write_requests_and_limits(Emitter& out, const ResourceList& requests, const ResourceList& limits);

}  // namespace podfit::input

// Runs code that may crash or never end.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace podfit::fuzz {

// What `work` returns in a child process with bounded memory, or nothing if that process dies.
std::optional<std::string> in_child(const std::function<std::string()>& work);

// Kills this process once it has used so much more processor time.
void die_after(int cpu_seconds);

}  // namespace podfit::fuzz

// Work in a child process, which can be stopped when its time is up.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace podfit::bench {

struct Exit {
  int status = 0;  // 128 and the signal's number if one ended it
  bool timed_out = false;
  std::string output;
};

// The output is what `work` returns. It may call `set_deadline`.
Exit run_forked(const std::function<std::string()>& work);
// Ends the calling process unless it is called again within this time. Zero lifts the deadline.
void set_deadline(double seconds);

// The output is the program's standard output. Its standard error is ours, or is dropped.
enum class Errors : bool { Show, Drop };
Exit run_program(const std::vector<std::string>& command, Errors errors);

std::string own_path();
bool is_program(const std::string& path);

}  // namespace podfit::bench

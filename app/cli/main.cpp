#include <csignal>
#include <iostream>

#include "app/cli/run.hpp"

int main(int argc, char** argv) {
  // A closed pipe or a file size limit then shows as a failed write, which `run` deals with.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  std::ios::sync_with_stdio(false);
  return podfit::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, podfit::cli::Ending::Exit);
}

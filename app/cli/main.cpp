#include <malloc.h>

#include <csignal>
#include <iostream>

#include "app/cli/run.hpp"

// jemalloc reads its options from this. Left alone, it keeps the buffers and large tables that are freed as a dump is
// read.
const char* malloc_conf = "oversize_threshold:2097152,dirty_decay_ms:200";

int main(int argc, char** argv) {
  // A closed pipe or a file size limit then shows as a failed write, which `run` deals with.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#ifndef PODFIT_JEMALLOC
  mallopt(M_MMAP_THRESHOLD, 1 << 20);  // the same for glibc's allocator
#endif
  std::ios::sync_with_stdio(false);
  return podfit::cli::run({argv + 1, argv + argc}, std::cout, std::cerr, podfit::cli::Ending::Exit);
}

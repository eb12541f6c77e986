#include "fuzz/isolate.hpp"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

// Null unless a sanitiser is linked in.
extern "C" [[gnu::weak]] void __asan_init();

namespace podfit::fuzz {
namespace {

constexpr rlim_t kMemoryBytes = rlim_t{4} << 30;

void set_limit(int resource, rlim_t most) {
  const rlimit limit{most, most};
  setrlimit(resource, &limit);
}

// An exception must end the child, not unwind into its copy of the caller.
[[noreturn]] void be_child(const std::function<std::string()>& work, int output) noexcept {
  set_limit(RLIMIT_CORE, 0);
  if (__asan_init == nullptr) set_limit(RLIMIT_AS, kMemoryBytes);  // ASan reserves terabytes
  const std::string answer = work();
  _exit(write(output, answer.data(), answer.size()) == static_cast<ssize_t>(answer.size()) ? 0 : 1);
}

}  // namespace

std::optional<std::string> in_child(const std::function<std::string()>& work) {
  std::fflush(nullptr);
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (child == 0) be_child(work, ends[1]);

  close(ends[1]);
  std::string answer;
  std::array<char, 4096> block{};
  for (ssize_t size = 0; (size = read(ends[0], block.data(), block.size())) > 0;) answer.append(block.data(), size);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  return status == 0 ? std::optional(answer) : std::nullopt;
}

void die_after(int cpu_seconds) {
  const itimerval timer{.it_value = {.tv_sec = cpu_seconds}};
  setitimer(ITIMER_PROF, &timer, nullptr);
}

}  // namespace podfit::fuzz

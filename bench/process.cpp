#include "bench/process.hpp"

#include <fcntl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace podfit::bench {
namespace {

constexpr int kCannotRun = 127;

// `child` gets the end of a pipe to write to, and returns its exit status.
Exit run_child(const std::function<int(int)>& child) {
  std::array<int, 2> ends{};
  const pid_t pid = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
  if (pid < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (pid == 0) {
    // An exception must not unwind into the parent's code.
    [&]() noexcept { _exit(child(ends[1])); }();
  }
  close(ends[1]);
  Exit exit;
  std::array<char, 4096> block{};
  for (ssize_t size = 0; (size = read(ends[0], block.data(), block.size())) > 0;)
    exit.output.append(block.data(), size);
  close(ends[0]);
  int status = 0;
  waitpid(pid, &status, 0);
  exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  exit.timed_out = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
  return exit;
}

}  // namespace

Exit run_forked(const std::function<std::string()>& work) {
  return run_child([&](int pipe_end) {
    const std::string output = work();
    return write(pipe_end, output.data(), output.size()) == std::ssize(output) ? 0 : 1;
  });
}

void set_deadline(double seconds) {
  const auto micros = static_cast<std::int64_t>(std::ceil(seconds * 1e6));
  const itimerval timer{.it_value = {micros / 1'000'000, micros % 1'000'000}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

Exit run_program(const std::vector<std::string>& command, Errors errors) {
  return run_child([&](int pipe_end) {
    std::vector<std::string> words = command;
    std::vector<char*> argv(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
    dup2(pipe_end, STDOUT_FILENO);
    if (errors == Errors::Drop) dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    execv(argv[0], argv.data());
    return kCannotRun;
  });
}

std::string own_path() { return std::filesystem::read_symlink("/proc/self/exe"); }

bool is_program(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace podfit::bench

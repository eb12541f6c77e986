#pragma once

#include <chrono>

namespace podfit::fast {

// Adds its lifetime to a number of seconds, if it is given one.
class Stopwatch {
 public:
  explicit Stopwatch(double* seconds) : seconds_(seconds) {
    if (seconds_ != nullptr) started_ = now();
  }
  ~Stopwatch() {
    if (seconds_ != nullptr) *seconds_ += now() - started_;
  }
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;

 private:
  static double now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
  }

  double* seconds_;
  double started_ = 0;
};

}  // namespace podfit::fast

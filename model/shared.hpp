#pragma once

#include <memory>
#include <utility>

namespace podfit {

// An immutable value that copies share. It compares by value, so sharing never shows in a result.
template <class T>
class Shared {
 public:
  Shared() = default;
  explicit Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }
  const T* get() const { return value_.get(); }
  explicit operator bool() const { return value_ != nullptr; }

  // A copy with `change(T&)` applied.
  template <class Change>
  Shared edited(Change change) const {
    T copy = *value_;
    change(copy);
    return Shared(std::move(copy));
  }

  friend bool operator==(const Shared& a, const Shared& b) {
    return a.value_ == b.value_ || (a.value_ && b.value_ && *a.value_ == *b.value_);
  }

 private:
  std::shared_ptr<const T> value_;
};

}  // namespace podfit

#pragma once

#include <coroutine>
#include <cstdint>
#include <memory>
#include <utility>

namespace pathscope {

/// Long work that is done a slice at a time, and cancelled by dropping it. Write one as a coroutine that takes its
/// arguments by value, yields its progress from 0 to 1 about every millisecond, and returns the result.
/// (A search is no Task, since it has to be copied.)
template <class T>
class Task {
 public:
  struct promise_type {
    Task get_return_object() { return Task(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double fraction) {
      progress = fraction;
      return {};
    }
    void return_value(T value) { result = std::make_unique<T>(std::move(value)); }
    void unhandled_exception() { throw; }

    std::unique_ptr<T> result;
    double progress = 0;
  };

  /// No work, and no result.
  Task() = default;
  Task(const Task&) = delete;
  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(const Task&) = delete;
  Task& operator=(Task&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Task() {
    if (handle_) handle_.destroy();
  }

  bool running() const { return handle_ && !handle_.done(); }
  double progress() const { return running() ? handle_.promise().progress : 1; }
  /// Does one slice, and returns whether more remain.
  bool work() {
    if (running()) handle_.resume();
    return running();
  }

  /// Null until the work is done.
  const T* result() const { return handle_ ? handle_.promise().result.get() : nullptr; }
  /// Does whatever remains and gives up the result, which leaves the task empty.
  T finish() {
    while (running()) handle_.resume();
    const Task spent = std::move(*this);
    return std::move(*spent.handle_.promise().result);
  }

 private:
  using Handle = std::coroutine_handle<promise_type>;

  explicit Task(Handle handle) : handle_(handle) {}

  Handle handle_;
};

/// Tells a task's loop when to yield. A unit is about the work of one expansion.
class Pace {
 public:
  static constexpr std::int64_t kSlice = 4096;

  bool due(std::int64_t units = 1) {
    spent_ += units;
    if (spent_ < kSlice) return false;
    spent_ = 0;
    return true;
  }

 private:
  std::int64_t spent_ = 0;
};

template <class Done, class Whole>
constexpr double fraction(Done done, Whole whole) {
  return whole > 0 ? static_cast<double>(done) / static_cast<double>(whole) : 1;
}

}  // namespace pathscope

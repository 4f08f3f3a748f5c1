#include "app/cli/terminal.h"

#include <chrono>
#include <cmath>
#include <condition_variable>
#include <csignal>
#include <iostream>
#include <mutex>
#include <thread>

#include "core/base/catalogue.h"
#include "core/base/pulse.h"
#include "core/formats/file.h"
#include "core/system/system.h"

namespace pathscope::cli {
namespace {

std::atomic<bool>& interrupted() {
  static constinit std::atomic<bool> flag = false;
  return flag;
}

std::string progress_line(std::int64_t seconds) {
  if (const double done = pulse().fraction; done >= 0)
    return tr("{percent}% done in {seconds} s. Ctrl+C stops.",
              {{"percent", std::lround(std::floor(100 * done))}, {"seconds", seconds}});
  if (const std::int64_t steps = pulse().steps; steps > 0) {
    return tr_n("{count} step searched in {seconds} s. Ctrl+C stops.",
                "{count} steps searched in {seconds} s. Ctrl+C stops.", steps, {{"seconds", seconds}});
  }
  return tr("Working for {seconds} s. Ctrl+C stops.", {{"seconds", seconds}});
}

}  // namespace

/// A thread beside the command, which writes the line of progress and answers Ctrl+C.
class Terminal::Watch {
 public:
  Watch() {
    // A job in the background is meant to ignore Ctrl+C.
    if (earlier_handler_ == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  }
  Watch(const Watch&) = delete;
  Watch(Watch&&) = delete;
  Watch& operator=(const Watch&) = delete;
  Watch& operator=(Watch&&) = delete;
  ~Watch() {
    {
      const std::lock_guard guard(lock_);
      over_ = true;
      erase_line();
    }
    wake_.notify_one();
    thread_.join();
    std::signal(SIGINT, earlier_handler_);
  }

  Streams streams() {
    return shows_progress_ ? Streams{&in_, &out_, &err_} : Streams{&std::cin, &std::cout, &std::cerr};
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds kQuiet{2};
  static constexpr std::chrono::milliseconds kPause{100};

  /// Passes a stream's bytes on, and keeps the line of progress out of their way.
  class Relay final : public std::streambuf {
   public:
    Relay(Watch& watch, std::ios& stream, os::Stream which)
        : watch_(watch), own_(*stream.rdbuf()), on_terminal_(os::is_terminal(which)) {}

   private:
    template <class Use>
    auto relayed(Use use) {
      if (on_terminal_) watch_.set_in_use(true);
      const auto result = use();
      if (on_terminal_) watch_.set_in_use(false);
      return result;
    }
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
      return relayed([&] { return own_.sputn(bytes, count); });
    }
    int overflow(int byte) override {
      return relayed([&] { return own_.sputc(static_cast<char>(byte)); });
    }
    int sync() override { return own_.pubsync(); }
    std::streamsize xsgetn(char* bytes, std::streamsize count) override {
      return relayed([&] { return own_.sgetn(bytes, count); });
    }
    int underflow() override {
      return relayed([&] { return own_.sgetc(); });
    }
    int uflow() override {
      return relayed([&] { return own_.sbumpc(); });
    }

    Watch& watch_;
    std::streambuf& own_;
    bool on_terminal_;
  };

  void set_in_use(bool in_use) {
    const std::lock_guard guard(lock_);
    erase_line();
    in_use_ = in_use;
    heard_ = Clock::now();
  }

  void erase_line() {
    if (!line_.empty()) os::print_error(fmt::format("\r{:{}}\r", "", std::exchange(line_, "").size()));
  }

  void keep_watch() {
    std::unique_lock guard(lock_);
    while (!wake_.wait_for(guard, kPause, [this] { return over_; }) || interrupted()) {
      if (interrupted()) stop();
      const Clock::time_point now = Clock::now();
      if (!shows_progress_ || in_use_ || now - heard_ < kQuiet) continue;
      const std::string line = progress_line(std::chrono::floor<std::chrono::seconds>(now - began_).count());
      os::print_error(fmt::format("\r{:{}}", line, line_.size()));
      line_ = line;
    }
  }

  [[noreturn]] void stop() {
    Draft::abandon_all();
    erase_line();
    // The program's name is not translated.
    os::print_error(fmt::format("{}pathscope: {}\n", shows_progress_ ? "\r" : "", tr("stopped")));
    // Dying of the signal tells a shell to stop its script too.
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
    constexpr int kKilledByInterrupt = 130;
    std::_Exit(kKilledByInterrupt);
  }

  bool shows_progress_ = os::is_terminal(os::Stream::Error);
  Relay in_relay_{*this, std::cin, os::Stream::In};
  Relay out_relay_{*this, std::cout, os::Stream::Out};
  Relay err_relay_{*this, std::cerr, os::Stream::Error};
  std::istream in_{&in_relay_};
  std::ostream out_{&out_relay_};
  std::ostream err_{&err_relay_};

  std::mutex lock_;
  std::condition_variable wake_;
  bool over_ = false;
  bool in_use_ = false;  ///< The command is reading from the terminal, or writing to it.
  Clock::time_point began_ = Clock::now();
  Clock::time_point heard_ = began_;
  std::string line_;  ///< On show.
  void (*earlier_handler_)(int) = std::signal(SIGINT, [](int /*signal*/) { interrupted() = true; });
  std::thread thread_{[this] { keep_watch(); }};
};

Terminal::Terminal() : watch_(std::make_unique<Watch>()) {}

Terminal::~Terminal() = default;

Streams Terminal::streams() const {
  Streams streams = watch_->streams();
  streams.to_terminal = os::is_terminal(os::Stream::Out);
  return streams;
}

std::string out_of_memory_message() {
  const std::int64_t steps = pulse().steps;
  if (steps == 0) return tr("out of memory");
  return tr_n("out of memory after {count} step of search, whose queues did not fit; a lower --budget needs less",
              "out of memory after {count} steps of search, whose queues did not fit; a lower --budget needs less",
              steps);
}

}  // namespace pathscope::cli

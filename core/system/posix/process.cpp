#include "core/system/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <utility>

#include "core/base/text.h"
#include "core/system/system.h"

namespace pathscope::os {
namespace {

/// The shell reports a death by signal as this plus the signal's number.
constexpr int kKilledBySignal = 128;
constexpr int kCommandNotFound = 127;
constexpr int kLifeline = 3;

// What runs between fork and exec may only make system calls, since the window has other threads.

/// Kills the caller's children, which as a reaper it inherits from all that die, until there are none.
void kill_descendants() {
  do {
    std::array<char, 4096> list{};
    const int file = open("/proc/thread-self/children", O_RDONLY);
    if (file < 0 || read(file, list.data(), list.size()) < 0) return;
    close(file);
    pid_t child = 0;
    for (const char c : list) {
      if (c == ' ' && child > 0) kill(child, SIGKILL);
      child = c >= '0' && c <= '9' ? 10 * child + (c - '0') : 0;
    }
    poll(nullptr, 0, list.front() != 0 ? 1 : 0);
    while (waitpid(-1, nullptr, WNOHANG) > 0) {
    }
  } while (waitpid(-1, nullptr, WNOHANG) >= 0);
}

/// Stands between this program and the command until the command ends or the lifeline is closed, and then clears up.
[[noreturn]] void supervise(const char* command, std::array<int, 4> files) {
  // Out of the way first, in case one of them has the number that another is to get.
  for (int& file : files) file = fcntl(file, F_DUPFD, kLifeline + 1);
  for (int target = 0; const int file : files) dup2(file, target++);
  closefrom(kLifeline + 1);
  setsid();  // Ctrl+C is then for this program alone, whose death closes the lifeline.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  const pid_t shell = fork();
  if (shell == 0) {
    setpgid(0, 0);
    close(kLifeline);
    execl("/bin/sh", "sh", "-c", command, nullptr);
  }
  if (shell <= 0) _exit(kCommandNotFound);
  setpgid(shell, shell);
  int status = 0;
  for (pollfd lifeline{kLifeline, POLLIN, 0}; waitpid(shell, &status, WNOHANG) == 0 && poll(&lifeline, 1, 1) <= 0;) {
  }
  kill(-shell, SIGKILL);
  kill_descendants();
  _exit(WIFSIGNALED(status) ? kKilledBySignal + WTERMSIG(status) : WEXITSTATUS(status));
}

class Supervised final : public Process {
 public:
  Supervised(pid_t supervisor, int lifeline, int input, std::array<int, 2> streams)
      : supervisor_(supervisor), lifeline_(lifeline), input_(input), streams_(streams) {}
  Supervised(const Supervised&) = delete;
  Supervised(Supervised&&) = delete;
  Supervised& operator=(const Supervised&) = delete;
  Supervised& operator=(Supervised&&) = delete;
  ~Supervised() override { end(); }

  std::size_t send(std::string_view bytes) override {
    const ssize_t sent = ::send(input_, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    return sent > 0 ? static_cast<std::size_t>(sent) : 0;
  }

  bool receive(std::array<std::string, 2>& printed) override {
    std::array<pollfd, 2> watched{{{streams_[0], POLLIN, 0}, {streams_[1], POLLIN, 0}}};
    poll(watched.data(), watched.size(), 1);
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      if (streams_[i] < 0 || watched[i].revents == 0) continue;
      std::array<char, 65'536> bytes{};
      const ssize_t count = read(streams_[i], bytes.data(), bytes.size());
      if (count > 0) printed[i].append(bytes.data(), static_cast<std::size_t>(count));
      if (count == 0) close(std::exchange(streams_[i], -1));
    }
    return streams_[0] >= 0 || streams_[1] >= 0;
  }

  int end() override {
    for (int* file : {&lifeline_, &input_, &streams_.front(), &streams_.back()}) {
      if (*file >= 0) close(std::exchange(*file, -1));
    }
    int status = 0;
    if (supervisor_ > 0) waitpid(std::exchange(supervisor_, -1), &status, 0);
    return WIFSIGNALED(status) ? kKilledBySignal + WTERMSIG(status) : WEXITSTATUS(status);
  }

 private:
  pid_t supervisor_;
  int lifeline_;
  int input_;
  std::array<int, 2> streams_;
};

}  // namespace

Result<std::unique_ptr<Process>> start_process(const std::string& command, std::optional<std::string_view> input) {
  // Input that is given whole goes in a file, so that a program which never reads it cannot hold this one up. Any other
  // goes by a socket, which unlike a pipe can be written to without the risk of a signal.
  const std::unique_ptr<FILE, int (*)(FILE*)> file(input ? std::tmpfile() : nullptr, std::fclose);
  std::array<int, 2> sockets{-1, -1};
  std::array<std::array<int, 2>, 3> pipes{{{-1, -1}, {-1, -1}, {-1, -1}}};
  bool ready = input ? file && std::fwrite(input->data(), 1, input->size(), file.get()) == input->size() &&
                           std::fseek(file.get(), 0, SEEK_SET) == 0 && std::fflush(file.get()) == 0
                     : socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0;
  for (auto& ends : pipes) ready = ready && pipe2(ends.data(), O_CLOEXEC) == 0;
  const pid_t supervisor = ready ? fork() : -1;
  if (supervisor == 0)
    supervise(command.c_str(), {file ? fileno(file.get()) : sockets[1], pipes[0][1], pipes[1][1], pipes[2][0]});
  const std::error_code error(errno, std::generic_category());
  for (const int theirs : {sockets[1], pipes[0][1], pipes[1][1], pipes[2][0]}) {
    if (theirs >= 0) close(theirs);
  }
  auto process =
      std::make_unique<Supervised>(supervisor, pipes[2][1], sockets[0], std::array{pipes[0][0], pipes[1][0]});
  if (supervisor < 0) return tl::make_unexpected(cause_of(error));
  return std::unique_ptr<Process>(std::move(process));
}

bool means_not_found(int status) { return status == kCommandNotFound; }

std::string crash_meant_by(int status) {
  const int signal = status - kKilledBySignal;
  return signal > 0 && signal < NSIG ? lower_case(strsignal(signal)) : "";
}

}  // namespace pathscope::os

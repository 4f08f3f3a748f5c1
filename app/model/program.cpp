#include "app/model/program.h"

#include <chrono>

#include "core/base/catalogue.h"

#ifndef __EMSCRIPTEN__
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#endif

namespace pathscope {

#ifdef __EMSCRIPTEN__

ChildProgram::ChildProgram(const std::string& /*command*/, std::optional<std::string_view> /*input*/)
    : error_(tr("A page cannot run programs.")) {}
void ChildProgram::say(std::string_view /*text*/) {}
bool ChildProgram::listen() { return false; }
int ChildProgram::end() { return 0; }
std::string ChildProgram::obituary(int /*status*/) const { return error_; }

#else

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
    const int file = open("/proc/thread-self/children", O_RDONLY);  // NOLINT(cppcoreguidelines-pro-type-vararg)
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
  for (int& file : files) file = fcntl(file, F_DUPFD, kLifeline + 1);  // NOLINT(cppcoreguidelines-pro-type-vararg)
  for (int target = 0; const int file : files) dup2(file, target++);
  closefrom(kLifeline + 1);
  setsid();                          // Ctrl+C is then for this program alone, whose death closes the lifeline.
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // NOLINT(cppcoreguidelines-pro-type-vararg)
  const pid_t shell = fork();
  if (shell == 0) {
    setpgid(0, 0);
    close(kLifeline);
    execl("/bin/sh", "sh", "-c", command, nullptr);  // NOLINT(cppcoreguidelines-pro-type-vararg)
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

/// A traceback ends with its cause.
std::string last_complaint(std::string_view complaints) {
  constexpr std::size_t kLongest = 200;
  complaints = complaints.substr(0, complaints.find_last_not_of(" \t\r\n") + 1);
  const std::string_view line = complaints.substr(complaints.rfind('\n') + 1).substr(0, kLongest);
  return line.empty() ? "" : tr("Its last words: {text}", {{"text", printable(line)}});
}

}  // namespace

ChildProgram::ChildProgram(const std::string& command, std::optional<std::string_view> input) {
  // Input that is given whole goes in a file, so that a program which never reads it cannot hold this one up. Any other
  // goes by a socket, which unlike a pipe can be written to without the risk of a signal.
  const std::unique_ptr<FILE, int (*)(FILE*)> file(input ? std::tmpfile() : nullptr, std::fclose);
  std::array<int, 2> sockets{-1, -1};
  std::array<std::array<int, 2>, 3> pipes{{{-1, -1}, {-1, -1}, {-1, -1}}};
  bool ready = input ? file && std::fwrite(input->data(), 1, input->size(), file.get()) == input->size() &&
                           std::fseek(file.get(), 0, SEEK_SET) == 0 && std::fflush(file.get()) == 0
                     : socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) == 0;
  for (auto& ends : pipes) ready = ready && pipe2(ends.data(), O_CLOEXEC) == 0;
  supervisor_ = ready ? fork() : -1;
  if (supervisor_ == 0)
    supervise(command.c_str(), {file ? fileno(file.get()) : sockets[1], pipes[0][1], pipes[1][1], pipes[2][0]});
  if (supervisor_ < 0) error_ = tr("It could not be started: {cause}.", {{"cause", lower_case(std::strerror(errno))}});
  for (const int theirs : {sockets[1], pipes[0][1], pipes[1][1], pipes[2][0]}) {
    if (theirs >= 0) close(theirs);
  }
  input_ = sockets[0];
  streams_ = {pipes[0][0], pipes[1][0]};
  lifeline_ = pipes[2][1];
}

void ChildProgram::say(std::string_view text) {
  unsent_ += text;
  if (unsent_.empty()) return;
  const ssize_t sent = send(input_, unsent_.data(), unsent_.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (sent > 0) unsent_.erase(0, static_cast<std::size_t>(sent));
}

bool ChildProgram::listen() {
  say("");
  std::array<pollfd, 2> watched{{{streams_[0], POLLIN, 0}, {streams_[1], POLLIN, 0}}};
  poll(watched.data(), watched.size(), 1);
  for (std::size_t i = 0; i < streams_.size(); ++i) {
    if (streams_[i] < 0 || watched[i].revents == 0) continue;
    std::array<char, 65'536> bytes{};
    const ssize_t count = read(streams_[i], bytes.data(), bytes.size());
    if (count > 0) printed_[i].append(bytes.data(), static_cast<std::size_t>(count));
    if (count == 0) close(std::exchange(streams_[i], -1));
  }
  return streams_[0] >= 0 || streams_[1] >= 0;
}

int ChildProgram::end() {
  for (int* file : {&lifeline_, &input_, &streams_.front(), &streams_.back()}) {
    if (*file >= 0) close(std::exchange(*file, -1));
  }
  int status = 0;
  if (supervisor_ > 0) waitpid(std::exchange(supervisor_, -1), &status, 0);
  return WIFSIGNALED(status) ? kKilledBySignal + WTERMSIG(status) : WEXITSTATUS(status);
}

std::string ChildProgram::obituary(int status) const {
  const std::string how = status == 0                  ? ""
                          : status == kCommandNotFound ? tr("Its command was not found.")
                          : status > kKilledBySignal && status < kKilledBySignal + NSIG
                              ? tr("It crashes: {cause}.", {{"cause", lower_case(strsignal(status - kKilledBySignal))}})
                              : tr("It crashes, with exit status {status}.", {{"status", status}});
  return paragraph({how, last_complaint(printed_[1])});
}

#endif

Task<Result<std::string>> run_program(std::string command, std::string input, ProgramLimits limits) {
  constexpr std::size_t kMostComplaintBytes = std::size_t{16} << 20U;
  ChildProgram child(command, input);
  if (!child.error().empty()) co_return tl::make_unexpected(child.error());

  const auto began = std::chrono::steady_clock::now();
  while (child.listen()) {
    if (child.output().size() > limits.output_bytes || child.complaints().size() > kMostComplaintBytes)
      co_return refuse("It prints a flood of output, and was stopped. Likely mistake: a loop that never ends.");
    if (std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() > limits.seconds)
      co_return refuse(
          "It runs past the time limit of {seconds} s, and was stopped. Likely mistake: a loop that never ends.",
          {{"seconds", fmt::format("{}", limits.seconds)}});
    co_yield 0;
  }
  const int status = child.end();
  if (status == 0) co_return child.output();
  co_return tl::make_unexpected(child.obituary(status));
}

}  // namespace pathscope

#include "core/system/process.h"

#include "core/base/catalogue.h"
#include "core/system/system.h"
#include "core/system/windows/win32.h"

namespace pathscope::os {
namespace {

constexpr DWORD kPipeBytes = 65'536;

struct Pipe {
  Handle ours;
  Handle theirs;  ///< Null if it could not be made.
};

Pipe make_pipe(bool we_write) {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (CreatePipe(&reading, &writing, nullptr, kPipeBytes) == 0) return {};
  Pipe pipe{Handle(we_write ? writing : reading), Handle(we_write ? reading : writing)};
  SetHandleInformation(pipe.theirs.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  // So that a program which never reads cannot hold this one up.
  DWORD mode = PIPE_NOWAIT;
  if (we_write) SetNamedPipeHandleState(writing, &mode, nullptr, nullptr);
  return pipe;
}

/// The shell and all that it starts are in a job, which the system kills when its handle is closed.
class InJob final : public Process {
 public:
  InJob(Handle job, Handle shell, std::array<Pipe, 3>& pipes, std::optional<std::string_view> input)
      : job_(std::move(job)),
        shell_(std::move(shell)),
        input_(std::move(pipes[0].ours)),
        streams_{std::move(pipes[1].ours), std::move(pipes[2].ours)},
        unsent_(input) {}

  std::size_t send(std::string_view bytes) override {
    // A pipe that does not wait may refuse the whole of a write that is more than it has room for.
    constexpr std::size_t kPiece = 4096;
    std::size_t sent = 0;
    for (DWORD count = 1; input_ && count > 0 && sent < bytes.size(); sent += count) {
      const auto size = static_cast<DWORD>(std::min(kPiece, bytes.size() - sent));
      if (WriteFile(input_.get(), &bytes[sent], size, &count, nullptr) == 0) input_.reset();
    }
    return sent;
  }

  bool receive(std::array<std::string, 2>& printed) override {
    if (unsent_) unsent_->erase(0, send(*unsent_));
    if (unsent_ && unsent_->empty()) input_.reset();
    bool came = false;
    for (std::size_t i = 0; i < streams_.size(); ++i) {
      DWORD count = 0;
      if (streams_[i] && PeekNamedPipe(streams_[i].get(), nullptr, 0, nullptr, &count, nullptr) == 0)
        streams_[i].reset();
      if (count == 0) continue;
      std::array<char, kPipeBytes> bytes{};
      came = ReadFile(streams_[i].get(), bytes.data(), std::min(count, kPipeBytes), &count, nullptr) != 0;
      printed[i].append(bytes.data(), count);
    }
    // Once the shell has gone, so does whatever it left holding the pipes.
    const bool ended = WaitForSingleObject(shell_.get(), came ? 0 : 1) == WAIT_OBJECT_0;
    if (ended) TerminateJobObject(job_.get(), 0);
    return !ended || streams_[0] || streams_[1];
  }

  int end() override {
    DWORD status = 0;
    GetExitCodeProcess(shell_.get(), &status);
    TerminateJobObject(job_.get(), 0);
    return status == STILL_ACTIVE ? 0 : static_cast<int>(status);
  }

 private:
  Handle job_;
  Handle shell_;
  Handle input_;
  std::array<Handle, 2> streams_;
  std::optional<std::string> unsent_;  ///< Of input that was given whole.
};

}  // namespace

Result<std::unique_ptr<Process>> start_process(const std::string& command, std::optional<std::string_view> input) {
  const auto failure = [] { return tl::make_unexpected(cause_of(last_error())); };
  Handle job(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  if (SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0)
    return failure();
  std::array pipes{make_pipe(true), make_pipe(false), make_pipe(false)};
  if (!pipes[0].theirs || !pipes[1].theirs || !pipes[2].theirs) return failure();

  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = pipes[0].theirs.get(),
                       .hStdOutput = pipes[1].theirs.get(),
                       .hStdError = pipes[2].theirs.get()};
  // By its whole path, or a cmd.exe among the students' files would be run instead.
  const std::wstring shell = wide(environment("SystemRoot") + "\\System32\\cmd.exe");
  std::wstring line = wide(fmt::format("cmd.exe /d /s /c \"{}\"", command));
  PROCESS_INFORMATION started{};
  if (CreateProcessW(shell.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr,
                     nullptr, &startup, &started) == 0)
    return failure();
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job.get(), process.get()) == 0) {
    const auto error = failure();
    TerminateProcess(process.get(), 1);
    return error;
  }
  ResumeThread(thread.get());
  return std::unique_ptr<Process>(std::make_unique<InJob>(std::move(job), std::move(process), pipes, input));
}

bool means_not_found(int status) {
  constexpr int kNotRecognised = 9009;
  return status == kNotRecognised;
}

std::string crash_meant_by(int status) {
  switch (static_cast<DWORD>(status)) {
    case EXCEPTION_ACCESS_VIOLATION: return tr("access violation");
    case EXCEPTION_STACK_OVERFLOW: return tr("stack overflow");
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return tr("division by zero");
    default: return "";
  }
}

}  // namespace pathscope::os

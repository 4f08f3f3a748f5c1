#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/grid/judge/judge.h"
#include "core/system/process.h"

namespace pathscope {

/// A command that runs in the shell, with no sandbox. Whatever it has started is killed when it ends, when this is
/// destroyed, and when this program dies. Nothing here waits on it for more than a moment.
class ChildProgram {
 public:
  /// With no `input`, its standard input stays open for `say`.
  ChildProgram(const std::string& command, std::optional<std::string_view> input);

  /// A sentence on why it could not be started; empty if it was.
  const std::string& error() const { return error_; }
  /// What it has printed to standard output and to standard error. The caller may use them up.
  std::string& output() { return printed_[0]; }
  std::string& complaints() { return printed_[1]; }

  /// What it cannot take yet is kept for `listen` to send.
  void say(std::string_view text);
  /// Waits a moment at most. Returns whether more may come.
  bool listen();
  /// Returns its exit status.
  int end();
  /// Sentences on how it came to this status, unless that is 0, and its last words.
  std::string obituary(int status) const;

 private:
  std::string error_;
  std::unique_ptr<os::Process> process_;
  std::string unsent_;
  std::array<std::string, 2> printed_;
};

/// Runs such a command on some input, and gives what it printed. A crash, a time-out or a flood is an error, worded as
/// a sentence.
Task<Result<std::string>> run_program(std::string command, std::string input, ProgramLimits limits);

}  // namespace pathscope

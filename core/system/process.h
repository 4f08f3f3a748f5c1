#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/result.h"

namespace pathscope::os {

/// A command in the system's shell. Whatever it has started is killed when it ends, when this is destroyed, and when
/// this program dies.
class Process {
 public:
  Process() = default;
  Process(const Process&) = delete;
  Process(Process&&) = delete;
  Process& operator=(const Process&) = delete;
  Process& operator=(Process&&) = delete;
  virtual ~Process() = default;

  /// To its standard input, without waiting. Returns how many bytes it has taken.
  virtual std::size_t send(std::string_view bytes) = 0;
  /// Adds what has come on its standard output and standard error, waiting a moment at most. Returns whether more may.
  virtual bool receive(std::array<std::string, 2>& printed) = 0;
  /// Returns its exit status.
  virtual int end() = 0;
};

/// `input` is the whole of its standard input; with none, that stays open for `send`. An error gives the cause only.
Result<std::unique_ptr<Process>> start_process(const std::string& command, std::optional<std::string_view> input);

/// Whether an exit status is the shell's, for a command that it could not find.
bool means_not_found(int status);
/// Such as "segmentation fault"; empty if a program could have chosen the status itself.
std::string crash_meant_by(int status);

}  // namespace pathscope::os

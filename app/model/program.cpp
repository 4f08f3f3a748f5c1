#include "app/model/program.h"

#include <chrono>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

/// A traceback ends with its cause.
std::string last_complaint(std::string_view complaints) {
  constexpr std::size_t kLongest = 200;
  complaints = complaints.substr(0, complaints.find_last_not_of(" \t\r\n") + 1);
  const std::string_view line = complaints.substr(complaints.rfind('\n') + 1).substr(0, kLongest);
  return line.empty() ? "" : tr("Its last words: {text}", {{"text", printable(line)}});
}

}  // namespace

ChildProgram::ChildProgram(const std::string& command, std::optional<std::string_view> input) {
  Result<std::unique_ptr<os::Process>> started = os::start_process(command, input);
  if (started) process_ = std::move(*started);
  if (!started) error_ = tr("It could not be started: {cause}.", {{"cause", started.error()}});
}

void ChildProgram::say(std::string_view text) {
  unsent_ += text;
  if (process_ && !unsent_.empty()) unsent_.erase(0, process_->send(unsent_));
}

bool ChildProgram::listen() {
  say("");
  return process_ && process_->receive(printed_);
}

int ChildProgram::end() { return process_ ? std::exchange(process_, nullptr)->end() : 0; }

std::string ChildProgram::obituary(int status) const {
  const std::string crash = os::crash_meant_by(status);
  const std::string how = status == 0                   ? ""
                          : os::means_not_found(status) ? tr("Its command was not found.")
                          : !crash.empty()              ? tr("It crashes: {cause}.", {{"cause", crash}})
                                           : tr("It crashes, with exit status {status}.", {{"status", status}});
  return paragraph({how, last_complaint(printed_[1])});
}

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

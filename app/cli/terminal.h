#pragma once

#include <memory>

#include "app/cli/subcommand.h"

namespace pathscope::cli {

/// The program's own streams, while a command runs. If that is quiet for two seconds and standard error is a terminal,
/// one line there shows its progress. Ctrl+C ends the program and leaves no half-written file.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal(Terminal&&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  Terminal& operator=(Terminal&&) = delete;
  ~Terminal();

  Streams streams() const;

 private:
  class Watch;
  std::unique_ptr<Watch> watch_;
};

/// What to say of a std::bad_alloc.
std::string out_of_memory_message();

}  // namespace pathscope::cli

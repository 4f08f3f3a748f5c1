#pragma once

#include <string>

#include "core/formats/posthoc.h"

namespace pathscope {

enum class TraceFormat : std::uint8_t { Text, JsonSteps, Csv, Posthoc };
template <>
inline constexpr auto kNames<TraceFormat> = names("text", "json", "csv", "posthoc");

/// Each step of a run, with both queues. That grows with the square of the run, so it comes a step at
/// a time.
class TraceWriter {
 public:
  /// `fresh` is the space's run before its first step.
  TraceWriter(SharedSpace space, std::unique_ptr<Run> fresh, TraceFormat format);

  bool done() const { return run_->finished(); }
  Step steps() const { return run_->steps(); }
  /// Makes a step and returns its text, with the opening before the first and the result after the last.
  std::string next();

 private:
  SharedSpace space_;
  std::unique_ptr<Run> run_;
  TraceFormat format_;
  std::optional<PosthocWriter> posthoc_;
};

}  // namespace pathscope

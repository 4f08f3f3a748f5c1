#pragma once

#include <string>

#include "core/grid/search/grid_algorithms.h"

namespace pathscope {

enum class TraceFormat : std::uint8_t { Text, JsonSteps, Csv, Posthoc };
template <>
inline constexpr auto kNames<TraceFormat> = names("text", "json", "csv", "posthoc");

/// Each step of a run on a grid, with both queues. That grows with the square of the run, so it comes a step at
/// a time.
class TraceWriter {
 public:
  TraceWriter(std::unique_ptr<Run> fresh, SharedProblem problem, GridSettings settings, TraceFormat format)
      : run_(std::move(fresh)), problem_(std::move(problem)), settings_(std::move(settings)), format_(format) {}

  bool done() const { return run_->finished(); }
  Step steps() const { return run_->steps(); }
  /// Makes a step and returns its text, with the opening before the first and the result after the last.
  std::string next();

 private:
  std::unique_ptr<Run> run_;
  SharedProblem problem_;
  GridSettings settings_;
  TraceFormat format_;
};

}  // namespace pathscope

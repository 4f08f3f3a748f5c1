#include "app/model/trace_job.h"

#include "core/formats/text_file.h"

namespace pathscope {

Job trace_job(const GridModel& grid, TraceFormat format, std::filesystem::path path) {
  Result<std::unique_ptr<Run>> run = make_run(grid.document().problem, grid.settings());
  if (!run) return {"Writing the trace", [error = run.error()] { return Job::Progress{0, fail("{}", error)}; }};
  auto writer = std::make_shared<TraceWriter>(std::move(*run), grid.settings(), format);
  const auto length = static_cast<double>(std::max<Step>(1, grid.playback().timeline().scout().steps()));
  return {"Writing the trace",
          [writer, length, path = std::move(path), text = std::string()]() mutable -> Job::Progress {
            text += writer->next();
            if (text.size() > kMaxFileBytes)
              return {1, fail("The trace is over {} MiB; pathscope trace can write it from the command line.",
                              kMaxFileBytes >> 20U)};
            if (!writer->done()) return {static_cast<double>(writer->steps()) / length};
            const Result<void> written = write_file(path, text);
            if (!written) return {1, fail("{}: {}", path.string(), written.error())};
            return {1, fmt::format("Saved {}", path.string())};
          }};
}

}  // namespace pathscope

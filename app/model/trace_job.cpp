#include "app/model/trace_job.h"

#include "app/model/files.h"
#include "core/formats/text_file.h"

namespace pathscope {

Job trace_job(const GridModel& grid, TraceFormat format, std::filesystem::path path) {
  if (grid.lanes().indexing()) return Job::failed("The search has not begun: its graph is still being built.");
  auto writer = std::make_shared<TraceWriter>(grid.playback().timeline().fresh().clone(), grid.document().problem,
                                              grid.settings(), format);
  const auto length = static_cast<double>(std::max<Step>(1, grid.playback().timeline().scout().steps()));
  return {"Writing the trace",
          [writer, length, path = std::move(path), text = std::string()]() mutable -> Job::Progress {
            text += writer->next();
            if (text.size() > kMaxFileBytes)
              return {1, fail("The trace is over {} MiB; pathscope trace can write it from the command line.",
                              kMaxFileBytes >> 20U)};
            if (!writer->done()) return {static_cast<double>(writer->steps()) / length};
            return {1, save(path, text)};
          }};
}

}  // namespace pathscope

#include "app/model/trace_job.h"

#include <fstream>

#include "core/formats/text_file.h"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

/// A file that is written beside its place a piece at a time, since in one piece it would hold a frame. Unless it is
/// put in place, it is removed.
class Draft {
 public:
  explicit Draft(const fs::path& place)
      : path_(place.string() + ".pathscope-draft"), stream_(path_, std::ios::binary) {}
  Draft(const Draft&) = delete;
  Draft(Draft&&) = delete;
  Draft& operator=(const Draft&) = delete;
  Draft& operator=(Draft&&) = delete;
  ~Draft() {
    stream_.close();
    std::error_code gone_already;
    fs::remove(path_, gone_already);
  }

  std::error_code append(std::string_view text) {
    if (stream_) stream_ << text;
    return trouble();
  }
  std::error_code put_in(const fs::path& place) {
    stream_.close();
    std::error_code error = trouble();
    if (!error) fs::rename(path_, place, error);
    return error;
  }

 private:
  std::error_code trouble() const {
    return stream_ ? std::error_code() : std::error_code(errno != 0 ? errno : EIO, std::generic_category());
  }

  fs::path path_;
  std::ofstream stream_;
};

Task<Reply> write_trace(std::unique_ptr<TraceWriter> writer, Step length, fs::path path) {
  Draft draft(path);
  std::error_code error = draft.append("");
  for (std::size_t bytes = 0; !error && !writer->done();) {
    const std::string text = writer->next();
    bytes += text.size();
    if (bytes > kMaxFileBytes)
      co_return fail("The trace is over {} MiB; pathscope trace can write it from the command line.",
                     kMaxFileBytes >> 20U);
    error = draft.append(text);
    co_yield std::max(fraction(writer->steps(), length), fraction(bytes, kMaxFileBytes));
  }
  if (!error) error = draft.put_in(path);
  if (error) co_return fail("{}: cannot write it: {}", path.string(), lower_case(error.message()));
  co_return fmt::format("Saved {}", path.string());
}

}  // namespace

Job trace_job(const GridModel& grid, TraceFormat format, std::filesystem::path path) {
  if (grid.lanes().indexing()) return Job::failed("The search has not begun: its graph is still being built.");
  const Timeline& timeline = grid.playback().timeline();
  auto writer =
      std::make_unique<TraceWriter>(timeline.fresh().clone(), grid.document().problem, grid.settings(), format);
  auto writing =
      std::make_shared<Task<Reply>>(write_trace(std::move(writer), timeline.scout().steps(), std::move(path)));
  return {"Writing the trace", [writing]() -> Job::Progress {
            if (writing->work()) return {writing->progress()};
            return {1, writing->finish()};
          }};
}

}  // namespace pathscope

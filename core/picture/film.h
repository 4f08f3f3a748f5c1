#pragma once

#include <filesystem>
#include <functional>

#include "core/picture/gif.h"
#include "core/picture/well_picture.h"
#include "core/timeline/grid_algorithms.h"
#include "core/timeline/well_run.h"

namespace pathscope {

/// A pane's run as slides. The well's goes on after its search, a frame for each of the player's ticks.
struct Film {
  std::unique_ptr<Run> fresh;
  Step extra_frames = 0;
  /// `label` names the step. `extra` is how many of the extra frames have passed.
  std::function<Picture(const Moment&, const std::string& label, Step extra)> draw;
};

/// What is left empty comes from the run: the algorithm's name, and each step's sentence.
struct Heading {
  std::string title;
  std::string caption;
};

Result<Film> grid_film(const SharedProblem& problem, const GridSettings& settings, Heading heading);
/// With no waypoints given, the search's own plan is played.
Film well_film(const WellProblem& problem, WellSearch search, std::vector<Waypoint> waypoints, Heading heading);

enum class PictureFormat : std::uint8_t { Png, Svg, Gif };
template <>
inline constexpr auto kNames<PictureFormat> = names("png", "svg", "gif");
/// By the file's extension.
Result<PictureFormat> picture_format(const std::filesystem::path& path);

/// Makes a picture of one position, or a GIF of the run up to it, a slice of the work at a time.
class FilmExport {
 public:
  /// A longer run shows every so many steps.
  static constexpr Step kMostFrames = 200;

  /// A position past the end means the end.
  FilmExport(Film film, PictureFormat format, Position position, Typefaces faces);

  /// Returns the file's bytes once there is no more to do.
  std::optional<Result<std::string>> work();
  double progress() const { return static_cast<double>(frame_) / static_cast<double>(frames_); }

 private:
  Film film_;
  Timeline timeline_;
  PictureFormat format_;
  Position position_;
  Position sought_;
  Typefaces faces_;
  GifWriter gif_;
  Step frame_ = 0;
  Step frames_ = 1;
};

}  // namespace pathscope

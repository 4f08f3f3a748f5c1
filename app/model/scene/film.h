#pragma once

#include <filesystem>
#include <functional>

#include "core/grid/figure/grid_picture.h"
#include "core/picture/raster.h"
#include "core/tetris/figure/well_picture.h"
#include "core/tetris/search/well_run.h"

namespace pathscope {

/// One frame of a film, to be drawn.
struct Take {
  std::vector<Shot> shots;  ///< One a run.
  std::string label;        ///< Names the step.
  Step extra = 0;           ///< How many of the extra frames have passed.
  float scale = 1;          ///< Pixels to a unit of the slide.
};

/// A pane's run, or a race's runs, as slides. The well's goes on after its search, a frame for each of the player's
/// ticks.
struct Film {
  /// A longer run shows every so many steps.
  static constexpr Step kMostFrames = 200;

  Task<std::vector<std::unique_ptr<Run>>> fresh;
  Step extra_frames = 0;
  bool shows_traps = false;
  std::function<Task<Picture>(Take)> draw;
  /// On a grid, find_reachable() for the racer whose finished run this is.
  std::function<Task<std::optional<Reachable>>(std::size_t, const Run&)> reach;
};

/// What is left empty comes from the run: the algorithm's name, and each step's sentence.
struct Heading {
  std::string title;
  std::string caption;
};

Result<Film> grid_film(const SharedProblem& problem, const std::vector<GridSettings>& racers, bool traps,
                       Heading heading);
/// With no waypoints given, the search's own plan is played.
Film well_film(const WellProblem& problem, WellSearch search, std::vector<Waypoint> waypoints, Heading heading);

enum class PictureFormat : std::uint8_t { Png, Svg, Gif };
template <>
inline constexpr auto kNames<PictureFormat> = names("png", "svg", "gif");
/// By the file's extension.
Result<PictureFormat> picture_format(const std::filesystem::path& path);

/// The bytes of a picture of one position, or of a GIF of the run up to it. A position past the end means the end.
Task<Result<std::string>> export_film(Film film, PictureFormat format, Position position, Typefaces faces);

}  // namespace pathscope

#include "app/model/scene/film.h"

#include <algorithm>

#include "core/grid/search/grid_words.h"
#include "core/picture/gif.h"
#include "core/picture/png.h"
#include "core/picture/svg.h"
#include "core/tetris/search/player_narration.h"
#include "core/timeline/race.h"

namespace pathscope {
namespace {

constexpr float kPngScale = 1.5F;
constexpr float kGifScale = 0.75F;

SlideText text_for(const Heading& heading, const std::string& label, const std::string& sentence,
                   const std::string& flags) {
  return {heading.title, label, heading.caption.empty() ? sentence : heading.caption, flags};
}

using Runs = std::vector<std::unique_ptr<Run>>;

template <class T>
Task<T> done_already(T value) {
  co_return std::move(value);
}

Task<Runs> runs_of(SharedProblem problem, std::vector<GridSettings> racers, std::vector<Task<MapIndex>> indices) {
  Runs runs;
  for (std::size_t i = 0; i < racers.size(); ++i) {
    while (indices[i].work()) co_yield fraction(static_cast<double>(i) + indices[i].progress(), racers.size());
    runs.push_back(make_run(problem, racers[i], indices[i].finish()));
  }
  co_return runs;
}

char letter_of(std::size_t racer) { return static_cast<char>('A' + racer); }

std::string standings(std::span<const Shot> shots) {
  std::vector<std::string> parts;
  for (const Shot shot : shots) {
    const Run& run = *shot.moment->run;
    const std::string state = run.outcome() == Outcome::Found
                                  ? fmt::format("reached G at a cost of {}", length_text(run.cost()))
                              : run.finished() ? fmt::format("ended as {}", name_of(run.outcome()))
                                               : "is still going";
    parts.push_back(fmt::format("{} {} after {}", letter_of(parts.size()), state, counted(run.steps(), "step")));
  }
  return join(parts, "; ") + ".";
}

/// A film's runs, gone through once so that their lengths and traps are known.
struct Reel {
  std::vector<Timeline> timelines;
  std::vector<Diagnosis> diagnoses;  ///< Empty if traps are not shown.
  std::vector<std::optional<Reachable>> reachables;
  Step length = 0;
};

Task<Reel> wind(Task<Runs> fresh, const Film* film) {
  while (fresh.work()) co_yield fresh.progress() / 4;
  Runs runs = fresh.finish();
  Reel reel;
  reel.reachables.resize(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const auto progress = [&](double part) {
      return 0.25 + 0.75 * fraction(static_cast<double>(i) + part, runs.size());
    };
    Timeline& timeline = reel.timelines.emplace_back(std::move(runs[i]));
    while (!timeline.idle()) {
      timeline.work(Pace::kSlice);
      co_yield progress(0.25 * std::min(1.0, fraction(timeline.scout().steps(), timeline.scout().nodes().size())));
    }
    reel.length = std::max(reel.length, timeline.scout().steps());
    if (film->reach) {
      Task<std::optional<Reachable>> reaching = film->reach(i, timeline.scout());
      while (reaching.work()) co_yield progress(0.25);
      reel.reachables[i] = reaching.finish();
    }
    if (!film->shows_traps) continue;
    Task<Diagnosis> diagnosing = diagnose(timeline.replay());
    while (diagnosing.work()) co_yield progress(0.25 + 0.75 * diagnosing.progress());
    reel.diagnoses.push_back(diagnosing.finish());
  }
  co_return reel;
}

/// A step past the reel's length is one of the extra frames.
Task<Picture> picture_at(const Film* film, Reel* reel, Position position, float scale) {
  const Step step = std::min(position.step, reel->length);
  Take take{{}, fmt::format("step {} of {}", step, reel->length), position.step - step, scale};
  for (std::size_t i = 0; i < reel->timelines.size(); ++i) {
    Timeline& timeline = reel->timelines[i];
    for (timeline.seek({step, position.line}); !timeline.arrived(); timeline.work(Pace::kSlice)) co_yield 0;
    const std::optional<Reachable>& reachable = reel->reachables[i];
    take.shots.push_back({timeline.moment().get(), film->shows_traps ? &reel->diagnoses[i] : nullptr,
                          reachable && timeline.moment()->run->finished() ? &*reachable : nullptr});
  }
  Task<Picture> drawing = film->draw(std::move(take));
  while (drawing.work()) co_yield drawing.progress();
  co_return drawing.finish();
}

Task<Result<std::string>> still_of(const Film* film, Reel* reel, Position position, PictureFormat format,
                                   Typefaces faces) {
  Task<Picture> drawing = picture_at(film, reel, position, kPngScale);
  while (drawing.work()) co_yield drawing.progress() / 3;
  Task<std::string> encoding;
  if (format == PictureFormat::Svg) {
    encoding = to_svg(drawing.finish());
  } else {
    Task<Raster> painting = rasterise(drawing.finish(), faces, kPngScale);
    while (painting.work()) co_yield (1 + painting.progress()) / 3;
    encoding = to_png(painting.finish());
  }
  while (encoding.work()) co_yield (2 + encoding.progress()) / 3;
  co_return encoding.finish();
}

Task<Result<std::string>> gif_of(const Film* film, Reel* reel, Step last, Typefaces faces) {
  // The search is thinned out before the player's ticks are.
  const Step searched = std::min(last, reel->length);
  const Step tick_frames = std::min(last - searched, Film::kMostFrames / 2);
  const Step search_frames = std::min(searched, Film::kMostFrames - 1 - tick_frames);
  const Step frames = 1 + search_frames + tick_frames;
  GifWriter gif;
  for (Step frame = 0; frame < frames; ++frame) {
    const double progress = fraction(frame, frames);
    const Step step = frame <= search_frames ? searched * frame / std::max<Step>(1, search_frames)
                                             : searched + (last - searched) * (frame - search_frames) / tick_frames;
    Task<Picture> drawing = picture_at(film, reel, {step}, kGifScale);
    while (drawing.work()) co_yield progress;
    Task<Raster> painting = rasterise(drawing.finish(), faces, kGifScale);
    while (painting.work()) co_yield progress;
    // About ten seconds in all, and then a rest on the result.
    const Step hundredths =
        frame + 1 == frames ? 300 : std::clamp<Step>(1000 / frames, step > reel->length ? 14 : 6, 60);
    gif.add(painting.finish(), static_cast<int>(hundredths));
    co_yield progress;
  }
  co_return gif.finish();
}

}  // namespace

Result<Film> grid_film(const SharedProblem& problem, const std::vector<GridSettings>& racers, bool traps,
                       Heading heading) {
  std::vector<Task<MapIndex>> indices;
  for (const GridSettings& racer : racers) {
    Result<Task<MapIndex>> index = index_map(problem->grid, racer);
    if (!index) return error_of(index);
    indices.push_back(std::move(*index));
  }
  const bool racing = racers.size() > 1;
  if (heading.title.empty()) heading.title = racing ? "A race" : algorithm_of(racers.front()).title;
  std::vector<std::string> titles = racer_names(racers);
  for (std::size_t i = 0; i < titles.size(); ++i) titles[i] = fmt::format("{}: {}", letter_of(i), titles[i]);
  // The racers' names say how they differ, so one set of flags tells the rest.
  const std::string flags = (racing ? "A: " : "") + to_flags(racers.front());
  return Film{
      runs_of(problem, racers, std::move(indices)), 0, traps,
      [slides = std::make_shared<GridSlides>(problem, titles, racers.front().coordinates), heading, flags,
       racing](const Take& take) {
        const Shot first = take.shots.front();
        std::string sentence = racing ? standings(take.shots) : first.moment->sentence;
        if (!racing && first.reachable != nullptr) sentence += " " + first.reachable->sentence;
        return slides->draw(take.shots, text_for(heading, take.label, sentence, flags), take.scale);
      },
      [problem, racers](std::size_t racer, const Run& run) { return find_reachable(problem, racers[racer], run); }};
}

Film well_film(const WellProblem& problem, WellSearch search, std::vector<Waypoint> waypoints, Heading heading) {
  if (waypoints.empty()) waypoints = plan_by(problem, search).value_or(Plan{}).waypoints;
  const ShownPlan whole{
      waypoints, waypoints.empty() ? std::vector<Tick>() : dry_run(problem.space, problem.from, Player(waypoints))};
  if (heading.title.empty()) heading.title = fmt::format("The {}'s way to its target", name_of(problem.space.piece()));
  const std::string flags = fmt::format(
      "--piece {} --from {} --rules {} --algo {} --prefer {}", name_of(problem.space.piece()), to_text(problem.from),
      name_of(problem.space.rules()), name_of(search.algorithm), name_of(search.prefer));
  Runs runs;
  runs.push_back(make_well_run(problem, search));
  return {done_already(std::move(runs)), std::ssize(whole.ticks), false, [=](const Take& take) {
            const Moment& moment = *take.shots.front().moment;
            ShownPlan plan = moment.run->finished() ? whole : ShownPlan{};
            plan.played = static_cast<std::size_t>(take.extra);
            const SlideText text = take.extra == 0
                                       ? text_for(heading, take.label, moment.sentence, flags)
                                       : text_for(heading, fmt::format("tick {} of {}", take.extra, plan.ticks.size()),
                                                  describe(plan.ticks[plan.played - 1], plan.waypoints), flags);
            return done_already(well_slide(problem, moment, plan, text));
          }};
}

Result<PictureFormat> picture_format(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  Result<PictureFormat> format = parse_name<PictureFormat>(extension.empty() ? "" : extension.substr(1));
  if (!format) return fail("{}: the name must end in .png, .svg or .gif", path.string());
  return format;
}

Task<Result<std::string>> export_film(Film film, PictureFormat format, Position position, Typefaces faces) {
  const double winding_share = format == PictureFormat::Gif ? 0.3 : 0.9;
  Task<Reel> winding = wind(std::move(film.fresh), &film);
  while (winding.work()) co_yield winding.progress() * winding_share;
  Reel reel = winding.finish();

  position.step = std::min(position.step, reel.length + film.extra_frames);
  if (position.step >= reel.length) position.line = 0;
  Task<Result<std::string>> filming = format == PictureFormat::Gif ? gif_of(&film, &reel, position.step, faces)
                                                                   : still_of(&film, &reel, position, format, faces);
  while (filming.work()) co_yield winding_share + filming.progress() * (1 - winding_share);
  co_return filming.finish();
}

}  // namespace pathscope

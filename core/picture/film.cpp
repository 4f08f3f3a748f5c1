#include "core/picture/film.h"

#include "core/picture/grid_picture.h"
#include "core/picture/svg.h"
#include "core/timeline/player_narration.h"

namespace pathscope {
namespace {

constexpr Step kSlice = 4096;
constexpr float kPngScale = 1.5F;
constexpr float kGifScale = 0.75F;

SlideText text_for(const Heading& heading, const std::string& label, const std::string& sentence,
                   const std::string& flags) {
  return {heading.title, label, heading.caption.empty() ? sentence : heading.caption, flags};
}

}  // namespace

Result<Film> grid_film(const SharedProblem& problem, const GridSettings& settings, Heading heading) {
  Result<std::unique_ptr<Run>> run = make_run(problem, settings);
  if (!run) return error_of(run);
  if (heading.title.empty()) heading.title = algorithm_of(settings).title;
  return Film{
      std::move(*run), 0,
      [problem, heading, flags = to_flags(settings)](const Moment& moment, const std::string& label, Step /*extra*/) {
        return grid_slide(*problem, moment, text_for(heading, label, moment.sentence, flags));
      }};
}

Film well_film(const WellProblem& problem, WellSearch search, std::vector<Waypoint> waypoints, Heading heading) {
  if (waypoints.empty()) waypoints = plan_by(problem, search).value_or(Plan{}).waypoints;
  const ShownPlan whole{
      waypoints, waypoints.empty() ? std::vector<Tick>() : dry_run(problem.space, problem.from, Player(waypoints))};
  if (heading.title.empty()) heading.title = fmt::format("The {}'s way to its target", name_of(problem.space.piece()));
  const std::string flags = fmt::format(
      "--piece {} --from {} --rules {} --algo {} --prefer {}", name_of(problem.space.piece()), to_text(problem.from),
      name_of(problem.space.rules()), name_of(search.algorithm), name_of(search.prefer));
  return {make_well_run(problem, search), std::ssize(whole.ticks),
          [=](const Moment& moment, const std::string& label, Step extra) {
            ShownPlan plan = moment.run->finished() ? whole : ShownPlan{};
            plan.played = static_cast<std::size_t>(extra);
            if (extra == 0) return well_slide(problem, moment, plan, text_for(heading, label, moment.sentence, flags));
            return well_slide(problem, moment, plan,
                              text_for(heading, fmt::format("tick {} of {}", extra, plan.ticks.size()),
                                       describe(plan.ticks[plan.played - 1], plan.waypoints), flags));
          }};
}

Result<PictureFormat> picture_format(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  Result<PictureFormat> format = parse_name<PictureFormat>(extension.empty() ? "" : extension.substr(1));
  if (!format) return fail("{}: the name must end in .png, .svg or .gif", path.string());
  return format;
}

FilmExport::FilmExport(Film film, PictureFormat format, Position position, Typefaces faces)
    : film_(std::move(film)), timeline_(std::move(film_.fresh)), format_(format), position_(position), faces_(faces) {}

std::optional<Result<std::string>> FilmExport::work() {
  if (!timeline_.idle()) {
    timeline_.work(kSlice);
    return std::nullopt;
  }
  const Step length = timeline_.scout().steps();
  const Step last = std::min(position_.step, length + film_.extra_frames);
  const bool animated = format_ == PictureFormat::Gif;

  // The search is thinned out before the player's ticks are.
  const Step searched = std::min(last, length);
  const Step tick_frames = std::min(last - searched, kMostFrames / 2);
  const Step search_frames = std::min(searched, kMostFrames - 1 - tick_frames);
  frames_ = animated ? 1 + search_frames + tick_frames : 1;
  Step step = last;
  if (animated && frame_ <= search_frames) step = searched * frame_ / std::max<Step>(1, search_frames);
  if (animated && frame_ > search_frames) step = searched + (last - searched) * (frame_ - search_frames) / tick_frames;

  if (const Position wanted{std::min(step, length), animated || step >= length ? 0 : position_.line};
      std::exchange(sought_, wanted) != wanted)
    timeline_.seek(wanted);
  if (!timeline_.arrived()) return std::nullopt;
  const Picture picture = film_.draw(*timeline_.moment(), fmt::format("step {} of {}", std::min(step, length), length),
                                     std::max<Step>(0, step - length));
  if (format_ == PictureFormat::Svg) return to_svg(picture);
  if (format_ == PictureFormat::Png) return to_png(rasterise(picture, faces_, kPngScale));

  // About ten seconds in all, and then a rest on the result.
  const bool final = ++frame_ == frames_;
  gif_.add(rasterise(picture, faces_, kGifScale),
           final ? 300 : static_cast<int>(std::clamp<Step>(1000 / frames_, step > length ? 14 : 6, 60)));
  return final ? std::optional(gif_.finish()) : std::nullopt;
}

}  // namespace pathscope

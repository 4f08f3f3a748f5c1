#include "core/picture/export.h"

#include "core/base/catalogue.h"
#include "core/picture/gif.h"
#include "core/picture/pdf.h"
#include "core/picture/png.h"
#include "core/picture/svg.h"

namespace pathscope {
namespace {

// Pixels to a unit of the figure.
constexpr float kStillDensity = 1.5F;
constexpr float kAnimationDensity = 0.75F;
/// The animation of a longer run shows every so many steps.
constexpr Step kMostFrames = 200;

/// A slide's runs, gone through once so that their lengths and traps are known, unless they go on too far beyond it.
struct SolvedRuns {
  std::vector<Timeline> timelines;
  std::vector<Diagnosis> diagnoses;  ///< Empty unless the painter needs them.
  std::optional<SearchTree> tree;
  Step length = 0;    ///< Of the longest search.
  Step end = 0;       ///< With the steps that follow it.
  bool whole = true;  ///< If not, these two are only as far as it was searched.

  Position within(Position position) const {
    return {std::min(position.step, end), position.step < length ? position.line : 0};
  }
};

Task<Result<SolvedRuns>> solve_runs(Slide slide) {
  const Painter* painter = slide.painter.get();
  const Step furthest = std::min(slide.position.step, kNoLimit) + slide.look_ahead;
  const std::vector<SharedSpace> spaces = painter->spaces();
  SolvedRuns solved;
  for (std::size_t i = 0; i < spaces.size(); ++i) {
    const auto progress = [&](double part) { return fraction(static_cast<double>(i) + part, 2 * spaces.size()); };
    Result<Task<SharedSpace>> preparing = spaces[i]->prepare(nullptr);
    if (!preparing) co_return error_of(preparing);
    while (preparing->work()) co_yield progress(0.5 * preparing->progress());
    Result<std::unique_ptr<Run>> run = preparing->finish()->make_run();
    if (!run) co_return error_of(run);
    Timeline& timeline = solved.timelines.emplace_back(std::move(*run));
    while (!timeline.idle() && timeline.scout().steps() <= furthest) {
      timeline.work(Pace::kSlice);
      co_yield progress(0.5 + 0.5 * std::min(1.0, fraction(timeline.scout().steps(), timeline.scout().nodes().size())));
    }
    solved.length = std::max(solved.length, timeline.scout().steps());
    solved.whole &= timeline.idle();
  }
  for (std::size_t i = 0; i < spaces.size() && solved.whole && painter->needs_diagnosis(); ++i) {
    Task<Diagnosis> diagnosing = diagnose(solved.timelines[i].replay());
    while (diagnosing.work())
      co_yield 0.5 + fraction(static_cast<double>(i) + diagnosing.progress(), 2 * spaces.size());
    solved.diagnoses.push_back(diagnosing.finish());
  }
  if (slide.search_tree) {
    Task<SearchTree> growing = search_tree_of(solved.timelines.front().replay());
    while (growing.work()) co_yield 1;
    solved.tree = growing.finish();
  }
  solved.end = solved.length + painter->steps_after_search();
  co_return solved;
}

std::string step_label(Step step, Step last) { return tr("step {step} of {last}", {{"step", step}, {"last", last}}); }

Task<Figure> figure_of(Slide slide, SlideLayout layout, SolvedRuns* runs, Typefaces faces, float density) {
  const Position position = runs->within(slide.position);
  if (position != runs->within(slide.caption_position)) slide.caption.clear();
  const Step step = std::min(position.step, runs->length);
  Still still{.lanes = {},
              .steps_after = position.step - step,
              .density = density,
              .tree = runs->tree ? &*runs->tree : nullptr};
  for (std::size_t i = 0; i < runs->timelines.size(); ++i) {
    Timeline& timeline = runs->timelines[i];
    for (timeline.seek({step, position.line}); !timeline.arrived(); timeline.work(Pace::kSlice)) co_yield 0;
    still.lanes.push_back({timeline.moment().get(), runs->diagnoses.empty() ? nullptr : &runs->diagnoses[i]});
  }
  // The run's length may be the answer to the question on show.
  const bool asking = slide.hide_next || is_question(slide.caption);
  const std::string label =
      asking || !runs->whole ? tr("step {step}", {{"step", step}}) : step_label(step, runs->length);
  Task<Figure> drawing =
      draw_slide(&slide, layout, still, label, [&faces](const Figure::Text& text) { return faces.width_of(text); });
  while (drawing.work()) co_yield drawing.progress();
  co_return drawing.finish();
}

Task<std::string> png_of(Figure figure, Typefaces faces) {
  Task<Raster> painting = rasterise(std::move(figure), faces, kStillDensity);
  while (painting.work()) co_yield painting.progress() / 2;
  Task<std::string> encoding = to_png(painting.finish());
  while (encoding.work()) co_yield (1 + encoding.progress()) / 2;
  co_return encoding.finish();
}

Task<Result<std::string>> stills_of(std::vector<Slide> slides, SlideLayout layout, PictureFormat format,
                                    Typefaces faces) {
  std::vector<Figure> pages;
  for (Slide& slide : slides) {
    const auto progress = [&](double part) {
      return 0.9 * fraction(static_cast<double>(pages.size()) + part, slides.size());
    };
    Task<Result<SolvedRuns>> solving = solve_runs(slide);
    while (solving.work()) co_yield progress(0.9 * solving.progress());
    Result<SolvedRuns> runs = solving.finish();
    if (!runs) co_return error_of(runs);
    // The painter goes with its page, since it holds on to much of a large run.
    Task<Figure> drawing = figure_of(std::move(slide), layout, &*runs, faces, kStillDensity);
    while (drawing.work()) co_yield progress(0.9 + 0.1 * drawing.progress());
    pages.push_back(drawing.finish());
  }
  Task<std::string> encoding = format == PictureFormat::Pdf   ? to_pdf(std::move(pages), faces)
                               : format == PictureFormat::Svg ? to_svg(std::move(pages.front()))
                                                              : png_of(std::move(pages.front()), faces);
  while (encoding.work()) co_yield 0.9 + 0.1 * encoding.progress();
  co_return encoding.finish();
}

Task<Result<std::string>> animation_of(Slide slide, SlideLayout layout, Typefaces faces) {
  Task<Result<SolvedRuns>> solving = solve_runs(slide);
  while (solving.work()) co_yield 0.3 * solving.progress();
  Result<SolvedRuns> runs = solving.finish();
  if (!runs) co_return error_of(runs);
  slide.caption.clear();

  // The search is thinned out before the steps that follow it are.
  const Step last = runs->within(slide.position).step;
  const Step searched = std::min(last, runs->length);
  const Step later_frames = std::min(last - searched, kMostFrames / 2);
  const Step search_frames = std::min(searched, kMostFrames - 1 - later_frames);
  const Step frames = 1 + search_frames + later_frames;
  GifWriter gif;
  for (Step frame = 0; frame < frames; ++frame) {
    const double progress = 0.3 + 0.7 * fraction(frame, frames);
    const Step step = frame <= search_frames ? searched * frame / std::max<Step>(1, search_frames)
                                             : searched + (last - searched) * (frame - search_frames) / later_frames;
    slide.position = {step};
    Task<Figure> drawing = figure_of(slide, layout, &*runs, faces, kAnimationDensity);
    while (drawing.work()) co_yield progress;
    Task<Raster> painting = rasterise(drawing.finish(), faces, kAnimationDensity);
    while (painting.work()) co_yield progress;
    // About ten seconds in all, and then a rest on the result.
    const Step hundredths =
        frame + 1 == frames ? 300 : std::clamp<Step>(1000 / frames, step > runs->length ? 14 : 6, 60);
    gif.add(painting.finish(), static_cast<int>(hundredths));
    co_yield progress;
  }
  co_return gif.finish();
}

Result<void> check_pages(std::size_t count, PictureFormat format) {
  if (count == 0) return refuse("there is nothing to draw");
  if (count > 1 && format != PictureFormat::Pdf) return refuse("only a PDF can have several pages");
  return {};
}

}  // namespace

Result<PictureFormat> picture_format(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  Result<PictureFormat> format = parse_name<PictureFormat>(extension.empty() ? "" : extension.substr(1));
  if (!format) return refuse("{file}: the name must end in .png, .svg, .gif or .pdf", {{"file", path.string()}});
  return format;
}

Task<Result<std::string>> export_slides(std::vector<Slide> slides, SlideLayout layout, PictureFormat format,
                                        Typefaces faces) {
  if (const Result<void> fits = check_pages(slides.size(), format); !fits) co_return error_of(fits);
  Task<Result<std::string>> writing = format == PictureFormat::Gif
                                          ? animation_of(std::move(slides.front()), layout, faces)
                                          : stills_of(std::move(slides), layout, format, faces);
  while (writing.work()) co_yield writing.progress();
  co_return writing.finish();
}

}  // namespace pathscope

#include "core/picture/racer_titles.h"

#include "core/base/catalogue.h"
#include "core/timeline/race.h"

namespace pathscope {
namespace {

constexpr float kTitleLine = 22;

std::vector<std::string> title_lines(const Canvas& canvas, const std::string& title, float width) {
  constexpr std::size_t kMostTitleLines = 12;
  constexpr float kMargins = 12;
  return canvas.wrapped(title, {Face::Bold, 20}, width - kMargins, kMostTitleLines);
}

std::string standing_of(const std::string& racer, const Run& run) {
  if (run.plans() != nullptr) {
    const Placeholders values{{"racer", racer}, {"cost", run.narrator().words().figure(run.cost())}};
    if (run.outcome() == Outcome::Found) {
      return tr_n("{racer} reached G at a cost of {cost} after {count} expansion.",
                  "{racer} reached G at a cost of {cost} after {count} expansions.", run.expansions(), values);
    }
    if (!run.finished()) {
      return tr_n("{racer} is still going after {count} expansion.", "{racer} is still going after {count} expansions.",
                  run.expansions(), values);
    }
  }
  if (run.outcome() == Outcome::Found) {
    return tr_n("{racer} reached G at a cost of {cost} after {count} step.",
                "{racer} reached G at a cost of {cost} after {count} steps.", run.steps(),
                {{"racer", racer}, {"cost", run.narrator().words().figure(run.cost())}});
  }
  switch (run.outcome()) {
    case Outcome::Unreachable:
      return tr_n("{racer} found that there is no path after {count} step.",
                  "{racer} found that there is no path after {count} steps.", run.steps(), {{"racer", racer}});
    case Outcome::Looped:
      return tr_n("{racer} was caught in a loop after {count} step.",
                  "{racer} was caught in a loop after {count} steps.", run.steps(), {{"racer", racer}});
    case Outcome::Running:
      return tr_n("{racer} is still going after {count} step.", "{racer} is still going after {count} steps.",
                  run.steps(), {{"racer", racer}});
    default:
      return tr_n("{racer} gave up after {count} step.", "{racer} gave up after {count} steps.", run.steps(),
                  {{"racer", racer}});
  }
}

}  // namespace

std::string standings(const Still& still) {
  std::vector<std::string> parts;
  parts.reserve(still.lanes.size());
  for (const Still::Lane& lane : still.lanes)
    parts.push_back(standing_of(std::string(1, static_cast<char>('A' + parts.size())), *lane.moment->run));
  return paragraph_of(parts);
}

RacerTitles::RacerTitles(std::span<const SharedSpace> racers) : titles_(racer_names(racers)) {
  for (char letter = 'A'; std::string & title : titles_)
    title = tr("{racer}: {name}", {{"racer", std::string(1, letter++)}, {"name", title}});
}

float RacerTitles::height(const Canvas& canvas, float width) const {
  std::size_t lines = 1;
  for (const std::string& title : titles_) lines = std::max(lines, title_lines(canvas, title, width).size());
  return kTitleLine * static_cast<float>(lines) + 2;
}

void RacerTitles::draw(Canvas& canvas, Area& lane, std::size_t racer, Align align) const {
  Area top = lane.cut_top(height(canvas, lane.width())).inset(0, 1);
  for (const std::string& line : title_lines(canvas, titles_[racer], top.width()))
    canvas.text_in(top.cut_top(kTitleLine), line, {Face::Bold, 20, 0, align});
}

}  // namespace pathscope

#include "app/model/work.h"

namespace pathscope {

std::string to_text(Parts parts) {
  std::vector<std::string> named;
  if (parts.map) named.emplace_back("the map");
  if (parts.well) named.emplace_back("the well");
  if (parts.lesson) named.emplace_back("the notes and stops");
  if (named.size() < 3) return join(named, " and ");
  return fmt::format("{}, {}, and {}", named[0], named[1], named[2]);
}

Parts Work::changed_since(const Work& earlier) const {
  const auto made = [](const WellDocument& document) {
    return std::tie(document.well, document.own, document.game.weights);
  };
  return {grid.problem != earlier.grid.problem && *grid.problem != *earlier.grid.problem,
          made(well) != made(earlier.well), lesson_edits != earlier.lesson_edits};
}

bool Work::is_same_as(const Work& other) const {
  return grid.problem == other.grid.problem && grid.racers() == other.grid.racers() && well == other.well &&
         lesson_edits == other.lesson_edits;
}

void Work::take(Parts parts, const Work& from) {
  if (parts.map) grid = from.grid;
  if (parts.well) well = from.well;
  if (parts.lesson) lesson_edits = from.lesson_edits;
}

}  // namespace pathscope

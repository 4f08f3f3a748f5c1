#include "app/model/scene/pane_json.h"

namespace pathscope {

void write_position(Position position, Json& json) {
  json["step"] = position.step >= kNoLimit ? Json("end") : Json(position.step);
  json["line"] = position.line;
}

void read_position(const Field& field, Position& position) {
  constexpr std::int64_t kMostLines = 100'000;
  if (const auto step = field.find("step"))
    position.step = step->text() == "end" ? kNoLimit : step->integer(0, kNoLimit);
  if (const auto line = field.find("line")) position.line = static_cast<std::size_t>(line->integer(0, kMostLines));
}

}  // namespace pathscope

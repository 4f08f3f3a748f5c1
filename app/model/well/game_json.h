#pragma once

#include "app/model/scene/json_field.h"
#include "app/model/well/well_document.h"

// The parts of a well's scene that are about games.
namespace pathscope {

Json rows_json(const WellFile& file);
std::vector<Step> read_steps(const Field& field);

Json settings_json(const GameSettings& game);
GameSettings read_game(const Field& field);

Json autoplay_json(const Autoplay& game);
/// These two take their rules and settings from the document.
Autoplay read_autoplay(const Field& field, const WellDocument& document);
LookAhead read_look_ahead(const Field& field, const WellDocument& document);
Json look_ahead_json(const LookAhead& problem);

}  // namespace pathscope

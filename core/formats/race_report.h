#pragma once

#include "core/timeline/race.h"
#include "core/timeline/space.h"

namespace pathscope {

/// A race's result for programs, with each racer's whole solution. `racers` are the spaces whose runs raced.
Result<Json> race_json(std::span<const SharedSpace> racers, const RaceResult& result);
/// The same for people, as a table.
std::string race_text(std::span<const SharedSpace> racers, const RaceResult& result);

}  // namespace pathscope

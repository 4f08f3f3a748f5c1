#pragma once

#include <filesystem>

#include "app/model/job.h"
#include "app/model/well/well_document.h"

namespace pathscope {

enum class MovesFormat : std::uint8_t { Log, Fumen };

/// Plays the document's game again, and writes its moves: as the JSON of `play`, or as a fumen with a page for each.
Job moves_job(const GameSetup& setup, const Autoplay& game, MovesFormat format, std::filesystem::path path);

}  // namespace pathscope

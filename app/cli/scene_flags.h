#pragma once

#include "app/cli/subcommand.h"
#include "app/model/scene/scene.h"

namespace pathscope::cli {

/// FILE, a subcommand's own options, and all that scene_from_flags heeds.
std::vector<Option> scene_options(const std::vector<Option>& own);
/// The bytes of FILE as a scene, whose active pane the flags have changed. If it is not one already, it stands at
/// `place`.
Result<Scene> scene_from_flags(const Arguments& arguments, const std::string& bytes, Streams streams, Position place);

Result<bool> on_or_off(std::string_view text);
Result<Position> parse_step(std::string_view text);

}  // namespace pathscope::cli

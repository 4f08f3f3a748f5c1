#pragma once

#include "app/model/job.h"
#include "app/model/scene/scene.h"
#include "core/picture/export.h"

namespace pathscope {

/// A pane at its place.
Result<Slide> slide_of(const PaneState& state);
/// A scene's active pane, with the lesson's title and the stop's caption unless the lesson has been left.
Result<Slide> slide_of(const Scene& scene);
/// One for each stop.
Result<std::vector<Slide>> slides_of(const Lesson& lesson);

/// The file's extension chooses the format.
Job picture_job(Result<std::vector<Slide>> slides, SlideLayout layout, std::filesystem::path path);
Job picture_job(const Result<Slide>& slide, SlideLayout layout, std::filesystem::path path);

}  // namespace pathscope

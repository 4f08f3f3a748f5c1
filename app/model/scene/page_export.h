#pragma once

#include "app/model/job.h"
#include "app/model/scene/scene.h"

namespace pathscope {

/// The browser's build, from inside this program. Without one, the error says how to get it.
Result<std::string> built_in_page();

/// A copy of the browser's build that opens on this scene, in place of any that it had. With no `language`, a tag, it
/// follows the reader's.
Result<std::string> page_with_scene(std::string page, const Scene& scene, std::string_view language = {});
Job page_job(Result<std::string> page, Scene scene, std::filesystem::path path);

/// From what page_with_scene put in the page.
Result<Scene> read_scene_of_page(std::string_view packed);

}  // namespace pathscope

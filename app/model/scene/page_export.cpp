#include "app/model/scene/page_export.h"

#include "app/model/background.h"
#include "app/model/embedded.h"
#include "app/model/files.h"
#include "app/model/scene/lessons.h"
#include "app/model/scene/scene_file.h"
#include "core/base/base64.h"
#include "core/base/zlib.h"
#include "core/formats/file.h"
#include "core/picture/svg.h"

namespace pathscope {

Result<std::string> built_in_page() {
  const std::string_view page = embedded::page("pathscope.html");
  if (!page.empty()) return std::string(page);
  return refuse(
      "This program was built without the browser's page inside. Run ./run web and build it again, or open "
      "your scene in any pathscope.html and export from there.");
}

Result<std::string> page_with_scene(std::string page, const Scene& scene, std::string_view language) {
  const auto fill = [&](std::string_view tag, std::string_view text) {
    const std::size_t at = page.find(tag);
    if (at == std::string::npos) return false;
    const std::size_t first = at + tag.size();
    page.replace(first, page.find('<', first) - first, text);
    return true;
  };
  const Result<std::string> bytes = write_scene_file(scene);
  if (!bytes) return error_of(bytes);
  // The program's name is not translated.
  const std::string title = scene.lesson.title.empty() ? "Pathscope" : in_chosen_words(scene.lesson.title);
  // In base 64, nothing that a teacher types can end the element.
  const bool filled = fill(R"(<script type="text/plain" id="scene">)", to_base64(zlib_pack(*bytes, Packing::Usual))) &&
                      fill(R"(<script type="text/plain" id="language">)", language) &&
                      fill("<title>", escape_markup(title));
  if (!filled) return refuse("this is not the page that ./run web builds, or is an older one");
  return page;
}

Job page_job(Result<std::string> page, Scene scene, std::filesystem::path path) {
  if (!page) return Job::failed(page.error());
  const auto writing = std::make_shared<Task<Reply>>(
      in_background([page = std::move(*page), scene = std::move(scene), path = std::move(path)] {
        return page_with_scene(page, scene).and_then([&](const std::string& bytes) { return save(path, bytes); });
      }));
  return {tr("Writing the page"),
          [writing] { return writing->work() ? Job::Progress{} : Job::Progress{1, writing->finish()}; }};
}

Result<Scene> read_scene_of_page(std::string_view packed) {
  std::optional<std::string> bytes = from_base64(packed);
  if (bytes) bytes = zlib_unpack(*bytes, kMaxFileBytes);
  return bytes ? read_scene(*bytes) : refuse("The scene in this page is damaged.");
}

}  // namespace pathscope

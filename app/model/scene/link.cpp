#include "app/model/scene/link.h"

#include <optional>

#include "app/model/scene/json_field.h"
#include "app/model/scene/lessons.h"
#include "core/base/base64.h"
#include "core/base/catalogue.h"
#include "core/base/text.h"
#include "core/base/zlib.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

constexpr std::string_view kLessonMark = "#lesson=";
constexpr std::string_view kSceneMark = "#scene=";

/// From the # on; empty if the first line has none.
std::string_view fragment_of(std::string_view link) {
  link = trim(link);
  // In mail, a link is often in brackets or quotes, or ends a sentence.
  link = link.substr(0, link.find_last_not_of(".,;:!?)]>\"'") + 1);
  const std::size_t mark = link.find_first_of("#\n");
  return mark != std::string_view::npos && link[mark] == '#' ? link.substr(mark) : std::string_view();
}

}  // namespace

bool looks_like_link(std::string_view text) {
  const std::string_view fragment = fragment_of(text);
  // A scene's notes may well quote a link.
  return !trim(text).starts_with('{') && (fragment.starts_with(kLessonMark) || fragment.starts_with(kSceneMark));
}

Result<std::string> read_link(std::string_view link) {
  const std::string_view fragment = fragment_of(link);
  if (fragment.starts_with(kLessonMark)) {
    const std::string_view name = fragment.substr(kLessonMark.size());
    const Result<const BuiltInLesson*> lesson = find_lesson(name);
    if (!lesson) return refuse("there is no lesson {name}", {{"name", excerpt(name)}});
    return std::string((*lesson)->bytes);
  }
  if (!fragment.starts_with(kSceneMark)) return refuse("it should end in #lesson=NAME or #scene=DATA");
  std::optional<std::string> scene = from_base64(fragment.substr(kSceneMark.size()));
  if (scene) scene = zlib_unpack(*scene, kMostLinkedSceneBytes);
  if (!scene) return refuse("its scene is damaged or cut short; ask for the whole link again");
  return std::move(*scene);
}

Result<std::string> write_link(std::string_view page, std::string_view scene) {
  page = page.substr(0, page.find('#'));
  for (const BuiltInLesson& lesson : built_in_lessons()) {
    if (scene == lesson.bytes) return fmt::format("{}{}{}", page, kLessonMark, lesson.name);
  }
  const auto too_large = [] { return refuse("the scene is too large for a link; share it as a file"); };
  if (scene.size() > kMostLinkedSceneBytes) return too_large();
  const Result<Json> json = parse_json(scene);
  if (!json) return error_of(json);
  const std::string compact = json->dump();
  // Tight packing takes a noticeable time over a large map.
  const std::string data = to_base64(zlib_pack(compact, compact.size() < 50'000 ? Packing::Tight : Packing::Usual));
  if (data.size() > kMostLinkCharacters || compact.size() > kMostLinkedSceneBytes) return too_large();
  return fmt::format("{}{}{}", page, kSceneMark, data);
}

std::string page_from_environment() {
  const std::string page = os::environment("PATHSCOPE_PAGE");
  return page.empty() ? std::string(kDefaultPage) : page;
}

std::string with_parameter(std::string_view page, std::string_view parameter) {
  page = page.substr(0, page.find('#'));
  return fmt::format("{}{}{}", page, page.find('?') == std::string_view::npos ? '?' : '&', parameter);
}

}  // namespace pathscope

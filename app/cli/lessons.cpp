#include "app/model/scene/lessons.h"

#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/teach_commands.h"
#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"
#include "core/base/json.h"
#include "core/formats/text_file.h"

namespace pathscope::cli {
namespace {

Result<Exit> show_one(const Arguments& arguments, std::ostream& out) {
  const Result<const BuiltInLesson*> found = find_lesson(arguments.text("--show"));
  if (!found) return error_of(found);
  const std::string_view bytes = (*found)->bytes;
  if (arguments.has("--output")) {
    const std::string path = arguments.text("--output");
    return write_file(path, bytes).map([] { return Exit::Answered; }).map_error([&](const std::string& error) {
      return in_file(path, error);
    });
  }
  if (arguments.has("--json")) {
    out << bytes;
    return Exit::Answered;
  }
  return read_scene(bytes).map([&](const Scene& scene) {
    out << in_chosen_words(scene.lesson.title) << "\n\n" << in_chosen_words(scene.lesson.notes) << "\n\n";
    for (int number = 1; const Stop& stop : scene.lesson.stops)
      out << number++ << ". " << in_chosen_words(stop.caption) << '\n';
    return Exit::Answered;
  });
}

Result<Exit> lessons(const Arguments& arguments, const Streams& streams) {
  if (arguments.has("--show")) return show_one(arguments, *streams.out);
  if (arguments.has("--output")) return refuse("--output needs --show, to say which lesson");
  Json list = Json::array();
  for (const BuiltInLesson& lesson : built_in_lessons()) {
    list.push_back({{"name", lesson.name}, {"title", lesson.title}, {"question", lesson.question}});
    if (!arguments.has("--json"))
      *streams.out << fmt::format("{:2}  {:26} {}\n", list.size(), lesson.name, in_chosen_words(lesson.question));
  }
  if (arguments.has("--json")) *streams.out << Json{{"lessons", list}} << '\n';
  return Exit::Answered;
}

}  // namespace

Subcommand lessons_command() {
  return {"lessons",
          tr("List the built-in lessons; lesson:NAME stands for one wherever a file can"),
          "--show ties -o my-ties.pathscope",
          {{"--show", "NAME", tr("Print one lesson's notes and captions, by name or number")},
           {"-o,--output", "FILE", tr("With --show, save it as a scene to edit")},
           json_option()},
          lessons};
}

}  // namespace pathscope::cli

#include "app/model/homework.h"

#include <algorithm>

#include "app/model/scene/link.h"
#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"
#include "core/formats/file.h"
#include "core/graph/teach/graph_exercises.h"
#include "core/grid/teach/grid_exercises.h"
#include "core/teach/homework/grade_reports.h"
#include "core/teach/homework/worksheet_folder.h"

namespace pathscope {
namespace {

tl::unexpected<std::string> refuse_file(const std::filesystem::path& path, const std::string& cause) {
  return fail("{}: {}", path.string(), cause);
}

Result<MarkingScheme> scheme_in(const BundledFile& file) {
  const Result<Scene> scene = file.bytes.and_then([](const std::string& bytes) { return read_scene(bytes); });
  if (!scene) return refuse_file(file.path, scene.error());
  if (scene->lesson.sheet) return refuse_file(file.path, tr("this is a student's sheet; the homework comes first"));
  const SharedSpace space = homework_in(scene->panes[index_of(scene->active)]);
  if (!space) return refuse_file(file.path, tr("only a map or a graph can be graded"));
  if (const auto run = space->make_run(); !run) return refuse_file(file.path, run.error());
  return MarkingScheme{space, !scene->lesson.strict};
}

Task<Result<Homework>> read_homework(std::vector<BundledFile> files) {
  const auto named = [&](const std::string& name) { return std::ranges::find(files, name, &BundledFile::path); };
  const bool lone_scene = files.size() == 1 && files.front().bytes && looks_like_scene(*files.front().bytes);
  if (lone_scene) files.front().path = problem_name(0) + ".pathscope";
  Homework homework;
  for (auto file = named(problem_name(0) + ".pathscope"); file != files.end();
       file = named(problem_name(homework.problems.size()) + ".pathscope")) {
    const Result<MarkingScheme> scheme = scheme_in(*file);
    if (!scheme) co_return error_of(scheme);
    homework.problems.push_back(*scheme);
    co_yield 0;
  }
  if (homework.problems.empty())
    co_return refuse("it has no problem-01.pathscope; give the folder that the worksheets were written to");
  const auto is_problem = [](const BundledFile& file) {
    const std::vector<std::string_view> parts = words(file.path, "-.");
    return parts.size() == 3 && parts[0] == "problem" && parse_integer(parts[1], 1, kNoLimit) &&
           parts[2] == "pathscope";
  };
  if (std::ranges::count_if(files, is_problem) > std::ssize(homework.problems))
    co_return refuse("{name}.pathscope is missing, though later problems are there",
                     {{"name", problem_name(homework.problems.size())}});
  if (const auto file = named("class.json"); file != files.end()) {
    const Result<Roster> roster = file->bytes.and_then(
        [&](const std::string& bytes) { return read_class_file(bytes, homework.problems.size()); });
    if (!roster) co_return refuse_file(file->path, roster.error());
    homework.roster = *roster;
  }
  co_return homework;
}

std::string moved_note(const std::optional<std::filesystem::path>& earlier) {
  return earlier ? tr("What was there is now in its folder {earlier}.", {{"earlier", earlier->filename().string()}})
                 : "";
}

}  // namespace

SharedExercises exercises_like(const Space& space) {
  if (const auto* graph = dynamic_cast<const GraphSpace*>(&space)) return graph_exercises(graph->graph_settings());
  const auto* grid = dynamic_cast<const GridSpace*>(&space);
  return grid != nullptr ? grid_exercises(grid->grid_settings()) : nullptr;
}

SharedSpace homework_in(const PaneState& state) {
  if (const auto* graph = std::get_if<GraphState>(&state)) return graph->document.spaces().front();
  const auto* grid = std::get_if<GridState>(&state);
  return grid != nullptr ? grid->document.spaces().front() : nullptr;
}

Result<Roster> read_roster_file(const std::filesystem::path& path) {
  const Result<Roster> roster = read_file(path).and_then([](const std::string& bytes) { return read_roster(bytes); });
  if (!roster) return refuse_file(path, roster.error());
  return *roster;
}

Task<Result<WrittenSet>> write_worksheets(WorksheetOrder order, std::filesystem::path folder, std::string page) {
  if (const Result<void> possible = order.check(); !possible) co_return error_of(possible);
  ProblemFinder finder(order);
  while (!finder.done()) {
    if (const Result<void> stepped = finder.step(); !stepped) co_return error_of(stepped);
    co_yield 0.7 * finder.progress();
  }
  const LinkMaker link_to = [&page](std::string_view scene) { return write_link(page, scene); };
  Task<Result<std::vector<NamedFile>>> making = worksheet_files(order, finder.problems(), link_to);
  while (making.work()) co_yield 0.7 + 0.1 * making.progress();
  Result<std::vector<NamedFile>> files = making.finish();
  if (!files) co_return error_of(files);
  WrittenSet written;
  for (const NamedFile& file : *files) written.files.push_back(file.name);
  Task<Result<MovedAside>> writing = replace_set(folder, std::move(*files), is_worksheet_file);
  while (writing.work()) co_yield 0.8 + 0.2 * writing.progress();
  const Result<MovedAside> earlier = writing.finish();
  if (!earlier) co_return error_of(earlier);
  written.earlier = *earlier;
  co_return written;
}

std::string remarks_on(const WorksheetOrder& order, std::string_view page) {
  const bool nowhere = order.roster && page.find("://") == std::string_view::npos;
  return paragraph({order.caution(), order.roster ? left_out_note(*order.roster) : "",
                    nowhere ? tr("The links have no site in them, so students must paste them into Pathscope.") : ""});
}

Task<Result<GradedClass>> grade_answers(GradingOrder order) {
  const std::filesystem::path& answers = order.answers;
  std::filesystem::path homework = order.homework;
  if (homework.filename() == "class.json") homework = homework.parent_path() / ".";
  std::vector<std::vector<BundledFile>> bundles;
  for (const std::filesystem::path* path : std::array{&std::as_const(homework), &answers}) {
    Task<Result<std::vector<BundledFile>>> reading = read_bundle(*path);
    while (reading.work()) co_yield 0;
    Result<std::vector<BundledFile>> files = reading.finish();
    if (!files) co_return refuse_file(*path, files.error());
    bundles.push_back(std::move(*files));
  }
  Task<Result<Homework>> reading = read_homework(std::move(bundles.front()));
  while (reading.work()) co_yield 0.1;
  Result<Homework> set = reading.finish();
  if (!set) co_return refuse_file(homework, set.error());
  for (MarkingScheme& problem : set->problems) problem.whole_table = order.whole_table;
  std::erase_if(bundles.back(), [](const BundledFile& file) { return is_grading_output(file.path); });
  if (bundles.back().empty()) co_return refuse_file(answers, tr("the folder holds no answers"));

  Task<Gradebook> grading = grade_class(*set, std::move(bundles.back()));
  while (grading.work()) co_yield 0.2 + 0.6 * grading.progress();
  GradedClass graded{grading.finish()};
  if (!order.folder) co_return graded;
  Task<Result<MovedAside>> writing = replace_set(*order.folder, grade_files(graded.book, *set), is_grade_file);
  while (writing.work()) co_yield 0.8 + 0.2 * writing.progress();
  const Result<MovedAside> earlier = writing.finish();
  if (!earlier) co_return error_of(earlier);
  graded.earlier = *earlier;
  co_return graded;
}

Job worksheet_job(WorksheetOrder order, const std::filesystem::path& folder, const std::string& page) {
  auto writing = std::make_shared<Task<Result<WrittenSet>>>(write_worksheets(order, folder, page));
  return {tr("Writing worksheets"), [writing, order = std::move(order), folder, page]() -> Job::Progress {
            if (writing->work()) return {writing->progress()};
            const Result<WrittenSet> written = writing->finish();
            if (!written) return {1, refuse("No worksheet: {cause}.", {{"cause", written.error()}})};
            const std::string_view wrote =
                order.roster ? tr_noop("Wrote each student's sheet, links.csv and key.html to {folder}.")
                             : tr_noop("Wrote worksheet.html, key.html and the problems to {folder}.");
            return {1, paragraph({tr(wrote, {{"folder", folder.string()}}), moved_note(written->earlier),
                                  remarks_on(order, page)})};
          }};
}

Job grading_job(const GradingOrder& order) {
  auto grading = std::make_shared<Task<Result<GradedClass>>>(grade_answers(order));
  return {tr("Grading"), [grading, folder = order.folder.value_or("")]() -> Job::Progress {
            if (grading->work()) return {grading->progress()};
            return {1, grading->finish().map([&](const GradedClass& graded) {
                      return paragraph({grading_tally(graded.book),
                                        tr("Wrote gradebook.csv, class-report.html and the feedback to {folder}.",
                                           {{"folder", folder.string()}}),
                                        moved_note(graded.earlier)});
                    })};
          }};
}

}  // namespace pathscope

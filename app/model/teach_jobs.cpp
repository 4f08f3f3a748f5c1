#include "app/model/teach_jobs.h"

#include <algorithm>

#include "app/model/embedded.h"
#include "app/model/files.h"
#include "app/model/workspace.h"
#include "core/teach/answer_folder.h"
#include "core/teach/worksheet.h"

namespace pathscope {

Typefaces embedded_typefaces() { return {embedded::font("Inter-Regular.otf"), embedded::font("Inter-SemiBold.otf")}; }

Job hunt_job(Task<Result<Hunt>> hunt, GridSettings settings) {
  auto hunting = std::make_shared<Task<Result<Hunt>>>(std::move(hunt));
  return {"Hunting for a trap", [hunting, settings = std::move(settings)]() -> Job::Progress {
            if (hunting->work()) return {hunting->progress()};
            const Result<Hunt> hunted = hunting->finish();
            if (!hunted) return {1, fail("Cannot hunt: {}.", hunted.error())};
            if (!hunted->found) return {1, hunted->sentence};
            const GridState found{{std::make_shared<const GridProblem>(*hunted->found), settings}, {{kNoLimit}}};
            return {1, hunted->sentence, [found](Workspace& workspace) { workspace.apply(command::Show{found}); }};
          }};
}

Job worksheet_job(WorksheetOrder order, std::filesystem::path folder) {
  return {"Writing worksheets",
          [finder = ProblemFinder(std::move(order)), folder = std::move(folder)]() mutable -> Job::Progress {
            if (const Result<void> stepped = finder.step(); !stepped)
              return {1, fail("No worksheet: {}.", stepped.error())};
            if (!finder.done()) return {finder.progress()};
            return {1, write_files(folder, worksheet_files(finder.order(), finder.problems())).map([&] {
                      return fmt::format("Wrote worksheet.html, key.html and the maps to {}", folder.string());
                    })};
          }};
}

Job marking_job(MarkingScheme scheme, const std::filesystem::path& folder) {
  Result<std::vector<std::filesystem::path>> files = answer_files(folder);
  if (!files) return Job::failed(fmt::format("{}: {}", folder.string(), files.error()));
  return {"Marking",
          [scheme = std::move(scheme), csv = folder / "marks.csv", files = std::move(*files),
           answers = std::vector<MarkedAnswer>()]() mutable -> Job::Progress {
            answers.push_back(mark_file(scheme, files[answers.size()]));
            if (answers.size() < files.size())
              return {static_cast<double>(answers.size()) / static_cast<double>(files.size())};
            const auto correct = std::ranges::count_if(
                answers, [](const MarkedAnswer& answer) { return answer.marks && answer.marks->correct; });
            const auto unreadable =
                std::ranges::count_if(answers, [](const MarkedAnswer& answer) { return !answer.marks; });
            return {1, save(csv, marks_csv(answers)).map([&](const std::string& saved) {
                      return fmt::format("{} of {} correct, {} unreadable. {}", correct, answers.size(), unreadable,
                                         saved);
                    })};
          }};
}

Job picture_job(Result<Film> film, Position position, std::filesystem::path path) {
  const Result<PictureFormat> format = picture_format(path);
  if (!film || !format) return Job::failed(film ? format.error() : film.error());
  auto exporting = std::make_shared<Task<Result<std::string>>>(
      export_film(std::move(*film), *format, position, embedded_typefaces()));
  return {"Drawing", [exporting, path = std::move(path)]() -> Job::Progress {
            if (exporting->work()) return {exporting->progress()};
            return {1, exporting->finish().and_then([&](const std::string& file) { return save(path, file); })};
          }};
}

}  // namespace pathscope

#include "app/model/teach_jobs.h"

#include "app/model/embedded.h"
#include "app/model/files.h"
#include "core/base/catalogue.h"
#include "core/teach/answer_folder.h"

namespace pathscope {
namespace {

/// "20 of 24 correct, 2 doubtful, 1 unreadable."
std::string tally_of(const std::vector<MarkedAnswer>& answers) {
  int correct = 0;
  int doubtful = 0;
  int unreadable = 0;
  for (const auto& [student, marks] : answers) {
    correct += marks && marks->surely_correct() ? 1 : 0;
    doubtful += marks && marks->doubtful() ? 1 : 0;
    unreadable += marks ? 0 : 1;
  }
  const std::string tally =
      tr("{correct} of {all} correct, {doubtful} doubtful, {unreadable} unreadable.",
         {{"correct", correct}, {"all", answers.size()}, {"doubtful", doubtful}, {"unreadable", unreadable}});
  return doubtful + unreadable > 0 ? paragraph({tally, tr("The comment column says why.")}) : tally;
}

}  // namespace

Typefaces embedded_typefaces() {
  return {embedded::font("Inter-Regular.otf"),
          embedded::font("Inter-SemiBold.otf"),
          embedded::font("JetBrainsMono-Regular.ttf"),
          {embedded::font("wqy-microhei.ttc")}};
}

std::string summary_of(const HeuristicCheck& check, const Space& space, std::size_t most) {
  const Vocabulary words = space.words();
  std::vector<std::string> sentences{verdict_of(check), consequence_of(check, space)};
  std::size_t untold = check.overestimate_count + check.inconsistency_count;
  const auto add = [&](const auto& faults) {
    for (std::size_t i = 0; i < std::min(faults.size(), most); ++i, --untold)
      sentences.push_back(describe(faults[i], words));
  };
  add(check.overestimates);
  add(check.inconsistencies);
  if (untold > 0)
    sentences.push_back(
        tr_n("There is {count} more fault.", "There are {count} more faults.", static_cast<std::int64_t>(untold)));
  return paragraph_of(sentences);
}

Job heuristic_job(const SharedSpace& space) {
  auto checking = std::make_shared<Task<Result<HeuristicCheck>>>(check_heuristic(space));
  return {tr("Checking h"), [checking, space]() -> Job::Progress {
            if (checking->work()) return {checking->progress()};
            return {1,
                    checking->finish().map([&](const HeuristicCheck& check) { return summary_of(check, *space, 1); })};
          }};
}

Job marking_job(MarkingScheme scheme, const std::filesystem::path& folder) {
  Result<std::vector<std::filesystem::path>> files = answer_files(folder);
  if (!files) return Job::failed(fmt::format("{}: {}", folder.string(), files.error()));
  return {tr("Marking"),
          [scheme = std::move(scheme), csv = folder / "marks.csv", files = std::move(*files),
           answers = std::vector<MarkedAnswer>()]() mutable -> Job::Progress {
            answers.push_back(mark_file(scheme, files[answers.size()]));
            if (answers.size() < files.size())
              return {static_cast<double>(answers.size()) / static_cast<double>(files.size())};
            return {1, save(csv, marks_csv(answers)).map([&](const std::string& saved) {
                      return fmt::format("{} {}", tally_of(answers), saved);
                    })};
          }};
}

}  // namespace pathscope

#include "app/model/grid/judging.h"

#include <nlohmann/json.hpp>

#include "app/model/scene/json_field.h"
#include "app/model/workspace.h"
#include "core/base/catalogue.h"
#include "core/formats/text_file.h"
#include "core/grid/judge/answer_fault.h"
#include "core/teach/answer_text.h"

namespace pathscope {
namespace {

Result<ProgramAnswer> order_typed(std::string_view bytes, const GridSpace& space) {
  return read_answer(bytes, space).map([&](const Answer& answer) {
    std::vector<Cell> order;
    order.reserve(answer.names.size());
    for (const std::string& name : answer.names) order.push_back(space.notation().parse(name).value_or(Cell{-1, -1}));
    return ProgramAnswer{.order = std::move(order)};
  });
}

/// The pane may be showing a walker, or an earlier recording.
GridSettings searching(GridSettings settings) {
  if (!general_named(settings.algorithm)) settings.algorithm = "astar";
  settings.recording = nullptr;
  settings.changes = {};
  return settings;
}

}  // namespace

GridState race_against(const GridSpace& space, const std::optional<ProgramAnswer>& answer) {
  if (!answer) return {{space.problem(), space.grid_settings()}};
  const auto recording = std::make_shared<const Recording>(answer->recording());
  const RaceOpening opening = race_opening(space, *recording);
  const GridSettings& ours = opening.ours;
  const GridSettings theirs{.algorithm = std::string(kRecordedAlgorithm),
                            .moves = ours.moves,
                            .corners = ours.corners,
                            .coordinates = ours.coordinates,
                            .recording = recording};
  return {{space.problem(), ours, {theirs}}, {{opening.step}}, {.traps = false}};
}

Job judge_job(JudgeOrder order) {
  auto judging = std::make_shared<Task<Result<ProgramVerdict>>>(judge_program(std::move(order)));
  return {tr("Judging the program"), [judging]() -> Job::Progress {
            if (judging->work()) return {judging->progress()};
            const Result<ProgramVerdict> verdict = judging->finish();
            if (!verdict) return {1, refuse("Cannot judge: {cause}.", {{"cause", verdict.error()}})};
            if (!verdict->failing) return {1, verdict->sentence};
            const command::Show shown{race_against(*verdict->failing, verdict->answer), verdict->sentence};
            return {1, Reply(), [shown](Workspace& workspace) { workspace.apply(shown); }};
          }};
}

bool looks_like_saved_order(std::string_view bytes) {
  const auto has = [&](std::string_view key) {
    return bytes.find(fmt::format("\"{}\"", key)) != std::string_view::npos;
  };
  return trim(without_mark(bytes)).starts_with('{') && !has("pathscope") && (has("order") || has("path"));
}

Result<SavedOrder> read_saved_order(std::string_view bytes, const GridSpace& space) {
  Result<SharedSpace> asked = grid_space(space.problem(), searching(space.grid_settings()));
  const auto grid = [&]() -> const GridSpace& { return dynamic_cast<const GridSpace&>(**asked); };
  Result<ProgramAnswer> answer;
  if (looks_like_saved_order(bytes)) {
    const Result<Json> json = parse_json(bytes);
    if (!json) return error_of(json);
    answer = read_program_answer(*json);
    asked = space_asked_in(*json, grid());
  } else {
    answer = order_typed(bytes, grid());
  }
  if (!asked) return error_of(asked);
  if (!answer) return error_of(answer);
  if (std::max(grid().problem()->grid.width(), grid().problem()->grid.height()) > kLargestSideJudgedAtOnce)
    return refuse("an order can be raced on a map of up to {side} by {side}", {{"side", kLargestSideJudgedAtOnce}});
  return can_judge(grid()).map(
      [&] { return SavedOrder{race_against(grid(), *answer), verdict_on_answer(grid(), *answer)}; });
}

}  // namespace pathscope

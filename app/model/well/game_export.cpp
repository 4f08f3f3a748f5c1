#include "app/model/well/game_export.h"

#include <memory>
#include <nlohmann/json.hpp>

#include "app/model/files.h"
#include "core/base/catalogue.h"
#include "core/tetris/files/move_log.h"
#include "core/tetris/files/well_report.h"

namespace pathscope {
namespace {

Task<Result<std::string>> moves_of(ScriptedGame game, MovesFormat format) {
  MoveLog log;
  std::string listed;
  std::vector<WellPage> pages;
  for (Step in_slice = 0; pages.size() <= kMostFumenPages; game.advance(1)) {
    if (const std::optional<LoggedMove> move = log.watch(game)) {
      if (format == MovesFormat::Fumen) pages.push_back(page_of(*move));
      if (format == MovesFormat::Log) listed.append(listed.empty() ? "" : ",\n").append(move_json(*move).dump());
    }
    if (game.finished()) break;
    if (++in_slice < game.steps_worth(64)) continue;
    in_slice = 0;
    co_yield fraction(game.tally().pieces, game.setup().settings.pieces);
  }
  if (format == MovesFormat::Fumen)
    co_return write_fumen_pages(pages).map([](const std::string& fumen) { return fumen + '\n'; });
  co_return fmt::format("{}{}{}\n", kMovesOpening, listed, after_moves(game_json(game)));
}

}  // namespace

Job moves_job(const GameSetup& setup, const Autoplay& game, MovesFormat format, std::filesystem::path path) {
  auto writing = std::make_shared<Task<Result<std::string>>>(
      moves_of(ScriptedGame(setup, game.with_rival, std::make_shared<const GameScript>(game.script)), format));
  return {tr("Writing the moves"), [writing, path = std::move(path)]() -> Job::Progress {
            if (writing->work()) return {writing->progress()};
            const Result<std::string> text = writing->finish();
            return {1, text ? save(path, *text) : refuse("Nothing was saved: {reason}.", {{"reason", text.error()}})};
          }};
}

}  // namespace pathscope

// Uses each header that version 0.1 supported, by the names that it had then. Add to it, but never change it to suit a
// later version.

#include <iostream>

#include "core/base/random.h"
#include "core/base/result.h"
#include "core/formats/fumen.h"
#include "core/formats/map_file.h"
#include "core/formats/well_file.h"
#include "core/grid/cell.h"
#include "core/grid/generators.h"
#include "core/grid/grid.h"
#include "core/grid/grid_domain.h"
#include "core/grid/heuristic.h"
#include "core/grid/moves.h"
#include "core/search/best_first.h"
#include "core/search/bidirectional.h"
#include "core/search/deepening.h"
#include "core/search/domain.h"
#include "core/search/events.h"
#include "core/search/frontier.h"
#include "core/search/rules.h"
#include "core/search/types.h"
#include "core/tetris/game.h"
#include "core/tetris/piece.h"
#include "core/tetris/planner.h"
#include "core/tetris/well.h"
#include "core/timeline/grid_algorithms.h"
#include "core/timeline/grid_settings.h"
#include "core/timeline/run.h"
#include "core/timeline/timeline.h"

namespace {

using namespace pathscope;

template <class Search>
double length_by(Search search) {
  while (search.outcome() == Outcome::Running) search.step([](const Event& /*event*/) {});
  return to_length(search.cost());
}

void use_searches(const std::shared_ptr<const GridProblem>& problem) {
  const GridDomain domain(problem, Movement{Moves::Four, Corners::Never}, Estimate{Heuristic::Manhattan});
  static_assert(Domain<GridDomain>);
  std::cout << "searches " << length_by(BestFirst(domain, HeapFrontier(Score::GPlusH, Ties::Oldest))) << ' '
            << length_by(BestFirst(domain, QueueFrontier{}, SearchRules{.seen = Seen::Ignore})) << ' '
            << length_by(Deepening(domain, DeepeningRules{Limit::F})) << ' '
            << length_by(Bidirectional(domain, ReversedGrid(domain), Score::G, Ties::Oldest, SearchRules{})) << '\n';
}

void use_timeline(const SharedProblem& problem) {
  GridSettings settings{.algorithm = "dfs", .moves = Moves::Four, .ties = Ties::Oldest, .marking = Marking::Recursive};
  for (const Setting& setting : grid_settings()) {
    if (setting.name == "budget" && !setting.set(settings, "50")) std::cout << "no budget\n";
  }
  const GridAlgorithm& algorithm = *find_algorithm(settings.algorithm).value();
  Timeline timeline(make_run(problem, with_defaults(settings)).value());
  timeline.seek(Position{kNoLimit});
  timeline.arrive();
  const Moment& moment = *timeline.moment();
  const Run& run = *moment.run;
  const Yardstick* yardstick = run.yardstick();
  std::cout << algorithm.title << ' ' << algorithm.heeds("moves") << ' ' << (yardstick != nullptr) << ' '
            << to_text(path_cells(run).back()) << ' '
            << (preset_of(with_preset(settings, Preset::Article)) == Preset::Article) << '\n'
            << to_flags(settings) << '\n';
}

void use_wells() {
  const WellFile file = read_well("XXX.*XXXXX\nXXX.*XXXXX\nXXX.**XXXX\n").value();
  const WellProblem problem{PoseSpace(file.well, Piece::L, TurnRules::Srs), Pose{}, *file.target};
  const std::vector<WellPage> pages = write_fumen(file).and_then(read_fumen).value();
  Game game(GameSetup{.settings = {.seed = 3, .pieces = 20}});
  while (!game.over()) game.step();
  std::cout << "wells " << best_plan(problem, Prefer::Inputs).plan.has_value() << ' '
            << (write_well(pages.front().file) == write_well(file)) << ' ' << game.tally().pieces << '\n';
}

}  // namespace

int main() {
  const Result<std::string> text = std::string("S..\n##.\nG..\n");
  const Map map = text.and_then(read_map).value();
  const auto problem = std::make_shared<const GridProblem>(make_problem(map).value());
  use_searches(problem);
  use_timeline(problem);
  use_wells();
  std::cout << Random(1).below(1000) << '\n'
            << write_map(generate({.kind = MapKind::Maze, .width = 7, .height = 5}).finish(), MapFormat::Csv).bytes;
}

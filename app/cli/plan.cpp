#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/well_commands.h"
#include "core/formats/plan_report.h"
#include "core/formats/well_file.h"
#include "core/tetris/placements.h"
#include "core/timeline/well_run.h"

namespace pathscope::cli {
namespace {

Result<WellFile> read_well_argument(const std::string& name, const Streams& streams) {
  if (name == "empty") return WellFile{};
  return read_input(name, streams).and_then(read_well).map_error([&](const std::string& error) {
    return in_file(name, error);
  });
}

Result<Placement> marked_target(const WellFile& file, Piece piece) {
  if (!file.target) return fail("no target is marked; mark four cells with *, or give --all");
  if (const Piece shape = piece_shaped_like(*file.target).value_or(piece); shape != piece) {
    return fail("the target is the shape of {}, not of {}; give --piece {} or --all", name_of(shape), name_of(piece),
                name_of(shape));
  }
  return *file.target;
}

Result<Exit> plan(const Arguments& arguments, const Streams& streams) {
  std::optional<Piece> piece;
  TurnRules rules = TurnRules::Srs;
  WellSearch search;
  Pose from;
  const Result<void> read = first_error({arguments.read("--piece", piece, parse_name<Piece>),
                                         arguments.read("--rules", rules, parse_name<TurnRules>),
                                         arguments.read("--prefer", search.prefer, parse_name<Prefer>),
                                         arguments.read("--algo", search.algorithm, parse_name<WellAlgorithm>),
                                         arguments.read("--from", from, parse_pose)});
  if (!read) return error_of(read);
  const std::string name = arguments.text("WELL");
  const Result<WellFile> file = read_well_argument(name, streams);
  if (!file) return error_of(file);
  if (!piece && file->target) piece = piece_shaped_like(*file->target);
  if (!piece) return fail("--piece is required when the well marks no target");

  const PoseSpace space(file->well, *piece, rules);
  if (!space.fits(from))
    return fail("{}", in_file(name, fmt::format("the {} does not fit at its starting pose {}", name_of(*piece),
                                                to_text(from))));
  const bool all = arguments.has("--all");
  const Result<Placement> marked = marked_target(*file, *piece);
  if (!all && !marked) return fail("{}", in_file(name, marked.error()));

  std::vector<Plan> plans;
  for (const Placement& target : all ? reachable_placements(space, from) : std::vector{*marked}) {
    if (std::optional<Plan> found = plan_by({space, from, target}, search)) plans.push_back(std::move(*found));
  }
  if (arguments.has("--json")) {
    *streams.out << plans_json(plans) << '\n';
  } else if (all) {
    *streams.out << plans_table(plans);
  } else {
    *streams.out << (plans.empty() ? "unreachable: no inputs bring the piece to rest on the target\n"
                                   : plan_text(file->well, plans.front()));
  }
  return Exit::Answered;
}

}  // namespace

Subcommand plan_command() {
  return {
      "plan",
      "Plan a Tetris piece's way to a placement, as inputs and waypoints",
      "examples/case-3.well --piece L --prefer waypoints",
      {{"WELL", "", "A .well file, - for standard input, or the word empty"},
       {"--piece", one_of(kNames<Piece>), "By default, the piece shaped like the target"},
       {"--all", "", "Plan every reachable placement instead of the target"},
       {"--rules", one_of(kNames<TurnRules>), "srs by default; classic turns ccw only, without kicks"},
       {"--prefer", one_of(kNames<Prefer>), "Which to have fewest of; inputs by default"},
       {"--from", "X,Y,TURN", "The starting pose; 4,0,0 by default"},
       {"--algo", one_of(kNames<WellAlgorithm>), "astar, the default, gives the best plan; the others what they find"},
       json_option()},
      plan};
}

}  // namespace pathscope::cli

#include "app/cli/well_flags.h"

#include <filesystem>

#include "core/base/catalogue.h"
#include "core/tetris/files/fumen_text.h"
#include "core/tetris/files/key_text.h"

namespace pathscope::cli {
namespace {

auto whole_number(int least, int most) {
  return [=](std::string_view text) {
    return parse_integer(text, least, most).map([](std::int64_t value) { return static_cast<int>(value); });
  };
}

}  // namespace

std::vector<Option> joined(std::initializer_list<std::vector<Option>> groups) {
  std::vector<Option> options;
  for (const std::vector<Option>& group : groups) options.insert(options.end(), group.begin(), group.end());
  return options;
}

std::vector<Option> rule_options() {
  return {
      {"--rules", one_of(kNames<TurnRules>),
       tr("srs by default; classic turns ccw only, without kicks; srs-plus adds half turns")},
      {"--spawn", one_of(kNames<SpawnRow>),
       tr("Pieces appear at 4,0,0 as in the article, the default, or a row higher")},
      {"--gravity", one_of(kNames<Gravity>), tr("With 20g a piece falls at once, after every input; none by default")}};
}

Result<void> read_rule_flags(const Arguments& arguments, TurnRules& rules, Physics& physics) {
  return first_error({arguments.read("--rules", rules, parse_name<TurnRules>),
                      arguments.read("--spawn", physics.spawn_row, parse_name<SpawnRow>),
                      arguments.read("--gravity", physics.gravity, parse_name<Gravity>)});
}

std::vector<Option> target_options() {
  return {{"--target", "X,Y,TURN", tr("A pose, or four cells X,Y, in place of the target that the well marks")},
          {"--spin", "any|none|mini|full", tr("The T-spin with which the piece must lock; any by default")}};
}

Option keys_option() {
  return {"--keys", "\"KEY ...\"",
          tr("Your own keys, such as \"cw das-right soft-drop cw\", to play in place of the plan")};
}

Result<void> read_target_flag(const Arguments& arguments, const Well& well, std::optional<Piece> piece,
                              std::optional<Placement>& target) {
  return arguments.read("--target", target, [&](std::string_view text) {
    return parse_target(text, piece).and_then([&](const Placement& cells) -> Result<Placement> {
      for (const Square cell : cells) {
        if (!well.is_filled(cell)) continue;
        return refuse(Well::contains(cell) ? tr_noop("the cell at {x},{y} is filled")
                                           : tr_noop("the cell at {x},{y} is outside the well"),
                      {{"x", cell.x}, {"y", cell.y}});
      }
      return cells;
    });
  });
}

Option prefer_option() {
  return {"--prefer", one_of(kNames<Prefer>), tr("Which to have fewest of; inputs by default")};
}
Option weights_option() {
  return {"--weights", "bcts|dellacherie|W1,...,W8", tr("The central AI's weights; bcts by default")};
}

std::vector<Option> well_options(const std::string& option) {
  return {{option, option == "WELL" ? "" : "WELL",
           tr("A .well file, a fumen string or URL, - for standard input, or the word empty")},
          {"--page", "N", tr("Which page of a fumen; 1 by default")}};
}

Result<GivenWell> read_given_well(const Arguments& arguments, const Streams& streams, std::string_view option) {
  GivenWell given{arguments.has(option) ? arguments.text(option) : "empty", {{}}};
  if (given.name != "empty") {
    std::error_code ignored;
    const bool is_string = fumen::has_mark(given.name) && !std::filesystem::exists(given.name, ignored);
    Result<std::vector<WellPage>> pages =
        is_string ? read_fumen(given.name) : read_input(given.name, streams).and_then(read_well_pages);
    if (is_string) given.name = excerpt(given.name);
    if (!pages) return fail("{}", in_file(given.name, pages.error()));
    given.pages = std::move(*pages);
  }
  int number = 1;
  const Result<void> read = arguments.read("--page", number, whole_number(1, static_cast<int>(given.pages.size())));
  if (!read) return error_of(read);
  given.page = static_cast<std::size_t>(number - 1);
  return given;
}

std::vector<Option> piece_options() {
  return joined({well_options(),
                 {{"--piece", one_of(kNames<Piece>), tr("By default, the piece shaped like the target")},
                  {"--from", "X,Y,TURN", tr("The starting pose; the spawn by default")},
                  {"--kind", one_of(kNames<Approach>),
                   tr("List only the placements of this kind; spin is any twist under cover")}},
                 rule_options()});
}

Result<GivenPiece> read_given_piece(const Arguments& arguments, const Streams& streams) {
  std::optional<Piece> piece;
  std::optional<Approach> kind;
  TurnRules rules = TurnRules::Srs;
  Physics physics;
  SpinDemand spin;
  const Result<void> read = first_error(
      {arguments.read("--piece", piece, parse_name<Piece>), arguments.read("--kind", kind, parse_name<Approach>),
       read_rule_flags(arguments, rules, physics), arguments.read("--spin", spin, parse_spin_demand)});
  if (!read) return error_of(read);
  Pose from = physics.spawn();
  if (const Result<void> given = arguments.read("--from", from, parse_pose); !given) return error_of(given);

  Result<GivenWell> well = read_given_well(arguments, streams);
  if (!well) return error_of(well);
  const WellFile& file = well->file();
  std::optional<Placement> target = file.target;
  const std::optional<Piece> posed = piece || !target ? piece : piece_shaped_like(*target);
  if (const Result<void> given = read_target_flag(arguments, file.well, posed, target); !given) return error_of(given);
  if (!piece && target) piece = piece_shaped_like(*target);
  if (!piece) return refuse("--piece is required when the well marks no target");

  const PoseSpace space(file.well, *piece, rules, physics);
  if (!space.fits(from))
    return fail("{}", in_file(well->name, tr("the {piece} does not fit at its starting pose {pose}",
                                             {{"piece", name_of(*piece)}, {"pose", to_text(from)}})));
  return GivenPiece{std::move(*well), space, space.fallen(from), kind, target, spin};
}

Result<Placement> marked_target(const GivenPiece& given) {
  const Piece piece = given.space.piece();
  const std::optional<Placement>& target = given.target;
  if (!target) return refuse("no target is marked; mark four cells with * or give --target");
  if (const Piece shape = piece_shaped_like(*target).value_or(piece); shape != piece)
    return refuse("the target is the shape of {shape}, not of {piece}; give --piece {shape}",
                  {{"shape", name_of(shape)}, {"piece", name_of(piece)}});
  return *target;
}

std::vector<Option> game_options() {
  return joined({{{"--seed", "S", tr("Decides the pieces and the holes in garbage; 1 by default")},
                  {"--queue", "bag|uniform|PIECES", tr("7-bags by default; letters such as TIOLJ repeat")},
                  {"--gravity-every", "TICKS", tr("Pull the piece down a row this often; 0, the default, is never")},
                  weights_option()},
                 rule_options(),
                 {prefer_option(), json_option()}});
}

Result<GameSetup> read_game_flags(const Arguments& arguments, GameSetup setup) {
  GameSettings& settings = setup.settings;
  return first_error({arguments.read("--pieces", settings.pieces, whole_number(0, kMostPieces)),
                      arguments.read("--seed", settings.seed, parse_seed),
                      arguments.read("--queue", settings.queue, parse_queue),
                      arguments.read("--attack-every", settings.attack_every, whole_number(0, kLongestTimer)),
                      arguments.read("--gravity-every", settings.gravity_every, whole_number(0, kLongestTimer)),
                      arguments.read("--control", settings.control, parse_name<Control>),
                      arguments.read("--preview", settings.preview, whole_number(0, kMostPreview)),
                      arguments.read("--hold", settings.hold, parse_name<bool>),
                      arguments.read("--beam", settings.beam, whole_number(1, kWidestBeam)),
                      arguments.read("--weights", settings.weights, parse_weights),
                      read_rule_flags(arguments, setup.rules, setup.physics),
                      arguments.read("--prefer", setup.prefer, parse_name<Prefer>)})
      .map([&] { return setup; });
}

}  // namespace pathscope::cli

#include <nlohmann/json.hpp>
#include <ostream>

#include "app/cli/setting_flags.h"
#include "app/cli/well_commands.h"
#include "app/cli/well_flags.h"
#include "core/base/catalogue.h"
#include "core/tetris/files/key_report.h"
#include "core/tetris/files/key_text.h"
#include "core/tetris/files/plan_report.h"
#include "core/tetris/reach.h"
#include "core/tetris/search/key_narration.h"
#include "core/tetris/search/well_run.h"

namespace pathscope::cli {
namespace {

/// What the user gave to be checked: waypoints, keys or neither.
struct OwnPlan {
  std::vector<Waypoint> waypoints;
  std::optional<std::vector<WellKey>> keys;
};

/// What is to be printed, in both forms.
struct PlanAnswer {
  Json json;
  std::string text;
  std::vector<Waypoint> waypoints;  ///< For --fumen.
  Exit exit = Exit::Answered;
};

/// The target that was given; without one, where the user's own plan ends.
Result<Placement> target_of(const GivenPiece& given, const OwnPlan& own) {
  if (!given.target && own.keys) return plan_of(given.space, given.from, *own.keys).cells;
  if (!given.target && !own.waypoints.empty()) return cells_of(given.space.piece(), own.waypoints.back().aim);
  return marked_target(given).map_error(
      [&](const std::string& error) { return tr("{cause}, or give --all", {{"cause", error}}); });
}

void plan_all(const GivenPiece& given, WellSearch search, bool as_json, std::ostream& out) {
  const Approaches approaches(given.space, given.from);
  const Spins spins(given.space, given.from);
  std::vector<Plan> plans;
  for (const Placement& target : reachable_placements(given.space, given.from)) {
    if ((given.kind && approaches.to(target) != given.kind) || (given.spin && !spins.can_lock(target, *given.spin)))
      continue;
    if (std::optional<Plan> found = plan_by(given.problem(target), search)) plans.push_back(std::move(*found));
  }
  if (!as_json) {
    out << plans_table(given.space, given.from, plans, search.prefer);
    return;
  }
  Json json = plans_json(given.space, given.from, plans);
  for (std::size_t i = 0; i < plans.size(); ++i) json["plans"][i]["kind"] = name_of(approaches.to(plans[i].cells));
  out << json << '\n';
}

PlanAnswer answer_to(const WellProblem& problem, const Colours& colours, const std::optional<Plan>& found) {
  Json json = plans_json(problem.space, problem.from, found ? std::span(&*found, 1) : std::span<const Plan>());
  if (found) return {json, plan_text(problem, colours, *found), found->waypoints};
  if (is_solvable(problem)) {
    const std::string& sentence = tr("This search gave up, but the target can be reached; astar finds a plan.");
    json["why"] = {{"kind", "budget"}, {"sentence", sentence}};
    return {json, sentence + '\n'};
  }
  // Waypoints of the user's own may end inside the stack, where nothing can be drawn or explained.
  if (!problem.space.well().fits(problem.target)) return {json};
  const WhyNot why = why_not(problem);
  json["why"] = why_json(problem, why);
  return {json, why_text(problem, colours, why)};
}

void add_check(PlanAnswer& answer, const WellProblem& problem, const Colours& colours, const std::vector<Waypoint>& own,
               const std::optional<Plan>& found) {
  const std::vector<Tick> ticks = dry_run(problem.space, problem.from, Player(own));
  answer.json["check"] = check_json(problem, own, ticks);
  answer.text = check_text(problem, colours, own, ticks, found);
  answer.waypoints = own;
  const bool locks = locks_on(problem.target, problem.space.piece(), ticks);
  const Spin spin = spin_of(problem.space, problem.from, inputs_made(ticks));
  if (locks && problem.spin && spin != *problem.spin)
    answer.text += fmt::format("\n{}\n", wrong_spin(spin, *problem.spin));
  if (!locks || !satisfies(spin, problem.spin)) answer.exit = Exit::Mismatch;
}

void add_check(PlanAnswer& answer, const WellProblem& problem, const Colours& colours, const KeyCheck& check) {
  answer.json["check"] = check_json(problem, check);
  answer.text = check_text(problem, colours, check) + (check.best ? "" : fmt::format("\n{}", answer.text));
  answer.waypoints = check.plan.waypoints;
  if (!check.lands) answer.exit = Exit::Mismatch;
}

Result<Exit> plan_one(const GivenPiece& given, WellSearch search, const OwnPlan& own, const Arguments& arguments,
                      std::ostream& out) {
  const Result<Placement> target = target_of(given, own);
  if (!target) return fail("{}", in_file(given.well.name, target.error()));
  const WellProblem problem = given.problem(*target);
  const WellFile& file = given.well.file();
  const std::optional<Plan> found = plan_by(problem, search);

  PlanAnswer answer = answer_to(problem, file.colours, found);
  if (!own.waypoints.empty()) add_check(answer, problem, file.colours, own.waypoints, found);
  if (own.keys) add_check(answer, problem, file.colours, check_keys(problem, *own.keys));
  if (arguments.has("--fumen") && !answer.waypoints.empty()) {
    const Result<std::string> fumen = write_fumen(file.stack(), given.space.piece(), answer.waypoints);
    if (!fumen) return fail("{}", in_file(given.well.name, fumen.error()));
    answer.json["fumen"] = *fumen;
    answer.text = *fumen + '\n';
  }
  out << (arguments.has("--json") ? answer.json.dump() + '\n' : answer.text);
  return answer.exit;
}

Result<Exit> plan_pages(const Arguments& arguments, const Streams& streams) {
  constexpr auto kAllowed =
      names("WELL", "--all-pages", "--rules", "--spawn", "--gravity", "--prefer", "--spin", "--json");
  if (const auto flag = first_besides(kAllowed, plan_command(), arguments))
    return refuse("--all-pages plans each page's own piece from the spawn, so it cannot go with {flag}",
                  {{"flag", *flag}});
  SetupRules rules;
  const Result<void> read = first_error({read_rule_flags(arguments, rules.turns, rules.physics),
                                         arguments.read("--prefer", rules.prefer, parse_name<Prefer>),
                                         arguments.read("--spin", rules.spin, parse_spin_demand)});
  if (!read) return error_of(read);
  const Result<GivenWell> given = read_given_well(arguments, streams);
  if (!given) return error_of(given);
  *streams.out << (arguments.has("--json") ? setup_json(given->pages, rules).dump() + '\n'
                                           : setup_table(given->pages, rules));
  return Exit::Answered;
}

Result<Exit> plan(const Arguments& arguments, const Streams& streams) {
  if (arguments.has("--all-pages")) return plan_pages(arguments, streams);
  if (arguments.has("--keys") && arguments.has("--waypoints"))
    return refuse("--keys and --waypoints are two ways to give your own plan; give one");
  WellSearch search{.prefer = arguments.has("--keys") ? Prefer::Keys : Prefer::Inputs};
  OwnPlan own;
  const auto all_given = [&](std::string_view /*last*/) {
    return parse_waypoints(join(arguments.all("--waypoints"), " "));
  };
  const Result<void> read = first_error({arguments.read("--prefer", search.prefer, parse_name<Prefer>),
                                         arguments.read("--algo", search.algorithm, parse_name<WellAlgorithm>),
                                         arguments.read("--waypoints", own.waypoints, all_given)});
  if (!read) return error_of(read);
  for (const SettingOf<SearchSettings>& setting : search_settings()) {
    const std::string flag = flag_of(setting);
    if (!arguments.has(flag)) continue;
    if (const Result<void> set = setting.set(search.settings, arguments.text(flag)); !set)
      return fail("{}: {}", flag, set.error());
  }
  const Result<GivenPiece> given = read_given_piece(arguments, streams);
  if (!given) return error_of(given);
  const auto all_keys = [&](std::string_view /*last*/) {
    return parse_keys(join(arguments.all("--keys"), " ")).and_then([&](const std::vector<WellKey>& keys) {
      return allowed_by(given->space.rules(), keys);
    });
  };
  if (const Result<void> keys = arguments.read("--keys", own.keys, all_keys); !keys) return error_of(keys);
  if (!arguments.has("--all")) {
    if (given->kind) return refuse("--kind chooses among all placements, so it needs --all");
    return plan_one(*given, search, own, arguments, *streams.out);
  }
  for (const std::string_view flag : {"--waypoints", "--keys", "--target", "--fumen"}) {
    if (arguments.has(flag)) return refuse("{flag} is about one plan, so it cannot go with --all", {{"flag", flag}});
  }
  plan_all(*given, search, arguments.has("--json"), *streams.out);
  return Exit::Answered;
}

}  // namespace

Subcommand plan_command() {
  return {
      "plan", tr("Plan a Tetris piece's way to a placement, or check your own keys or waypoints"),
      "examples/case-3.well --waypoints \"9,10,L,h 4,18,0,v\"",
      joined({piece_options(),
              target_options(),
              {{"--all", "", tr("Plan every reachable placement instead of the target")},
               {"--all-pages", "", tr("Plan every page of a fumen, by the fewest keys unless --prefer says otherwise")},
               prefer_option(),
               keys_option(),
               {"--algo", one_of(kNames<WellAlgorithm>),
                tr("astar, the default, gives the best plan; the others what they find")},
               {"--waypoints", "\"X,Y,TURN,h|v ...\"",
                tr("Play these beside the best plan; the exit status is 1 if they fail")},
               {"--fumen", "", tr("Print the plan as a fumen, a page for each waypoint")},
               json_option()},
              engine_options()}),
      plan};
}

}  // namespace pathscope::cli

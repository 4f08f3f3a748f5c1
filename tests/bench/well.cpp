// The well section: the flood and the planner against a plain breadth-first search, and a recheck against a plan.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "core/formats/text_file.h"
#include "core/tetris/files/well_file.h"
#include "core/tetris/flood.h"
#include "core/tetris/planner.h"
#include "core/tetris/player.h"
#include "tests/bench/bench.h"
#include "tests/bench/well_baseline.h"

namespace pathscope::bench {
namespace {

constexpr TurnRules kRules = TurnRules::Srs;

/// A plan, and what an attack at the spawn makes of its well, target and waypoints.
struct Errand {
  Piece piece;
  Placement target;
  Well attacked;
  Placement lifted;
  Player player;
};

/// Seconds a call.
struct Times {
  double baseline, flood, listing, plan, recheck, keys;
};

std::map<std::string, Well> bench_wells() {
  std::map<std::string, Well> wells{{"empty", {}}};
  if (const auto folder = Bench::data("wells")) {
    for (const auto& entry : std::filesystem::directory_iterator(*folder)) {
      const std::filesystem::path& path = entry.path();
      if (path.extension() == ".well") wells[path.stem().string()] = must(read_file(path).and_then(read_well)).well;
    }
  }
  if (wells.size() > 1) return wells;
  fmt::print("No files in $PATHSCOPE_DATA/wells, so these are made up; the targets are not for these.\n");
  wells["slot"] = must(read_well("XX.......X\nX...XXXXXX\nXX.XXXXXXX\n")).well;
  wells["ledges"] = must(read_well("XXXXXX....\n..........\n..........\n...XXXXXXX\n.........X\nX........X\n")).well;
  return wells;
}

/// Checks a plan by making its inputs, and by playing its waypoints.
bool is_sound(const WellProblem& problem, const Plan& plan) {
  Pose pose = problem.from;
  for (const Input input : plan.inputs) pose = problem.space.after(pose, input).value_or(pose);
  const std::vector<Tick> ticks = dry_run(problem.space, problem.from, Player(plan.waypoints));
  return cells_of(problem.space.piece(), problem.space.dropped(pose)) == problem.target &&
         locks_on(problem.target, problem.space.piece(), ticks) && inputs_made(ticks) == plan.inputs;
}

/// One for each placement of the piece, with every answer checked.
void add_errands(Bench& bench, const std::string& name, const Well& well, Piece piece, std::vector<Errand>& errands) {
  const std::string place = fmt::format("the {} in {}", name_of(piece), name);
  PoseSearch baseline(well);
  std::map<Placement, int> fewest;
  for (const Pose rest : baseline.run(piece)) {
    int& inputs = fewest.try_emplace(cells_of(piece, rest), baseline.inputs_to(rest)).first->second;
    inputs = std::min(inputs, baseline.inputs_to(rest));
  }
  const PlacementSet rests = generate_placements(well, piece, kRules, {});
  std::map<Placement, int> unlisted = fewest;
  for (const Pose rest : rests.poses()) unlisted.erase(cells_of(piece, rest));
  bench.check(unlisted.empty() && rests.size() == std::ssize(fewest), "the placements of " + place);

  for (const auto& [target, inputs] : fewest) {
    const WellProblem problem{{well, piece, kRules}, {}, target};
    const std::optional<Plan> plan = best_plan(problem, Prefer::Inputs).plan;
    bench.check(plan && std::ssize(plan->inputs) == inputs && is_sound(problem, *plan), "a plan for " + place);
    if (!plan) continue;
    const std::optional<Plan> by_keys = best_plan(problem, Prefer::Keys).plan;
    bench.check(by_keys && is_sound(problem, *by_keys), "a plan by keys for " + place);

    Errand errand{piece, target, well, target, Player(plan->waypoints)};
    errand.attacked.add_garbage(static_cast<int>(errands.size() % kWellWidth));
    for (Square& cell : errand.lifted) --cell.y;
    errand.player.lift_waypoints();
    const PoseSpace space(errand.attacked, piece, kRules);
    const bool holds = locks_on(errand.lifted, piece, dry_run(space, {}, errand.player));
    bench.check(check_plan(space, {}, errand.player, errand.lifted).locks_on_target == holds, "a recheck for " + place);
    errands.push_back(std::move(errand));
  }
}

Times times_of(const Bench& bench, const Well& well, const std::vector<Errand>& errands) {
  PoseSearch baseline(well);
  volatile std::size_t result = 0;  // So that no call can be left out.
  const auto repeat = [&](int count, const auto& cases, auto call) {
    return [&cases, &result, count, call] {
      for (int i = 0; i < count; ++i) {
        for (const auto& each : cases) result = static_cast<std::size_t>(call(each));
      }
    };
  };
  constexpr int kSearches = 20;
  constexpr int kFloods = 2000;
  constexpr int kPlans = 10;
  const std::vector<double> seconds = best_seconds(
      bench.quick() ? 1 : 30, repeat(kSearches, kPieces, [&](Piece piece) { return baseline.run(piece).size(); }),
      repeat(kFloods, kPieces, [&](Piece piece) { return generate_placements(well, piece, kRules, {}).size(); }),
      repeat(kFloods, kPieces,
             [&](Piece piece) { return generate_placements(well, piece, kRules, {}).poses().size(); }),
      repeat(kPlans, errands,
             [&](const Errand& errand) {
               return best_plan({{well, errand.piece, kRules}, {}, errand.target}, Prefer::Inputs).expanded;
             }),
      repeat(kPlans, errands,
             [&](const Errand& errand) {
               return check_plan({errand.attacked, errand.piece, kRules}, {}, errand.player, errand.lifted)
                   .locks_on_target;
             }),
      repeat(kPlans, errands, [&](const Errand& errand) {
        return best_plan({{well, errand.piece, kRules}, {}, errand.target}, Prefer::Keys).expanded;
      }));
  const double pieces = kPieces.size();
  const double plans = kPlans * static_cast<double>(errands.size());
  return {seconds[0] / (kSearches * pieces),
          seconds[1] / (kFloods * pieces),
          seconds[2] / (kFloods * pieces),
          seconds[3] / plans,
          seconds[4] / plans,
          seconds[5] / plans};
}

}  // namespace

void well_section(Bench& bench) {
  const std::map<std::string, Well> wells = bench_wells();
  fmt::print("{:<20}{:>11}{:>10}{:>10}{:>10}{:>10}{:>10}{:>10}\n", "Nanoseconds a call", "placements", "baseline",
             "flood", "listed", "plan", "recheck", "by keys");
  double flood = 1;
  double listing = 1;
  Times total{};  // Over every placement.
  for (const auto& [name, well] : wells) {
    std::vector<Errand> errands;
    for (const Piece piece : kPieces) add_errands(bench, name, well, piece, errands);
    const Times times = times_of(bench, well, errands);
    fmt::print("{:<20}{:>11}{:>10.0f}{:>10.0f}{:>10.0f}{:>10.0f}{:>10.0f}{:>10.0f}\n", name, errands.size(),
               times.baseline * 1e9, times.flood * 1e9, times.listing * 1e9, times.plan * 1e9, times.recheck * 1e9,
               times.keys * 1e9);
    flood *= std::pow(times.baseline / times.flood, 1 / static_cast<double>(wells.size()));
    listing *= std::pow(times.baseline / times.listing, 1 / static_cast<double>(wells.size()));
    const auto count = static_cast<double>(errands.size());
    total.baseline += count * times.baseline;
    total.plan += count * times.plan;
    total.keys += count * times.keys;
    total.recheck += count * times.recheck;
  }
  fmt::print("\n");
  Bench::at_least("All placements, times the baseline (geometric mean)", flood, 200);
  fmt::print("{:<58} {:>8.1f}\n", "The same, copied out to a list of poses", listing);
  Bench::at_least("One best plan, times the baseline (over every placement)", total.baseline / total.plan, 8);
  Bench::at_most("A plan by keys, times one by inputs (over every placement)", total.keys / total.plan, 3);
  Bench::at_most("A recheck, as a share of planning", total.recheck / total.plan, 0.2);
}

}  // namespace pathscope::bench

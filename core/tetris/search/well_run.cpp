#include "core/tetris/search/well_run.h"

#include "core/explain/best_first_run.h"

namespace pathscope {
namespace {

std::string input_name(std::uint8_t input) { return fmt::format("'{}'", name_of(static_cast<Input>(input))); }

const Vocabulary kPoseWords{
    .noun = "pose",
    .goal = "over the target",
    .name = [](NodeId node) { return to_text(pose_of(node)); },
    .figure = [](Cost cost) { return std::to_string(cost / kWellUnit); },
    .move = input_name,
};

/// What the waypoint so far consists of: turns, horizontal and vertical moves.
constexpr auto kLegSuffixes = names("", " t", " tt", " T", " h", " v", " hv", " vh");

const Vocabulary kPoseAndLegWords{
    .noun = "pose",
    .goal = "over the target",
    .name =
        [](NodeId node) { return to_text(pose_of(node)).append(kLegSuffixes[static_cast<std::size_t>(leg_of(node))]); },
    .figure =
        [](Cost cost) {
          return cost < kWellUnit ? std::to_string(cost) : fmt::format("{}w{}", cost / kWellUnit, cost % kWellUnit);
        },
    .move = input_name,
};

}  // namespace

std::unique_ptr<Run> make_well_run(const WellProblem& problem, WellSearch search) {
  if (search.algorithm != WellAlgorithm::AStar) {
    const bool deep = search.algorithm == WellAlgorithm::Dfs;
    return make_best_first_run(WellDomain(problem, WellCost::Inputs), kPoseWords,
                               {.by = deep ? Ranking::By::Newest : Ranking::By::Oldest},
                               {.seen = Seen::Ignore, .requeue = deep});
  }
  if (search.prefer == Prefer::Inputs)
    return make_best_first_run(WellDomain(problem, WellCost::Inputs), kPoseWords, {}, {});
  return make_best_first_run(WellDomain(problem, WellCost::WaypointsThenInputs), kPoseAndLegWords, {}, {});
}

std::optional<Plan> plan_by(const WellProblem& problem, WellSearch search) {
  if (search.algorithm == WellAlgorithm::AStar) return best_plan(problem, search.prefer).plan;
  const std::unique_ptr<Run> run = make_well_run(problem, search);
  run->advance(kNoLimit);
  if (run->outcome() != Outcome::Found) return std::nullopt;
  return WellDomain(problem, WellCost::Inputs).plan_along(run->path());
}

}  // namespace pathscope

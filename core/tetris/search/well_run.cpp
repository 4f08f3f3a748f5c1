#include "core/tetris/search/well_run.h"

#include "core/base/catalogue.h"
#include "core/explain/domain_source.h"
#include "core/tetris/labels.h"

namespace pathscope {
namespace {

General general_of(WellSearch search) { return *general_named(name_of(search.algorithm)); }

std::string pose_name(NodeId node) {
  const std::string_view legs = kLegLetters[static_cast<std::size_t>(leg_of(node))];
  std::string name = to_text(pose_of(node));
  if (!legs.empty()) name.append(" ").append(legs);
  if (spin_of(node) != Spin::None) name.append(" ").append(name_of(spin_of(node)));
  return name;
}

std::string inputs_figure(Cost cost) { return fmt::format("{:g}", static_cast<double>(cost) / kWellUnit); }

/// "2w9" is two waypoints and nine inputs.
std::string waypoints_figure(Cost cost) {
  return cost < kWellUnit ? std::to_string(cost) : fmt::format("{}w{}", cost / kWellUnit, cost % kWellUnit);
}

/// "2d5" is five keys, two of them `down`.
std::string keys_figure(Cost cost) {
  return cost < kDownCost ? inputs_figure(cost)
                          : fmt::format("{}d{}", cost / kDownCost, inputs_figure(cost % kDownCost));
}

template <class Move>
std::string quoted_move(std::uint8_t move) {
  return fmt::format("'{}'", label_of(static_cast<Move>(move)));
}

}  // namespace

const Algorithm& algorithm_of(WellSearch search) { return algorithm_of(general_of(search)); }

Vocabulary well_words(WellCost counting) {
  const bool keys = counting == WellCost::DownsThenKeys;
  return {.noun = "pose",
          .name = pose_name,
          .figure = keys                           ? keys_figure
                    : counting == WellCost::Inputs ? inputs_figure
                                                   : waypoints_figure,
          .move = keys ? quoted_move<WellKey> : quoted_move<Input>,
          .heading = tr("pose"),
          .goal_messages = {tr_noop("if X is over the target: return the path"),
                            tr_noop("if n is over the target: return the path"),
                            tr_noop("{node} is not over the target, so its neighbours come next."),
                            tr_noop("{node} is over the target.")}};
}

std::unique_ptr<Run> make_well_run(const WellProblem& problem, WellSearch search) {
  const SearchSettings settings = with_defaults(search.settings, algorithm_of(search));
  const WellCost counting = counting_of(search);
  return make_general_run(
      general_of(search), settings,
      DomainSource<WellDomain>{WellDomain(problem, counting), well_words(counting), settings.weight});
}

std::optional<Plan> plan_by(const WellProblem& problem, WellSearch search) {
  if (search == WellSearch{.prefer = search.prefer}) return best_plan(problem, search.prefer).plan;
  const std::unique_ptr<Run> run = make_well_run(problem, search);
  run->advance(kNoLimit);
  if (run->outcome() != Outcome::Found) return std::nullopt;
  return WellDomain(problem, counting_of(search)).plan_along(run->path());
}

}  // namespace pathscope

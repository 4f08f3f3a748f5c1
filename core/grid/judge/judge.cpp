#include "core/grid/judge/judge.h"

#include <algorithm>
#include <chrono>
#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/text_file.h"
#include "core/grid/judge/answer_fault.h"
#include "core/grid/teach/grid_exercises.h"
#include "core/teach/shrinking.h"

namespace pathscope {
namespace {

using JudgeClock = std::chrono::steady_clock;

constexpr int kRandomMaps = 30;
/// For each known mistake, so many maps on which it shows are looked for among so many.
constexpr int kMapsAMistake = 3;
constexpr int kMapsLookedAt = 500;
/// So many wrong answers are enough to tell the mistake by.
constexpr int kEnoughFailures = 10;

/// One run of the program.
struct Hearing {
  std::shared_ptr<const GridSpace> space;
  std::optional<ProgramAnswer> answer;
  AnswerFault fault;
};

std::shared_ptr<const GridSpace> as_grid_space(const SharedSpace& space) {
  return std::dynamic_pointer_cast<const GridSpace>(space);
}

/// Whether the mistake leads to a result that the judge would refuse.
bool trips(const Misconception& idea, const GridSpace& space) {
  const std::unique_ptr<Run> run = idea.fresh->clone();
  run->advance(Pace::kSlice / 8);
  const std::vector<Cell> path = run->outcome() == Outcome::Found ? path_cells(*run) : std::vector<Cell>();
  return run->finished() && fault_in(space, {path}).kind != AnswerFault::Kind::None;
}

/// Random ones, some with no path, and others that are known to bring out the usual mistakes.
Task<std::vector<SharedSpace>> seeded_maps(SharedExercises exercises, std::uint64_t seed, bool terrain) {
  Random random(seed);
  std::vector<SharedSpace> maps;
  std::vector<int> wanted(misconceptions_of(*exercises->simplest()).size(), kMapsAMistake);
  for (int made = 0; made < kMapsLookedAt; ++made) {
    const bool varied = terrain && exercises->can_vary_costs() && made % 2 == 1;
    const SharedSpace map =
        exercises->for_hunt(random, made % 7, varied ? Exercises::Costs::Varied : Exercises::Costs::Plain);
    const std::vector<Misconception> ideas = misconceptions_of(*map);
    bool keep = made < kRandomMaps;
    for (std::size_t i = 0; i < ideas.size(); ++i) {
      if (wanted[i] == 0 || !trips(ideas[i], *as_grid_space(map))) continue;
      --wanted[i];
      keep = true;
    }
    if (keep) maps.push_back(map);
    co_yield fraction(made, kMapsLookedAt);
  }
  std::ranges::stable_sort(maps, {}, [&](const SharedSpace& map) { return exercises->size(*map); });
  co_return maps;
}

Result<ProgramAnswer> answer_printed(const std::string& printed) {
  if (trim(printed).empty()) return refuse("It prints nothing.");
  const Json json = parse_shallow_json(printed);
  if (json.is_discarded())
    return refuse("It prints {text}, which is not one JSON object. Anything else belongs on standard error.",
                  {{"text", excerpt(trim(printed))}});
  Result<ProgramAnswer> answer = read_program_answer(json);
  if (answer && !answer->path) answer = refuse("it is not an object with a 'path'");
  return answer.map_error(
      [](const std::string& cause) { return tr("Its answer cannot be read: {cause}.", {{"cause", cause}}); });
}

Task<Hearing> hear(const JudgeOrder* order, SharedSpace map) {
  Hearing hearing{as_grid_space(map)};
  const Grid& grid = hearing.space->problem()->grid;
  // Room for each cell to be listed many times over.
  const std::size_t most_bytes = (std::size_t{1} << 20U) + 64 * static_cast<std::size_t>(grid.width() * grid.height());
  Task<Result<std::string>> asking = order->ask(question_for(*hearing.space), {order->seconds, most_bytes});
  while (asking.work()) co_yield 0;
  const Result<ProgramAnswer> answer = asking.finish().and_then(answer_printed);
  if (answer) hearing.answer = *answer;
  hearing.fault = answer ? fault_in(*hearing.space, *answer) : AnswerFault{AnswerFault::Kind::NoAnswer, answer.error()};
  co_return hearing;
}

Task<Trial> fails_alike(const JudgeOrder* order, Hearing* worst, JudgeClock::time_point deadline, SharedSpace map) {
  if (JudgeClock::now() > deadline) co_return Trial::OutOfTime;
  Task<Hearing> hearing = hear(order, std::move(map));
  while (hearing.work()) co_yield 0;
  Hearing heard = hearing.finish();
  if (heard.fault.kind != worst->fault.kind) co_return Trial::Passes;
  *worst = std::move(heard);
  co_return Trial::StillFails;
}

/// One small map fits many mistakes, so all the maps have a say: those where the program is wrong, and those where it
/// would have been.
Task<std::string> likeliest_mistake(const std::vector<Hearing>* hearings) {
  std::vector<Misconception> ideas;
  std::vector<int> explained;
  std::vector<int> at_stake;
  for (const Hearing& hearing : *hearings) {
    if (!hearing.answer) continue;
    ideas = misconceptions_of(*hearing.space);
    explained.resize(ideas.size());
    at_stake.resize(ideas.size());
    for (std::size_t i = 0; i < ideas.size(); ++i) {
      const bool wrong = hearing.fault.kind != AnswerFault::Kind::None;
      const bool fitting = fits(ideas[i], *hearing.space, *hearing.answer);
      explained[i] += wrong && fitting ? 1 : 0;
      at_stake[i] += wrong || !fitting ? 1 : 0;
      co_yield 0;
    }
  }
  std::string sentence;
  double best = 0.5;
  for (std::size_t i = 0; i < ideas.size(); ++i) {
    if (explained[i] == 0 || fraction(explained[i], at_stake[i]) <= best) continue;
    best = fraction(explained[i], at_stake[i]);
    sentence = likely_mistake_sentence(ideas[i].mistake, ideas[i].title);
  }
  co_return sentence;
}

bool may_have_a_misconception(const AnswerFault& fault) { return fault.kind < AnswerFault::Kind::Illegal; }

std::string all_is_well(const std::vector<Hearing>& hearings) {
  const bool orders = std::ranges::all_of(hearings, [](const Hearing& one) { return one.answer && one.answer->order; });
  return paragraph({tr_n("Correct for {algorithm} on {count} map.", "Correct for {algorithm} on all {count} maps.",
                         std::ssize(hearings), {{"algorithm", tr(hearings.front().space->algorithm().title)}}),
                    orders ? tr("Its order was checked too.") : tr("It gave no order to check.")});
}

Task<ProgramVerdict> verdict_after(const JudgeOrder* order, std::vector<Hearing> hearings) {
  ProgramVerdict verdict{static_cast<int>(hearings.size())};
  Hearing worst = *std::ranges::max_element(hearings, {}, [](const Hearing& one) { return one.fault.kind; });
  if (worst.fault.kind == AnswerFault::Kind::None) {
    verdict.sentence = all_is_well(hearings);
    co_return verdict;
  }
  const SharedExercises exercises = grid_exercises(order->settings);
  // A program that hangs takes its whole time limit over each cut.
  const auto allowed =
      std::chrono::duration_cast<JudgeClock::duration>(std::chrono::duration<double>(2 * order->seconds));
  const JudgeClock::time_point deadline = JudgeClock::now() + allowed;
  if (exercises->can_shrink(*worst.space)) {
    Task<SharedSpace> shrinking = shrink(exercises, worst.space, std::bind_front(fails_alike, order, &worst, deadline));
    while (shrinking.work()) co_yield shrinking.progress();
  }
  hearings.push_back(worst);
  if (!may_have_a_misconception(worst.fault)) hearings.clear();
  Task<std::string> blaming = likeliest_mistake(&hearings);
  while (blaming.work()) co_yield 1;
  const Grid& grid = worst.space->problem()->grid;
  const std::string where =
      tr("The program fails on this {width} by {height} map.", {{"width", grid.width()}, {"height", grid.height()}});
  const std::string mistake = blaming.finish();
  verdict.sentence = paragraph({where, worst.fault.sentence, mistake.empty() ? worst.fault.hint : mistake});
  verdict.failing = worst.space;
  verdict.answer = worst.answer;
  co_return verdict;
}

}  // namespace

Result<void> can_judge(const GridSpace& space) {
  if (!general_named(space.algorithm().name) && algorithm_of(space.grid_settings()).index == nullptr)
    return refuse("a program is judged against a search, and {algorithm} is not one",
                  {{"algorithm", tr(space.algorithm().title)}});
  if (algorithm_of(space.grid_settings()).any_angle)
    return refuse("a program is judged on moves between neighbours, which {algorithm} does not keep to",
                  {{"algorithm", tr(space.algorithm().title)}});
  const Grid& grid = space.problem()->grid;
  if (std::max(grid.width(), grid.height()) > JudgeOrder::kLargestSide)
    return refuse("a program is judged on maps of up to {side} by {side}", {{"side", JudgeOrder::kLargestSide}});
  return space.make_run().map([](const auto& /*run*/) {});
}

Task<Result<ProgramVerdict>> judge_program(JudgeOrder order) {
  const SharedExercises exercises = grid_exercises(order.settings);
  std::vector<SharedSpace> maps{exercises->simplest()};
  for (const SharedProblem& map : order.maps) maps.push_back(grid_space(map, order.settings));
  for (const SharedSpace& map : maps) {
    if (const Result<void> possible = can_judge(*as_grid_space(map)); !possible) co_return error_of(possible);
  }
  maps.erase(maps.begin());
  if (maps.empty()) {
    Task<std::vector<SharedSpace>> making = seeded_maps(exercises, order.seed, order.terrain);
    while (making.work()) co_yield 0.1 * making.progress();
    maps = making.finish();
  }
  std::vector<Hearing> hearings;
  for (int failures = 0; const SharedSpace& map : maps) {
    Task<Hearing> hearing = hear(&order, map);
    while (hearing.work()) co_yield 0.1 + 0.7 * fraction(hearings.size(), maps.size());
    hearings.push_back(hearing.finish());
    const AnswerFault& fault = hearings.back().fault;
    failures += fault.kind != AnswerFault::Kind::None ? 1 : 0;
    if (!may_have_a_misconception(fault) || failures == kEnoughFailures) break;
  }
  Task<ProgramVerdict> deciding = verdict_after(&order, std::move(hearings));
  while (deciding.work()) co_yield 0.8 + 0.2 * deciding.progress();
  co_return deciding.finish();
}

std::string verdict_on_answer(const GridSpace& space, const ProgramAnswer& answer) {
  const std::vector<Hearing> hearings{{std::make_shared<const GridSpace>(space), answer, fault_in(space, answer)}};
  const AnswerFault& fault = hearings.front().fault;
  if (fault.kind == AnswerFault::Kind::None)
    return tr("The program is correct for {algorithm} on this map.", {{"algorithm", tr(space.algorithm().title)}});
  const std::string mistake = may_have_a_misconception(fault) ? likeliest_mistake(&hearings).finish() : "";
  return paragraph({tr("The program fails on this map."), fault.sentence, mistake.empty() ? fault.hint : mistake});
}

}  // namespace pathscope

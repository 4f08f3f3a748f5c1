#include "core/grid/teach/problem_set.h"

#include <algorithm>

#include "core/teach/prediction.h"

namespace pathscope {
namespace {

constexpr int kPatience = 30'000;
constexpr int kWidth = 6;
constexpr int kHeight = 5;
/// Fewer moves than this, or more rows of Start, makes a poor exercise.
constexpr std::size_t kFewestMoves = 3;
constexpr std::size_t kLongestStart = 12;

bool has_tie(const Run& run) {
  // The runner-up is the second row, or the third where two sides take turns.
  return std::ranges::any_of(run.start_rows(1, 2),
                             [&](const Row& row) { return judge(run, row.node, {}).kind == Judgement::Kind::Tie; });
}

}  // namespace

Result<int> WorksheetOrder::parse_count(std::string_view text) {
  return parse_integer(text, 1, kMostProblems).map([](std::int64_t value) { return static_cast<int>(value); });
}

Result<int> WorksheetOrder::parse_steps(std::string_view text) {
  return parse_integer(text, kFewestSteps, kMostSteps).map([](std::int64_t value) { return static_cast<int>(value); });
}

bool ProblemFinder::suits(const SharedProblem& problem, Run& run) {
  const std::unique_ptr<Run> finished = run.clone();
  finished->advance(order_.steps + 1);
  if (!finished->finished() || finished->steps() < order_.steps - 1 || finished->path().size() <= kFewestMoves)
    return false;
  const std::optional<Attempt> attempt = attempt_on(*problem, order_.settings).finish();
  if (!attempt) return false;

  // A trap either spoils the result, or lures the search two cells or more off its final path.
  const bool lured = finished->steps() >= std::ssize(finished->path()) + 2;
  bool makes_point = order_.point == Point::Any || (order_.point == Point::Trap && (attempt->misses() || lured));
  std::vector<NodeId> answer;
  while (!run.finished()) {
    makes_point = makes_point || (order_.point == Point::Tie && has_tie(run));
    const std::vector<Event> events = run.step();
    makes_point = makes_point ||
                  (order_.point == Point::Update && std::ranges::count(events, EventKind::Updated, &Event::kind) > 0);
    if (run.start_count() > kLongestStart) return false;
    answer.push_back(visited_in(events));
  }
  return makes_point && answers_.insert(std::move(answer)).second;
}

Result<void> ProblemFinder::step() {
  const int walls = random_.between(15, 40);
  const auto problem = std::make_shared<const GridProblem>(random_map(random_, kWidth, kHeight, walls, weights_));
  const Result<std::unique_ptr<Run>> run = make_run(problem, order_.settings);
  if (!run && !weights_) return error_of(run);
  if (run && suits(problem, **run)) {
    problems_.push_back(problem);
    misses_ = 0;
  } else if (++misses_ == kPatience && problems_.empty() && !weights_) {
    // Some points need weights. Then every problem has them, to be of like difficulty.
    weights_ = true;
    misses_ = 0;
  } else if (misses_ == kPatience) {
    return fail(
        "found only {} of {} problems of about {} steps{} for {}; try other steps, another point or another algorithm",
        problems_.size(), order_.count, order_.steps,
        order_.point == Point::Any ? "" : fmt::format(" with the point '{}'", name_of(order_.point)),
        algorithm_of(order_.settings).title);
  }
  return {};
}

}  // namespace pathscope

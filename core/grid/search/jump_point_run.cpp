#include <algorithm>

#include "core/explain/best_first_run.h"
#include "core/grid/jump_points.h"
#include "core/grid/search/grid_runs.h"

namespace pathscope {
namespace {

std::vector<CodeLine> jump_point_code(Ranking ranking, Moves moves) {
  using enum EventKind;
  return {{0, "while Start is not empty", {Exhausted, OutOfBudget}},
          {1, fmt::format("X ← {} in Start", best_of(ranking)), {Taken}},
          {1, "if X is G: return the path", {NotGoal, Found}},
          {1, "if G is in plain view: stop at G", {InView}},
          {1, "else scan on from X, never back", {Scanned}},
          {2, moves == Moves::Eight ? "on a diagonal: scan both sides" : "up or down: scan both sides", {Probed}},
          {2, "stop at a forced neighbour", {Forced}},
          {2, "new or cheaper stop: to Start", {Added, Updated, Reopened, InStart, InSearched}},
          {1, "add X to Searched", {Closed}}};
}

class JumpPointNarrator final : public BestFirstNarrator {
 public:
  JumpPointNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules, Moves moves, NodeId goal)
      : BestFirstNarrator(words, ranking, rules, jump_point_code(ranking, moves)), goal_(goal) {}

  std::string opening(const Run& /*run*/) const override {
    return "This is A*, but it scans along lines and queues only jump points: cells where a shortest path may have to "
           "turn.";
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    switch (event.kind) {
      case EventKind::NotGoal:
        return fmt::format("{} is not G, so the search looks for G and then scans.", words().place(event.node));
      case EventKind::InView: return in_view(event);
      case EventKind::Scanned: return scan("The scan", event);
      case EventKind::Probed: return scan("From " + words().place(event.from) + ", the side scan", event);
      case EventKind::Forced:
        return fmt::format("{} is a forced neighbour: a wall makes the way through {} the shortest to it.",
                           words().place(event.node), words().place(event.from));
      case EventKind::Added:
        return fmt::format("{} joins Start with g = {}; the cells jumped over are never queued.",
                           words().place(event.node), words().figure(event.g));
      case EventKind::Closed:
        return fmt::format("{} has no scans left, and joins Searched.", words().place(event.node));
      default: return BestFirstNarrator::sentence(event, before, after);
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    if (after.finished()) return sentence(events.back(), before, after);
    const auto scans = std::ranges::count(events, EventKind::Scanned, &Event::kind);
    return fmt::format("Expanded {}: {}; {}, {}. Next is {}.", words().place(events.front().node), reason(before),
                       scans > 0 ? counted(scans, "scan") : "G is in plain view", changes(events),
                       words().place(after.start_rows(0, 1).front().node));
  }

 private:
  std::string in_view(const Event& event) const {
    const std::string line =
        fmt::format("The line {} from {} is clear", words().move(event.move), words().place(event.from));
    if (event.node == goal_) return line + " as far as G. No scan could find a shorter way, so none is made.";
    return fmt::format("{} as far as {}, which is in line with G.", line, words().place(event.node));
  }

  std::string scan(const std::string& subject, const Event& event) const {
    const std::string way = words().move(event.move);
    const std::string end = words().place(event.node);
    if (event.node == event.from)
      return fmt::format("The move {} {}, so there is nothing to scan.", way, describe(event.obstacle));
    if (event.obstacle != Obstacle::None)
      return fmt::format("{} {} meets no forced neighbour as far as {}, where the next move {}.", subject, way, end,
                         describe(event.obstacle));
    return fmt::format("{} {} stops at {}, a jump point: a path may have to turn there.", subject, way, end);
  }

  NodeId goal_;
};

}  // namespace

std::unique_ptr<Run> make_jump_point_run(const RunInputs& inputs) {
  const GridSettings& settings = inputs.settings;
  return make_scored_run(
      JumpPoints(inputs.index.jumps, settings.estimate(), inputs.problem->start, inputs.problem->goal),
      inputs.ranking(), inputs.rules(),
      std::make_shared<const JumpPointNarrator>(inputs.words(), inputs.ranking(), inputs.rules(), settings.moves,
                                                id_of(inputs.problem->goal)),
      inputs.baseline({.informed = true}));
}

}  // namespace pathscope

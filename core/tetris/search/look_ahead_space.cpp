#include "core/tetris/search/look_ahead_space.h"

#include <nlohmann/json.hpp>

#include "core/explain/best_first_narrator.h"
#include "core/timeline/search_run.h"

namespace pathscope {
namespace {

std::vector<CodeLine> beam_code() {
  using enum EventKind;
  return {{0, tr_noop("for each piece that is known"), {}},
          {1, tr_noop("keep the best few of its wells"), {}},
          {1, tr_noop("for each of them, X"), {Taken}},
          {2, tr_noop("if no piece is left: play its line"), {NotGoal, Found}},
          {2, tr_noop("place the next piece every way"), {}},
          {3, tr_noop("add that well to {Start}"), {Added}},
          {2, tr_noop("add X to {Searched}"), {Closed}}};
}

class BeamNarrator final : public BestFirstNarrator {
 public:
  BeamNarrator(const Vocabulary& words, LookAheadDomain domain)
      : BestFirstNarrator(words, {}, {}, beam_code()), domain_(std::move(domain)) {}

  std::string opening(const Run& /*run*/) const override {
    return tr_n(
        "{Start} holds the well as it is. For each piece, only the {count} well with the lowest f goes on. g is the "
        "penalty for the moves, and h for the well that they leave.",
        "{Start} holds the well as it is. For each piece, only the {count} wells with the lowest f go on. g is the "
        "penalty for the moves, and h for the well that they leave.",
        domain_.problem().beam);
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    if (event.kind != EventKind::Found) return BestFirstNarrator::sentence(event, before, after);
    return tr(
        "Every known piece is placed, and {node} is the best well that the beam has led to. The AI plays the first "
        "move of its line, and looks again.",
        {{"node", words().place(event.node)}});
  }

 private:
  std::string choice(const Run& run, Turn turn) const override {
    const Row first = run.start_rows(0, 1).front();
    if (first.node == LookAheadDomain::start()) return tr("X is the well as it is.");
    return tr(turn == Turn::Next ? tr_noop("Next is {node}: its {score} is the lowest left at depth {depth}.")
                                 : tr_noop("X is {node}: its {score} was the lowest left at depth {depth}."),
              {{"node", words().place(first.node)}, {"score", score(first)}, {"depth", domain_.depth_of(first.node)}});
  }

  LookAheadDomain domain_;
};

}  // namespace

// The search is made once, so that every well has its number before anyone asks for it by name.
LookAheadSpace::LookAheadSpace(const LookAhead& problem) : domain_(problem) {
  BeamSearch search = beam_search(domain_);
  while (search.outcome() == Outcome::Running) search.step();
}

const Algorithm& LookAheadSpace::algorithm() const {
  static const Algorithm beam{"beam", tr_noop("Beam search"), tr_noop("Keeps only the best few at each depth"), ""};
  return beam;
}

Result<SharedSpace> LookAheadSpace::with(std::string_view setting, std::string_view value) const {
  if (setting != "algo" || value != algorithm().name) return refuse("the AI looks ahead by beam search only");
  return std::make_shared<const LookAheadSpace>(*this);
}

Result<std::unique_ptr<Run>> LookAheadSpace::make_run() const {
  return std::make_unique<SearchRun<BeamSearch>>(beam_search(domain_),
                                                 std::make_shared<const BeamNarrator>(words(), domain_), Score::GPlusH);
}

Vocabulary LookAheadSpace::words() const {
  const auto name = [domain = domain_](NodeId node) {
    const std::optional<LineMove> move = domain.has(node) ? domain.move_to(node) : std::nullopt;
    return fmt::format("{}#{}", move ? name_of(move->piece) : "", index_of(node));
  };
  // Only a line that tops out costs this much.
  const auto figure = [](Cost cost) { return to_points(cost) < 1e7 ? decimal(to_points(cost), 0) : std::string("∞"); };
  return {.noun = "well",
          .name = name,
          .figure = figure,
          .move = nullptr,
          .heading = tr("well"),
          .goal_messages = {.missed = tr_noop("{node} has pieces left to place, so its neighbours come next.")},
          .proper_names = true};
}

Result<NodeId> LookAheadSpace::node_named(std::string_view name) const {
  const std::vector<std::string_view> parts = pathscope::words(name, " ()#IOTSZJLiotszjl");
  const Result<std::int64_t> number =
      parse_integer(parts.size() == 1 ? parts.front() : name, 0, static_cast<std::int64_t>(domain_.size()));
  if (number && domain_.has(static_cast<NodeId>(*number))) return static_cast<NodeId>(*number);
  return refuse("{text} is not the number of a well in this search", {{"text", excerpt(name)}});
}

Json LookAheadSpace::node_json(NodeId node) const { return index_of(node); }

}  // namespace pathscope

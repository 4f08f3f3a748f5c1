#include "core/explain/general_narrators.h"

namespace pathscope {
namespace {

std::vector<CodeLine> deepening_code(DeepeningRules rules) {
  using enum EventKind;
  const bool by_depth = rules.limit == Limit::Depth;
  std::vector<CodeLine> code{
      {0, "X ← the newest in Start", {Taken}},
      {0, "if X is G: return the path", {NotGoal, Found}},
      {0, "for each neighbour n of X", {Blocked}},
      {1, rules.table ? "no better than before: skip n" : "on the path to X: skip n", {OnPath, InStart, InSearched}},
      {1, by_depth ? "depth > limit: cut n off" : "g + h > limit: cut n off", {Cut}},
      {1, "otherwise add n to Start", {Added}},
      {0, "add X to Searched", {Closed}},
      {0,
       by_depth ? "Start empty: limit + 1, restart" : "Start empty: raise limit, restart",
       {Deepened, Exhausted, OutOfBudget}}};
  return code;
}

class DeepeningNarrator final : public BestFirstNarrator {
 public:
  DeepeningNarrator(const Vocabulary& words, DeepeningRules rules, DeepeningPass (*pass_of)(const Run&))
      : BestFirstNarrator(words, {.by = Ranking::By::Newest}, {}, deepening_code(rules)),
        rules_(rules),
        pass_of_(pass_of) {}

  std::string opening(const Run& run) const override {
    return fmt::format(
        "Each pass searches depth first from S, and cuts off whatever is past its limit. The first is {}.",
        limit(pass_of_(run).limit));
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    const std::string node = event.node != NodeId::None ? words().place(event.node) : "";
    switch (event.kind) {
      case EventKind::OnPath: return fmt::format("{} is on the path to X, so going there would be a loop.", node);
      case EventKind::InStart:
      case EventKind::InSearched:
        return fmt::format("The table already has a route to {} that is at least as good, so it is skipped.", node);
      case EventKind::Cut:
        return fmt::format("{} has {}, past the limit of {}, so it is cut off.", node, limit(event.old_g),
                           limit(pass_of_(before).limit));
      case EventKind::Deepened:
        return fmt::format("Start is empty, so pass {} begins again from S. The limit rises from {} to {}{}.",
                           pass_of_(after).number, limit(event.old_g), limit(event.g),
                           rules_.limit == Limit::F ? ", the lowest that was cut off" : "");
      case EventKind::Exhausted:
        return "A plain flood from S, run alongside the passes, has run dry without meeting G: no limit would be "
               "enough.";
      case EventKind::OutOfBudget:
        return fmt::format("The budget of {} is spent in pass {}, at {}; there may yet be a path.",
                           counted(after.steps(), "expansion"), pass_of_(after).number, limit(pass_of_(after).limit));
      default: return BestFirstNarrator::sentence(event, before, after);
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    if (after.finished()) return sentence(events.back(), before, after);
    const DeepeningPass pass = pass_of_(before);
    const std::string expanded = words().place(events.front().node);
    if (events.back().kind == EventKind::Deepened)
      return fmt::format("Expanded {}. {}", expanded, sentence(events.back(), before, after));
    return fmt::format("Pass {}, limit {}: expanded {}; {}, {} cut off. Next is {}.", pass.number, limit(pass.limit),
                       expanded, changes(events), std::ranges::count(events, EventKind::Cut, &Event::kind),
                       words().place(after.start_rows(0, 1).front().node));
  }

 private:
  std::string limit(Cost value) const {
    return rules_.limit == Limit::Depth ? fmt::format("depth {}", value) : "f = " + words().figure(value);
  }

  DeepeningRules rules_;
  DeepeningPass (*pass_of_)(const Run&);
};

}  // namespace

std::shared_ptr<const Narrator> deepening_narrator(const Vocabulary& words, DeepeningRules rules,
                                                   DeepeningPass (*pass_of)(const Run&)) {
  return std::make_shared<const DeepeningNarrator>(words, rules, pass_of);
}

}  // namespace pathscope

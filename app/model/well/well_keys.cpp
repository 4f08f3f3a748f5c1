// The well pane's plans as a player sees them: in keys.
#include <algorithm>

#include "app/model/well/well_model.h"

namespace pathscope {

std::span<const PagePlan> WellModel::setup() const {
  const WellDocument& now = document();
  if (!now.fumen) return {};
  const SetupRules rules{now.rules, now.physics};
  if (setup_.fumen != now.fumen || setup_.rules != rules)
    setup_ = {now.fumen, rules, plan_setup(now.fumen->pages, rules)};
  return setup_.pages;
}

std::optional<WellModel::KeyStrip> WellModel::key_strip() const {
  const Flight* shown = flight();
  if (plan() == nullptr || shown == nullptr || document().played_by(Pilot::Hand)) return std::nullopt;
  // Waypoints that give up on the way come to no keys that anyone could press.
  if (analysis_.ticks.back().action != Action::Locked) return std::nullopt;
  if (shown->recheck || shown->pulls > 0) {
    const std::vector<Input> rest =
        shown->locked ? std::vector<Input>() : inputs_made(dry_run(shown->space, shown->pose, shown->player));
    return KeyStrip{keys_of(shown->space, shown->pose, rest), std::nullopt, true};
  }

  KeyStrip strip{analysis_.facts.keys};
  // Searching before every move, the plan on show begins at the latest search, and so with the latest input.
  const bool searching = game()->setup().settings.control == Control::Search;
  const std::size_t ticks = std::min<std::size_t>(
      analysis_.ticks.size(), static_cast<std::size_t>(searching ? std::min(shown->ticks, 1) : shown->ticks));
  const std::span<const Tick> played = std::span(analysis_.ticks).first(ticks);
  if (shown->locked || std::ranges::count(played, Action::Dropped, &Tick::action) > 0) {
    strip.lit = strip.keys.size();
    return strip;
  }
  const WellProblem problem = subject_.problem();
  const std::vector<KeyStroke> strokes = play_keys(problem.space, problem.from, strip.keys);
  const std::size_t made = inputs_made(played).size();
  for (std::size_t key = 0, begun = 0; key < strokes.size() && begun < made; begun += strokes[key++].inputs)
    strip.lit = key;
  return strip;
}

}  // namespace pathscope

#include "core/grid/drive/drive_narrator.h"

#include "core/base/catalogue.h"
#include "core/explain/best_first_narrator.h"
#include "core/grid/drive/drive_run.h"

namespace pathscope {
namespace {

std::vector<CodeLine> afresh_code() {
  using enum EventKind;
  return {{0, tr_noop("until the agent is on G"), {Found}},
          {1, tr_noop("until A* has a way or has none"), {NotGoal}},
          {2, tr_noop("X ← the lowest g + h in {Start}"), {Taken}},
          {2, tr_noop("add or update X's neighbours"), {Blocked, InStart, InSearched, Added, Updated, Reopened}},
          {2, tr_noop("add X to {Searched}"), {Closed}},
          {1, tr_noop("take the way, or stop if none"), {Planned, Kept, Exhausted}},
          {1, tr_noop("move until the map changes"), {Moved, Painted, Spared, Sensed}},
          {1, tr_noop("begin A* afresh from here"), {Replanning}}};
}

std::vector<CodeLine> repairing_code() {
  using enum EventKind;
  return {{0, tr_noop("until the agent is on G"), {Found}},
          {1, tr_noop("while {Start} may alter its g"), {Rekeyed}},
          {2, tr_noop("X ← the lowest key in {Start}"), {Taken}},
          {2, tr_noop("if g > rhs: g ← rhs"), {Lowered}},
          {2, tr_noop("otherwise: g ← ∞"), {Raised}},
          {2, tr_noop("revise rhs around X"), {Revised, Agreed}},
          {1, tr_noop("take the way, or stop if none"), {Planned, Kept, Exhausted}},
          {1, tr_noop("move until the map changes"), {Moved, Painted, Spared, Sensed}},
          {1, tr_noop("revise rhs around the change"), {Replanning, Shaken}}};
}

std::vector<Event> events_of_kind(std::span<const Event> events, EventKind kind) {
  std::vector<Event> found;
  std::ranges::copy_if(events, std::back_inserter(found), [kind](const Event& event) { return event.kind == kind; });
  return found;
}

/// What the agent does, and A*'s words for its plans.
class DriveNarrator : public BestFirstNarrator {
 public:
  DriveNarrator(const Vocabulary& words, Ties ties, std::vector<CodeLine> code)
      : BestFirstNarrator(words, {.ties = ties}, {}, std::move(code)) {}

  std::string opening(const Run& run) const override {
    return paragraph({tr("The agent walks A*'s plan, and plans afresh when its map changes. A* takes the lowest f = g "
                         "+ h: g is the cost from the agent, and h an estimate of the rest."),
                      outlook(run)});
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    const Drive& drive = *drive_in(after);
    const std::string cell = event.node != NodeId::None ? words().place(event.node) : "";
    switch (event.kind) {
      case EventKind::Moved:
        return tr("The agent moves {move} to {cell}.", {{"move", words().move(event.move)}, {"cell", cell}});
      case EventKind::Painted:
        return by_ground(drive, event.node, tr_noop("A wall is painted at {cell}."), tr_noop("{cell} is cleared."),
                         tr_noop("{cell} is painted ×{weight}."));
      case EventKind::Spared:
        return tr(event.node == id_of(drive.world().goal) ? tr_noop("{cell} is not painted, since it is G.")
                                                          : tr_noop("{cell} is not painted: the agent is on it."),
                  {{"cell", cell}});
      case EventKind::Sensed:
        return by_ground(drive, event.node, tr_noop("The agent sees a wall at {cell}."),
                         tr_noop("The agent sees that {cell} is free."),
                         tr_noop("The agent sees that {cell} costs ×{weight}."));
      case EventKind::Replanning: return tr("A* begins afresh from {cell}.", {{"cell", cell}});
      case EventKind::Planned:
      case EventKind::Kept: return verdict(drive);
      case EventKind::Exhausted: return tr("G is unreachable, so the agent stops.");
      case EventKind::Found: return arrival(drive);
      default: return BestFirstNarrator::sentence(event, before, after);
    }
  }

  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override {
    const auto said = [&](EventKind kind) {
      const auto event = std::ranges::find(events, kind, &Event::kind);
      return event != events.end() ? sentence(*event, before, after) : "";
    };
    if (after.outcome() == Outcome::Found) return said(EventKind::Found);
    const Drive& drive = *drive_in(after);
    const bool expands = events.front().kind == EventKind::Taken;
    if (expands && drive.is_planning()) return paragraph({expanded(events), forecast(after)});
    const bool replans = drive.is_planning() && !said(EventKind::Replanning).empty();
    return paragraph({said(EventKind::Moved), news(events, before, after), said(EventKind::Spared),
                      replans ? replanning(events, before, after) : "", said(EventKind::Planned), said(EventKind::Kept),
                      said(EventKind::Exhausted)});
  }

  std::string forecast(const Run& run) const override {
    return drive_in(run)->is_planning() ? BestFirstNarrator::forecast(run) : "";
  }

 protected:
  static std::string outlook(const Run& run) {
    return drive_in(run)->belief().has_fog() ? tr("The agent takes what it has not seen for free ground.") : "";
  }
  virtual std::string expanded(std::span<const Event> events) const { return expansion(events); }
  /// How a plan that needs expansions begins.
  virtual std::string replanning(std::span<const Event> events, const Run& before, const Run& after) const {
    return sentence(*std::ranges::find(events, EventKind::Replanning, &Event::kind), before, after);
  }

 private:
  std::string by_ground(const Drive& drive, NodeId node, std::string_view wall, std::string_view free,
                        std::string_view heavy) const {
    const Terrain terrain = drive.world().grid.at(cell_of(node));
    return tr(terrain == kWall   ? wall
              : terrain == kFree ? free
                                 : heavy,
              {{"cell", words().place(node)}, {"weight", int{terrain.weight}}});
  }

  /// What has been painted, and what the agent has seen.
  std::string news(std::span<const Event> events, const Run& before, const Run& after) const {
    const std::vector<Event> painted = events_of_kind(events, EventKind::Painted);
    const std::vector<Event> sensed = events_of_kind(events, EventKind::Sensed);
    if (painted.empty() && sensed.empty()) return "";
    if (painted.empty()) {
      return sensed.size() == 1 ? sentence(sensed.front(), before, after)
                                : tr_n("It sees {count} cell that is not as it believed.",
                                       "It sees {count} cells that are not as it believed.", std::ssize(sensed));
    }
    return paragraph({painted.size() == 1
                          ? sentence(painted.front(), before, after)
                          : tr_n("{count} cell is painted.", "{count} cells are painted.", std::ssize(painted)),
                      sensed.empty() ? tr("The agent sees nothing new from where it stands.") : ""});
  }

  std::string verdict(const Drive& drive) const {
    const PlanRecord& plan = drive.plans().back();
    const std::string cost = words().figure(plan.cost.value_or(0));
    if (!plan.cost) {
      return tr_n("No way, after {count} expansion: the agent knows of none from {cell}.",
                  "No way, after {count} expansions: the agent knows of none from {cell}.", plan.expanded,
                  {{"cell", words().place(drive.trail().back())}});
    }
    if (plan.kept) {
      return tr_n("Kept, after {count} expansion: no way to G is cheaper than the plan's {cost}.",
                  "Kept, after {count} expansions: no way to G is cheaper than the plan's {cost}.", plan.expanded,
                  {{"cost", cost}});
    }
    if (drive.plans().size() == 1) {
      return tr_n("Planned in {count} expansion: the way to G costs {cost}.",
                  "Planned in {count} expansions: the way to G costs {cost}.", plan.expanded, {{"cost", cost}});
    }
    return tr_n("Replanned in {count} expansion: the way from here now costs {cost}.",
                "Replanned in {count} expansions: the way from here now costs {cost}.", plan.expanded,
                {{"cost", cost}});
  }

  std::string arrival(const Drive& drive) const {
    return paragraph(
        {tr_n("The agent is on G after {count} move, at a cost of {cost}.",
              "The agent is on G after {count} moves, at a cost of {cost}.", drive.moves(),
              {{"cost", words().figure(drive.cost())}}),
         tr_n("It made {count} plan.", "It made {count} plans.", static_cast<Step>(drive.plans().size())),
         tr_n("That took {count} expansion in all.", "That took {count} expansions in all.", drive.expansions())});
  }
};

class DStarLiteNarrator final : public DriveNarrator {
 public:
  explicit DStarLiteNarrator(const Vocabulary& words) : DriveNarrator(words, Ties::SmallerG, repairing_code()) {}

  std::string opening(const Run& run) const override {
    return paragraph(
        {tr("D* Lite searches back from G. g is the cost from a cell to G, and rhs what its neighbours make it; "
            "where they differ, it waits in {Start}."),
         outlook(run)});
  }

  std::string sentence(const Event& event, const Run& before, const Run& after) const override {
    const auto say = [&](std::string_view message) {
      return tr(message, {{"node", words().place(event.node)},
                          {"new", words().figure(event.g)},
                          {"old", words().figure(event.old_g)},
                          {"km", words().figure(dstar_lite_in(after)->km())}});
    };
    switch (event.kind) {
      case EventKind::Lowered: return say(tr_noop("The g of {node} falls from {old} to its rhs, {new}."));
      case EventKind::Raised:
        return say(tr_noop("The g of {node}, {old}, is below its rhs: that way is gone or dearer, so g becomes ∞."));
      case EventKind::Revised:
        return say(tr_noop("The rhs of {node} goes from {old} to {new}. That is not its g, so it waits in {Start}."));
      case EventKind::Agreed:
        return say(tr_noop("The rhs of {node} goes from {old} to {new}. That is its g, so it leaves {Start}."));
      case EventKind::Shaken: return say(tr_noop("The change takes the rhs of {node} from {old} to {new}."));
      case EventKind::Rekeyed:
        return say(tr_noop("{node} was queued before the agent moved, so its key rises from {old} to {new}."));
      case EventKind::Replanning:
        return say(tr_noop("Every g is kept. New keys have {km} added, for how far the agent has come."));
      default: return DriveNarrator::sentence(event, before, after);
    }
  }

 private:
  std::string choice(const Run& run, Turn turn) const override {
    const Row first = run.start_rows(0, 1).front();
    return tr(turn == Turn::Next ? tr_noop("Next is {node}: its key [{key}] is the lowest in {Start}.")
                                 : tr_noop("X is {node}: its key [{key}] was the lowest in {Start}."),
              {{"node", words().place(first.node)}, {"key", words().key_figure(first)}});
  }

  std::string expanded(std::span<const Event> events) const override {
    const Event& update = events[1];
    const auto revised = std::ranges::count(events, EventKind::Revised, &Event::kind) +
                         std::ranges::count(events, EventKind::Agreed, &Event::kind);
    const Placeholders values{{"node", words().place(update.node)}, {"g", words().figure(update.g)}};
    if (update.kind == EventKind::Lowered) {
      return tr_n("Expanded {node}: g falls to {g}, and {count} neighbour has a new rhs.",
                  "Expanded {node}: g falls to {g}, and {count} neighbours have a new rhs.", revised, values);
    }
    return tr_n("Expanded {node}: g was too low and becomes ∞, and {count} neighbour has a new rhs.",
                "Expanded {node}: g was too low and becomes ∞, and {count} neighbours have a new rhs.", revised,
                values);
  }

  std::string replanning(std::span<const Event> events, const Run& /*before*/, const Run& /*after*/) const override {
    return tr_n("That changes the rhs of {count} cell, and the repair begins.",
                "That changes the rhs of {count} cells, and the repair begins.",
                std::ranges::count(events, EventKind::Shaken, &Event::kind));
  }
};

}  // namespace

std::shared_ptr<const Narrator> drive_narrator(Vocabulary words, const DriveRules& rules) {
  if (!rules.repairs) return std::make_shared<const DriveNarrator>(words, rules.ties, afresh_code());
  words.keyed = true;
  return std::make_shared<const DStarLiteNarrator>(words);
}

}  // namespace pathscope

#include "core/grid/drive/drive_run.h"

#include "core/grid/drive/drive_narrator.h"
#include "core/timeline/narrated_run.h"

namespace pathscope {
namespace {

/// Its queues are those of the latest plan, and its path is the agent's trail.
class DriveRun final : public NarratedRun {
 public:
  DriveRun(Drive drive, std::shared_ptr<const Narrator> narrator, std::shared_ptr<const Baseline> baseline)
      : NarratedRun(std::move(narrator), Score::GPlusH, std::move(baseline)), drive_(std::move(drive)) {}

  const Drive& drive() const { return drive_; }

  std::unique_ptr<Run> clone() const override { return std::make_unique<DriveRun>(*this); }
  std::unique_ptr<Run> continued_as(const Run& fresh) const override {
    const auto* other = dynamic_cast<const DriveRun*>(&fresh);
    if (other == nullptr) return nullptr;
    auto continued = std::make_unique<DriveRun>(*this);
    if (!continued->drive_.adopt(other->drive_.changes())) return nullptr;
    return continued;
  }
  void advance(Step count) override { make_steps(drive_, count); }
  void watch(Step count, const std::function<void(const Event&)>& tell) override { make_steps(drive_, count, tell); }
  bool prefer(NodeId node) override { return drive_.prefer(node); }

  Outcome outcome() const override { return drive_.outcome(); }
  Step steps() const override { return drive_.steps(); }
  Step expansions() const override { return drive_.expansions(); }
  const PagedArray<PlanRecord>* plans() const override { return &drive_.plans(); }
  Step budget() const override { return kNoLimit; }
  Step effort() const override { return drive_.effort(); }
  // The optimum is that of the map as it was at first.
  const Baseline* baseline() const override { return drive_.changes().empty() ? NarratedRun::baseline() : nullptr; }
  const NodeTable& nodes() const override {
    return std::visit([](const auto& planner) -> const NodeTable& { return planner.nodes(); }, drive_.planner());
  }
  std::vector<NodeId> path() const override { return end_of_trail(kWholePath); }
  Task<std::vector<NodeId>> trace(std::size_t most) const override { return at_once(end_of_trail(most)); }
  Cost cost() const override { return drive_.cost(); }

  std::size_t start_count() const override {
    return std::visit([](const auto& planner) { return planner.start_count(); }, drive_.planner());
  }
  std::size_t searched_count() const override {
    return std::visit([](const auto& planner) { return planner.searched_count(); }, drive_.planner());
  }
  std::vector<Row> start_rows(std::size_t first, std::size_t count) const override {
    return rows_of(std::visit([&](const auto& planner) { return planner.list_start(first, count); }, drive_.planner()));
  }
  std::vector<Row> searched_rows(std::size_t first, std::size_t count) const override {
    return rows_of(
        std::visit([&](const auto& planner) { return planner.list_searched(first, count); }, drive_.planner()));
  }
  Row row_of(NodeId node) const override {
    const auto* repairing = std::get_if<Drive::Repairing>(&drive_.planner());
    if (repairing == nullptr) return scored({node, nodes()[index_of(node)].g});
    const Drive::Repairing::Figures& figures = repairing->figures(node);
    // Only a node in Start has a key.
    return {.node = node,
            .g = figures.g,
            .h = estimate({node}),
            .f = figures.ticket != 0 ? std::optional(figures.key) : std::nullopt,
            .rhs = figures.rhs};
  }

  std::size_t bytes_beside(const Run& later) const override {
    return drive_.bytes_beside(*drive_in(later)) + nodes().bytes_not_shared_with(later.nodes());
  }

 private:
  Cost estimate(Queued queued) const override {
    return std::visit([&](const auto& planner) { return planner.domain().heuristic(queued.node); }, drive_.planner());
  }

  std::vector<Row> rows_of(const std::vector<Queued>& listed) const {
    std::vector<Row> rows(listed.size());
    std::ranges::transform(listed, rows.begin(), [this](Queued queued) { return row_of(queued.node); });
    return rows;
  }

  std::vector<NodeId> end_of_trail(std::size_t most) const {
    const PagedArray<NodeId>& trail = drive_.trail();
    std::vector<NodeId> end(std::min(most, trail.size()));
    for (std::size_t i = 0; i < end.size(); ++i) end[i] = trail[trail.size() - end.size() + i];
    return end;
  }

  Drive drive_;
};

std::unique_ptr<Run> make_drive(const RunInputs& inputs, bool repairs) {
  const GridSettings& settings = inputs.settings;
  const DriveRules rules{settings.movement(), settings.sense, repairs, settings.ties};
  return std::make_unique<DriveRun>(Drive(*inputs.problem, rules, settings.changes),
                                    drive_narrator(inputs.words(), rules),
                                    inputs.baseline({.walks = true, .replans = true}));
}

}  // namespace

std::unique_ptr<Run> make_astar_drive(const RunInputs& inputs) { return make_drive(inputs, false); }

std::unique_ptr<Run> make_dstar_lite_drive(const RunInputs& inputs) { return make_drive(inputs, true); }

const Drive* drive_in(const Run& run) {
  const auto* typed = dynamic_cast<const DriveRun*>(&run);
  return typed != nullptr ? &typed->drive() : nullptr;
}

const Drive::Repairing* dstar_lite_in(const Run& run) {
  const Drive* drive = drive_in(run);
  return drive != nullptr ? std::get_if<Drive::Repairing>(&drive->planner()) : nullptr;
}

}  // namespace pathscope

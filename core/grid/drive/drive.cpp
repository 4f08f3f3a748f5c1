#include "core/grid/drive/drive.h"

namespace pathscope {
namespace {

PagedArray<NodeId> standing_on(Cell cell) {
  PagedArray<NodeId> trail;
  trail.push_back(id_of(cell));
  return trail;
}

/// The cells with a move that one of these may bear on: each of them, and its neighbours.
std::vector<NodeId> with_neighbours(const std::vector<Cell>& cells, const Grid& grid) {
  std::vector<NodeId> nodes;
  for (const Cell cell : cells) {
    nodes.push_back(id_of(cell));
    for (const Cell offset : kOffsets) {
      if (grid.contains(cell + offset)) nodes.push_back(id_of(cell + offset));
    }
  }
  std::ranges::sort(nodes);
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  return nodes;
}

}  // namespace

Drive::Drive(const GridProblem& problem, const DriveRules& rules, MapChanges changes)
    : rules_(rules),
      world_(problem),
      belief_(problem.grid, problem.start, rules.range),
      changes_(std::move(changes)),
      trail_(standing_on(problem.start)),
      planner_(rules.repairs ? Planner(Repairing(ReversedGrid(believed_domain()), trail_.back())) : fresh_astar()) {
  plans_.push_back({});
}

GridDomain Drive::believed_domain() const {
  return {std::make_shared<const GridProblem>(GridProblem{belief_.grid(), position(), world_.goal}), rules_.movement,
          Estimate{default_heuristic(rules_.movement.moves)}};
}

Drive::Afresh Drive::fresh_astar() const {
  return {FilteredGrid(believed_domain()), BucketFrontier(Score::GPlusH, rules_.ties, largest_rise(belief_.grid())),
          SearchRules{}};
}

bool Drive::change_awaits() const {
  return changes_made_ < changes_.size() && changes_[changes_made_].moves == moves();
}

std::optional<Cost> Drive::cost_ahead() const {
  const std::span<const NodeId> route = ahead();
  if (route.empty()) return std::nullopt;
  Cost cost = 0;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Cell from = cell_of(route[i - 1]);
    const Edge edge =
        edge_from(belief_.grid(), rules_.movement.corners, from, direction_towards(from, cell_of(route[i])));
    if (edge.obstacle != Obstacle::None) return std::nullopt;
    cost += edge.cost;
  }
  return cost;
}

template <class O>
void Drive::make_step(O& tell) {
  if (outcome_ != Outcome::Running) return;
  ++steps_;
  const Step waited = waited_++;
  if (change_awaits() && (!planning_ || changes_[changes_made_].wait <= waited)) {
    change_map(tell);
  } else if (planning_) {
    expand(tell);
  } else {
    move(tell);
  }
  if (planning_) return;
  if (position() == world_.goal) {
    outcome_ = Outcome::Found;
    tell({.kind = EventKind::Found, .node = trail_.back(), .g = cost_});
  } else if (ahead().empty() && !change_awaits()) {
    outcome_ = Outcome::Unreachable;
    tell({.kind = EventKind::Exhausted});
  }
}

template <class O>
void Drive::expand(O& tell) {
  ++expansions_;
  ++plans_.edit(plans_.size() - 1).expanded;
  if (auto* repairing = std::get_if<Repairing>(&planner_)) {
    repairing->step(tell);
    if (repairing->settled()) finish_plan(repairing->route(), tell);
    return;
  }
  auto& astar = std::get<Afresh>(planner_);
  if constexpr (kWatched<O>) {
    // The end of a plan is not the end of the drive.
    astar.step([&](const Event& event) {
      if (event.kind != EventKind::Found && event.kind != EventKind::Exhausted) tell(event);
    });
  } else {
    astar.step();
  }
  if (astar.outcome() == Outcome::Running) return;
  finish_plan(astar.outcome() == Outcome::Found ? Route{astar.path(), astar.cost()} : Route(), tell);
}

template <class O>
void Drive::move(O& tell) {
  const Cell from = position();
  const Cell to = cell_of((*route_)[++along_]);
  cost_ += move_cost(world_.grid, from, to);
  trail_.push_back(id_of(to));
  waited_ = 0;
  dropped_.reset();
  tell({.kind = EventKind::Moved,
        .node = id_of(to),
        .from = id_of(from),
        .g = cost_,
        .move = direction_towards(from, to)});
  const std::vector<Cell> news = belief_.look_after_move(world_.grid, from, to);
  if (to != world_.goal) learn(news, tell);
}

template <class O>
void Drive::change_map(O& tell) {
  const MapChange& change = changes_[changes_made_++];
  for (const Cell cell : change.cells) {
    const bool spared = cell == position() || cell == world_.goal;
    cells_spared_ += spared ? 1 : 0;
    if (!spared) world_.grid.set(cell, change.terrain);
    tell({.kind = spared ? EventKind::Spared : EventKind::Painted, .node = id_of(cell)});
  }
  learn(belief_.look_at(world_.grid, position(), change.cells), tell);
}

template <class O>
void Drive::learn(const std::vector<Cell>& news, O& tell) {
  if (news.empty()) return;
  for (const Cell cell : news) tell({.kind = EventKind::Sensed, .node = id_of(cell)});
  // A plan that is cut short by news goes on as the same plan.
  const bool new_plan = !std::exchange(planning_, true);
  if (new_plan) plans_.push_back({.moves = moves()});
  auto* repairing = std::get_if<Repairing>(&planner_);
  if (repairing == nullptr) {
    planner_ = fresh_astar();
  } else if (new_plan) {
    repairing->begin_plan();
  }
  tell({.kind = EventKind::Replanning, .node = trail_.back()});
  if (repairing == nullptr) return;
  repairing->change(ReversedGrid(believed_domain()), trail_.back(), with_neighbours(news, world_.grid), tell);
  if (repairing->settled()) finish_plan(repairing->route(), tell);
}

template <class O>
void Drive::finish_plan(Route route, O& tell) {
  planning_ = false;
  PlanRecord& plan = plans_.edit(plans_.size() - 1);
  if (!route.nodes.empty()) plan.cost = route.cost;
  // Of several ways that cost the same, the agent stays on its own.
  plan.kept = plan.cost && plan.cost == cost_ahead();
  const Event event{.kind = plan.kept ? EventKind::Kept : EventKind::Planned,
                    .node = trail_.back(),
                    .g = plan.cost.value_or(kInfiniteCost)};
  if (!plan.kept) {
    dropped_ = std::exchange(route_, std::make_shared<const std::vector<NodeId>>(std::move(route.nodes)));
    dropped_at_ = std::exchange(along_, 0);
  }
  tell(event);
}

void Drive::step() {
  NullObserver nobody;
  make_step(nobody);
}

void Drive::step(const std::function<void(const Event&)>& tell) { make_step(tell); }

bool Drive::prefer(NodeId node) {
  const bool expands_next = planning_ && (!change_awaits() || changes_[changes_made_].wait > waited_);
  return expands_next && std::visit([node](auto& planner) { return planner.prefer(node); }, planner_);
}

bool Drive::adopt(const MapChanges& changes) {
  if (outcome_ != Outcome::Running || !changes.begins_like(changes_, changes_made_)) return false;
  const bool more = changes_made_ < changes.size();
  if (more && std::pair(changes[changes_made_].moves, changes[changes_made_].wait) < std::pair(moves(), waited_))
    return false;
  // With no way to go, it is running only because a change is about to come.
  if (!planning_ && ahead().empty() && (!more || changes[changes_made_].moves != moves())) return false;
  changes_ = changes;
  return true;
}

// Each plan ends by going along its whole way, and each move looks along two sides of the range.
Step Drive::effort() const {
  return 3 + std::ssize(*route_) / 64 + (belief_.has_fog() ? rules_.range.value_or(0) / 4 : 0);
}

std::span<const NodeId> Drive::dropped() const {
  return dropped_ ? std::span(*dropped_).subspan(dropped_at_) : std::span<const NodeId>();
}

std::size_t Drive::bytes_beside(const Drive& later) const {
  const auto* repairing = std::get_if<Repairing>(&planner_);
  const std::size_t planner = repairing != nullptr ? repairing->bytes_beside(std::get<Repairing>(later.planner_))
                                                   : std::get<Afresh>(planner_).copy_bytes() +
                                                         std::get<Afresh>(planner_).searched_count() * sizeof(Entry);
  return planner + belief_.bytes_beside(later.belief_) + route_->size() * sizeof(NodeId) +
         world_.grid.terrain().bytes_not_shared_with(later.world_.grid.terrain()) +
         trail_.bytes_not_shared_with(later.trail_) + plans_.bytes_not_shared_with(later.plans_);
}

}  // namespace pathscope

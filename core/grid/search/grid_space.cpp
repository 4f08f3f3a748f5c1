#include "core/grid/search/grid_space.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/grid/search/grid_words.h"

namespace pathscope {
namespace {

Task<SharedSpace> with_index(SharedProblem problem, GridSettings settings, Task<MapIndex> indexing) {
  while (indexing.work()) co_yield indexing.progress();
  co_return std::make_shared<const GridSpace>(std::move(problem), std::move(settings), indexing.finish());
}

Task<MapIndex> known_index(MapIndex index) { co_return index; }

}  // namespace

SharedSpace grid_space(SharedProblem problem, GridSettings settings) {
  return std::make_shared<const GridSpace>(std::move(problem), std::move(settings));
}

std::vector<const Algorithm*> GridSpace::algorithms() const {
  std::vector<const Algorithm*> all;
  for (const GridAlgorithm& one : grid_algorithms()) all.push_back(&one);
  return all;
}

std::vector<SettingInForce> GridSpace::settings() const {
  const GridSettings filled = with_defaults(settings_);
  std::vector<SettingInForce> in_force;
  for (const Setting& setting : pathscope::grid_settings()) {
    const bool of_the_map = setting.name == "moves" || setting.name == "corners" || setting.name == "sense";
    if (algorithm_of(settings_).heeds(setting.name)) in_force.push_back({setting, setting.get(filled), of_the_map});
  }
  if (settings_.coordinates != Coordinates::Xy) {
    in_force.push_back({{"coordinates", tr_noop("Cells as"), tr_noop("How cells are named"), kNames<Coordinates>},
                        std::string(name_of(settings_.coordinates))});
  }
  return in_force;
}

Result<SharedSpace> GridSpace::with(std::string_view setting, std::string_view value) const {
  GridSettings changed = settings_;
  Result<void> set = refuse("a grid has no setting {text}", {{"text", excerpt(setting)}});
  if (setting == "algo")
    set = find_algorithm(value).map([&](const GridAlgorithm* one) { changed.algorithm = one->name; });
  if (setting == "coordinates")
    set = parse_name<Coordinates>(value).map([&](Coordinates one) { changed.coordinates = one; });
  for (const Setting& known : pathscope::grid_settings()) {
    if (known.name == setting) set = known.set(changed, value);
  }
  return set.map([&] { return grid_space(problem_, changed); });
}

Result<Task<SharedSpace>> GridSpace::prepare(const Space* earlier) const {
  const auto* known = index_ ? this : dynamic_cast<const GridSpace*>(earlier);
  const bool still_serves = known != nullptr && known->index_ && known->settings_.algorithm == settings_.algorithm &&
                            known->settings_.movement() == settings_.movement() &&
                            known->problem_->grid == problem_->grid;
  Result<Task<MapIndex>> indexing = still_serves ? known_index(*known->index_) : index_map(problem_->grid, settings_);
  if (!indexing) return error_of(indexing);
  return with_index(problem_, settings_, std::move(*indexing));
}

Result<std::unique_ptr<Run>> GridSpace::make_run() const {
  if (index_) return pathscope::make_run(problem_, settings_, *index_);
  return pathscope::make_run(problem_, settings_);
}

std::optional<std::string> GridSpace::caution() const {
  if (settings_.changes.empty() || algorithm_of(settings_).drives) return heuristic_caution(settings_);
  return tr("only a drive meets what is painted on the way, so this runs on the map as it is at first");
}

Vocabulary GridSpace::words() const { return grid_words(notation()); }

Result<NodeId> GridSpace::node_named(std::string_view name) const {
  return notation().parse(name).and_then([&](Cell cell) -> Result<NodeId> {
    if (problem_->grid.is_free(cell)) return id_of(cell);
    const std::string place = notation().place(cell);
    return problem_->grid.contains(cell) ? refuse("{cell} is a wall", {{"cell", place}})
                                         : refuse("{cell} is off the map", {{"cell", place}});
  });
}

std::vector<std::string_view> GridSpace::name_parts() const { return {notation().axes()[0], notation().axes()[1]}; }

Json GridSpace::node_json(NodeId node) const { return {cell_of(node).x, cell_of(node).y}; }

}  // namespace pathscope

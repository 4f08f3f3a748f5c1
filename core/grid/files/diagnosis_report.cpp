#include "core/grid/files/diagnosis_report.h"

#include <nlohmann/json.hpp>

#include "core/grid/files/solution.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostCellsListed = 10'000;

Json trap_json(const Trap& trap, const Diagnosis& diagnosis, const Run& run) {
  Json json{
      {"kind", name_of(trap.kind)}, {"sentence", trap.sentence}, {"first_step", trap.first}, {"last_step", trap.last}};
  if (trap.kind == TrapKind::Detour) {
    json["excess"] = to_length(run.cost() - diagnosis.optimal_cost);
    json["optimal_path"] = to_json(cells_of(diagnosis.optimum));
  } else if (trap.kind == TrapKind::BadEstimate) {
    json["overestimated"] = trap.overestimated;
    json["inconsistent"] = trap.inconsistent;
    json["reopenings"] = trap.wasted.size();
  } else {
    json["expansions"] = trap.wasted_by(trap.last);
  }
  json["cell_count"] = trap.nodes.size();
  json["cells"] = to_json(cells_of(trap.nodes.list(kMostCellsListed)));
  return json;
}

}  // namespace

void add_diagnosis(Json& solution, const Diagnosis& diagnosis, const Run& run) {
  solution["optimum"] = diagnosis.optimum.empty() ? Json() : Json(to_length(diagnosis.optimal_cost));
  solution["traps"] = Json::array();
  for (const Trap& trap : diagnosis.traps) solution["traps"].push_back(trap_json(trap, diagnosis, run));
  if (diagnosis.more_dead_ends > 0) solution["more_dead_ends"] = diagnosis.more_dead_ends;
}

void add_reachable(Json& solution, const std::optional<Reachable>& reachable) {
  if (!reachable) return;
  solution["reachable"] = {{"sentence", reachable->sentence},
                           {"nearest", to_json(reachable->nearest())},
                           {"way", to_json(cells_of(reachable->way))},
                           {"cost", to_length(reachable->cost)},
                           {"cell_count", reachable->region.size()},
                           {"cells", to_json(cells_of(reachable->region.list(kMostCellsListed)))}};
}

std::string diagnosis_text(const Diagnosis& diagnosis) {
  std::string text;
  for (const Trap& trap : diagnosis.traps) text += fmt::format("trap      step {}. {}\n", trap.first, trap.sentence);
  if (diagnosis.more_dead_ends > 0)
    text += fmt::format("trap      and {}\n", counted(static_cast<Step>(diagnosis.more_dead_ends), "smaller dead end"));
  return text;
}

}  // namespace pathscope

#include "tests/support/random_commands.h"

#include "app/model/graph/graph_model.h"
#include "app/model/grid/grid_model.h"
#include "app/model/scene/scene_file.h"
#include "app/model/well/well_model.h"
#include "core/grid/files/map_file.h"
#include "tests/support/fixtures.h"
#include "tests/support/naive_graph.h"

namespace pathscope::test {
namespace {

template <class Range>
const auto& one_of(Random& random, const Range& items) {
  return items[random.next() % std::size(items)];
}

Pose random_pose(Random& random) {
  return {random.between(-2, 11), random.between(-23, 21), static_cast<Turn>(random.below(4))};
}

GridSettings random_settings(Random& random, GridSettings settings) {
  if (random.percent(50)) settings.algorithm = one_of(random, grid_algorithms()).name;
  constexpr std::array kTyped{"0", "1", "2.5", "40", "-1", "n,e,s,w", ""};
  const Setting& setting = one_of(random, grid_settings());
  static_cast<void>(
      setting.set(settings, setting.choices.empty() ? one_of(random, kTyped) : one_of(random, setting.choices)));
  return settings;
}

/// Of any kind, and sometimes damaged.
std::string random_file(Random& random, const Workspace& workspace) {
  const GridProblem problem = random_problem(random, 14, random.percent(30));
  std::string bytes;
  switch (random.below(6)) {
    case 0: bytes = write_well({random_well(random), {}, {}}); break;
    case 1: bytes = "v115@RhBtHeV4DeD8AeD8glx5dYAlHxRAV3+ABEYf8BlYcR?ASom2AwngHBvhAAAA"; break;
    case 2: bytes = one_of(random, built_in_lessons()).bytes; break;
    case 3: bytes = write_scene(workspace.scene()); break;
    default:
      bytes = write_map({problem.grid, problem.start, problem.goal}, static_cast<MapFormat>(random.below(4))).bytes;
  }
  if (random.percent(20)) bytes[random.next() % bytes.size()] = static_cast<char>(random.between(' ', '~'));
  if (random.percent(10)) bytes.resize(random.next() % bytes.size());
  return bytes;
}

Command random_teaching_command(Random& random, const Workspace& workspace) {
  using namespace command;
  Lesson lesson = workspace.lesson();
  lesson.notes = "A \"note\"\n\\ 迷宫 %s ##";
  if (lesson.stops.size() > 3) lesson.stops.clear();
  lesson.stops.push_back({"What comes next?", workspace.pane(workspace.active()).state()});
  const std::size_t last = lesson.stops.size() - 1;
  const std::vector<Command> commands{EditLesson{std::move(lesson), last},
                                      GoToStop{},
                                      Page{true},
                                      Page{false},
                                      Predict{random.percent(30)},
                                      Guess{id_of(Cell{random.below(8), random.below(8)})}};
  return one_of(random, commands);
}

}  // namespace

Transport random_transport(Random& random) {
  const auto kind = static_cast<Transport::Kind>(random.below(8));
  return {kind, random.between(kind == Transport::Kind::Seek ? 0 : -3, 6), random.below(101) / 100.0};
}

RaceCommand random_race_command(Random& random, const PaneModel& model) {
  using namespace race_command;
  const auto racer = static_cast<std::size_t>(random.below(static_cast<int>(model.lanes().size())));
  const Space& space = *model.space();
  if (space.settings().empty()) return AddRacer{};
  const SettingLabel setting = one_of(random, space.settings()).label;
  const Result<SharedSpace> changed =
      random.percent(40) ? space.with("algo", one_of(random, space.algorithms())->name)
                         : space.with(setting.name, setting.choices.empty() ? "40" : one_of(random, setting.choices));
  const std::vector<RaceCommand> commands{AddRacer{}, RemoveRacer{racer}, SelectRacer{racer}, EndRace{},
                                          Configure{changed.value_or(model.space())}};
  return one_of(random, commands);
}

GridCommand random_grid_command(Random& random, const GridModel& model) {
  using namespace grid_command;
  const Grid& grid = model.problem().grid;
  const auto cell = [&] { return Cell{random.between(-2, grid.width() + 1), random.between(-2, grid.height() + 1)}; };
  const Terrain terrain{static_cast<std::uint8_t>(random.below(random.percent(85) ? 2 : kMaxWeight + 1))};
  switch (random.below(18)) {
    case 0:
    case 1:
    case 2: return Paint{{cell(), cell()}, terrain, random.between(1, 2)};
    case 3: return Draw{{static_cast<Shape>(random.below(4)), cell(), cell(), terrain}};
    case 4: return MoveEndpoint{static_cast<Endpoint>(random.below(2)), cell()};
    case 5: return PlaceEndpoint{cell()};
    case 6: return PlaceEndpoint{};
    case 7: return EndDrag{};
    case 8: return Clear{};
    case 9: return Resize{random.between(1, 24), random.between(1, 24)};
    case 10:
      return Generate{{static_cast<MapKind>(random.below(5)), random.between(kSmallestGenerated, 24),
                       random.between(kSmallestGenerated, 24), random.next() % 1000}};
    case 11:
      return Show{
          {static_cast<Colouring>(random.below(5)), random.percent(50), random.percent(50), random.percent(80)}};
    case 12: return Inspect{Cell{random.below(grid.width()), random.below(grid.height())}};
    case 13: return GoTo{{random.below(200)}};
    case 14: return SetCoordinates{static_cast<Coordinates>(random.below(3))};
    default: return Configure{random_settings(random, model.settings())};
  }
}

WellCommand random_well_command(Random& random, const WellModel& model) {
  using namespace well_command;
  GameSettings settings = model.document().game;
  settings.pieces = random.between(1, 30);
  settings.attack_every = random.percent(50) ? 0 : random.between(1, 12);
  settings.gravity_every = random.below(3);
  settings.control = static_cast<Control>(random.below(2));
  settings.preview = random.below(3);
  settings.hold = random.percent(30);
  settings.beam = 3;
  std::vector<Waypoint> waypoints(static_cast<std::size_t>(random.below(3)));
  for (Waypoint& waypoint : waypoints) waypoint = {random_pose(random), random.percent(50)};
  std::vector<WellKey> keys(static_cast<std::size_t>(random.below(6)));
  for (WellKey& key : keys) key = static_cast<WellKey>(random.below(9));
  const auto& ranking = model.analysis().ranking;
  const std::vector<WellCommand> commands{
      Paint{{{random.below(10), random.between(-2, 19)}, {random.below(10), random.between(8, 19)}},
            random.percent(60)},
      MovePiece{random_pose(random)},
      EndDrag{},
      TurnPiece{1},
      Clear{},
      SetPiece{static_cast<Piece>(random.below(7))},
      SetRules{static_cast<TurnRules>(random.below(3))},
      SetPhysics{{static_cast<SpawnRow>(random.below(2)), random.percent(30) ? Gravity::Instant : Gravity::None}},
      SetSpin{random.percent(50) ? SpinDemand() : static_cast<Spin>(random.below(3))},
      SetKeys{keys},
      SetKeys{},
      PinKick{random.below(6)},
      PlanPage{static_cast<std::size_t>(random.below(3))},
      SetSearch{{static_cast<WellAlgorithm>(random.below(3)), static_cast<Prefer>(random.below(3))}},
      ranking.empty() ? WellCommand(Clear{}) : SetTarget{one_of(random, ranking).cells, true},
      Browse{random.between(-1, 1)},
      SetFilter{static_cast<Filter>(random.below(4))},
      SetFilter{},
      SetWaypoints{waypoints},
      SetWaypoints{},
      TurnPage{random.between(-1, 1)},
      SetGame{settings},
      StartAutoplay{},
      StartAutoplay{true},
      LeaveAutoplay{},
      SkipPieces{random.between(-1, 1)},
      OpenSearch{random.percent(50), random.percent(50)},
      CloseLookAhead{},
      PlayByHand{static_cast<PlayByHand::Kind>(random.below(3)), random.percent(50), {.gravity = 100}},
      Resume{},
      Press{static_cast<HandButton>(random.below(8)), random.percent(70)},
      Tap{static_cast<WellKey>(random.below(9))},
      Rewind{},
      Attack{},
      Attack{},
      Attack{}};
  return one_of(random, commands);
}

namespace {

GraphCommand random_graph_command(Random& random, const GraphModel& model) {
  using namespace graph_command;
  // Now and then it is one that has just gone.
  const auto node = [&] { return node_at(random.next() % (model.graph().vertices.size() + 1)); };
  const std::size_t edge = random.next() % (model.graph().edges.size() + 1);
  const Location place{random.below(60) * 10.0, random.below(40) * -10.0};
  const std::string typed(one_of(random, names("A", "S", "0", "2.5", "-1", "1e9", "", "Rimnicu Vilcea", "北京")));
  const std::vector<GraphCommand> commands{AddNode{place},
                                           AddNode{place, node()},
                                           AddEdge{node(), node()},
                                           AddEdge{node(), node()},
                                           MoveNode{node(), place},
                                           EndDrag{},
                                           Remove{{node()}},
                                           Remove{{.edge = edge}},
                                           Rename{node(), typed},
                                           SetEstimate{node(), typed},
                                           SetCost{edge, typed},
                                           SetDirected{edge, random.percent(50)},
                                           Reverse{edge},
                                           SetStart{node()},
                                           SetGoal{node(), random.percent(60)},
                                           Retype{random_graph(random, 8)},
                                           Tidy{},
                                           Select{{node()}},
                                           Select{{.edge = edge}},
                                           Show{{random.percent(70), random.percent(50)}}};
  return one_of(random, commands);
}

Command random_preview_command(Random& random) {
  using namespace preview_command;
  if (random.percent(40)) return command::ClosePreview{random.percent(70)};
  const std::vector<Any> edits{
      SetMeaning{static_cast<std::size_t>(random.below(5)), static_cast<Meaning>(random.below(kNames<Meaning>.size()))},
      Invert{},
      SetCellSize{random.between(1, 4)},
      KeepLabels{random.percent(50)},
      ChooseEnd{Meaning::Goal, {random.below(4), random.below(4)}},
      UseFourMoves{random.percent(50)}};
  return grid_command::EditPreview{one_of(random, edits)};
}

}  // namespace

Command random_command(Random& random, const Workspace& workspace) {
  using namespace command;
  if (workspace.question()) return Answer{random.percent(70) ? Choice::Discard : Choice::Cancel};
  if (workspace.pane<GridModel>().preview() != nullptr) return random_preview_command(random);
  const Pane pane = random.percent(25) ? Pane::Graph : random.percent(50) ? Pane::Grid : Pane::Well;
  const int roll = random.below(100);
  if (roll == 0) return Race{pane, race_command::ShowSearchTree{random.percent(50)}};
  if (roll >= 6 && roll < 45 && pane == Pane::Graph) return random_graph_command(random, workspace.pane<GraphModel>());
  if (roll < 6) return Race{pane, random_race_command(random, workspace.pane(pane))};
  if (roll < 26) return random_grid_command(random, workspace.pane<GridModel>());
  if (roll < 45) return random_well_command(random, workspace.pane<WellModel>());
  if (roll < 80) return Move{pane, random_transport(random)};
  if (roll < 86) return Undo{pane};
  if (roll < 89) return Redo{pane};
  if (roll < 91) return Focus{pane};
  if (roll < 95) return random_teaching_command(random, workspace);
  if (roll < 96)
    return random.percent(70) ? Command(OpenExample{&one_of(random, kExamples)}) : grid_command::PreviewAgain{};
  return Paste{random_file(random, workspace)};
}

}  // namespace pathscope::test

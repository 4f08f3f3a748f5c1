#include "core/tetris/shortest_routes.h"

#include "core/tetris/piece_tables.h"
#include "core/tetris/pose_board.h"

namespace pathscope {
namespace {

/// The poses that are so many inputs from the target, and no fewer.
template <class Column>
struct Layer {
  bool has_turn(std::size_t turn) const { return (turns >> turn & 1U) != 0; }
  bool contains(Pose pose) const { return poses[static_cast<std::size_t>(pose.turn)].contains(pose.x, pose.y); }

  /// Whether a turn leads from this pose into the layer.
  bool is_turned_into_from(Pose pose) const {
    return turning[static_cast<std::size_t>(pose.turn)].contains(pose.x, pose.y);
  }

  Boards<Column> poses;
  Boards<Column> turning;
  unsigned turns = 0;  ///< A bit for each board that is not empty.
};

/// From the goals back to the layer that holds the start. Empty if none does. Good until the next call.
template <Kicks kKicks, class Column>
PATHSCOPE_BOARD_WORK std::span<const Layer<Column>> layers_back(const WellProblem& problem) {
  const Boards<Column> fitting = boards_of<Column>(problem.space.fitting());
  Boards<Column> unreached = fitting;
  thread_local std::vector<Layer<Column>> layers;
  layers.clear();

  Boards<Column> found;
  for (const Shaft& shaft : Shafts(problem)) {
    found[static_cast<std::size_t>(shaft.landing.turn)] =
        Board<Column>::of([&](int x) { return x == shaft.landing.x ? shaft.rows : 0; });
  }
  while (true) {
    Layer<Column>& layer = layers.emplace_back();
    unrolled<4>([&](auto turn) {
      const Board<Column> poses = layer.poses[turn] = found[turn] & unreached[turn];
      layer.turns |= static_cast<unsigned>(poses.any()) << turn;
      unreached[turn] = unreached[turn] - poses;
      found[turn] = poses.template moved<-1, 0>() | poses.template moved<1, 0>() | poses.template moved<0, -1>();
    });
    if (layer.turns == 0) return {};
    if (layer.contains(problem.from)) return layers;

    // A pose turns into the layer if the first kick that fits takes it there. The earlier kicks overrule the later.
    for_each_turning<kKicks>([&]<Turning kTurning>() {
      if (!layer.has_turn(kTurning.to)) return;
      Board<Column> turning;
      unrolled<kTurning.tries>([&](auto count) {
        constexpr Square kKick = kTurning.kicks[kTurning.tries - 1 - decltype(count)::value];
        turning = (turning - fitting[kTurning.to].template moved<-kKick.x, -kKick.y>()) |
                  layer.poses[kTurning.to].template moved<-kKick.x, -kKick.y>();
      });
      layer.turning[kTurning.from] = layer.turning[kTurning.from] | turning;
      found[kTurning.from] = found[kTurning.from] | turning;
    });
  }
}

}  // namespace

void ShortestRoutes::find(const WellProblem& problem) {
  const PoseSpace& space = problem.space;
  rules_ = space.rules();
  stops_.clear();
  with_kicks(kicks_of(space.rules(), space.piece()), [&]<Kicks kKicks>() {
    if (rows_in_play(space.well().top(), problem.from.y) <= Board<std::uint32_t>::kRows)
      return follow(problem, layers_back<kKicks, std::uint32_t>(problem));
    follow(problem, layers_back<kKicks, std::uint64_t>(problem));
  });
}

/// Lists the poses that the start leads to, one layer nearer with each input.
template <class Layers>
[[gnu::flatten]] void ShortestRoutes::follow(const WellProblem& problem, const Layers& layers) {
  if (layers.empty()) return;
  const PoseSpace& space = problem.space;
  stops_.push_back({problem.from});
  std::size_t at = 0;
  for (auto nearer = layers.rbegin() + 1; nearer != layers.rend(); ++nearer) {
    const std::size_t end = stops_.size();
    const auto link = [&](Input input, Pose to) {
      if (!nearer->contains(to)) return;
      std::size_t next = end;
      while (next < stops_.size() && stops_[next].pose != to) ++next;
      if (next == stops_.size()) stops_.push_back({to});
      stops_[at].inputs |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(input));
      stops_[at].next[static_cast<std::size_t>(input)] = static_cast<std::uint16_t>(next);
    };
    for (; at < end; ++at) {
      const Pose pose = stops_[at].pose;
      const bool turns = nearer->is_turned_into_from(pose);
      unrolled<kNames<Input>.size()>([&](auto number) {
        constexpr auto kInput = static_cast<Input>(decltype(number)::value);
        const Pose moved = unobstructed(pose, kInput);
        if constexpr (quarters_of(kInput) == 0) {
          link(kInput, moved);
        } else if (turns && nearer->has_turn(static_cast<std::size_t>(moved.turn))) {
          if (const std::optional<Pose> to = space.after(pose, kInput)) link(kInput, *to);
        }
      });
    }
  }
  for (; at < stops_.size(); ++at) stops_[at].drops = space.dropped(stops_[at].pose) != stops_[at].pose;
}

Input ShortestRoutes::input_between(NodeId from, NodeId to) const {
  const auto& next = stop_at(from).next;
  return static_cast<Input>(std::ranges::find(next, index_of(to) / kLegs) - next.begin());
}

}  // namespace pathscope

#pragma once

#include "core/tetris/game.h"

namespace pathscope {

/// What a control cost at one attack rate.
struct Effort {
  std::int64_t pieces = 0;  ///< Spawned: a piece that is falling when the game tops out has been searched for too.
  std::int64_t expanded = 0;
  std::int64_t searches = 0;
  std::int64_t dry_ticks = 0;

  double per_piece(std::int64_t total) const {
    return pieces == 0 ? 0 : static_cast<double>(total) / static_cast<double>(pieces);
  }
};

struct TradeOffRow {
  int attack_every = 0;
  Effort waypoints;
  Effort search;

  double attacks_per_100_ticks() const { return attack_every == 0 ? 0 : 100.0 / attack_every; }
};

/// Plays the same games under both controls at several attack rates, in slices as small as the caller likes. Games
/// start from an empty well, and one that tops out is followed by the next seed's until enough pieces have spawned.
class TradeOff {
 public:
  /// It takes this many because a few tucks and spins account for half the nodes.
  static constexpr int kDefaultPieces = 10'000;

  /// `settings.pieces` is for each rate and control; its timer of attacks and its control are not used.
  TradeOff(GameSettings settings, TurnRules rules, Prefer prefer);

  /// Runs at most this many steps of a game.
  void work(Step steps);
  bool finished() const { return measured_ == 2 * rows_.size(); }
  /// From 0 to 1.
  double progress() const;
  /// The rows that are complete, from no attacks to the most.
  std::span<const TradeOffRow> rows() const { return std::span(rows_).first(measured_ / 2); }

 private:
  GameSetup setup_;
  std::vector<TradeOffRow> rows_;
  std::size_t measured_ = 0;  ///< Two to a row.
  std::uint64_t games_ = 0;   ///< Of the effort being measured.
  Effort effort_;
  std::optional<Game> game_;
};

}  // namespace pathscope

#pragma once

#include "core/tetris/game.h"

namespace pathscope {

/// The work that one Control did at one attack rate.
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
  /// A steady average needs this many pieces, because a few tucks and spins account for half the nodes.
  static constexpr int kDefaultPieces = 10'000;

  /// `settings.pieces` is for each rate and control; its timer of attacks and its control are not used.
  TradeOff(GameSettings settings, TurnRules rules, Prefer prefer, Physics physics = {});

  /// Runs at most this many steps of a game. Each call serves the measurement that is furthest behind, so that all
  /// the rows take shape together.
  void work(Step steps);
  bool finished() const { return std::ranges::all_of(series_, &Series::done); }
  /// From 0 to 1.
  double progress() const;
  /// From no attacks to the most. The figures are partial until it has finished.
  std::vector<TradeOffRow> rows() const;

 private:
  /// The games of one control at one rate.
  struct Series {
    GameSetup next;
    Effort ended;  ///< The total of the games before the one under way.
    std::optional<Game> game;

    Effort effort() const;
    bool done() const { return next.settings.pieces <= 0; }
    void step();
  };

  int pieces_;
  std::vector<Series> series_;  ///< Two for each row: one for each control.
};

}  // namespace pathscope

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/tetris/files/fumen.h"
#include "core/tetris/planner.h"

// A setup is the pages of a fumen, each with a piece to place.
namespace pathscope {

/// OutOfTurn has a plan, but the page's quiz does not offer its piece. The last three are the Hindrances.
enum class PageVerdict : std::uint8_t { Ok, OutOfTurn, NoPiece, NoRoom, Floating, Sealed, Blocked };
template <>
inline constexpr auto kNames<PageVerdict> =
    names("ok", "out-of-turn", "no-piece", "no-room", "floating", "sealed", "blocked");
const std::string& label_of(PageVerdict verdict);

struct SetupRules {
  TurnRules turns = TurnRules::Srs;
  Physics physics;
  Prefer prefer = Prefer::Keys;
  /// For every T. Without one, a T that clears lines takes the best spin that it can have, as a player would.
  SpinDemand spin = std::nullopt;

  bool operator==(const SetupRules&) const = default;
};

struct PagePlan {
  PageVerdict verdict = PageVerdict::NoPiece;
  std::optional<Piece> piece;
  SpinDemand demand;
  std::optional<Plan> plan;
  PlanFacts facts;
};

/// From the spawn. Nothing if the page has no piece, or no room for it there.
std::optional<WellProblem> problem_of(const WellPage& page, const SetupRules& rules);
std::vector<PagePlan> plan_setup(std::span<const WellPage> pages, const SetupRules& rules);

}  // namespace pathscope

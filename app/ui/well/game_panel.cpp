#include "app/ui/well/game_panel.h"

#include "app/ui/well/well_picture.h"
#include "core/tetris/search/game_narration.h"

namespace pathscope::ui {
namespace {

constexpr std::size_t kPreviewed = 5;

void game_heading(Frame& frame, Rect row, const Game& game) {
  const Tally& tally = game.tally();
  if (tool_button(frame, "next", row, icon::kRight, {.tip = "To the next piece (Down)", .enabled = !game.over()}))
    frame.emit(well_command::SkipPieces{1});
  if (tool_button(frame, "previous", row, icon::kLeft, {.tip = "Back a piece (Up)", .enabled = game.steps() > 0}))
    frame.emit(well_command::SkipPieces{-1});
  row.cut_right(frame.px(4));
  heading(frame, row, fmt::format("Piece {}", tally.spawned), counted(tally.lines, "line"));
}

void next_pieces(const Frame& frame, Rect row, const PieceQueue& queue) {
  fill(row, frame.theme.control, frame.px(kRounding));
  row = row.inset(frame.px(8), frame.px(6));
  draw_text(frame, row.cut_left(text_width(frame, "Next", {Font::Small}), frame.px(6)), "Next",
            {Font::Small, frame.theme.muted});
  const float width = std::floor(row.width() / kPreviewed);
  for (const Piece piece : queue.preview(kPreviewed))
    draw_piece(frame, row.cut_left(width).inset(frame.px(3), 0), piece);
}

void count_row(const Frame& frame, Rect& rect, std::string_view name, const std::string& count) {
  const Rect row = rect.cut_top(frame.px(20));
  draw_text(frame, row, name, {Font::Small, frame.theme.muted});
  draw_text(frame, row, count, {.font = Font::Mono, .align = Align::Right});
}

void counts(Frame& frame, Rect& rect, const Game& game) {
  const Theme& theme = frame.theme;
  const Tally& tally = game.tally();
  const std::optional<Flight>& flight = game.flight();
  heading(frame, rect.cut_top(frame.px(24)), "Attacks", std::to_string(tally.attacks));
  Rect tiles = rect.cut_top(frame.px(40), frame.px(4));
  const float width = (tiles.width() - 2 * frame.px(4)) / 3;
  for (const Verdict verdict : {Verdict::Kept, Verdict::Replanned, Verdict::Retargeted}) {
    const bool latest =
        flight && flight->recheck && !flight->recheck->by_gravity && flight->recheck->verdict == verdict;
    Rect tile = tiles.cut_left(width, frame.px(4));
    fill(tile, latest ? theme.accent : theme.control, frame.px(kRounding));
    tile = tile.inset(0, frame.px(2));
    draw_text(frame, tile.cut_top(tile.height() / 2), std::to_string(tally.count(verdict)),
              {Font::Strong, latest ? theme.on_accent : theme.text, Align::Centre});
    draw_text(frame, tile, name_of(verdict), {Font::Small, latest ? theme.on_accent : theme.muted, Align::Centre});
  }
  if (game.setup().settings.gravity_every > 0)
    count_row(frame, rect, "Plans spoiled by gravity", std::to_string(tally.spoiled));
  if (game.setup().opening || tally.spawned == 0) return;
  touch(frame, "nodes", Rect(rect).cut_top(frame.px(20)));
  tooltip(frame,
          "To find the fewest waypoints too, the game's A* tells apart the legs by which a pose is reached, so it "
          "expands more than the search of plain poses under Plan.");
  count_row(frame, rect, "Nodes expanded a piece",
            fmt::format("{:.1f}", static_cast<double>(tally.expanded) / static_cast<double>(tally.spawned)));
}

void start_buttons(Frame& frame, Rect& rect, const WellDocument& document) {
  Rect row = rect.cut_top(frame.px(28), frame.px(kGap));
  if (document.autoplay && button(frame, "resume", row.cut_left(row.width() / 2 - frame.px(3), frame.px(kGap)),
                                  "Resume game", {"Back to the game, where you left it (G)"}))
    frame.emit(well_command::StartAutoplay{});
  if (button(frame, "start", row, document.autoplay ? "New game" : "Start a game from this well",
             {"Let the central AI play, from the stack as it is now"}))
    frame.emit(well_command::StartAutoplay{true});
}

/// A label, and the room that is left for its control.
Rect labelled(const Frame& frame, Rect rect, std::string_view label) {
  draw_text(frame, rect.cut_left(frame.px(62)), label, {.colour = frame.theme.muted});
  return rect;
}

void timer_field(Frame& frame, Rect rect, std::string_view name, int& every, Fields& fields) {
  rect = labelled(frame, rect, name);
  const TextStyle style{Font::Small, frame.theme.muted};
  draw_text(frame, rect.cut_left(text_width(frame, "every", style), frame.px(5)), "every", style);
  draw_text(frame, rect.cut_right(text_width(frame, "ticks", style), frame.px(5)), "ticks", style);
  const auto parse = [](const std::string& text) {
    return parse_integer(trim(text).empty() || text == "never" ? "0" : text, 0, kLongestTimer);
  };
  if (const auto ticks = fields.read(frame, name, rect, every == 0 ? "" : std::to_string(every), parse, "never"))
    every = static_cast<int>(*ticks);
}

void queue_row(Frame& frame, Rect row, QueueSettings& queue, Fields& fields) {
  constexpr auto kLabels = names("7-bag", "Uniform", "Typed");
  row = labelled(frame, row, "Queue");
  const Rect buttons = row.cut_left(segmented_width(frame, kLabels), frame.px(kGap));
  if (const auto clicked = segmented(frame, "queue", buttons, kLabels, static_cast<std::size_t>(queue.dealing))) {
    queue.dealing = static_cast<Dealing>(*clicked);
    if (queue.typed.empty() && queue.dealing == Dealing::Typed) queue.typed = {kPieces.begin(), kPieces.end()};
  }
  if (queue.dealing != Dealing::Typed) return;
  if (auto typed = fields.read(frame, "Typed pieces", row, to_text(queue.typed), parse_pieces))
    queue.typed = std::move(*typed);
}

}  // namespace

bool game_panel(Frame& frame, Rect rect, const WellModel& model) {
  const Scope scope(frame, "game");
  const WellDocument& document = model.document();
  const Game* game = model.game();
  if (document.autoplaying()) {
    game_heading(frame, rect.cut_top(frame.px(26), frame.px(kGap)), *game);
    next_pieces(frame, rect.cut_top(frame.px(34), frame.px(4)), game->queue());
  } else {
    start_buttons(frame, rect, document);
  }
  const Flight* flight = model.flight();
  if (game != nullptr) counts(frame, rect, *game);

  const bool searched_again = flight != nullptr && game->tally().searches > 0;
  const bool open = searched_again && button(frame, "open", rect.cut_bottom(frame.px(28), frame.px(4)),
                                             "Open this piece's search", {"Step through its latest search (O)"});
  rect.cut_top(frame.px(2));
  if (flight != nullptr && flight->recheck) {
    // At the step itself, the sentence under the well says it.
    if (flight->recheck->step < game->steps())
      note(frame, rect, "Earlier: " + describe(*flight->recheck), frame.theme.text);
  } else if (!document.autoplaying()) {
    note(frame, rect,
         "In a game the AI chooses, A* searches and the player moves, piece after piece. Attacks and gravity also act "
         "on the single piece shown now.");
  }
  return open;
}

bool game_form(Frame& frame, Rect rect, const WellModel& model, Fields& fields) {
  const Scope scope(frame, "game");
  GameSettings settings = model.document().game;
  const float gap = frame.px(16);
  rect.cut_top(frame.px(4));
  rect.max.x = std::min(rect.max.x, rect.min.x + frame.px(620));
  const auto next_row = [&] { return rect.cut_top(frame.px(30), frame.px(9)); };
  const auto left_half = [&](Rect& row) { return row.cut_left((row.width() - gap) / 2, gap); };

  queue_row(frame, next_row(), settings.queue, fields);
  Rect row = next_row();
  settings.seed =
      fields.read(frame, "Seed", labelled(frame, left_half(row), "Seed"), std::to_string(settings.seed), parse_seed)
          .value_or(settings.seed);
  const auto parse = [](const std::string& text) { return parse_integer(text, 1, kMostPieces); };
  if (const auto pieces =
          fields.read(frame, "Pieces", labelled(frame, row, "Pieces"), std::to_string(settings.pieces), parse))
    settings.pieces = static_cast<int>(*pieces);

  row = next_row();
  timer_field(frame, left_half(row), "Attack", settings.attack_every, fields);
  timer_field(frame, row, "Gravity", settings.gravity_every, fields);

  constexpr auto kControls = names("Waypoints", "Search each move");
  row = labelled(frame, next_row(), "Control");
  const Rect buttons = row.cut_left(segmented_width(frame, kControls), frame.px(kGap));
  if (const auto clicked = segmented(frame, "control", buttons, kControls, static_cast<std::size_t>(settings.control)))
    settings.control = static_cast<Control>(*clicked);
  if (settings != model.document().game) frame.emit(well_command::SetGame{settings});
  return button(frame, "trade-off", row, "Compare…", {"Plot what each control costs against the attack rate"});
}

}  // namespace pathscope::ui

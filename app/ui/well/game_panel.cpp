#include "app/ui/well/game_panel.h"

#include "app/ui/well/play_menu.h"
#include "app/ui/well/well_picture.h"
#include "core/tetris/search/game_narration.h"

namespace pathscope::ui {
namespace {

constexpr std::size_t kPreviewed = 5;

void game_heading(Frame& frame, Rect row, const Game& game) {
  const Tally& tally = game.tally();
  if (tool_button(frame, "next", row, icon::kRight, {.tip = tr("To the next piece (Down)"), .enabled = !game.over()}))
    frame.emit(well_command::SkipPieces{1});
  if (tool_button(frame, "previous", row, icon::kLeft, {.tip = tr("Back a piece (Up)"), .enabled = game.steps() > 0}))
    frame.emit(well_command::SkipPieces{-1});
  row.cut_right(frame.px(4));
  panel_heading(frame, row, tr("Piece {number}", {{"number", tally.spawned}}),
                tr_n("{count} line", "{count} lines", tally.lines));
}

/// Those that are looked at are underlined.
void next_pieces(const Frame& frame, Rect row, const Game& game) {
  const bool bot = game.setup().pilot == Pilot::Bot;
  if (bot || game.setup().settings.hold) {
    Rect box = row.cut_left(text_width(frame, tr("Hold"), {Font::Small}) + frame.px(40), frame.px(4));
    fill(box, frame.theme.control, frame.px(kRounding));
    box = box.inset(frame.px(4), frame.px(6));
    if (const std::optional<Piece> held = game.held()) draw_piece(frame, Rect(box).cut_right(frame.px(28)), *held);
    draw_text(frame, box, tr("Hold"), {Font::Small, frame.theme.muted});
  }
  fill(row, frame.theme.control, frame.px(kRounding));
  row = row.inset(frame.px(8), frame.px(6));
  const std::string& label = tr_in("the pieces to come", "Next");
  draw_text(frame, row.cut_left(text_width(frame, label, {Font::Small}), frame.px(6)), label,
            {Font::Small, frame.theme.muted});
  const float width = std::floor(row.width() / kPreviewed);
  for (int seen = bot ? kMostPreview : game.setup().settings.preview;
       const Piece piece : game.queue().preview(kPreviewed)) {
    const Rect place = row.cut_left(width).inset(frame.px(2), 0);
    draw_piece(frame, place, piece);
    if (seen-- > 0)
      fill({{place.min.x, place.max.y + frame.px(2)}, {place.max.x, place.max.y + frame.px(4)}}, frame.theme.accent);
  }
}

void count_row(const Frame& frame, Rect row, std::string_view name, const std::string& count) {
  draw_text(frame, row.cut_right(text_width(frame, count, {Font::Mono}), frame.px(6)), count, {Font::Mono});
  draw_text(frame, row, name, {Font::Small, frame.theme.muted});
}

void attack_counts(Frame& frame, Column& column, const Game& game) {
  const Theme& theme = frame.theme;
  const Tally& tally = game.tally();
  const std::optional<Flight>& flight = game.flight();
  heading(frame, column.row(frame.px(24)), tr("Attacks"), std::to_string(tally.attacks));
  Rect tiles = column.row(frame.fonts.size(Font::Strong) * 2 + frame.px(4), frame.px(4));
  const float width = (tiles.width() - 2 * frame.px(4)) / 3;
  for (const Verdict verdict : {Verdict::Kept, Verdict::Replanned, Verdict::Retargeted}) {
    const bool latest =
        flight && flight->recheck && !flight->recheck->by_gravity && flight->recheck->verdict == verdict;
    Rect tile = tiles.cut_left(width, frame.px(4));
    fill(tile, latest ? theme.accent : theme.control, frame.px(kRounding));
    tile = tile.inset(0, frame.px(2));
    draw_text(frame, tile.cut_top(tile.height() / 2), std::to_string(tally.count(verdict)),
              {Font::Strong, latest ? theme.on_accent : theme.text, Align::Centre});
    draw_text(frame, tile, label_of(verdict), {Font::Small, latest ? theme.on_accent : theme.muted, Align::Centre});
  }
  if (game.setup().settings.gravity_every > 0)
    count_row(frame, column.row(frame.px(20)), tr("Plans spoiled by gravity"), std::to_string(tally.spoiled));
  if (game.setup().opening || tally.spawned == 0) return;
  const Rect row = column.row(frame.px(20));
  if (!frame.finger) {
    touch(frame, "nodes", row);
    tooltip(frame, tr("The game's A* also looks for the fewest waypoints, so it expands more nodes than the search "
                      "that is shown under Plan."));
  }
  count_row(frame, row, tr("Nodes expanded per piece"),
            decimal(static_cast<double>(tally.expanded) / static_cast<double>(tally.spawned), 1));
}

void start_buttons(Frame& frame, Column& column, const WellDocument& document) {
  if (document.autoplay && button(frame, "resume", column.row(panel_control(frame), frame.px(4)), tr("Resume the game"),
                                  {tr("Back to the game, where you left it (G)")}))
    frame.emit(well_command::StartAutoplay{});
  if (button(frame, "start", column.row(panel_control(frame), frame.px(kGap)), tr("Let the AI play this well"),
             {tr("Let the AI play, from the stack on show")}))
    frame.emit(well_command::StartAutoplay{true});
}

/// Two buttons or fields are enough for a row of this form, however wide its column is.
Rect form_row(const Frame& frame, Column& column) {
  return column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420));
}

/// Draws a label, and returns the room for its field.
Rect labelled_field(const Frame& frame, Column& column, std::string_view label, float width = 84) {
  Rect row = form_row(frame, column);
  const Rect field = row.cut_right(frame.px(width), frame.px(6));
  draw_text(frame, row, label, {Font::Small, frame.theme.muted});
  return field;
}

void timer_field(Frame& frame, Column& column, std::string_view id, std::string_view label, int& every,
                 Fields& fields) {
  const std::string& never = tr("never");
  const auto parse = [&](const std::string& text) {
    return parse_integer(trim(text).empty() || trim(text) == never ? "0" : text, 0, kLongestTimer);
  };
  if (const auto ticks = fields.read(frame, id, labelled_field(frame, column, label),
                                     every == 0 ? "" : std::to_string(every), parse, never))
    every = static_cast<int>(*ticks);
  fields.explain(frame, id, column);
}

void queue_rows(Frame& frame, Column& column, QueueSettings& queue, Fields& fields) {
  constexpr std::array<Option, 3> kDealings{
      {{"7-bag", tr_noop("7-bag"), tr_noop("Each of the seven pieces comes once, in a random order, and so on")},
       {"Uniform", tr_noop("Random"), tr_noop("Every piece is as likely every time")},
       {"Typed", tr_noop("Typed"), tr_noop("The pieces that you type, over and over")}}};
  const Rect buttons =
      labelled_field(frame, column, tr("Pieces"), option_row_width(frame, kDealings) / frame.scale - 12);
  if (const auto clicked = option_row(frame, "queue", buttons, kDealings, static_cast<std::size_t>(queue.dealing))) {
    queue.dealing = static_cast<Dealing>(*clicked);
    if (queue.typed.empty() && queue.dealing == Dealing::Typed) queue.typed = {kPieces.begin(), kPieces.end()};
  }
  if (queue.dealing != Dealing::Typed) return;
  if (auto typed = fields.read(frame, "Typed pieces", form_row(frame, column), to_text(queue.typed), parse_pieces))
    queue.typed = std::move(*typed);
  fields.explain(frame, "Typed pieces", column);
}

void look_ahead_rows(Frame& frame, Column& column, GameSettings& settings, Fields& fields) {
  constexpr std::array<Option, kMostPreview + 1> kPreviews{
      {{"0", "0"}, {"1", "1"}, {"2", "2"}, {"3", "3"}, {"4", "4"}, {"5", "5"}}};
  const float width = static_cast<float>(kPreviews.size()) * panel_control(frame) / frame.scale;
  if (const auto clicked = option_row(frame, "preview", labelled_field(frame, column, tr("Preview"), width), kPreviews,
                                      static_cast<std::size_t>(settings.preview)))
    settings.preview = static_cast<int>(*clicked);
  constexpr std::array<Option, 2> kHolds{{{"off", tr_noop("off")}, {"on", tr_noop("on")}}};
  if (const auto clicked =
          option_row(frame, "hold", labelled_field(frame, column, tr("The AI's hold")), kHolds, settings.hold ? 1 : 0))
    settings.hold = *clicked == 1;
  if (settings.preview == 0) return;
  const auto parse = [](const std::string& text) { return parse_integer(text, 1, kWidestBeam); };
  if (const auto beam = fields.read(frame, "Beam", labelled_field(frame, column, tr("Wells kept a piece")),
                                    std::to_string(settings.beam), parse))
    settings.beam = static_cast<int>(*beam);
  fields.explain(frame, "Beam", column);
}

}  // namespace

bool game_panel(Frame& frame, Column& column, const WellModel& model) {
  const Scope scope(frame, "game");
  const WellDocument& document = model.document();
  const Game* game = model.game();
  if (document.autoplaying()) {
    game_heading(frame, column.row(panel_control(frame), frame.px(4)), *game);
    next_pieces(frame, column.row(frame.px(32), frame.px(2)), *game);
    bot_rows(frame, column, model);
  } else {
    start_buttons(frame, column, document);
  }
  if (game == nullptr) {
    column.note(
        tr("In a game the AI chooses, A* searches and the player moves, piece after piece. Attacks and gravity "
           "also act on the single piece shown now."));
    return false;
  }
  attack_counts(frame, column, *game);
  if (model.flight() != nullptr && model.flight()->foresight &&
      button(frame, "look-ahead", column.row(panel_control(frame), frame.px(4)), tr("Open its look-ahead"),
             {tr("Step through the search over placements that chose this one (L)")}))
    frame.emit(well_command::OpenSearch{.look_ahead = true});
  return model.flight() != nullptr && model.plan_replaced() &&
         button(frame, "open", column.row(panel_control(frame), frame.px(4)), tr("Open this piece's search"),
                {tr("Step through its latest search (O)")});
}

bool game_form(Frame& frame, Column& column, const WellModel& model, Fields& fields) {
  const Scope scope(frame, "game");
  GameSettings settings = model.document().game;
  timer_field(frame, column, "Attack", tr("Ticks between attacks"), settings.attack_every, fields);
  timer_field(frame, column, "Gravity", tr("Gravity: ticks per row"), settings.gravity_every, fields);
  look_ahead_rows(frame, column, settings, fields);
  queue_rows(frame, column, settings.queue, fields);

  const auto parse = [](const std::string& text) { return parse_integer(text, 1, kMostPieces); };
  if (const auto pieces = fields.read(frame, "Pieces", labelled_field(frame, column, tr("Pieces in a game")),
                                      std::to_string(settings.pieces), parse))
    settings.pieces = static_cast<int>(*pieces);
  fields.explain(frame, "Pieces", column);
  settings.seed = fields
                      .read(frame, "Seed", labelled_field(frame, column, tr("Seed"), 190),
                            std::to_string(settings.seed), parse_seed)
                      .value_or(settings.seed);
  fields.explain(frame, "Seed", column);

  constexpr std::array<Option, 2> kControls{
      {{"Waypoints", tr_noop("Waypoints"), tr_noop("Search once, and store the way as waypoints")},
       {"Search each move", tr_noop("Search each move"), tr_noop("Store nothing, and search before every move")}}};
  if (const auto clicked =
          option_row(frame, "control", form_row(frame, column), kControls, static_cast<std::size_t>(settings.control)))
    settings.control = static_cast<Control>(*clicked);
  if (settings != model.document().game) frame.emit(well_command::SetGame{settings});
  const bool compare = button(frame, "trade-off", form_row(frame, column), tr("Compare the two…"),
                              {tr("Plot what each costs as attacks come faster")});

  // At the step itself, the sentence under the well says it. It comes last, so that the fields stay where they are.
  const Flight* flight = model.flight();
  if (flight != nullptr && flight->recheck && flight->recheck->step < model.game()->steps())
    column.paragraph(tr("Earlier: {sentence}", {{"sentence", describe(*flight->recheck)}}), {Font::Small});
  return compare;
}

}  // namespace pathscope::ui

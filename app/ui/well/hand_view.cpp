#include "app/ui/well/hand_view.h"

#include <algorithm>
#include <array>

#include "app/ui/run/narration.h"
#include "app/ui/well/key_strip.h"
#include "core/tetris/figure/board_figure.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/game_narration.h"

namespace pathscope::ui {
namespace {

void hand_toolbar(Frame& frame, Rect rect, const Workspace& workspace, HandSettings& settings) {
  using namespace well_command;
  const auto& model = workspace.pane<WellModel>();
  const Match& match = model.playback()->game();
  const Handling& handling = workspace.preferences().handling;
  const float gap = frame.px(4);
  const auto left = [&](std::string_view label) { return rect.cut_left(button_width(frame, label), gap); };
  if (button(frame, "leave", rect.cut_right(button_width(frame, tr("Leave")), gap), tr("Leave"),
             {tr("Leave the game, which is kept (G)")}))
    frame.emit(LeaveAutoplay{});

  const bool live = model.playing_by_hand() && !match.over();
  const float width = std::max(button_width(frame, tr("Pause")), button_width(frame, tr("Play on")));
  if (button(frame, "resume", rect.cut_left(width, gap), live ? tr("Pause") : tr("Play on"),
             {.tip = live ? tr("Pause (Esc)")
                          : tr("Play on from the step on show, in place of what came after it (Enter)"),
              .selected = !live,
              .enabled = !match.over()}))
    frame.emit(live ? WellCommand(Pause{}) : Resume{handling});
  const PlayByHand::Kind kind = match.setup().opening ? PlayByHand::Kind::Drill
                                : match.rival()       ? PlayByHand::Kind::AgainstTheAi
                                                      : PlayByHand::Kind::Alone;
  const bool drill = kind == PlayByHand::Kind::Drill;
  const std::string& again = drill ? tr("Again") : tr_in("a game", "New");
  if (button(frame, "again", left(again), again,
             {drill ? tr("Start this drill again") : tr("Start a new game, with the next seed's pieces")}))
    frame.emit(PlayByHand{kind, true, handling});
  const bool worded = button_width(frame, tr("Settings")) <= rect.width();
  if (button(frame, "handling", worded ? left(tr("Settings")) : rect, worded ? tr("Settings").c_str() : icon::kMore,
             {tr("Timing and keys")}))
    settings.open();
}

float pad_height(const Frame& frame) { return frame.finger ? 2 * (frame.control() + frame.px(8)) + frame.px(4) : 0; }

/// A finger cannot hold a button down, so each held key has a button of its own.
void touch_pad(Frame& frame, Rect rect, const Workspace& workspace) {
  using namespace well_command;
  const auto& model = workspace.pane<WellModel>();
  const Scope scope(frame, "pad");
  const float gap = frame.px(4);
  const float width = (rect.width() - 4 * gap) / 5;
  Rect row = rect.cut_top((rect.height() - gap) / 2, gap);
  // The first press of a game that is paused only sets it going.
  const auto pressed = [&](std::string_view id, std::string_view label, std::string_view tip, bool enabled) {
    if (!button(frame, id, row.cut_left(width, gap), label, {.tip = tip, .enabled = enabled && !model.game()->over()}))
      return false;
    if (!model.playing_by_hand()) frame.emit(Resume{workspace.preferences().handling});
    return model.playing_by_hand();
  };
  const auto key = [&](WellKey which, std::string_view label) {
    const bool allowed = PoseSpace({}, Piece::T, model.document().rules).has(input_of(which));
    if (pressed(name_of(which), label, label_of(which), allowed)) frame.emit(Tap{which});
  };
  const auto plain = [&](HandButton which, std::string_view label, bool enabled) {
    if (!pressed(name_of(which), label, "", enabled)) return;
    for (const bool down : {true, false}) frame.emit(Press{which, down});
  };
  key(WellKey::DasLeft, icon::kFirst);
  key(WellKey::Left, icon::kLeft);
  key(WellKey::SoftDrop, icon::kLater);
  key(WellKey::Right, icon::kRight);
  key(WellKey::DasRight, icon::kLast);
  row = rect;
  plain(HandButton::Hold, tr("Hold"), !model.game()->setup().opening);
  key(WellKey::Ccw, icon::kUndo);
  key(WellKey::Flip, "180");
  key(WellKey::Cw, icon::kRedo);
  plain(HandButton::HardDrop, tr_in("the hard drop", "Drop"), true);
}

void review_rows(Frame& frame, Column& column, const Game& game) {
  const std::optional<Review>& review = game.review();
  if (!review) return;
  constexpr std::size_t kMostCaps = 24;
  const std::span<const WellKey> own = review->keys;
  panel_heading(frame, column.row(frame.px(24)), tr("Yours"), count_text(own));
  if (own.size() <= kMostCaps) key_caps(frame, column, "yours", own);
  if (!review->fewest) return;
  panel_heading(frame, column.row(frame.px(24)), tr("Fewest"), count_text(*review->fewest));
  key_caps(frame, column, "fewest", *review->fewest);
}

void rival_rows(Frame& frame, Column& column, const Game& rival) {
  const Tally& tally = rival.tally();
  const std::optional<Flight>& flight = rival.flight();
  panel_heading(frame, column.row(frame.px(24)), tr("Your attacks"), std::to_string(tally.attacks));
  if (tally.attacks == 0)
    return column.note(tr("Each line that you clear lifts the AI's stack a row, and each of its lines lifts yours."));
  column.note(tr("{kept} kept, {replanned} replanned, {retargeted} retargeted",
                 {{"kept", tally.count(Verdict::Kept)},
                  {"replanned", tally.count(Verdict::Replanned)},
                  {"retargeted", tally.count(Verdict::Retargeted)}}));
  if (flight && flight->recheck) frame.landmark("verdict", column.paragraph(describe(*flight->recheck), {Font::Small}));
}

void search_buttons(Frame& frame, Column& column, const Match& match) {
  const auto opener = [&](std::string_view id, std::string_view label, well_command::OpenSearch which) {
    if (button(frame, id, column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420)), label))
      frame.emit(which);
  };
  opener("open", tr("Open this piece's search"), {});
  const std::optional<Game>& rival = match.rival();
  const std::optional<Flight> theirs = rival ? rival->flight() : std::nullopt;
  if (theirs) opener("open-rival", tr("Open the AI's search"), {.of_rival = true});
  if (theirs && theirs->foresight)
    opener("look-ahead", tr("Open its look-ahead"), {.of_rival = true, .look_ahead = true});
}

void hand_panel(Frame& frame, Rect rect, const Workspace& workspace, Link& link) {
  const auto& model = workspace.pane<WellModel>();
  const Match& match = model.playback()->game();
  const bool live = model.playing_by_hand();
  Column column(frame, "hand-panel", rect);
  const TransportView transport{
      .pane = Pane::Well,
      .playback = model.playback(),
      .fraction = model.fraction(),
      .label = tr("#{piece} of {pieces}", {{"piece", match.tally().spawned},
                                           {"pieces", model.playback()->timeline().scout().tally().spawned}})};
  const RunView run{transport, model.sentence(), model.in_trouble()};
  const float gap = frame.px(4);
  if (!live) transport_bar(frame, column.row(transport_height(frame, column.width()), gap), run.transport);
  draw_sentence(frame, column.row(sentence_height(frame, column.width(), run, link), gap), run, link);
  if (!live) search_buttons(frame, column, match);
  review_rows(frame, column, match);
  if (const std::optional<Game>& rival = match.rival()) rival_rows(frame, column, *rival);
  if (!frame.finger) column.note(key_legend(workspace.preferences(), model.document().rules));
}

}  // namespace

void draw_hand_wells(Frame& frame, Rect rect, const WellModel& model) {
  Canvas canvas = well_canvas(frame);
  frame.landmark("canvas", in_window(draw_match(canvas, in_figure(rect), model.playback()->game()).bounds()));
  draw_figure(frame, canvas.figure());
}

void hand_view(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace, HandSettings& settings, Link& link) {
  const auto& model = workspace.pane<WellModel>();
  const Scope scope(frame, "hand");
  hand_toolbar(frame, toolbar, workspace, settings);

  // The panel goes beside the wells or under them, whichever leaves them larger.
  Rect beside = body;
  Rect above = body;
  Rect side = beside.cut_right(
      std::max(frame.px(frame.finger ? 330 : 246), std::min(frame.px(440), body.width() * 0.3F)), frame.px(10));
  const Rect below = above.cut_bottom(pad_height(frame) + frame.px(frame.finger ? 150 : 200), frame.px(8));
  const Canvas canvas = well_canvas(frame);
  const auto cell_size = [&](Rect rect) { return match_cell_size(canvas, in_figure(rect), model.playback()->game()); };
  const bool sideways = beside.width() > frame.px(150) && cell_size(beside) >= cell_size(above);
  if (!sideways) side = below;
  draw_hand_wells(frame, sideways ? beside : above, model);
  if (frame.finger)
    touch_pad(frame,
              sideways ? side.cut_bottom(pad_height(frame), frame.px(6)) : side.cut_top(pad_height(frame), frame.px(6)),
              workspace);
  hand_panel(frame, side, workspace, link);
}

}  // namespace pathscope::ui

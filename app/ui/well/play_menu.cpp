#include "app/ui/well/play_menu.h"

#include <array>

#include "app/model/well/game_export.h"
#include "app/ui/kit/form_rows.h"

namespace pathscope::ui {

void PlayMenu::rows(Frame& frame, Column& column, const Handling& handling) {
  using well_command::PlayByHand;
  const Scope scope(frame, "play");
  const auto row = [&] { return column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420)); };
  constexpr std::array<Option, 2> kStarts{{{"Empty", tr_noop("Empty well"), tr_noop("Start from an empty well")},
                                           {"This", tr_noop("This one"), tr_noop("Start from the stack on show")}}};
  Rect title = row();
  const Rect starts = title.cut_right(option_row_width(frame, kStarts) - frame.px(14));
  heading(frame, title, tr_in("to play a game", "Play"));
  if (const auto clicked = option_row(frame, "from", starts, kStarts, from_this_well_ ? 1 : 0))
    from_this_well_ = *clicked == 1;

  constexpr std::array<Option, 3> kPlayers{
      {{"hand", tr_noop("By hand"), tr_noop("Move the pieces yourself (P)")},
       {"match", tr_noop("Versus AI"), tr_noop("Your lines attack the AI, and its lines attack you")},
       {"bot", tr_noop("A bot…"), tr_noop("Run a Tetris Bot Protocol bot")}}};
  const std::optional<std::size_t> clicked = option_row(frame, "who", row(), kPlayers, kPlayers.size());
  opening_bot_ |= clicked == 2;
  if (clicked && *clicked < 2)
    frame.emit(PlayByHand{static_cast<PlayByHand::Kind>(*clicked), from_this_well_, handling});
}

void PlayMenu::items(Frame& frame, Popup& menu, const Handling& handling) const {
  using well_command::PlayByHand;
  if (menu.entry(tr_noop("Play by hand"), {.shortcut = "P"}))
    frame.emit(PlayByHand{PlayByHand::Kind::Alone, from_this_well_, handling});
  if (menu.entry(tr_noop("Play against the AI"), {}))
    frame.emit(PlayByHand{PlayByHand::Kind::AgainstTheAi, from_this_well_, handling});
}

void PlayMenu::draw_bot_dialog(Frame& frame) {
  Popup dialog = Popup::dialog(frame, "bot", tr("Run a bot"), std::exchange(opening_bot_, false), 520);
  if (!dialog) return;
  const TextStyle muted{.colour = frame.theme.muted};
  if (kInBrowser)
    return dialog.paragraph(tr("A page cannot run programs. The desktop program can, and its saved games open here."),
                            muted);
  dialog.paragraph(tr("Any Tetris Bot Protocol bot chooses the places, and Pathscope plans and plays them. It runs "
                      "with all your rights and no sandbox."),
                   muted);
  const auto place = [&](std::string_view title) { return titled_row(frame, dialog, title, frame.px(140)); };
  const Rect command_place = place(tr("Command"));
  if (Popup::appearing() && !frame.finger) ImGui::SetKeyboardFocusHere();
  text_field(frame, "command", command_place, command_, "./my-bot");  // A command is not translated.
  const auto seconds_row = [&](std::string_view id, std::string_view title, std::string& text, std::string_view unit) {
    Rect row = place(title);
    text_field(frame, id, row.cut_left(frame.px(64), frame.px(8)), text);
    draw_text(frame, row, unit, muted);
  };
  seconds_row("think", tr("Thinking"), think_, tr("seconds a move"));
  seconds_row("patience", tr("Time limit"), patience_, tr("seconds an answer"));

  const Result<double> think = BotOrder::parse_think(think_);
  const Result<double> patience = BotOrder::parse_patience(patience_);
  if (!think || !patience)
    dialog.paragraph(tr("Seconds: {reason}", {{"reason", think ? patience.error() : think.error()}}),
                     {.colour = frame.theme.trap});
  const bool ready = think && patience && !trim(command_).empty();
  const bool clicked =
      button(frame, "run", ButtonRows(frame, dialog).last(tr("Run")), tr("Run"), {.selected = true, .enabled = ready});
  if (!ready || (!clicked && !enter_pressed(frame))) return;
  frame.emit(well_command::StartBot{{command_, *think, *patience}, from_this_well_});
  Popup::close();
}

void bot_rows(Frame& frame, Column& column, const WellModel& model) {
  const std::optional<Autoplay>& game = model.document().autoplay;
  if (!game || !model.document().played_by(Pilot::Bot)) return;
  const std::string name = game->bot.empty() ? tr("The bot") : game->bot;
  const std::string objections =
      tr_n("{count} objection so far.", "{count} objections so far.", model.game()->tally().objections);
  frame.landmark(
      "bot", column.paragraph(
                 paragraph({tr(model.bot_running() ? tr_noop("{bot} is running.") : tr_noop("{bot} is not running."),
                               {{"bot", name}}),
                            model.game()->tally().objections > 0 ? objections : ""}),
                 {Font::Small}));
  // At the end of the timeline the sentence says it.
  if (!model.bot_failure().empty() && !model.playback()->at_end())
    column.paragraph(model.bot_failure(), {Font::Small, frame.theme.trap});
  if (model.bot_running() &&
      button(frame, "stop-bot", column.row(panel_control(frame), frame.px(4)).cut_left(frame.px(420)),
             tr("Stop the bot")))
    frame.emit(well_command::StopBot{});
}

void export_moves_items(Frame& frame, Popup& menu, const WellModel& model) {
  const std::optional<Autoplay>& game = model.document().autoplay;
  const bool shown = game && game->shown;
  for (const MovesFormat format : {MovesFormat::Log, MovesFormat::Fumen}) {
    const bool fumen = format == MovesFormat::Fumen;
    if (!menu.entry(fumen ? tr_noop("Save the game as a fumen…") : tr_noop("Save the game's moves as JSON…"),
                    {.enabled = shown}) ||
        !game)
      continue;
    frame.file_request = {tr("Save the game's moves"), fumen ? "game.fumen.txt" : "moves.json",
                          [setup = model.game()->setup(), played = *game, format](const std::filesystem::path& path) {
                            return command::StartJob{moves_job(setup, played, format, path)};
                          }};
  }
}

}  // namespace pathscope::ui

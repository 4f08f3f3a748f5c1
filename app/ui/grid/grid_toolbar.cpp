#include "app/ui/grid/grid_toolbar.h"

namespace pathscope::ui {
namespace {

/// The few settings that say most about this run.
std::string summary(const GridSettings& chosen) {
  const GridAlgorithm& algorithm = algorithm_of(chosen);
  const GridSettings settings = with_defaults(chosen);
  std::vector<std::string> parts{fmt::format("{} moves", name_of(settings.moves))};
  if (settings.moves == Moves::Eight && settings.corners != Corners::Never) parts.emplace_back("cuts corners");
  if (algorithm.heeds("turn")) parts.emplace_back(name_of(settings.turn));
  if (algorithm.heeds("heuristic")) parts.emplace_back(name_of(settings.estimate().heuristic));
  if (algorithm.heeds("ties")) parts.push_back(fmt::format("ties: {}", name_of(settings.ties)));
  return join(parts, " · ");
}

void algorithm_menu(Frame& frame, Popup& popup, const GridSettings& settings) {
  for (const GridAlgorithm& algorithm : grid_algorithms()) {
    if (!popup.item(algorithm.title, {.note = algorithm.summary, .checked = algorithm.name == settings.algorithm}))
      continue;
    // These are what tell the algorithms apart, so each starts from its own.
    GridSettings next = settings;
    next.algorithm = algorithm.name;
    next.seen.reset();
    next.sight = next.memory = next.rotation = std::nullopt;
    frame.emit(grid_command::Configure{next});
  }
}

}  // namespace

void GridToolbar::draw(Frame& frame, Rect rect, const GridModel& model, Camera& camera) {
  if (tool_button(frame, "fit", rect, icon::kFit, {"Fit the map to the pane (F)"})) camera.fit();
  const bool resizing = tool_button(frame, "size", rect, icon::kSize, {"Resize or clear the map (no shortcut)"});
  if (Popup popup = Popup::under(frame, "size", {{rect.max.x, rect.min.y}, rect.max}, resizing, 250))
    size_form(frame, popup, model.problem().grid);
  if (tool_button(frame, "redo", rect, icon::kRedo, {.tip = "Redo (Ctrl+Y)", .enabled = model.can_redo()}))
    frame.emit(command::Redo{Pane::Grid});
  if (tool_button(frame, "undo", rect, icon::kUndo, {.tip = "Undo (Ctrl+Z)", .enabled = model.can_undo()}))
    frame.emit(command::Undo{Pane::Grid});
  if (tool_button(frame, "erase", rect, icon::kEraser,
                  {"Erase (E, or drag with the right button)", tool == GridTool::Erase}))
    tool = GridTool::Erase;
  if (tool_button(frame, "wall", rect, icon::kPencil, {"Paint walls (W)", tool == GridTool::Wall}))
    tool = GridTool::Wall;

  const GridSettings& settings = model.settings();
  const std::string_view title = algorithm_of(settings).title;
  if (Popup popup = Popup::dropdown(frame, "algorithm",
                                    rect.cut_left(std::max(frame.px(84), dropdown_width(frame, title)), frame.px(kGap)),
                                    title, 490))
    algorithm_menu(frame, popup, settings);
  const std::string label =
      (heuristic_caution(settings) ? fmt::format("{}  ", icon::kWarning) : "") + summary(settings);
  if (Popup popup = Popup::dropdown(frame, "settings", rect.cut_left(dropdown_width(frame, label)), label, 560))
    settings_form(frame, popup, settings);
}

void GridToolbar::settings_form(Frame& frame, Popup& popup, const GridSettings& settings) {
  if (Popup::appearing()) error_.clear();
  const GridSettings filled = with_defaults(settings);
  for (const Setting& setting : grid_settings()) {
    if (!algorithm_of(settings).heeds(setting.name)) continue;
    const Rect row = popup.labelled_row(setting.title, 130);
    touch(frame, fmt::format("{}-label", setting.name),
          {{row.min.x - frame.px(130), row.min.y}, {row.min.x, row.max.y}});
    tooltip(frame, setting.help);

    std::optional<std::string> value;
    if (setting.choices.empty()) {
      std::string& typed = typed_[setting.name];
      if (text_field(frame, setting.name, row, typed)) value = typed;
      if (!ImGui::IsItemActive()) typed = setting.get(filled);
    } else if (const auto clicked = segmented(frame, setting.name, row, setting.choices,
                                              parse_choice(setting.get(filled), setting.choices).value_or(0))) {
      value = setting.choices[*clicked];
    }
    if (!value) continue;
    GridSettings next = settings;
    const Result<void> set = setting.set(next, *value);
    error_ = set ? "" : fmt::format("{}: {}", setting.title, set.error());
    if (set) frame.emit(grid_command::Configure{next});
  }
  if (!error_.empty()) popup.paragraph(error_, {.colour = frame.theme.trap});
  if (const auto caution = heuristic_caution(settings))
    popup.paragraph(fmt::format("Caution: {}.", *caution), {.colour = frame.theme.trap});
}

void GridToolbar::size_form(Frame& frame, Popup& popup, const Grid& grid) {
  if (Popup::appearing()) {
    typed_["width"] = std::to_string(grid.width());
    typed_["height"] = std::to_string(grid.height());
  }
  text_field(frame, "width", popup.labelled_row("Width", 70), typed_["width"]);
  text_field(frame, "height", popup.labelled_row("Height", 70), typed_["height"]);
  const auto width = parse_integer(typed_["width"], 1, kMaxSide);
  const auto height = parse_integer(typed_["height"], 1, kMaxSide);
  const bool valid = width && height;
  if (!valid) popup.paragraph(width ? height.error() : width.error(), {Font::Small, frame.theme.trap});

  Rect buttons = popup.row();
  const bool enter = std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  if (button(frame, "resize", buttons.cut_right(frame.px(100), frame.px(kGap)), "Resize",
             {.selected = true, .enabled = valid}) ||
      (enter && valid)) {
    frame.emit(grid_command::Resize{static_cast<int>(*width), static_cast<int>(*height)});
    Popup::close();
  }
  if (button(frame, "clear", buttons, "Clear the map")) {
    frame.emit(grid_command::Clear{});
    Popup::close();
  }
}

}  // namespace pathscope::ui

#include "app/ui/grid/preview_dialog.h"

#include <numeric>

#include "app/ui/grid/preview_picture.h"
#include "core/grid/reading/default_legend.h"

namespace pathscope::ui {
namespace {

constexpr float kPreviewWidth = 900;
constexpr float kPreviewPanel = 440;
constexpr float kPreviewLabel = 120;
constexpr float kSymbolRow = 36;

void edit_preview(Frame& frame, preview_command::Any edit) {
  frame.emit(command::Tell{});  // An error about the last change no longer applies.
  frame.emit(grid_command::EditPreview{std::move(edit)});
}

/// What the user should check, in a sentence or two.
std::string preview_doubts(const MapPreview& preview) {
  const SymbolTable& table = preview.table();
  const MapReading& reading = preview.reading();
  std::vector<std::string> sentences;
  std::vector<std::string> unknown;
  for (std::size_t i = 0; i < table.symbols.size(); ++i) {
    if (reading.meanings[i].source == SymbolMeaning::Source::Unknown) unknown.push_back(table.symbols[i].name);
  }
  if (!unknown.empty()) {
    sentences.push_back(
        fmt::format("Pathscope does not know {}: check the meaning that it proposes.", quoted_list(unknown)));
  }
  if (!table.layer_is_known) sentences.emplace_back("No layer is named like walls: choose the one that holds them.");
  if (!reading.remarks.guesses.empty())
    sentences.push_back(fmt::format("Pathscope {}.", to_text({.guesses = reading.remarks.guesses})));
  if (!reading.remarks.notes.empty())
    sentences.push_back(fmt::format("Note: {}.", to_text({.notes = reading.remarks.notes})));
  if (reading.starts.size() > 1 || reading.goals.size() > 1)
    sentences.push_back(
        fmt::format("The file marks several {}s: click the one to use.", reading.goals.size() > 1 ? "goal" : "start"));
  if (table.layout == Layout::Pacman) sentences.emplace_back("This is a Pacman layout, and Pacman moves four ways.");
  if (sentences.empty()) return "This is how the file is read. Change anything that looks wrong.";
  return join(sentences, " ");
}

std::string preview_summary(const MapPreview& preview) {
  const Map map = preview.map();
  std::string size = fmt::format("{} × {} cells", map.grid.width(), map.grid.height());
  if (map.start && map.goal) return size;
  return fmt::format("{}. You will click to place {}.", size, map.start ? "G" : map.goal ? "S" : "S and G");
}

Rect option_row(Frame& frame, Rect& rect, std::string_view label) {
  Rect row = rect.cut_top(frame.px(kControlHeight), frame.px(kGap));
  draw_text(frame, row.cut_left(frame.px(kPreviewLabel)), label, {.colour = frame.theme.muted});
  return row;
}

void choose_among_marks(Frame& frame, Rect& rect, Meaning end, std::span<const Cell> marks, Cell chosen,
                        Notation notation) {
  const Scope scope(frame, name_of(end));
  Rect row = option_row(frame, rect, end == Meaning::Start ? "Start" : "Goal");
  const auto at = static_cast<std::size_t>(std::ranges::find(marks, chosen) - marks.begin());
  if (button(frame, "previous", row.cut_left(row.height()), icon::kLeft, {"The one before"}))
    edit_preview(frame, preview_command::ChooseEnd{end, marks[(at + marks.size() - 1) % marks.size()]});
  if (button(frame, "next", row.cut_right(row.height()), icon::kRight, {"The next one"}))
    edit_preview(frame, preview_command::ChooseEnd{end, marks[(at + 1) % marks.size()]});
  draw_text(frame, row, fmt::format("{}, {} of {}", notation.place(chosen), at + 1, marks.size()),
            {.align = Align::Centre});
}

/// The symbols in the order of their rows: those that need a look first, and then the commonest.
std::vector<std::size_t> symbol_order(const SymbolTable& table) {
  std::vector<std::size_t> order(table.symbols.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) {
    const Symbol& symbol = table.symbols[i];
    return std::tuple(symbol.meaning || is_familiar(symbol.name), -static_cast<std::int64_t>(symbol.count), i);
  });
  return order;
}

void meaning_buttons(Frame& frame, Rect rect, std::size_t symbol, Meaning meaning) {
  const bool is_cost = !is_end(meaning) && terrain_of(meaning).weight > 1;
  const auto plain = [&](std::string_view label, float width, Meaning choice) {
    if (button(frame, label, rect.cut_left(frame.px(width), frame.px(3)), label, {.selected = meaning == choice}))
      edit_preview(frame, preview_command::SetMeaning{symbol, choice});
  };
  plain("Wall", 50, Meaning::Wall);
  plain("Free", 50, Meaning::Free);
  const Rect cost = rect.cut_left(frame.px(68), frame.px(3));
  const bool open = button(frame, "Cost", cost, is_cost ? fmt::format("Cost {}", name_of(meaning)) : "Cost",
                           {.tip = "Ground that costs 2 to 9 times as much to enter", .selected = is_cost});
  if (Popup popup = Popup::under(frame, "costs", cost, open, 260)) {
    const auto costs = std::span(kNames<Meaning>).subspan(2, kMaxWeight - 1);
    if (const auto picked = segmented(frame, "cost", popup.row(), costs, static_cast<std::size_t>(meaning) - 2)) {
      edit_preview(frame, preview_command::SetMeaning{symbol, static_cast<Meaning>(*picked + 2)});
      Popup::close();
    }
  }
  plain("S", 34, Meaning::Start);
  plain("G", 34, Meaning::Goal);
}

}  // namespace

void PreviewDialog::draw_cell_size(Frame& frame, Rect row, const MapPreview& preview) {
  const int pixels = preview.options().cell.value_or(1);
  if (std::exchange(shown_cell_size_, pixels) != pixels) cell_size_ = std::to_string(pixels);
  if (button(frame, "smaller", row.cut_left(row.height(), frame.px(3)), "−", {.enabled = pixels > 1}))
    edit_preview(frame, preview_command::SetCellSize{pixels - 1});
  if (text_field(frame, "cell", row.cut_left(frame.px(64), frame.px(3)), cell_size_)) {
    const Result<std::int64_t> typed = parse_integer(cell_size_, 1, kMaxSide);
    if (typed) edit_preview(frame, preview_command::SetCellSize{static_cast<int>(*typed)});
    if (!typed) frame.emit(command::Tell{fail("The cell size: {}.", typed.error())});
    shown_cell_size_ = 0;
  }
  if (button(frame, "larger", row.cut_left(row.height(), frame.px(10)), "+"))
    edit_preview(frame, preview_command::SetCellSize{pixels + 1});
  if (const int proposed = preview.table().proposed_cell; proposed > 1)
    draw_text(frame, row, fmt::format("It looks like {}", proposed), {Font::Small, frame.theme.muted});
}

void PreviewDialog::draw_options(Frame& frame, Rect& rect, const MapPreview& preview, Coordinates coordinates) {
  const SymbolTable& table = preview.table();
  const MapReading& reading = preview.reading();
  if (table.layout == Layout::Picture || table.layout == Layout::Ros)
    draw_cell_size(frame, option_row(frame, rect, "Pixels a cell"), preview);
  if (table.layers.size() > 1) {
    if (Popup popup = Popup::dropdown(frame, "layer", option_row(frame, rect, "Layer"), table.layer, 300)) {
      for (const std::string& layer : table.layers) {
        if (popup.item(layer, {.checked = layer == table.layer})) edit_preview(frame, preview_command::SetLayer{layer});
      }
    }
  }
  if (preview.has_labels()) {
    const Rect row = option_row(frame, rect, "0, 1, 2, 3… are");
    if (const auto picked =
            segmented(frame, "labels", row, names("Labels", "Cells"), preview.options().keep_labels ? 1 : 0))
      edit_preview(frame, preview_command::KeepLabels{*picked == 1});
  }
  if (table.layout == Layout::Pacman) {
    const Rect row = option_row(frame, rect, "Moves");
    if (const auto picked = segmented(frame, "moves", row, names("4 ways", "8 ways"), preview.four_moves() ? 0 : 1))
      edit_preview(frame, preview_command::UseFourMoves{*picked == 0});
  }
  const Map map = preview.map();
  const Notation notation{coordinates, table.height()};
  if (reading.starts.size() > 1) choose_among_marks(frame, rect, Meaning::Start, reading.starts, *map.start, notation);
  if (reading.goals.size() > 1) choose_among_marks(frame, rect, Meaning::Goal, reading.goals, *map.goal, notation);
}

void PreviewDialog::draw_symbols(Frame& frame, Rect rect, const MapPreview& preview) {
  const Theme& theme = frame.theme;
  const SymbolTable& table = preview.table();
  const auto columns = [&](Rect& row) {
    row.cut_right(frame.px(10));
    const Rect choices = row.cut_right(frame.px(248), frame.px(12));
    return std::pair(row.cut_right(frame.px(64)), choices);
  };
  Rect top = rect.cut_top(frame.px(24));
  const auto [count_heading, meaning_heading] = columns(top);
  draw_text(frame, top, "Symbol", {Font::Small, theme.muted});
  draw_text(frame, count_heading, "Cells", {Font::Small, theme.muted, Align::Right});
  draw_text(frame, meaning_heading, "Meaning", {Font::Small, theme.muted});

  const std::vector<std::size_t> order = symbol_order(table);
  const auto visible = std::min(order.size(), static_cast<std::size_t>(rect.height() / frame.px(kSymbolRow)));
  const std::size_t first = scroll_rows(frame, "symbols", rect, order.size(), visible);
  const std::optional<std::size_t> was_lit = std::exchange(lit_, std::nullopt);
  for (const std::size_t index : std::span(order).subspan(first, visible)) {
    const Symbol& symbol = table.symbols[index];
    const SymbolMeaning meaning = preview.reading().meanings[index];
    const Scope scope(frame, legend_name(table, index));
    Rect row = rect.cut_top(frame.px(kSymbolRow)).inset(0, frame.px(3));
    const auto [count, choices] = columns(row);
    if (pointer_over({row.min, count.max})) lit_ = index;
    const Rect swatch = Rect::around(row.cut_left(frame.px(18), frame.px(8)).centre(), ImVec2(1, 1) * frame.px(18));
    const auto& own = symbol.rgb;
    fill(swatch, own ? IM_COL32((*own)[0], (*own)[1], (*own)[2], 255) : preview_colour(theme, meaning), frame.px(3));
    outline(swatch, theme.border, 1, frame.px(3));
    const bool unknown = meaning.source == SymbolMeaning::Source::Unknown;
    const bool word = own || symbol.name.size() > 3;
    const std::string name =
        symbol.name == kBlankSymbol && table.layout != Layout::Text ? "empty" : legend_name(table, index);
    draw_text(frame, row, unknown ? name + " ?" : name,
              {word ? Font::Body : Font::Mono, unknown ? theme.trap : theme.text});
    draw_text(frame, count, std::to_string(symbol.count), {Font::Small, theme.muted, Align::Right});
    meaning_buttons(frame, choices, index, meaning.meaning);
  }
  if (lit_ != was_lit) frame.wake_in(0);
}

void PreviewDialog::draw(Frame& frame, const MapPreview* preview, Coordinates coordinates) {
  const bool opening = !std::exchange(open_, preview != nullptr) && open_;
  const std::string title = preview != nullptr ? fmt::format("{}: is this your map?", preview->source().name) : "";
  Popup dialog = Popup::dialog(frame, "preview", title, opening, kPreviewWidth);
  if (preview == nullptr) {
    if (dialog) Popup::close();
    return;
  }
  // It was closed by Escape or its cross.
  if (!dialog) return frame.emit(command::ClosePreview{});
  const bool entered = !opening && ImGui::IsWindowFocused() && !ImGui::GetIO().WantTextInput &&
                       std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;

  // Its height is fixed, so that the buttons stay under the pointer as the sentences change.
  const Rect doubts = dialog.row(56);
  fill(doubts, frame.theme.banner, frame.px(kRounding));
  draw_wrapped(frame, doubts.inset(frame.px(12), frame.px(4)), preview_doubts(*preview));
  dialog.row(2);
  Rect body = dialog.row(std::clamp(ImGui::GetIO().DisplaySize.y / frame.scale - 200, 240.0F, 400.0F));
  Rect panel = body.cut_right(frame.px(kPreviewPanel), frame.px(16));
  draw_options(frame, panel, *preview, coordinates);
  draw_symbols(frame, panel, *preview);
  preview_picture(frame, body, *preview, lit_);

  dialog.row(2);
  Rect row = dialog.row();
  const auto right = [&](float width) { return row.cut_right(frame.px(width), frame.px(kGap)); };
  const bool accepted = button(frame, "open", right(112), "Open", {.tip = "Enter", .selected = true}) || entered;
  const bool cancelled = button(frame, "cancel", right(112), "Cancel", {"Esc"});
  const bool digits = preview->table().find("0") && preview->table().find("1");
  if (button(frame, "swap", right(kPreviewPanel - 2 * (112 + kGap)), digits ? "Swap 0 and 1" : "Swap walls and free"))
    edit_preview(frame, preview_command::Invert{});
  draw_text(frame, row, preview_summary(*preview), {.colour = frame.theme.muted});
  if (!accepted && !cancelled) return;
  frame.emit(command::ClosePreview{accepted});
  Popup::close();
}

}  // namespace pathscope::ui

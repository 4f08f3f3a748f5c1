#include "app/ui/grid/preview_dialog.h"

#include <numeric>

#include "app/ui/grid/preview_picture.h"
#include "app/ui/kit/form_rows.h"
#include "core/grid/reading/default_legend.h"

namespace pathscope::ui {
namespace {

constexpr float kPreviewWidth = 900;
constexpr float kPreviewPanel = 440;
constexpr float kPreviewLabel = 120;
/// In a narrower panel, a symbol's buttons go under its name.
constexpr float kNarrowestSymbolRow = 430;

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
    sentences.push_back(tr_n("Pathscope does not know the symbol {symbols}: check the meaning that it proposes.",
                             "Pathscope does not know the symbols {symbols}: check the meanings that it proposes.",
                             std::ssize(unknown), {{"symbols", quoted_list(unknown)}}));
  }
  if (!table.layer_is_known) sentences.push_back(tr("No layer is named like walls: choose the one that holds them."));
  if (!reading.remarks.guesses.empty())
    sentences.push_back(tr("Check this: {guesses}.", {{"guesses", to_text({.guesses = reading.remarks.guesses})}}));
  if (!reading.remarks.notes.empty())
    sentences.push_back(tr("Note: {notes}.", {{"notes", to_text({.notes = reading.remarks.notes})}}));
  if (reading.starts.size() > 1) sentences.push_back(tr("The file marks several starts: pick the one to use."));
  if (reading.goals.size() > 1) sentences.push_back(tr("The file marks several goals: pick the one to use."));
  if (table.layout == Layout::Pacman) sentences.push_back(tr("This is a Pacman layout, and Pacman moves four ways."));
  if (sentences.empty()) return tr("This is how the file is read. Change anything that looks wrong.");
  return paragraph_of(sentences);
}

std::string preview_summary(const MapPreview& preview) {
  const Map map = preview.map();
  const Placeholders size{{"width", map.grid.width()}, {"height", map.grid.height()}};
  if (map.start && map.goal) return tr("{width} × {height} cells.", size);
  if (map.start) return tr("{width} × {height} cells. You will place G next.", size);
  return map.goal ? tr("{width} × {height} cells. You will place S next.", size)
                  : tr("{width} × {height} cells. You will place S and G next.", size);
}

Rect option_row(Frame& frame, Rect& rect, std::string_view label) {
  Rect row = rect.cut_top(frame.control(), frame.px(kGap));
  const float least = row.width() < frame.px(kNarrowestSymbolRow) ? 0 : frame.px(kPreviewLabel);
  draw_text(frame, row.cut_left(std::max(least, text_width(frame, label) + frame.px(10))), label,
            {.colour = frame.theme.muted});
  return row;
}

bool has_cell_size(const SymbolTable& table) { return table.layout == Layout::Picture || table.layout == Layout::Ros; }

int option_count(const MapPreview& preview) {
  const SymbolTable& table = preview.table();
  const std::array shown{has_cell_size(table),
                         table.layers.size() > 1,
                         preview.has_labels(),
                         table.layout == Layout::Pacman,
                         preview.reading().starts.size() > 1,
                         preview.reading().goals.size() > 1};
  return static_cast<int>(std::ranges::count(shown, true));
}

float symbol_row_height(const Frame& frame, float width) {
  return frame.control() + frame.px(width < frame.px(kNarrowestSymbolRow) ? 30 : 4);
}

void choose_among_marks(Frame& frame, Rect& rect, Meaning end, std::span<const Cell> marks, Cell chosen,
                        Notation notation) {
  const Scope scope(frame, name_of(end));
  Rect row = option_row(frame, rect, end == Meaning::Start ? tr_in("the cell S", "Start") : tr("Goal"));
  const auto at = static_cast<std::size_t>(std::ranges::find(marks, chosen) - marks.begin());
  if (button(frame, "previous", row.cut_left(row.height()), icon::kLeft, {tr("The one before")}))
    edit_preview(frame, preview_command::ChooseEnd{end, marks[(at + marks.size() - 1) % marks.size()]});
  if (button(frame, "next", row.cut_right(row.height()), icon::kRight, {tr("The next one")}))
    edit_preview(frame, preview_command::ChooseEnd{end, marks[(at + 1) % marks.size()]});
  draw_text(frame, row,
            tr("{cell}, {number} of {total}",
               {{"cell", notation.place(chosen)}, {"number", at + 1}, {"total", marks.size()}}),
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
  const float gap = frame.px(3);
  const float share = (rect.width() - 2 * frame.control() - 4 * gap) / 10;
  const auto plain = [&](std::string_view id, std::string_view label, float width, Meaning choice) {
    if (button(frame, id, rect.cut_left(width, gap), label, {.selected = meaning == choice}))
      edit_preview(frame, preview_command::SetMeaning{symbol, choice});
  };
  plain("Wall", tr("Wall"), std::floor(3 * share), Meaning::Wall);
  plain("Free", tr("Free"), std::floor(3 * share), Meaning::Free);
  const Rect cost = rect.cut_left(std::floor(4 * share), gap);
  const bool open =
      button(frame, "Cost", cost, is_cost ? tr("Cost {weight}", {{"weight", name_of(meaning)}}) : tr("Cost"),
             {.tip = tr("Ground that costs 2 to 9 times as much to enter"), .selected = is_cost});
  if (Popup popup = Popup::under(frame, "costs", cost, open, 280)) {
    const auto costs = std::span(kNames<Meaning>).subspan(2, kMaxWeight - 1);
    if (const auto picked = choice_row(frame, popup, "cost", "", costs, {}, static_cast<std::size_t>(meaning) - 2)) {
      edit_preview(frame, preview_command::SetMeaning{symbol, static_cast<Meaning>(*picked + 2)});
      Popup::close();
    }
  }
  plain("S", "S", frame.control(), Meaning::Start);
  plain("G", "G", frame.control(), Meaning::Goal);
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
  }
  if (button(frame, "larger", row.cut_left(row.height(), frame.px(10)), "+"))
    edit_preview(frame, preview_command::SetCellSize{pixels + 1});
  if (const int proposed = preview.table().proposed_cell; proposed > 1 && row.width() > frame.px(80))
    draw_wrapped(frame, row, tr("It looks like {pixels}", {{"pixels", proposed}}), {Font::Small, frame.theme.muted});
}

void PreviewDialog::draw_options(Frame& frame, Rect& rect, const MapPreview& preview, Coordinates coordinates) {
  const SymbolTable& table = preview.table();
  const MapReading& reading = preview.reading();
  if (has_cell_size(table)) draw_cell_size(frame, option_row(frame, rect, tr("Pixels a cell")), preview);
  if (table.layers.size() > 1) {
    if (Popup popup = Popup::dropdown(frame, "layer", option_row(frame, rect, tr("Layer")), table.layer, 300)) {
      for (const std::string& layer : table.layers) {
        if (popup.item(layer, {.checked = layer == table.layer})) edit_preview(frame, preview_command::SetLayer{layer});
      }
    }
  }
  if (preview.has_labels()) {
    const Rect row = option_row(frame, rect, tr("0, 1, 2, 3… are"));
    const std::array<std::string_view, 2> labels{tr("Labels"), tr("Cells")};
    if (const auto picked =
            segmented(frame, "labels", row, names("labels", "cells"), labels, preview.options().keep_labels ? 1 : 0))
      edit_preview(frame, preview_command::KeepLabels{*picked == 1});
  }
  if (table.layout == Layout::Pacman) {
    const Rect row = option_row(frame, rect, tr("Moves"));
    const std::array<std::string_view, 2> labels{tr("4 ways"), tr("8 ways")};
    if (const auto picked =
            segmented(frame, "moves", row, names("4 ways", "8 ways"), labels, preview.four_moves() ? 0 : 1))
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
  const bool stacked = rect.width() < frame.px(kNarrowestSymbolRow);
  const float height = symbol_row_height(frame, rect.width());
  // Leaves the name's place, and returns those of the count and the buttons.
  const auto columns = [&](Rect& row) {
    row.cut_right(frame.px(10));
    const Rect choices = stacked ? row.cut_bottom(frame.control()) : row.cut_right(frame.px(262), frame.px(10));
    return std::pair(row.cut_right(frame.px(stacked ? 140 : 64)), choices);
  };
  if (!stacked) {
    Rect top = rect.cut_top(frame.px(24));
    const auto [count_heading, meaning_heading] = columns(top);
    draw_text(frame, top, tr("Symbol"), {Font::Small, theme.muted});
    draw_text(frame, count_heading, tr("Cells"), {Font::Small, theme.muted, Align::Right});
    draw_text(frame, meaning_heading, tr("Meaning"), {Font::Small, theme.muted});
  }

  const std::vector<std::size_t> order = symbol_order(table);
  const auto visible = std::min(order.size(), static_cast<std::size_t>((rect.height() + 1) / height));
  const std::size_t first = scroll_rows(frame, "symbols", rect, order.size(), visible);
  const std::optional<std::size_t> was_lit = std::exchange(lit_, std::nullopt);
  for (const std::size_t index : std::span(order).subspan(first, visible)) {
    const Symbol& symbol = table.symbols[index];
    const SymbolMeaning meaning = preview.reading().meanings[index];
    const Scope scope(frame, legend_name(table, index));
    Rect row = rect.cut_top(height).cut_top(height - frame.px(4));
    const auto [count, choices] = columns(row);
    if (pointer_over({row.min, count.max})) lit_ = index;
    const Rect swatch = Rect::around(row.cut_left(frame.px(18), frame.px(8)).centre(), ImVec2(1, 1) * frame.px(18));
    const auto& own = symbol.rgb;
    fill(swatch, own ? IM_COL32((*own)[0], (*own)[1], (*own)[2], 255) : preview_colour(theme, meaning), frame.px(3));
    outline(swatch, theme.border, 1, frame.px(3));
    const bool unknown = meaning.source == SymbolMeaning::Source::Unknown;
    const bool word = own || symbol.name.size() > 3;
    const std::string name =
        symbol.name == kBlankSymbol && table.layout != Layout::Text ? tr("empty") : legend_name(table, index);
    draw_text(frame, row, unknown ? name + " ?" : name,
              {word ? Font::Body : Font::Mono, unknown ? theme.trap : theme.text});
    const auto cells = static_cast<std::int64_t>(symbol.count);
    draw_text(frame, count, stacked ? tr_n("{count} cell", "{count} cells", cells) : std::to_string(cells),
              {Font::Small, theme.muted, Align::Right});
    meaning_buttons(frame, choices, index, meaning.meaning);
  }
  if (lit_ != was_lit) frame.wake_in(0);
}

void PreviewDialog::draw_body(Frame& frame, Popup& dialog, const MapPreview& preview, Coordinates coordinates) {
  const bool stacked = dialog.width() < frame.px(kPreviewPanel + 260);
  Rect picture;
  Rect panel;
  if (stacked) {
    // The dialog scrolls, and so has room for more symbols than any real map has.
    constexpr std::size_t kMostSymbolsListed = 24;
    const auto symbols = static_cast<float>(std::min(preview.table().symbols.size(), kMostSymbolsListed));
    const float options = static_cast<float>(option_count(preview)) * (frame.control() + frame.px(kGap));
    const float heading = dialog.width() < frame.px(kNarrowestSymbolRow) ? 0 : frame.px(24);
    picture = dialog.row(170);
    panel = dialog.row((options + heading + symbols * symbol_row_height(frame, dialog.width())) / frame.scale + 1);
  } else {
    picture = dialog.row(std::clamp(ImGui::GetIO().DisplaySize.y / frame.scale - 220, 260.0F, 400.0F));
    panel = picture.cut_right(frame.px(kPreviewPanel), frame.px(16));
  }
  draw_options(frame, panel, preview, coordinates);
  draw_symbols(frame, panel, preview);
  preview_picture(frame, picture, preview, lit_);
}

void PreviewDialog::draw(Frame& frame, const MapPreview* preview, Coordinates coordinates) {
  const bool opening = !std::exchange(open_, preview != nullptr) && open_;
  const std::string title =
      preview != nullptr ? tr("{file}: is this your map?", {{"file", preview->source().name}}) : "";
  if (opening) shown_cell_size_ = 0;
  Popup dialog = Popup::dialog(frame, "preview", title, opening, kPreviewWidth);
  if (preview == nullptr) {
    if (dialog) Popup::close();
    return;
  }
  // It was closed by Escape or its cross.
  if (!dialog) return frame.emit(command::ClosePreview{});
  const bool entered = !opening && ImGui::IsWindowFocused() && !ImGui::GetIO().WantTextInput && enter_pressed(frame);

  const bool bad_size = has_cell_size(preview->table()) && !opening && !parse_integer(cell_size_, 1, kMaxSide);
  const std::string doubts =
      bad_size ? tr("The pixels a cell must be a whole number from 1 to {most}.", {{"most", kMaxSide}})
               : preview_doubts(*preview);
  // It never shrinks while it is open, so that the buttons stay under the pointer as the sentences change.
  const float needed = wrapped_height(frame, dialog.width() - frame.px(26), doubts) / frame.scale + 12;
  banner_height_ = std::max({opening ? 0 : banner_height_, 56.0F, std::min(needed, 200.0F)});
  const Rect banner = dialog.row(banner_height_);
  if (bad_size) frame.landmark("cell-error", banner);
  fill(banner, bad_size ? blend(frame.theme.card, frame.theme.trap, 0.14F) : frame.theme.banner, frame.px(kRounding));
  draw_wrapped(frame, banner.inset(frame.px(12), frame.px(4)), doubts);
  dialog.row(2);
  draw_body(frame, dialog, *preview, coordinates);

  dialog.row(2);
  const std::string summary = preview_summary(*preview);
  const bool digits = preview->table().find("0") && preview->table().find("1");
  const std::string& swap = digits ? tr("Swap 0 and 1") : tr("Swap walls and free");
  const float action_width = std::max(frame.px(100), button_width(frame, tr("Cancel")));
  const float swap_width = button_width(frame, swap);
  const float actions_width = 2 * (action_width + frame.px(kGap));
  const bool summary_apart = dialog.width() < actions_width + swap_width + text_width(frame, summary) + frame.px(kGap);
  if (summary_apart) dialog.paragraph(summary, {.colour = frame.theme.muted});
  const std::optional<Rect> swap_row =
      dialog.width() < actions_width + swap_width ? std::optional(dialog.row()) : std::nullopt;
  Rect row = dialog.row();
  const auto right = [&](float width) { return row.cut_right(width, frame.px(kGap)); };
  const bool accepted =
      button(frame, "open", right(action_width), tr_in("verb", "Open"), {.selected = true, .enabled = !bad_size}) ||
      (entered && !bad_size);
  const bool cancelled = button(frame, "cancel", right(action_width), tr("Cancel"));
  if (button(frame, "swap", swap_row ? *swap_row : right(swap_width), swap))
    edit_preview(frame, preview_command::Invert{});
  if (!summary_apart) draw_text(frame, row, summary, {.colour = frame.theme.muted});
  if (!accepted && !cancelled) return;
  frame.emit(command::ClosePreview{accepted});
  Popup::close();
}

}  // namespace pathscope::ui

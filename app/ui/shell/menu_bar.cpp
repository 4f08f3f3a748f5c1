#include "app/ui/shell/menu_bar.h"

#include <array>
#include <utility>

#include "app/ui/shell/pane_switch.h"
#include "app/ui/shell/shortcuts.h"

namespace pathscope::ui {
namespace {

constexpr KeyPress ctrl(char letter, bool shift = false) { return {key_of(letter), true, shift}; }

enum class Menu : std::uint8_t { File, Edit, View, Examples, Lessons, Teach, Export, Help };
struct MenuTitle {
  Menu menu;
  std::string_view id;  ///< Also its title in English.
  float width;
};
constexpr std::array<MenuTitle, 8> kMenuTitles{{{Menu::File, tr_noop("File"), 310},
                                                {Menu::Edit, tr_noop("Edit"), 270},
                                                {Menu::View, tr_noop("View"), 300},
                                                {Menu::Examples, tr_noop("Examples"), 290},
                                                {Menu::Lessons, tr_noop("Lessons"), 360},
                                                {Menu::Teach, tr_noop("Teach"), 330},
                                                {Menu::Export, tr_noop("Export"), 310},
                                                {Menu::Help, tr_noop("Help"), 200}}};

class MenuBar {
 public:
  MenuBar(Frame& frame, const Workspace& workspace, ViewState& view)
      : frame_(frame), workspace_(workspace), view_(view) {}

  void draw(Rect bar) {
    name(bar);
    for (const MenuTitle& title : kMenuTitles) {
      const std::string& label = tr(title.id);
      const Rect rect = bar.cut_left(button_width(frame_, label) - frame_.px(2));
      const bool open = button(frame_, title.id, rect, label, {.flat = true});
      if (Popup popup = Popup::under(frame_, title.id, rect, open, title.width)) items(title.menu, popup);
    }
    present(bar.cut_right(button_width(frame_, tr("Present")), frame_.px(kGap)));
    predict(bar.cut_right(button_width(frame_, tr("Predict")), frame_.px(kGap)));
    spare_ = bar;
  }

  void draw_folded(Rect bar) {
    const std::string label = "\uf0c9  " + tr("Menu");
    folded_menus(bar.cut_left(button_width(frame_, label), frame_.px(kGap)), label);
    predict(bar.cut_right(button_width(frame_, tr("Predict")), frame_.px(kGap)));
    const float width = std::min(bar.width(), pane_switch_width(frame_, view_) * 1.6F);
    const float middle = std::max(bar.min.x, std::min((ImGui::GetIO().DisplaySize.x - width) / 2, bar.max.x - width));
    bar.cut_left(middle - bar.min.x);
    switch_ = bar.cut_left(width);
  }

  void draw_rail(Rect rail) {
    folded_menus(rail.cut_top(frame_.control(), frame_.px(14)), tr("Menu"));
    predict(rail.cut_bottom(frame_.control()));
    switch_ = rail.cut_top(frame_.control() * static_cast<float>(view_.panes.size()));
  }

  /// Where a folded bar has left room for the switch between the panes.
  Rect switch_place() const { return switch_; }

  /// A notice takes the place of the hint or the scene's name, if there is that place and it fits there.
  void draw_status(Rect& page) {
    if (view_.notices.draw(frame_, spare_.inset(frame_.px(4), -frame_.px(4)), page, workspace_) || frame_.narrow)
      return;
    const Scope scope(frame_, "menu");
    status(spare_);
  }

 private:
  void name(Rect& bar) {
    draw_text(frame_, bar.cut_left(text_width(frame_, kProgramName, {Font::Title}), frame_.px(14)), kProgramName,
              {Font::Title});
  }

  std::string scene_name() const {
    const auto& path = workspace_.scene_path();
    if (!workspace_.unsaved().any()) return path ? path->filename().string() : "";
    return path ? tr("{file} · not saved", {{"file", path->filename().string()}}) : tr("Untitled · not saved");
  }

  void status(Rect rect) {
    if (!workspace_.needs_hint())
      return draw_text(frame_, rect, scene_name(), {.colour = frame_.theme.muted, .align = Align::Centre});
    frame_.landmark("hint", rect);
    const std::string& longer = frame_.finger ? tr("Hold a finger on a button to see what it does")
                                              : tr("Space runs, → steps, Tab changes pane, F1 lists the keys");
    const std::string& shorter = frame_.finger ? tr("Hold a button for a tip") : tr("Space runs, F1 lists the keys");
    for (const std::string* hint : {&longer, &shorter}) {
      if (text_width(frame_, *hint) <= rect.width())
        return draw_text(frame_, rect, *hint, {.colour = frame_.theme.accent, .align = Align::Centre});
    }
  }

  /// One button lists the menus, and the one chosen takes the list's place.
  void folded_menus(Rect rect, std::string_view label) {
    constexpr float kWidth = 340;
    const bool open = button(frame_, "all", rect, label) || std::exchange(view_.wants_menus, false);
    std::optional<Menu> chosen;
    if (Popup popup = Popup::under(frame_, "all", rect, open, 220)) {
      if (const std::string scene = scene_name(); !scene.empty())
        popup.paragraph(scene, {Font::Small, frame_.theme.muted});
      for (const MenuTitle& title : kMenuTitles) {
        if (popup.item(title.id, tr(title.id), {.aside = "›"})) chosen = title.menu;
      }
      popup.separator();
      keyed(popup, tr_noop("Present"), {"F5"}, {Key::F5});
    }
    for (const MenuTitle& title : kMenuTitles) {
      Popup popup = Popup::under(frame_, title.id, rect, chosen == title.menu, kWidth);
      if (!popup) continue;
      if (popup.item("back", "‹  " + tr("All menus"), {})) view_.wants_menus = true;
      popup.separator();
      items(title.menu, popup);
    }
  }

  void items(Menu menu, Popup& popup) {
    switch (menu) {
      case Menu::File: return file_menu(popup);
      case Menu::Edit: return edit_menu(popup);
      case Menu::View: return view_menu(popup);
      case Menu::Examples: return examples_menu(popup);
      case Menu::Lessons: return view_.teach.lessons_menu(frame_, popup, workspace_);
      case Menu::Teach: return teach_menu(popup);
      case Menu::Export:
        return view_.teach.export_menu(frame_, popup, workspace_, view_.pane(workspace_.active()).title());
      case Menu::Help:
        if (popup.item("keys", frame_.finger ? tr("Taps and swipes") : tr("Keys"), {"F1"})) press({Key::F1});
    }
  }

  // Whatever has a shortcut does what its keys do.
  void press(KeyPress key) { press_shortcut(frame_, key, workspace_.active(), workspace_, view_); }
  /// `english` is the item's id, and its key in the catalogue.
  void keyed(Popup& popup, std::string_view english, Popup::Item item, KeyPress key) {
    if (popup.item(english, tr(english), item)) press(key);
  }
  void present(Rect rect) {
    if (button(frame_, "Present", rect, tr("Present"), {tr("Fill the screen with large type, for a class (F5)")}))
      press({Key::F5});
  }
  void predict(Rect rect) {
    const ButtonStyle style{tr("Test yourself: pick the node that comes next (Q)"), workspace_.quiz().has_value()};
    if (button(frame_, "Predict", rect, tr("Predict"), style)) press({key_of('q')});
  }

  void pane_items(MenuPart part, Popup& popup) {
    for (const auto& model : workspace_.panes()) {
      // Opening something brings its pane on show.
      if (part == MenuPart::Open || workspace_.is_on_show(model->pane()))
        view_.pane(model->pane()).add_menu_items(frame_, part, popup, workspace_);
    }
  }

  void file_menu(Popup& popup) {
    keyed(popup, tr_noop("Open…"), {"Ctrl+O"}, ctrl('o'));
    pane_items(MenuPart::Open, popup);
    if (popup.item("Replaced work…", tr("Replaced work…"), {})) view_.wants_replaced = true;
    keyed(popup, tr_noop("Save the scene"), {"Ctrl+S"}, ctrl('s'));
    keyed(popup, tr_noop("Save the scene as…"), {"Ctrl+Shift+S"}, ctrl('s', true));
    pane_items(MenuPart::Save, popup);
    if (!workspace_.preferences().recent.empty()) popup.separator();
    for (int number = 1; const std::filesystem::path& path : workspace_.preferences().recent) {
      if (popup.item(fmt::format("{}  {}", number++, path.filename().string()))) frame_.emit(command::OpenFile{path});
      tooltip(frame_, path.string());
    }
    if (kInBrowser) return;
    popup.separator();
    keyed(popup, tr_noop("Quit"), {"Ctrl+Q"}, ctrl('q'));
  }

  void edit_menu(Popup& popup) {
    keyed(popup, tr_noop("Undo"), {.shortcut = "Ctrl+Z", .enabled = workspace_.can_undo()}, ctrl('z'));
    keyed(popup, tr_noop("Redo"), {.shortcut = "Ctrl+Y", .enabled = workspace_.can_redo()}, ctrl('y'));
    popup.separator();
    keyed(popup, tr_noop("Copy as text"), {"Ctrl+C"}, ctrl('c'));
    keyed(popup, tr_noop("Copy a link"), {"Ctrl+K"}, ctrl('k'));
    keyed(popup, tr_noop("Paste"), {"Ctrl+V"}, ctrl('v'));
    pane_items(MenuPart::Edit, popup);
  }

  void view_menu(Popup& popup) {
    Preferences preferences = workspace_.preferences();
    if (!frame_.narrow)
      keyed(popup, tr_noop("One pane only"), {.shortcut = "M", .checked = view_.one_pane}, {key_of('m')});
    keyed(popup, tr_noop("The other pane"), {tr_in("key", "Tab")}, {Key::Tab});
    popup.separator();
    keyed(popup, tr_noop("Larger text"),
          {.shortcut = "Ctrl++", .enabled = preferences.text_percent < Preferences::kLargestText}, ctrl('+'));
    keyed(popup, tr_noop("Smaller text"),
          {.shortcut = "Ctrl+-",
           .enabled = preferences.text_percent > (frame_.finger ? 100 : Preferences::kSmallestText)},
          ctrl('-'));
    keyed(popup, tr_noop("Normal text"), {.shortcut = "Ctrl+0", .checked = preferences.text_percent == 100}, ctrl('0'));
    pane_items(MenuPart::View, popup);
    popup.separator();
    queue_names_items(popup);
    popup.separator();
    if (popup.item("Dark theme", tr("Dark theme"), {.checked = preferences.dark})) {
      preferences.dark = !preferences.dark;
      frame_.emit(command::SetPreferences{preferences});
    }
    popup.separator();
    language_items(popup);
    if (workspace_.screens().size() > 1) projector_items(popup);
  }

  void projector_items(Popup& popup) {
    Preferences preferences = workspace_.preferences();
    const auto item = [&](std::string_view id, std::string_view label, const std::string& name, bool checked) {
      if (!popup.item(id, label, {.checked = checked})) return;
      preferences.projector = name;
      frame_.emit(command::SetPreferences{preferences});
    };
    popup.separator();
    popup.paragraph(tr("Present on"), {Font::Small, frame_.theme.muted});
    item("own-screen", tr("This window's screen"), "",
         std::ranges::count(workspace_.screens(), preferences.projector) == 0);
    for (const std::string& name : workspace_.screens()) item(name, name, name, name == preferences.projector);
  }

  /// Each language is named in its own, for someone who cannot read the one on show.
  void language_items(Popup& popup) {
    const bool follows = workspace_.follows_system_language();
    if (popup.item("System language", tr("System language"), {.checked = follows}))
      frame_.emit(command::ChooseLanguage{});
    for (const Language& language : languages()) {
      if (popup.item(language.tag, language.name, {.checked = !follows && &language == &language_in_use()}))
        frame_.emit(command::ChooseLanguage{language.tag});
    }
  }

  void queue_names_items(Popup& popup) {
    // In the order of QueueNames.
    constexpr std::array kPairs{tr_noop("Start and Searched"), tr_noop("Open and Closed"),
                                tr_noop("Frontier and Explored")};
    popup.paragraph(tr("What your book calls the two queues"), {Font::Small, frame_.theme.muted});
    for (std::size_t i = 0; i < kPairs.size(); ++i) {
      const auto choice = static_cast<QueueNames>(i);
      if (popup.item(name_of(choice), tr(kPairs[i]), {.checked = queue_names() == choice}))
        frame_.emit(command::ChooseQueueNames{choice});
    }
  }

  void teach_menu(Popup& popup) {
    pane_items(MenuPart::Homework, popup);
    if (popup.item("Mark answers…", tr("Mark answers…"), {.note = tr("One answer, or a whole folder")}))
      view_.teach.marking.open(workspace_.lesson().strict);
    if (popup.entry(tr_noop("Grade a class…"), {.note = tr("From a Canvas or Moodle download")}))
      view_.teach.grading.open();
    pane_items(MenuPart::Teach, popup);
  }

  void examples_menu(Popup& popup) {
    for (const Example& example : kExamples) {
      if (popup.item(example.title, tr(example.title), {.aside = view_.pane(example.pane).title()}))
        frame_.emit(command::OpenExample{&example});
    }
  }

  Frame& frame_;
  const Workspace& workspace_;
  ViewState& view_;
  Rect switch_;
  Rect spare_;
};

}  // namespace

void menu_bar(Frame& frame, Rect& page, const Workspace& workspace, ViewState& view) {
  MenuBar bar(frame, workspace, view);
  const float margin = frame.px(5);
  if (const Scope scope(frame, "menu"); !frame.narrow) {
    const Rect strip = page.cut_top(frame.finger ? frame.control() + 2 * frame.px(6) : frame.px(42));
    bar.draw(strip.inset(frame.px(14), frame.px(6)));
  } else if (page.width() > page.height()) {
    float width = std::max(button_width(frame, tr("Menu")), button_width(frame, tr("Predict")));
    for (const auto& pane : view.panes) width = std::max(width, button_width(frame, pane->title()));
    const Rect rail = page.cut_left(width - frame.px(8) + 2 * margin);
    fill({{rail.max.x - 1, rail.min.y}, rail.max}, frame.theme.border);
    bar.draw_rail(rail.inset(margin, frame.px(6)));
  } else {
    const Rect strip = page.cut_top(frame.control() + 2 * margin);
    fill({{strip.min.x, strip.max.y - 1}, strip.max}, frame.theme.border);
    bar.draw_folded(strip.inset(frame.px(10), margin));
  }
  if (frame.narrow) pane_switch(frame, bar.switch_place(), workspace, view);
  bar.draw_status(page);
}

}  // namespace pathscope::ui

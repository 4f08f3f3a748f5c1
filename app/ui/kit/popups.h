#pragma once

#include "app/ui/kit/widgets.h"

namespace pathscope::ui {

/// A menu or a small form under a button, or a dialog in the middle of the window:
///   if (Popup popup = Popup::dropdown(frame, "algorithm", rect, label, 300)) { if (popup.item(...)) ... }
/// Its rows are handed out from the top. Escape closes it. Widgets inside it have ids "id/...".
class Popup {
 public:
  /// Draws a button with a caret, which opens it. `width` is at the base scale.
  static Popup dropdown(Frame& frame, std::string_view id, Rect rect, std::string_view label, float width,
                        std::string_view tip = "");
  /// Under a button that the caller has drawn; opens when `open` is true.
  static Popup under(Frame& frame, std::string_view id, Rect anchor, bool open, float width);
  /// Modal, with a title; opens when `open` is true.
  static Popup dialog(Frame& frame, std::string_view id, std::string_view title, bool open, float width);

  Popup(const Popup&) = delete;
  Popup(Popup&&) = delete;
  Popup& operator=(const Popup&) = delete;
  Popup& operator=(Popup&&) = delete;
  ~Popup();

  explicit operator bool() const { return scope_.has_value(); }
  static bool appearing() { return ImGui::IsWindowAppearing(); }
  static void close() { ImGui::CloseCurrentPopup(); }

  /// `height` is at the base scale.
  Rect row(float height = kControlHeight);
  /// A row with a label at its left; returns the rest.
  Rect labelled_row(std::string_view label, float label_width = 120);
  void separator();
  void paragraph(std::string_view text, TextStyle style = {});

  struct Item {
    std::string_view shortcut;
    std::string_view note;  ///< A second line.
    bool checked = false;
    bool enabled = true;
  };
  /// A menu's row. Choosing it closes the popup.
  bool item(std::string_view label, Item item);
  bool item(std::string_view label) { return item(label, {}); }

 private:
  Popup(Frame& frame, std::string_view id, bool shown, float width, std::string_view title = "");

  Frame& frame_;
  std::optional<Scope> scope_;
  ImVec2 next_;
  float width_;
};

float dropdown_width(const Frame& frame, std::string_view label);

}  // namespace pathscope::ui

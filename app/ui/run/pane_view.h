#pragma once

#include "app/model/workspace.h"
#include "app/ui/kit/popups.h"
#include "app/ui/run/transport_bar.h"

namespace pathscope::ui {

/// The parts of the menus to which a pane can add items.
enum class MenuPart : std::uint8_t { Open, Save, Edit, View, Homework, Teach };

/// A pane's panels and what they remember, as the shell sees them. Each finds its own model in the workspace.
class PaneView {
 public:
  PaneView() = default;
  PaneView(const PaneView&) = delete;
  PaneView(PaneView&&) = delete;
  PaneView& operator=(const PaneView&) = delete;
  PaneView& operator=(PaneView&&) = delete;
  virtual ~PaneView() = default;

  virtual std::string_view title() const = 0;
  /// `toolbar` is what the shell has left of the pane's top row.
  virtual void draw(Frame& frame, Rect toolbar, Rect body, const Workspace& workspace) = 0;
  /// Only the picture, for present mode.
  virtual void present(Frame& frame, Rect rect, const Workspace& workspace) = 0;
  virtual TransportView transport(const Workspace& workspace) const { return transport_of(workspace.active_pane()); }
  /// In every frame, whether or not the pane is on show.
  virtual void draw_dialogs(Frame& /*frame*/, const Workspace& /*workspace*/) {}
  virtual void add_menu_items(Frame& /*frame*/, MenuPart /*part*/, Popup& /*menu*/, const Workspace& /*workspace*/) {}

  /// Whether the pane has a use for a key that comes before the shell's, and so is to have no press made of it.
  virtual bool holds_key(KeyPress /*key*/, const Workspace& /*workspace*/) const { return false; }
  /// A key that the shell has no use for, while this pane is the active one.
  virtual void press(Frame& frame, KeyPress key, const Workspace& workspace) = 0;
  /// Whether its document has pages, which Page Up and Page Down then turn outside a lesson.
  virtual bool has_pages(const Workspace& /*workspace*/) const { return false; }
  /// For the list of keys: "On the grid", and what stands under it.
  virtual std::string_view keys_heading() const = 0;
  virtual std::span<const KeyHelp> keys() const = 0;

  virtual Link& link() = 0;
};

/// In the order of Pane.
using PaneViews = std::vector<std::unique_ptr<PaneView>>;
PaneViews make_pane_views();

/// A menu's item that asks for a name, offering this one, and saves a pane's own file under it. The title is in
/// English, from tr_noop.
void save_item(Frame& frame, Popup& menu, Pane pane, const std::string& title, const std::string& name);

}  // namespace pathscope::ui

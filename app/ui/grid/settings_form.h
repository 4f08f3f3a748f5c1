#pragma once

#include <map>

#include "app/ui/kit/popups.h"

namespace pathscope::ui {

/// The two drop-downs that choose an algorithm and its settings.
class SettingsForm {
 public:
  /// The settings' label says as much as there is room for.
  void draw(Frame& frame, Rect rect, const GridSettings& settings);

 private:
  void rows(Frame& frame, Popup& popup, const GridSettings& settings);

  /// Fields as they are being typed, by their ids.
  std::map<std::string_view, std::string> typed_;
  std::string error_;
};

}  // namespace pathscope::ui

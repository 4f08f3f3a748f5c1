#pragma once

#include "app/ui/kit/popups.h"

namespace pathscope::ui {

/// Resizes, clears or generates the map.
class MapForm {
 public:
  void draw(Frame& frame, Popup& popup, const Grid& grid);

 private:
  std::string width_;
  std::string height_;
  std::string seed_ = "1";
  std::optional<MapKind> kind_;  ///< The last generated.
};

}  // namespace pathscope::ui

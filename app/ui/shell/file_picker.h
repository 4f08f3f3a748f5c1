#pragma once

#include "app/ui/kit/popups.h"

namespace pathscope::ui {

/// A small dialog for opening and saving. In a page it only asks for the name of a download, and leaves the rest to the
/// browser.
class FilePicker {
 public:
  /// Opens for the frame's file request, if there is one.
  void draw(Frame& frame);

 private:
  struct Item {
    bool is_file = false;
    std::string name;

    auto operator<=>(const Item&) const = default;
  };

  void begin(FileRequest request);
  void draw_name_only(Frame& frame, bool opening);
  void enter(const std::filesystem::path& folder);
  void list(Frame& frame, Rect rect);
  void accept(Frame& frame);

  FileRequest request_;
  std::filesystem::path folder_;
  std::vector<Item> items_;
  std::string name_;
  std::string warning_;
  std::filesystem::path warned_of_;  ///< A file that one more confirmation will replace.
};

}  // namespace pathscope::ui

#include "app/ui/shell/file_picker.h"

#include "core/system/system.h"

namespace pathscope::ui {

namespace fs = std::filesystem;

namespace {

/// A path that is too long loses its first folders, since the last say most about where it is.
std::string end_of_path(const Frame& frame, const fs::path& folder, float width) {
  const std::string whole = folder.string();
  std::string shown = whole;
  for (std::size_t slash = whole.find_first_of("/\\", 1);
       slash != std::string::npos && text_width(frame, shown) > width; slash = whole.find_first_of("/\\", slash + 1))
    shown = "…" + whole.substr(slash);
  return shown;
}

}  // namespace

void FilePicker::enter(const fs::path& folder) {
  std::error_code error;
  std::vector<Item> items;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code unknown;
    std::string name = entry->path().filename().string();
    if (!name.starts_with('.')) items.push_back({!entry->is_directory(unknown), std::move(name)});
  }
  warning_ =
      error ? tr("Cannot open {folder}: {reason}", {{"folder", folder.string()}, {"reason", os::cause_of(error)}}) : "";
  if (error) return;
  std::ranges::sort(items);
  items_ = std::move(items);
  folder_ = fs::weakly_canonical(folder, error);
}

void FilePicker::begin(FileRequest request) {
  request_ = std::move(request);
  const fs::path offered = request_.save_as.value_or("");
  name_ = offered.filename().string();
  if (request_.save_as) request_.save_as = name_;
  warned_of_.clear();
  enter(offered.has_parent_path() ? offered.parent_path() : folder_.empty() ? "." : folder_);
}

void FilePicker::draw_name_only(Frame& frame, bool opening) {
  Popup dialog = Popup::dialog(frame, "picker", request_.title, opening, 470);
  if (!dialog) return;
  const bool has_folder = name_.find_first_of("/\\") != std::string::npos;
  const bool ready = !has_folder && name_.find_first_not_of(". ") != std::string::npos;
  Rect row = dialog.row();
  const bool clicked = button(frame, "accept", row.cut_right(button_width(frame, tr("Download")), frame.px(kGap)),
                              tr("Download"), {.selected = true, .enabled = ready});
  const bool entered = std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  if (Popup::appearing()) ImGui::SetKeyboardFocusHere();
  text_field(frame, "name", row, name_, tr("A name"));
  dialog.paragraph(has_folder ? tr("A name cannot have a slash in it.") : tr("The browser chooses the folder."),
                   {Font::Small, has_folder ? frame.theme.trap : frame.theme.muted});
  if (!ready || (!clicked && !entered)) return;
  if (!fs::path(name_).has_extension()) name_ += fs::path(*request_.save_as).extension().string();
  frame.emit(request_.then(name_));
  Popup::close();
}

void FilePicker::draw(Frame& frame) {
  if (kInBrowser && frame.file_request && !frame.file_request->always_ask)
    frame.output.file_request = std::exchange(frame.file_request, std::nullopt);
  const bool opening = frame.file_request.has_value();
  if (opening) begin(*std::exchange(frame.file_request, std::nullopt));
  if (kInBrowser) return draw_name_only(frame, opening);
  Popup dialog = Popup::dialog(frame, "picker", request_.title, opening, 560);
  if (!dialog) return;

  Rect place = dialog.row();
  if (button(frame, "up", place.cut_left(place.height(), frame.px(10)), icon::kUp, {tr("Go to the folder above")}))
    enter(folder_.parent_path());
  draw_text(frame, place, end_of_path(frame, folder_, place.width()), {.colour = frame.theme.muted});
  // The name and the button stay in view in a low window.
  const float others = 4 * frame.control() / frame.scale + 60;
  list(frame, dialog.row(std::clamp(ImGui::GetIO().DisplaySize.y / frame.scale - others, 90.0F, 290.0F)));

  Rect bottom = dialog.row();
  const bool replacing = !warned_of_.empty() && warned_of_ == folder_ / name_;
  const bool wants_folder = request_.wants == FileRequest::Wants::Folder;
  const bool ready = wants_folder || !name_.empty();
  const std::string_view verb = wants_folder       ? tr("Choose")
                                : replacing        ? tr("Replace")
                                : request_.save_as ? tr("Save")
                                                   : tr_in("a file", "Open");
  const bool clicked =
      button(frame, "accept", bottom.cut_right(std::max(frame.px(90), button_width(frame, verb)), frame.px(kGap)), verb,
             {.selected = true, .enabled = ready});
  const bool entered = std::ranges::count(frame.input.keys, Key::Enter, &KeyPress::key) > 0;
  if (Popup::appearing()) ImGui::SetKeyboardFocusHere();
  text_field(frame, "name", bottom, name_, wants_folder ? tr("This folder, or another") : tr("A name or a path"));
  dialog.paragraph(warning_, {Font::Small, frame.theme.trap});
  if ((clicked || entered) && ready) accept(frame);
}

void FilePicker::list(Frame& frame, Rect rect) {
  outline(rect, frame.theme.border, 1, frame.px(kRounding));
  rect = rect.inset(frame.px(10), frame.px(5));
  const float height = frame.finger ? frame.control() : frame.px(28);
  const auto visible = static_cast<std::size_t>(rect.height() / height);
  const Scope scope(frame, folder_.filename().string());  // Each folder has its own scroll position.
  const std::size_t first = scroll_rows(frame, "files", rect, items_.size(), visible);
  for (std::size_t i = first; i < std::min(items_.size(), first + visible); ++i) {
    const Item item = items_[i];
    Rect row = rect.cut_top(height);
    const bool clicked = button(frame, item.name, row, "", {.flat = item.name != name_});
    const bool twice =
        ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && item.name == name_;
    draw_text(frame, row.cut_left(frame.px(30)), item.is_file ? icon::kFile : icon::kFolder,
              {.colour = frame.theme.muted, .align = Align::Centre});
    draw_text(frame, row, item.name);
    if (clicked && !item.is_file) return enter(folder_ / item.name);
    if (clicked) name_ = item.name;
    if (twice) return accept(frame);
  }
}

void FilePicker::accept(Frame& frame) {
  if (!request_.save_as && name_.starts_with("lesson:")) {
    frame.emit(request_.then(name_));
    return Popup::close();
  }
  if (request_.save_as && request_.wants == FileRequest::Wants::File && !fs::path(name_).has_extension() &&
      !name_.ends_with('/')) {
    std::error_code unknown;
    if (!fs::is_directory(folder_ / name_, unknown)) name_ += fs::path(*request_.save_as).extension().string();
  }
  const std::optional<fs::path> home = os::user_folder(os::Folder::Home);
  const fs::path path = name_.starts_with("~/") && home ? *home / name_.substr(2) : folder_ / name_;
  std::error_code error;
  const bool wants_folder = request_.wants == FileRequest::Wants::Folder;
  if (!wants_folder && fs::is_directory(path, error)) {
    name_ = request_.save_as.value_or("");
    return enter(path);
  }
  const bool exists = fs::exists(path, error) && !(wants_folder && request_.save_as && fs::is_empty(path, error));
  if (!request_.save_as && !exists) {
    warning_ = wants_folder ? tr("There is no such folder.") : tr("There is no such file.");
  } else if (request_.save_as && exists && warned_of_ != path) {
    warned_of_ = path;
    warning_ = wants_folder ? tr("That folder is not empty. Confirm once more: any earlier set is moved aside.")
                            : tr("That file exists. Confirm once more to replace it.");
  } else {
    frame.emit(request_.then(path));
    Popup::close();
  }
}

}  // namespace pathscope::ui

#include "app/platform/browser/local_storage.h"

#include <cstdlib>
#include <memory>

#include "app/model/scene/scene_file.h"
#include "app/platform/browser/bridge.h"

namespace pathscope {
namespace {

std::string taken(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owner(text, std::free);
  return text != nullptr ? text : "";
}

Result<void> keep_work(const Scene& scene) {
  // Browsers allow a site about five million characters, so a larger map is not even written out.
  constexpr int kMostCells = 5'000'000;
  const Grid& grid = scene.get<GridState>().document.problem->grid;
  if (grid.width() * grid.height() <= kMostCells && page_keep_work(write_scene(scene).c_str())) return {};
  return fail("The browser's local storage is turned off, or too small for this scene.");
}

std::optional<Source> left_copy(std::size_t index) {
  char* const given = page_leftover(static_cast<int>(index));
  if (given == nullptr) return std::nullopt;
  const std::string text = taken(given);
  const std::size_t line_end = text.find('\n');
  if (line_end == std::string::npos) return Source{"an unknown time", text};
  return Source{text.substr(0, line_end), text.substr(line_end + 1)};
}

class LocalStore final : public RecoveryStore {
 public:
  void keep(Scene scene) override { outcome_ = keep_work(scene); }
  std::optional<Result<void>> outcome() override { return outcome_; }
  void clear() override { page_clear_work(); }

  std::optional<Leftover> find_leftover() override {
    std::optional<Leftover> chosen = choose_leftover(left_copy);
    if (chosen) leftover_ = static_cast<int>(chosen->index);
    return chosen;
  }
  void adopt_leftover() override { page_settle_leftover(leftover_, true); }
  void discard_leftover() override { page_settle_leftover(leftover_, false); }

 private:
  Result<void> outcome_;
  int leftover_ = 0;
};

}  // namespace

void use_local_storage(Workspace& workspace) {
  workspace.apply(command::SetPreferences{read_preferences(taken(page_preferences()))});
  workspace.store_preferences_with([](Preferences preferences) {
    preferences.recent.clear();  // Those files go with the page.
    page_keep_preferences(write_preferences(preferences).c_str());
  });
  workspace.recover_with(std::make_unique<LocalStore>());
}

bool keep_at_once(const Workspace& workspace) {
  if (workspace.unsaved().any()) return keep_work(workspace.scene()).has_value();
  page_clear_work();
  return true;
}

}  // namespace pathscope

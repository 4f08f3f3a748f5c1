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
  const Grid& grid = scene.grid.document.problem->grid;
  if (grid.width() * grid.height() <= kMostCells && page_keep_work(write_scene(scene).c_str())) return {};
  return fail("The browser's local storage is turned off, or too small for this scene.");
}

class LocalStore final : public RecoveryStore {
 public:
  void keep(Scene scene) override { outcome_ = keep_work(scene); }
  std::optional<Result<void>> outcome() override { return outcome_; }
  void clear() override { page_clear_work(); }

  std::optional<Source> find_leftover() override {
    const std::string text = taken(page_leftover());
    const std::size_t line_end = text.find('\n');
    if (line_end == std::string::npos) return std::nullopt;
    return Source{text.substr(0, line_end), text.substr(line_end + 1)};
  }
  void adopt_leftover() override { page_settle_leftover(true); }
  void discard_leftover() override { page_settle_leftover(false); }

 private:
  Result<void> outcome_;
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

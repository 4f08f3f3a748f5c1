#include "app/platform/browser/local_storage.h"

#include <memory>

#include "app/model/scene/link.h"
#include "app/model/scene/scene_file.h"
#include "app/platform/browser/bridge.h"

namespace pathscope {
namespace {

/// Browsers allow a site about five million characters, so a larger scene is not even written out.
std::optional<std::string> text_if_it_may_fit(const Scene& scene) {
  constexpr int kMostCells = 5'000'000;
  constexpr std::size_t kMostNodesAndEdges = 150'000;
  const Grid& grid = scene.get<GridState>().document.problem->grid;
  const Graph& graph = scene.get<GraphState>().document.problem->graph();
  const bool small =
      grid.width() * grid.height() <= kMostCells && graph.vertices.size() + graph.edges.size() <= kMostNodesAndEdges;
  return small ? std::optional(write_scene(scene)) : std::nullopt;
}

Result<void> keep_work(const std::optional<std::string>& scene) {
  if (scene && page_keep_work(scene->c_str())) return {};
  return refuse("The browser's local storage is turned off, or too small for this scene.");
}

std::optional<Source> left_copy(std::size_t index) {
  char* const given = page_leftover(static_cast<int>(index));
  if (given == nullptr) return std::nullopt;
  const std::string text = taken(given);
  const std::size_t line_end = text.find('\n');
  if (line_end == std::string::npos) return Source{"?", text};
  return Source{text.substr(0, line_end), text.substr(line_end + 1)};
}

class LocalStore final : public RecoveryStore {
 public:
  void keep(Scene scene) override { outcome_ = keep_work(text_if_it_may_fit(scene)); }
  std::optional<Result<void>> outcome() override { return outcome_; }
  void clear() override { page_clear_work(); }

  std::optional<Leftover> find_leftover() override {
    std::optional<Leftover> chosen = choose_leftover(left_copy);
    if (chosen) leftover_ = static_cast<int>(chosen->index);
    return chosen;
  }
  void adopt_leftover() override { page_settle_leftover(leftover_, true); }
  void discard_leftover() override { page_settle_leftover(leftover_, false); }

  std::vector<std::string> replaced_names() override {
    const std::string all = taken(page_replaced_names());
    const std::vector<std::string_view> each = words(all);
    return {each.begin(), each.end()};
  }
  Result<void> keep_replaced(const std::string& name, const std::string& scene) override {
    if (page_keep_replaced(name.c_str(), scene.c_str())) return {};
    return refuse("the browser's local storage is turned off, or full");
  }
  Result<std::string> read_replaced(const std::string& name) override {
    std::string scene = taken(page_replaced(name.c_str()));
    if (scene.empty()) return refuse("the browser no longer has it");
    return scene;
  }
  void remove_replaced(const std::string& name) override { page_keep_replaced(name.c_str(), nullptr); }
  /// The rest is left for the work on show.
  std::size_t room_for_replaced() const override { return 2'000'000; }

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
  if (page_left_by_this_tab()) return workspace.apply(command::Answer{Choice::Keep});
  const std::string shown = taken(page_shown());
  const Result<std::string> bytes = looks_like_link(shown) ? read_link(shown) : shown;
  if (const Result<Scene> scene = bytes.and_then(read_scene)) static_cast<void>(workspace.resume(*scene));
}

bool keep_at_once(const Workspace& workspace) {
  const std::optional<std::string> scene = text_if_it_may_fit(workspace.scene());
  // The hint shows until the user does something, and a reload should not take it away.
  const bool untouched = workspace.needs_hint() && scene == write_scene(opening_scene());
  page_keep_shown(scene && !untouched ? scene->c_str() : "");
  if (workspace.unsaved().any()) return keep_work(scene) && workspace.replaced().all_stored();
  page_clear_work();
  return workspace.replaced().all_stored();
}

}  // namespace pathscope

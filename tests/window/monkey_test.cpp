// Random commands, clicks and keys through the real panels. Nothing is painted on a screen, so it needs none.
#include <gtest/gtest.h>

#include <set>

#include "app/model/scene/scene_file.h"
#include "app/platform/input_queue.h"
#include "app/ui/shell/shell.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_commands.h"

namespace pathscope::test {
namespace {

constexpr int kMonkeys = 10;
constexpr int kActsPerMonkey = 10'000;

class Monkey : public testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;  // As the real renderer has.
    // The file picker opens here, and so this is where a monkey saves.
    std::filesystem::current_path(folder_.path());
    frame();
  }

  void TearDown() override {
    std::filesystem::current_path(former_folder_);
    ImGui::DestroyContext();
  }

  void act() {
    const int roll = random_.below(1000);
    if (output_.landmarks.contains("picker/accept")) return press({roll < 300 ? ui::Key::Enter : ui::Key::Escape});
    if (roll < 2) return resize();
    if (roll < 50) return press(random_key());
    if (roll < 120) return use_pointer();
    workspace_.apply(random_command(random_, workspace_));
    if (random_.percent(20)) frame();
  }

  const Workspace& workspace() const { return workspace_; }
  std::size_t widgets_seen() const { return widgets_.size(); }

 private:
  void frame() {
    ImGui::GetIO().DisplaySize = size_;
    workspace_.pass_time(0.05);
    workspace_.work();
    const ui::FrameInput input = input_.feed();
    if (shell_.prepare(workspace_.preferences(), size_, 1, 1)) ImGui::GetIO().Fonts->Build();
    ImGui::NewFrame();
    output_ = shell_.draw(workspace_, input);
    ImGui::Render();
    for (const Command& command : output_.commands) workspace_.apply(command);
    for (const auto& landmark : output_.landmarks) widgets_.insert(landmark.first);
  }

  void send(std::initializer_list<input::Event> events) {
    for (const input::Event& event : events) input_.push(event);
    while (input_.pending()) frame();
  }

  void resize() {
    const std::array<ImVec2, 8> sizes{
        {{1, 1}, {40, 900}, {900, 30}, {320, 200}, {800, 600}, {1280, 720}, {1280, 720}, {1920, 1080}}};
    size_ = sizes.at(random_.next() % sizes.size());
    frame();
  }

  ui::KeyPress random_key() {
    const int code = random_.percent(50)
                         ? random_.between(static_cast<int>(ui::Key::Left), static_cast<int>(ui::Key::F11))
                         : random_.between('a', 'z');
    return {static_cast<ui::Key>(code), random_.percent(15), random_.percent(15)};
  }

  void press(ui::KeyPress key) { send({input::Key{key.key, true, key.ctrl, key.shift}, input::Key{key.key}}); }

  ImVec2 point_in(ui::Rect rect) {
    const auto share = [this] { return static_cast<float>(random_.below(100)) / 100; };
    return {rect.min.x + rect.width() * share(), rect.min.y + rect.height() * share()};
  }

  ImVec2 random_point() {
    const auto& landmarks = output_.landmarks;
    if (landmarks.empty() || random_.percent(20)) return point_in({{0, 0}, size_});
    return point_in(std::next(landmarks.begin(), random_.below(static_cast<int>(landmarks.size())))->second);
  }

  void use_pointer() {
    send({input::Move{random_point()}});
    if (random_.percent(10)) return send({input::Wheel{static_cast<float>(random_.between(-5, 5))}});
    const int button = random_.percent(85) ? 0 : random_.between(1, 2);
    send({input::Button{button, true}});
    // The press may have brought up the picker, whose folders lead out of the monkey's own.
    if (random_.percent(20) && !output_.landmarks.contains("picker/accept")) send({input::Move{random_point()}});
    send({input::Button{button, false}});
    frame();
  }

  std::filesystem::path former_folder_ = std::filesystem::current_path();
  TempFolder folder_;
  Random random_{static_cast<std::uint64_t>(GetParam())};
  Workspace workspace_;
  ui::Shell shell_;
  InputQueue input_;
  ui::FrameOutput output_;
  ImVec2 size_{1280, 720};
  std::set<std::string> widgets_;
};

TEST_P(Monkey, LeavesAWorkspaceThatSavesAndOpens) {
  for (int count = 1; count <= kActsPerMonkey; ++count) {
    act();
    const GridProblem& problem = workspace().pane<GridModel>().problem();
    ASSERT_TRUE(problem.grid.is_free(problem.start) && problem.grid.is_free(problem.goal)) << "act " << count;
    if (count % 100 != 0) continue;
    const std::string saved = write_scene(workspace().scene());
    const Result<Scene> opened = read_scene(saved);
    ASSERT_TRUE(opened) << opened.error() << " after act " << count;
    ASSERT_EQ(write_scene(*opened), saved) << "act " << count;
  }
  EXPECT_GT(widgets_seen(), 150U);
}

INSTANTIATE_TEST_SUITE_P(Seed, Monkey, testing::Range(0, kMonkeys));

}  // namespace
}  // namespace pathscope::test

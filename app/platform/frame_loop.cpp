#include "app/platform/frame_loop.h"

#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>

#include "app/model/scene/link.h"
#include "app/model/scene/scene_file.h"
#include "app/render/gl.h"
#include "app/ui/kit/imgui_compat.h"

namespace pathscope {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr int kSettlingFrames = 3;
constexpr std::chrono::milliseconds kWorkInAFrame{3};
/// While only long work is going on, it has most of the time: drawing can take far longer than a slice of it.
constexpr std::chrono::milliseconds kWorkBetweenFrames{10};
constexpr std::chrono::milliseconds kProgressFrame{100};
constexpr Seconds kShortestFrame{1.0 / 60};
constexpr double kCaretBlink = 0.2;

double seconds_now() { return Seconds(std::chrono::steady_clock::now().time_since_epoch()).count(); }

}  // namespace

FrameLoop::FrameLoop(Workspace& workspace, std::unique_ptr<CellRenderer> renderer, std::string page)
    : workspace_(workspace), renderer_(std::move(renderer)), frames_owed_(kSettlingFrames) {
  workspace.use_page_address(std::move(page));
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init(kGlslVersion);
  ImGui_ImplOpenGL3_CreateDeviceObjects();
}

FrameLoop::~FrameLoop() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

void FrameLoop::push(const input::Event& event) {
  using enum Finger::Phase;
  const auto* move = std::get_if<input::Move>(&event);
  const auto* button = std::get_if<input::Button>(&event);
  if (move != nullptr) mouse_ = move->to;
  if (mouse_is_finger_ && button != nullptr && button->number == 0) {
    touch(0, button->down ? Down : Up, mouse_);
  } else if (mouse_is_finger_ && move != nullptr && !gestures_.idle()) {
    touch(0, Move, mouse_);
  } else {
    input_.push(event);
  }
}

bool FrameLoop::touch(int id, Finger::Phase phase, ImVec2 at, double age) {
  input_.push(input::Redraw{});
  return gestures_.take({id, phase, at, seconds_now() - age}, output_.swipe_areas, display_scale_);
}

std::optional<double> FrameLoop::seconds_to_next() const {
  if (busy()) return 0;
  if (!alarm_) return std::nullopt;
  return std::max(0.0, Seconds(*alarm_ - Clock::now()).count());
}

bool FrameLoop::turn(const Screen& screen) {
  const Clock::time_point now = Clock::now();
  if (!owes_a_frame() && (!alarm_ || now < *alarm_)) {
    if (!busy()) return false;
    const bool was_working = working_;
    work_until(now + kWorkBetweenFrames);
    if (was_working && (!working_ || now - last_frame_ > kProgressFrame)) frames_owed_ = 1;
    just_worked_ = true;
    return false;
  }
  gestures_.pass_time(seconds_now());
  const bool prompted = input_.pending() || !posted_.empty();
  const bool only_progress = std::exchange(just_worked_, false) && !prompted && working_ && (!alarm_ || now < *alarm_);
  if (prompted) frames_owed_ = kSettlingFrames;
  frames_owed_ = std::max(0, frames_owed_ - 1);
  alarm_.reset();
  const double passed = Seconds(now - std::exchange(last_frame_, now)).count();
  // A browser's clock is coarse, and ImGui insists that time moves.
  ImGui::GetIO().DeltaTime = static_cast<float>(std::max(passed, 1e-5));
  workspace_.pass_time(passed);
  for (const Command& command : std::exchange(posted_, {})) workspace_.apply(command);
  if (!only_progress) work_until(now + kWorkInAFrame);
  draw(screen);

  for (const Command& command : output_.commands) workspace_.apply(command);
  if (output_.copy_link) copy_link(*output_.copy_link);
  if (!output_.commands.empty()) frames_owed_ = kSettlingFrames;
  wake_in(output_.wake_in);
  if (const std::optional<double> due = gestures_.due()) wake_in(*due - Seconds(now.time_since_epoch()).count());
  wake_in(workspace_.seconds_to_next());
  if (ImGui::GetIO().WantTextInput) wake_in(kCaretBlink);
  return true;
}

void FrameLoop::work_until(Clock::time_point deadline) {
  // Freeing comes first, so that edits in quick succession never pile up old runs.
  while (deferred_free_.work() && Clock::now() < deadline) {
  }
  working_ = workspace_.work();
  while (working_ && Clock::now() < deadline) working_ = deferred_free_.work() || workspace_.work();
}

void FrameLoop::draw(const Screen& screen) {
  const float density = screen.surface.density;
  ImGui::GetIO().DisplaySize = screen.size;
  ImGui::GetIO().DisplayFramebufferScale = {density, density};
  display_scale_ = screen.display_scale;
  if (finger_ != screen.finger && gestures_.idle() && !input_.clicking()) {
    finger_ = screen.finger;
    frames_owed_ = kSettlingFrames;
  }
  const ui::FrameInput input = input_.feed();
  if (shell_.prepare(workspace_.preferences(), screen.size, screen.display_scale, density, finger_))
    ui::compat::upload_fonts();

  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  output_ = shell_.draw(workspace_, input);
  ImGui::Render();
  renderer_->draw(screen.surface, output_.background, output_.maps);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void FrameLoop::copy_link(ui::LinkTo target) {
  const std::string& page = workspace_.page_address();
  const Scene scene = workspace_.scene();
  const Result<std::string> link =
      target == ui::LinkTo::OnePane
          ? write_link(with_parameter(page, kEmbedParameter), write_scene(one_pane_of(scene, scene.active)))
          : write_link(page, write_scene(scene));
  if (!link) return post(command::Tell{refuse("No link was made: {reason}.", {{"reason", link.error()}})});
  ImGui::SetClipboardText(link->c_str());
  if (target == ui::LinkTo::OnePane)
    return post(command::Tell{tr("Copied a link to this pane alone. Make it the src of an iframe.")});
  const bool on_a_site = page.starts_with("http");
  post(command::Tell{on_a_site
                         ? tr("Copied a link to this scene at this step.")
                         : tr("Copied a link to this scene at this step. Paste it into any Pathscope to open it.")});
}

void FrameLoop::wake_in(std::optional<double> seconds) {
  if (!seconds) return;
  const auto when =
      last_frame_ + std::chrono::duration_cast<Clock::duration>(std::max(Seconds(*seconds), kShortestFrame));
  alarm_ = std::min(when, alarm_.value_or(when));
}

}  // namespace pathscope

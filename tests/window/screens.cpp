#include "tests/window/screens.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace pathscope::test {

std::span<const Device> devices() {
  static const std::array<Device, 20> kDevices{{
      {{390, 844}, true},
      {{844, 390}, true},
      {{820, 1180}, true},
      {{1180, 820}, true},
      {{820, 1180}, true, 200},
      {{1180, 820}, true, 200},
      {{1024, 768}},
      {{1024, 768}, false, 200},
      {{1280, 720}, false, 80},
      {{1280, 720}},
      {{1280, 720}, false, 200},
      {{1920, 1080}, false, 80},
      {{1920, 1080}},
      {{1920, 1080}, false, 130},
      {{1920, 1080}, false, 200},
      {{390, 844}, true, 100, 1, "zh"},
      {{844, 390}, true, 100, 1, "zh"},
      {{1024, 768}, false, 200, 1, "zh"},
      {{1280, 720}, false, 100, 1, "zh"},
      {{1920, 1080}, false, 130, 1, "zh"},
  }};
  return kDevices;
}

Offscreen::Offscreen(const Device& device) : device_(device) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;  // As the real renderer has.
  Preferences preferences = workspace_.preferences();
  preferences.text_percent = device.text_percent;
  preferences.language = device.language;
  apply(command::SetPreferences{preferences});
}

Offscreen::~Offscreen() {
  ImGui::DestroyContext();
  use_language(languages().front());
}

void Offscreen::frame() {
  const ImVec2 size = ui::rounded(device_.size * device_.pixel_ratio);
  ImGui::GetIO().DisplaySize = size;
  working_ = workspace_.work();
  const ui::FrameInput input = input_.feed();
  if (shell_.prepare(workspace_.preferences(), size, device_.pixel_ratio, 1, device_.finger))
    ImGui::GetIO().Fonts->Build();
  ImGui::NewFrame();
  log_ = {};
  output_ = shell_.draw(workspace_, input, &log_);
  ImGui::Render();
  for (const Command& command : output_.commands) workspace_.apply(command);
}

void Offscreen::settle() {
  constexpr int kMostFrames = 200;
  int quiet = 0;
  for (int count = 0; count < kMostFrames && quiet < 3; ++count) {
    const bool prompted = input_.pending();
    while (workspace_.work()) {
    }
    frame();
    quiet = prompted || working_ || !output_.commands.empty() ? 0 : quiet + 1;
  }
}

void Offscreen::apply(const Command& command) {
  workspace_.apply(command);
  settle();
}

void Offscreen::send(std::initializer_list<input::Event> events) {
  for (const input::Event& event : events) input_.push(event);
  settle();
}

void Offscreen::press(ui::KeyPress key) { send({input::Key{key.key, true, key.ctrl, key.shift}, input::Key{key.key}}); }

void Offscreen::type(std::string_view ascii) {
  for (const char typed : ascii) input_.push(input::Character{static_cast<char32_t>(typed)});
  settle();
}

void Offscreen::click(ImVec2 point) {
  // A second passes, or two clicks in one place would be a double click.
  ImGui::GetIO().DeltaTime = 1;
  frame();
  ImGui::GetIO().DeltaTime = 1.0F / 60;
  send({input::Move{point}, input::Button{0, true}, input::Button{0, false}});
  send({input::Leave{}});
}

void Offscreen::click(std::string_view landmark) {
  for (int turns = 0; turns < 100; ++turns) {
    const auto target = std::ranges::find_if(
        log_.targets, [&](const ui::DrawLog::Named& each) { return each.place.scope + each.name == landmark; });
    if (target == log_.targets.end() || !target->place.scrolls) break;
    const ImVec2 middle = target->place.rect.centre();
    const ui::Rect clip = target->place.clip;
    if (clip.contains(middle)) break;
    send({input::Move{{middle.x, clip.centre().y}}, input::Wheel{middle.y < clip.min.y ? 1.0F : -1.0F}});
  }
  click(rect_of(landmark).centre());
}

void Offscreen::open_menu(std::string_view id) {
  if (!shows("menu/all")) return click(fmt::format("menu/{}", id));
  click("menu/all");
  click(fmt::format("menu/all/{}", id));
}

ui::Rect Offscreen::rect_of(std::string_view landmark) const {
  if (const auto found = output_.landmarks.find(landmark); found != output_.landmarks.end()) return found->second;
  std::string known;
  for (const auto& [name, rect] : output_.landmarks) known += " | " + name;
  throw std::runtime_error(
      fmt::format("the window shows no {} at {}x{}, only{}", landmark, device_.size.x, device_.size.y, known));
}

std::vector<Fault> Offscreen::faults(std::string_view within) const {
  const float least_text = device_.finger ? 14 : 11 * std::min(1.0F, static_cast<float>(device_.text_percent) / 100);
  std::vector<Fault> found =
      audit(log_, {least_text * device_.pixel_ratio, device_.finger ? 40 * device_.pixel_ratio : 0});
  std::erase_if(found, [&](const Fault& fault) { return !fault.scope.starts_with(within); });
  return found;
}

void Offscreen::expect_readable(std::string_view within) const {
  constexpr std::size_t kMostListed = 12;
  const std::vector<Fault> found = faults(within);
  if (found.empty()) return;
  std::string lines;
  for (const Fault& fault : std::span(found).first(std::min(found.size(), kMostListed)))
    lines += "\n  " + describe(fault);
  ADD_FAILURE() << found.size() << " faults:" << lines;
}

void on_every_device(const std::function<void(Offscreen&)>& check) {
  // The layouts are the same in every build, so a slow one need only try a phone, a desktop and large Chinese.
  const std::array few{devices()[0], devices()[9], devices()[17]};
  for (const Device& device : std::getenv("PATHSCOPE_FEW_DEVICES") != nullptr ? few : devices()) {
    SCOPED_TRACE(fmt::format("{}x{} with a {}, text at {}%, in {}", device.size.x, device.size.y,
                             device.finger ? "finger" : "mouse", device.text_percent, device.language));
    check(*std::make_unique<Offscreen>(device));
  }
}

}  // namespace pathscope::test

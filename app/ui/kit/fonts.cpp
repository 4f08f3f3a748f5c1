#include "app/ui/kit/fonts.h"

#include <cmath>

#include "app/model/embedded.h"

namespace pathscope::ui {
namespace {

// Pairs of first and last, closed by 0.
constexpr std::array<ImWchar, 15> kText{0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2027, 0x2190, 0x2199,
                                        0x2212, 0x221E, 0x2260, 0x2265, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 3> kLatin{0x20, 0xFF, 0};
constexpr std::array<ImWchar, 3> kIcons{0xF000, 0xF2E0, 0};

ImFont* add(std::string_view file, float size, const ImWchar* glyphs, ImFontConfig config = {}) {
  const std::string_view bytes = embedded::font(file);
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                    std::round(size), &config, glyphs);
}

}  // namespace

void Fonts::load(float scale, float density) {
  constexpr std::string_view kRegular = "Inter-Regular.otf";
  constexpr std::string_view kBold = "Inter-SemiBold.otf";
  constexpr std::string_view kMono = "JetBrainsMono-Regular.ttf";
  const float unit = scale * density;
  density_ = density;
  ImGui::GetIO().Fonts->Clear();
  ImGui::GetIO().FontGlobalScale = 1 / density;

  ImFont* body = add(kRegular, 18 * unit, kText.data());
  ImFontConfig icons;
  icons.MergeMode = true;
  add("fontawesome-webfont.ttf", 15 * unit, kIcons.data(), icons);
  fonts_ = {body,
            add(kBold, 18 * unit, kText.data()),
            add(kRegular, 16 * unit, kText.data()),
            add(kBold, 21 * unit, kText.data()),
            add(kMono, 18 * unit, kText.data()),
            add(kBold, 36 * unit, kLatin.data()),
            add(kMono, 30 * unit, kLatin.data()),
            add(kRegular, 23 * unit, kText.data())};
}

}  // namespace pathscope::ui

#include "app/ui/kit/fonts.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>

#include "app/model/embedded.h"
#include "app/model/languages.h"
#include "app/ui/kit/imgui_compat.h"
#include "core/base/text.h"
#include "core/picture/typefaces.h"

namespace pathscope::ui {
namespace {

// Pairs of first and last, closed by 0. Any other character costs a pause to load every font again when it first shows,
// so the signs that a running search prints, such as the ≈ of a rounded sum, belong here.
constexpr std::array<ImWchar, 19> kText{0x20,   0x17F,  0x370,  0x45F,  0x2010, 0x2027, 0x2190, 0x2199, 0x2212, 0x221E,
                                        0x2248, 0x2248, 0x2260, 0x2265, 0x2500, 0x25A1, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 5> kLatin{0x20, 0xFF, 0x2248, 0x2248, 0};
constexpr std::array<ImWchar, 3> kIcons{0xF000, 0xF2E0, 0};
constexpr char32_t kFirstOfCjk = 0x2E80;
/// A font that has gathered more extra characters starts again, from those on show.
constexpr std::size_t kMostKeptExtras = 2500;

ImFont* add(std::string_view file, float size, const ImWchar* glyphs, ImFontConfig config) {
  const std::string_view bytes = embedded::font(file);
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                                    std::round(size), &config, glyphs);
}

}  // namespace

void Fonts::load(float scale, float density, float least) {
  constexpr std::string_view kRegular = "Inter-Regular.otf";
  constexpr std::string_view kBold = "Inter-SemiBold.otf";
  constexpr std::string_view kMono = "JetBrainsMono-Regular.ttf";
  constexpr std::string_view kChineseAndJapanese = "wqy-microhei.ttc";
  ImGui::GetIO().Fonts->Clear();
  const float oversize = compat::set_font_density(density);
  const float unit = scale * oversize;
  // Each sentence of a run would bring new characters, so the fonts of sentences get all of the language's at once.
  std::set<ImWchar> of_language;
  for (const char32_t character : utf8::utf8to32(compat::kGlyphsOnDemand ? "" : language_in_use().file)) {
    if (character >= kFirstOfCjk && character <= IM_UNICODE_CODEPOINT_MAX)
      of_language.insert(static_cast<ImWchar>(character));
  }
  const auto set = [&](Font font, std::string_view file, float size, const ImWchar* glyphs) {
    size = std::max(size, std::ceil(least * line_height(font) * oversize) / unit);
    ImFontConfig config;
    compat::leave_to_merged_font(config, kIcons.data());
    const auto index = static_cast<std::size_t>(font);
    fonts_[index] = add(file, size * unit, glyphs, config);
    sizes_[index] = std::round(size * unit) / oversize;

    ImFontConfig merged;
    merged.MergeMode = true;
    if (font == Font::Body) add("fontawesome-webfont.ttf", 15 * unit, kIcons.data(), merged);
    Extras& extras = extras_[index];
    if (extras.loaded.size() > kMostKeptExtras && !extras.wanted.empty()) extras.loaded.clear();
    extras.loaded.merge(extras.wanted);
    extras.wanted.clear();
    if (font == Font::Body || font == Font::Small || font == Font::Caption)
      extras.loaded.insert(of_language.begin(), of_language.end());
    if (extras.loaded.contains(kWaveDash)) extras.loaded.insert(kFullWidthTilde);
    extras.ranges.clear();
    for (const ImWchar character : extras.loaded) extras.ranges.insert(extras.ranges.end(), 2, character);
    extras.ranges.push_back(0);
    if (!extras.loaded.empty()) add(file, size * unit, extras.ranges.data(), merged);
    if (!extras.loaded.empty() || compat::kGlyphsOnDemand)
      add(kChineseAndJapanese, size * unit, extras.ranges.data(), merged);
  };

  set(Font::Body, kRegular, 18, kText.data());
  set(Font::Strong, kBold, 18, kText.data());
  set(Font::Small, kRegular, 16, kText.data());
  set(Font::Title, kBold, 21, kText.data());
  set(Font::Mono, kMono, 18, kText.data());
  set(Font::Display, kBold, 36, kLatin.data());
  set(Font::MonoDisplay, kMono, 30, kLatin.data());
  set(Font::Caption, kRegular, 23, kText.data());
  for (std::size_t i = 0; i < fonts_.size(); ++i) {
    if (compat::kGlyphsOnDemand || extras_[i].loaded.contains(kWaveDash))
      compat::draw_as(*fonts_[i], kWaveDash, kFullWidthTilde);
  }
  needs_loading_ = false;
}

bool Fonts::ask_for(Font font, std::string_view text) const {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) return true;
  Extras& extras = extras_[static_cast<std::size_t>(font)];
  bool ready = true;
  for (const char32_t character : utf8::utf8to32(valid_utf8(text))) {
    if (character < 0x80 || character > IM_UNICODE_CODEPOINT_MAX) continue;
    const auto code = static_cast<ImWchar>(character);
    if (!compat::lacks_glyph(*(*this)[font], code) || extras.loaded.contains(code)) continue;
    extras.wanted.insert(code);
    needs_loading_ = true;
    ready = false;
  }
  return ready;
}

}  // namespace pathscope::ui

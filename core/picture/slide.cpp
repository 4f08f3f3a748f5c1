#include "core/picture/slide.h"

#include "core/base/text.h"

namespace pathscope {

std::vector<std::string> wrapped(std::string_view text, std::size_t letters, std::size_t most_lines) {
  std::vector<std::string> lines(1);
  for (const std::string_view word : words(text, " \t\r\n")) {
    if (!lines.back().empty() && lines.back().size() + 1 + word.size() > letters) {
      if (lines.size() == most_lines) {
        lines.back() += "…";
        break;
      }
      lines.emplace_back();
    }
    lines.back().append(lines.back().empty() ? "" : " ").append(word);
  }
  return lines;
}

Picture make_slide(const SlideText& text, std::span<const LegendEntry> legend) {
  constexpr float kLeft = 40;
  Picture slide{.width = 1280, .height = 720, .title = text.title, .shapes = {}};
  slide.add(shape::Text{.at = {kLeft, 38}, .text = wrapped(text.title, 64, 1).front(), .size = 26, .bold = true});
  slide.add(shape::Text{.at = {1150, 38}, .text = text.step, .size = 18, .colour = palette::kMuted, .centred = true});

  for (float x = kLeft; const auto& [label, colour] : legend) {
    slide.add(shape::Box{{x, 592}, {16, 16}, colour, 4});
    slide.add(shape::Text{{x + 23, 600}, label, 17});
    x += 50 + 8.6F * static_cast<float>(label.size());
  }
  // Smaller type is better than a sentence cut short.
  const bool fits = wrapped(text.sentence, 118, 3).size() < 3;
  for (float y = 636; std::string & line : wrapped(text.sentence, fits ? 118 : 148, 2)) {
    slide.add(shape::Text{{kLeft, y}, std::move(line), fits ? 19.0F : 16.0F});
    y += 26;
  }
  slide.add(shape::Text{{kLeft, 698}, text.settings, 12, palette::kMuted});
  return slide;
}

}  // namespace pathscope

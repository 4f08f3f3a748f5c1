#include "app/ui/run/narration.h"

#include "app/ui/kit/widgets.h"
#include "app/ui/run/trap_marks.h"
#include "core/base/catalogue.h"

namespace pathscope::ui {
namespace {

/// Few sentences are longer.
constexpr float kUsualLetters = 175;
constexpr float kWideBanner = 600;
constexpr std::string_view kSentenceTab = "sentence";

/// The sentence on its coloured ground.
class Banner {
 public:
  Banner(const Frame& frame, float width, const RunView& view, const Link& link) : view_(view), width_(width) {
    const TransportView& transport = view.transport;
    const Lane* search = transport.search;
    wide_ = width > frame.px(kWideBanner);
    if (search != nullptr && !transport_takes_two_rows(frame, width))
      list_width_ = trap_list_width(frame, *search, wide_);

    // A trap is explained where it was jumped to, and the most telling one after a path is found.
    sentence_ = view.sentence;
    if (frame.hide_next && search != nullptr) sentence_ = without_forecast(sentence_, search->moment());
    if (search != nullptr && transport.fraction <= transport.search_share) trap_ = trap_jumped_to(*search, link);
    if (trap_ != nullptr) {
      sentence_ = trap_->sentence;
    } else if (search != nullptr && search->finished() && !view.trouble && sentence_ == search->moment().sentence &&
               wide_) {
      if (const Trap* worst = trap_in_view(*search, link)) sentence_ = paragraph({sentence_, worst->sentence});
    }
  }

  /// Depends on the width alone.
  float usual_height(const Frame& frame) const {
    const float line = frame.fonts.size(Font::Body);
    const float room = width_ - frame.px(transport_takes_two_rows(frame, width_) ? 20 : 100);
    const float lines = std::clamp(std::ceil(kUsualLetters * line * 0.41F / std::max(1.0F, room)), 2.0F, 4.0F);
    return std::ceil(lines * line) + frame.px(10);
  }

  /// While the run plays it only grows, or the tables would shake.
  float height(const Frame& frame) const {
    const float needed = wrapped_height(frame, text_place(frame, {{0, 0}, {width_, 1}}).width(), sentence_);
    const float now = std::max(usual_height(frame), std::ceil(needed) + frame.px(10));
    float& kept = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("sentence-height"));
    kept = view_.transport.playback->playing() ? std::max(kept, now) : now;
    return kept;
  }

  void draw(Frame& frame, Rect rect, Link& link) const {
    const Theme& theme = frame.theme;
    frame.landmark("sentence", rect);
    fill(rect, troubled() ? blend(theme.card, theme.trap, 0.14F) : theme.banner, frame.px(kRounding));
    if (list_width_ > 0) {
      Rect controls =
          Rect::around(rect.centre(), {rect.width() - frame.px(16), frame.finger ? frame.control() : frame.px(28)});
      trap_list(frame, controls, view_.transport, link, wide_);
    }
    const Rect text = text_place(frame, rect);
    if (troubled())
      draw_text(frame, {text.min - ImVec2{frame.px(25), 0}, text.max}, icon::kWarning, {.colour = theme.trap});
    if (trap_ != nullptr) frame.landmark("trap-sentence", text);
    if (trap_ != nullptr && view_.lights_trap) link.point_at(trap_->anchor);
    draw_wrapped(frame, text, sentence_);
  }

 private:
  bool troubled() const { return view_.trouble || trap_ != nullptr; }

  Rect text_place(const Frame& frame, Rect rect) const {
    rect.cut_left(frame.px(12) + (troubled() ? frame.px(25) : 0));
    rect.cut_right(frame.px(8) + list_width_);
    return rect.inset(0, frame.px(2));
  }

  const RunView& view_;
  float width_;
  bool wide_ = false;
  float list_width_ = 0;
  const Trap* trap_ = nullptr;
  std::string sentence_;
};

bool stands_beside(const Frame& frame, Rect pane) {
  return pane.height() < frame.px(frame.finger ? 440 : 380) && pane.width() > frame.px(560);
}

float panel_gap(const Frame& frame) { return frame.px(frame.finger ? 4 : 8); }

/// Cuts the panels' room off the pane, draws the transport at its top, and returns the rest.
Rect cut_transport(Frame& frame, Rect& pane, const RunView& view, Link& link, float rest) {
  const float width = panel_width(frame, pane);
  const float height = transport_height(frame, width);
  Rect room = stands_beside(frame, pane) ? pane.cut_right(width, frame.px(12))
                                         : pane.cut_bottom(height + panel_gap(frame) + rest, frame.px(8));
  transport_bar(frame, room.cut_top(height, panel_gap(frame)), view.transport, &link);
  return room;
}

void fold_button(Frame& frame, Rect rect, Link& link) {
  constexpr const char* kChevronUp = "\uf077";
  constexpr const char* kChevronDown = "\uf078";
  const std::string& tip = link.folded ? tr("Show the tables") : tr("Hide the tables, to make the picture larger");
  if (button(frame, "fold", rect, link.folded ? kChevronUp : kChevronDown, {.tip = tip, .flat = true}))
    link.folded = !link.folded;
}

}  // namespace

float panel_width(const Frame& frame, Rect pane) {
  if (!stands_beside(frame, pane)) return pane.width();
  return std::round(std::max(pane.width() * 0.48F, std::min(pane.width() * 0.58F, frame.px(370))));
}

Rect cut_narration(Frame& frame, Rect& pane, const RunView& view, Link& link, float height, float least) {
  const Banner banner(frame, panel_width(frame, pane), view, link);
  const float gap = height > 0 ? frame.px(frame.finger ? 4 : 6) : 0;
  const float sentence = banner.height(frame);
  Rect room =
      cut_transport(frame, pane, view, link, gap + std::max(banner.usual_height(frame) + height, sentence + least));
  banner.draw(frame, room.cut_top(sentence, gap), link);
  return room;
}

float sentence_height(const Frame& frame, float width, const RunView& view, const Link& link) {
  return Banner(frame, width, view, link).height(frame);
}

void draw_sentence(Frame& frame, Rect rect, const RunView& view, Link& link) {
  Banner(frame, rect.width(), view, link).draw(frame, rect, link);
}

std::string_view tab_row(Frame& frame, Rect row, std::span<const PanelTab> tabs, Link& link) {
  const Scope scope(frame, "tables");
  const Theme& theme = frame.theme;
  const auto label_of = [](const PanelTab& tab, bool counted) {
    return counted && !tab.count.empty() ? tab.title + " " + tab.count : tab.title;
  };
  const auto spare_with = [&](bool counted) {
    float spare = row.width();
    for (const PanelTab& tab : tabs) spare -= text_width(frame, label_of(tab, counted));
    return std::floor(spare / static_cast<float>(tabs.size()));
  };
  const bool counted = spare_with(true) >= frame.px(10);
  const float spare = spare_with(counted);
  const std::string_view chosen = std::ranges::count(tabs, link.tab, &PanelTab::id) > 0 ? link.tab : tabs.front().id;
  for (const PanelTab& tab : tabs) {
    const std::string label = label_of(tab, counted);
    const Rect place = row.cut_left(text_width(frame, label) + spare);
    const bool open = tab.id == chosen && !link.folded;
    if (open) fill(place, theme.control, frame.px(kRounding));
    if (button(frame, tab.id, place, label, {.flat = true})) {
      link.tab = tab.id;
      link.folded = false;
    }
    const Colour colour = tab.colour != 0 ? tab.colour : open ? theme.accent : theme.border;
    fill(Rect(place).cut_bottom(frame.px(open ? 4 : 2)).inset(frame.px(3), 0), colour, frame.px(1));
  }
  return chosen;
}

OpenTab cut_tabs(Frame& frame, Rect& pane, const RunView& view, Link& link, std::vector<PanelTab> tabs, float height,
                 float least) {
  const float width = panel_width(frame, pane);
  const Banner banner(frame, width, view, link);
  const float row = heading_height(frame);
  const bool low =
      pane.height() < transport_height(frame, width) + banner.usual_height(frame) + row + 3.5F * row_height(frame);
  const bool foldable = !low && !stands_beside(frame, pane) && !view.aside;
  link.folded = link.folded && foldable;
  const bool folded = link.folded;
  Rect room = low      ? cut_transport(frame, pane, view, link, row + height)
              : folded ? cut_narration(frame, pane, view, link, row, row)
                       : cut_narration(frame, pane, view, link, row + height, row + least);
  if (view.aside) {
    view.aside(room);
    return {};
  }
  if (low) tabs.insert(tabs.begin(), {kSentenceTab, tr_in("tab", "Step")});
  Rect top = room.cut_top(row);
  if (foldable) fold_button(frame, top.cut_right(row), link);
  const std::string_view chosen = tab_row(frame, top, tabs, link);
  if (chosen != kSentenceTab) return {folded ? "" : chosen, room};
  room.cut_top(frame.px(4));
  banner.draw(frame, room, link);
  return {};
}

}  // namespace pathscope::ui

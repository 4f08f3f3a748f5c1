#include "core/grid/figure/cell_shades.h"

#include "core/base/catalogue.h"
#include "core/grid/figure/trap_outline.h"
#include "core/grid/moves.h"

namespace pathscope {
namespace {

/// Zoomed out, one cell is sampled for every few pixels, so that a frame costs the same on any map.
constexpr float kPixelsASample = 3;
constexpr float kMostSamples = 20'000;
constexpr float kKeyBar = 82;

/// The palest and the deepest shade of a queue's colour. Dark text can be read on all of them.
std::array<Colour, 2> ramp(const Theme& theme, Mark mark) {
  const Colour white = rgb(0xFFFFFF);
  if (mark == Mark::Start) return {blend(theme.start, white, 0.7F), blend(theme.start, theme.piece, 0.9F)};
  return {blend(theme.searched, white, 0.75F), blend(theme.searched, theme.accent, 0.62F)};
}

}  // namespace

CellShades::CellShades(const MapLayout& view, const Grid& grid, const Run* run, const Diagnosis* diagnosis,
                       Colouring colouring)
    : run_(run), diagnosis_(diagnosis), colouring_(colouring) {
  const auto [first, last] = view.visible(grid);
  if (colouring == Colouring::Queue || last.x < first.x || last.y < first.y) return;
  const auto cells = static_cast<float>((last.x - first.x + 1) * (last.y - first.y + 1));
  const int stride =
      static_cast<int>(std::ceil(std::max(kPixelsASample / view.cell_size, std::sqrt(cells / kMostSamples))));
  samples_ = {.first = first, .stride = stride, .width = (last.x - first.x) / stride + 1};
  std::vector<std::optional<double>> values;
  for (int y = first.y; y <= last.y; y += stride) {
    for (int x = first.x; x <= last.x; x += stride) {
      const std::optional<double> value = values.emplace_back(figure(id_of(sample_of(grid, {x, y}, stride))));
      if (!value) continue;
      low_ = high_ < 0 ? *value : std::min(low_, *value);
      high_ = std::max(high_, *value);
    }
  }
  for (const std::optional<double>& value : values)
    samples_.levels.push_back(value ? static_cast<std::uint8_t>(1 + std::lround(share(*value) * 254)) : 0);
}

std::optional<double> CellShades::figure(NodeId node) const {
  if (run_->nodes()[index_of(node)].mark == Mark::Unseen) return std::nullopt;
  if (colouring_ == Colouring::Order) {
    const Step step = diagnosis_ != nullptr ? diagnosis_->first_step[index_of(node)] : 0;
    return step > 0 && step <= run_->steps() ? std::optional(static_cast<double>(step)) : std::nullopt;
  }
  const Row row = run_->row_of(node);
  const std::array<std::optional<Cost>, 5> by_colouring{row.f.value_or(row.g), std::nullopt, row.g, row.h, row.f};
  const std::optional<Cost> cost = by_colouring[static_cast<std::size_t>(colouring_)];
  return cost && *cost < kInfiniteCost ? std::optional(to_length(*cost)) : std::nullopt;
}

Colour CellShades::colour(const Theme& theme, NodeId node) const {
  const Mark mark = run_->nodes()[index_of(node)].mark;
  const std::optional<double> value = samples_.levels.empty() ? std::nullopt : figure(node);
  if (!value) return mark == Mark::Start ? theme.start : theme.searched;
  return blend(ramp(theme, mark)[0], ramp(theme, mark)[1], share(*value));
}

Shading CellShades::shading(const Theme& theme) const {
  Shading shading = samples_;
  const auto start = ramp(theme, Mark::Start);
  const auto searched = ramp(theme, Mark::Searched);
  shading.ramps = {start[0], start[1], searched[0], searched[1]};
  return shading;
}

std::array<std::string, 2> CellShades::key_words() const {
  if (high_ < 0 && counts()) return {tr("No cell has been expanded yet"), ""};
  if (high_ < 0) return {tr("No cell here has a value of {figure}", {{"figure", title_of(colouring_)}}), ""};
  const int decimals = counts() ? 0 : 1;
  return {fmt::format("{}  {}", title_of(colouring_), decimal(low_, decimals)), decimal(high_, decimals)};
}

std::optional<Vec2> CellShades::key_size(const Canvas& canvas, const MapLayout& view) const {
  if (colouring_ == Colouring::Queue) return std::nullopt;
  const auto [left, right] = key_words();
  const float words = canvas.text_width(left + right, {.height = view.readable(canvas.px(16))});
  return Vec2{words + canvas.px(right.empty() ? 20 : 20 + kKeyBar), canvas.px(24)};
}

void CellShades::draw_key(Canvas& canvas, const MapLayout& view, Area box) const {
  const Theme& theme = canvas.theme();
  const Type style{.height = view.readable(canvas.px(16)), .align = Align::Left};
  const auto [left, right] = key_words();
  const float bar = right.empty() ? 0 : canvas.px(kKeyBar);
  canvas.fill(box, theme.card, canvas.px(4));
  canvas.outline(box, theme.border, 1, canvas.px(4));
  box = box.inset(canvas.px(8), 0);
  canvas.text_in(box.cut_left(canvas.text_width(left, style)), left, style);
  const Area strip = box.cut_left(bar).inset(canvas.px(6), canvas.px(7));
  const auto [pale, deep] = ramp(theme, Mark::Searched);
  for (Area rest = strip; rest.width() > 0; rest.cut_left(1))
    canvas.fill(rest, blend(pale, deep, 1 - rest.width() / strip.width()));
  canvas.text_in(box, right, style);
}

}  // namespace pathscope

#include "core/tetris/labels.h"

#include "core/base/catalogue.h"

namespace pathscope {

const std::string& label_of(Input input) {
  constexpr auto kLabels =
      names(tr_noop("left"), tr_noop("right"), tr_noop("down"), tr_noop("cw"), tr_noop("ccw"), tr_noop("flip"));
  return tr(kLabels[static_cast<std::size_t>(input)]);
}

const std::string& label_of(WellKey key) {
  if (!is_held(key)) return label_of(input_of(key));
  return key == WellKey::DasLeft ? tr("DAS left") : key == WellKey::DasRight ? tr("DAS right") : tr("soft drop");
}

const std::string& label_of(Spin spin) {
  constexpr auto kLabels = names(tr_noop("no spin"), tr_noop("mini T-spin"), tr_noop("full T-spin"));
  return tr(kLabels[static_cast<std::size_t>(spin)]);
}

const std::string& label_of(TurnRules rules) { return tr(kRuleLabels[static_cast<std::size_t>(rules)]); }

const std::string& short_label(Spin spin) {
  static const std::string dash = "-";
  return spin == Spin::None ? dash : spin == Spin::Mini ? tr("mini") : tr("full");
}

std::string result_of(Spin spin, int lines) {
  return tr("{spin}, {lines}", {{"spin", label_of(spin)},
                                {"lines", lines == 0 ? tr("no lines") : tr_n("{count} line", "{count} lines", lines)}});
}

std::string summarise(std::span<const WellKey> keys) {
  std::string text;
  for (std::size_t first = 0, end = 0; first < keys.size(); first = end) {
    while (end < keys.size() && keys[end] == keys[first]) ++end;
    text +=
        end - first > 1 ? fmt::format("{} x{}, ", label_of(keys[first]), end - first) : label_of(keys[first]) + ", ";
  }
  return text + tr("hard drop");
}

std::string count_text(std::span<const WellKey> keys) { return tr_n("{count} key", "{count} keys", std::ssize(keys)); }

const std::string& label_of(Approach approach) {
  constexpr auto kLabels = names(tr_noop("drop"), tr_noop("tuck"), tr_noop("twist"));
  return tr(kLabels[static_cast<std::size_t>(approach)]);
}

const std::string& label_of(PlayerState state) {
  constexpr auto kLabels = names(tr_noop("turn"), tr_noop("first leg"), tr_noop("second leg"), tr_noop("next"));
  return tr(kLabels[static_cast<std::size_t>(state)]);
}

}  // namespace pathscope

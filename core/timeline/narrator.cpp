#include "core/timeline/narrator.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

/// None for a figure that is no plain number, such as a well's "2w9". Those are never rounded.
std::optional<double> printed_value(const std::string& figure) {
  char* end = nullptr;
  const double value = std::strtod(figure.c_str(), &end);
  return *end == '\0' ? std::optional(value) : std::nullopt;
}

}  // namespace

bool Vocabulary::adds_up(Cost first, Cost second, Cost sum) const {
  const std::optional<double> a = printed_value(figure(first));
  const std::optional<double> b = printed_value(figure(second));
  const std::optional<double> total = printed_value(figure(sum));
  return !a || !b || !total || std::abs(*a + *b - *total) < 1e-6;
}

bool Vocabulary::adds_up(const Row& row) const {
  // Where f is g or h alone there is no sum to check.
  return !row.h || *row.h == 0 || row.f != row.g + *row.h || adds_up(row.g, *row.h, *row.f);
}

std::string Vocabulary::f_figure(const Row& row) const { return (adds_up(row) ? "" : "≈") + figure(row.f.value_or(0)); }

std::string Vocabulary::key_figure(const Row& row) const {
  return figure(row.f.value_or(0)) + ';' + figure(std::min(row.g, row.rhs.value_or(row.g)));
}

std::string Vocabulary::excess_figure(Cost cost, Cost excess) const {
  return (adds_up(cost - excess, excess, cost) ? "" : "≈") + figure(excess);
}

std::vector<CodeLine> Narrator::code() const {
  std::vector<CodeLine> worded = code_;
  for (CodeLine& line : worded) line.text = tr(line.text);
  return worded;
}

std::optional<std::size_t> Narrator::line_of(EventKind kind) const {
  for (std::size_t line = 0; line < code_.size(); ++line) {
    if (std::ranges::count(code_[line].kinds, kind) > 0) return line;
  }
  return std::nullopt;
}

std::string_view by_obstacle(Obstacle obstacle, std::string_view blocked, std::string_view off_the_map,
                             std::string_view corner) {
  return obstacle == Obstacle::Border ? off_the_map : obstacle == Obstacle::Corner ? corner : blocked;
}

const std::string& label_of(Outcome outcome) {
  constexpr auto kLabels = names(tr_noop("running"), tr_noop("found"), tr_noop("unreachable"), tr_noop("looped"),
                                 tr_noop("stuck"), tr_noop("budget"));
  return tr(kLabels[static_cast<std::size_t>(outcome)]);
}

}  // namespace pathscope

#include "tests/bench/bench.h"

#include <fmt/format.h>

#include <cstdlib>

namespace pathscope::bench {
namespace {

constexpr int kMostWrongAnswersShown = 10;

void print_target(std::string_view what, double figure, std::string_view bound, double target, bool met) {
  fmt::print("{:<58} {:>8.{}f}  (target: {} {}; {})\n", what, figure, figure < 10 ? 2 : 1, bound, target,
             met ? "met" : "MISSED");
}

}  // namespace

std::optional<std::filesystem::path> Bench::data(std::string_view name) {
  const char* root = std::getenv("PATHSCOPE_DATA");
  if (root == nullptr || !std::filesystem::is_directory(std::filesystem::path(root) / name)) return std::nullopt;
  return std::filesystem::path(root) / name;
}

void Bench::check(bool right, std::string_view what) {
  if (!right && ++wrong_answers_ <= kMostWrongAnswersShown) fmt::print("WRONG: {}\n", what);
}

void Bench::at_least(std::string_view what, double figure, double target) {
  print_target(what, figure, "at least", target, figure >= target);
}

void Bench::at_most(std::string_view what, double figure, double target) {
  print_target(what, figure, "at most", target, figure <= target);
}

}  // namespace pathscope::bench

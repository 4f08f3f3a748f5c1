#include "app/model/plural_forms.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <functional>

#include "core/base/text.h"

namespace pathscope {
namespace {

/// Works out a rule as it reads it, by precedence climbing.
class PluralRule {
 public:
  PluralRule(std::string_view text, std::int64_t count) : rest_(text), count_(count) {}

  std::int64_t choice() {
    const std::int64_t condition = operation(0);
    if (!take("?")) return condition;
    const std::int64_t if_so = choice();
    take(":");
    const std::int64_t if_not = choice();
    return condition != 0 ? if_so : if_not;
  }

 private:
  struct Operator {
    std::string_view sign;
    int binding;
    std::int64_t (*apply)(std::int64_t, std::int64_t);
  };
  template <class Function>
  static std::int64_t by(std::int64_t left, std::int64_t right) {
    return Function()(left, right);
  }
  static std::int64_t remainder(std::int64_t left, std::int64_t right) { return right != 0 ? left % right : 0; }

  /// Of the operators that bind at least so tightly.
  std::int64_t operation(int least) {
    static constexpr std::array<Operator, 9> kOperators{{{"||", 0, by<std::logical_or<>>},
                                                         {"&&", 1, by<std::logical_and<>>},
                                                         {"==", 2, by<std::equal_to<>>},
                                                         {"!=", 2, by<std::not_equal_to<>>},
                                                         {"<=", 3, by<std::less_equal<>>},
                                                         {">=", 3, by<std::greater_equal<>>},
                                                         {"<", 3, by<std::less<>>},
                                                         {">", 3, by<std::greater<>>},
                                                         {"%", 4, remainder}}};
    for (std::int64_t left = operand();;) {
      const auto* next =
          std::ranges::find_if(kOperators, [&](const Operator& one) { return one.binding >= least && take(one.sign); });
      if (next == kOperators.end()) return left;
      left = next->apply(left, operation(next->binding + 1));
    }
  }

  std::int64_t operand() {
    if (take("n")) return count_;
    std::int64_t value = 0;
    if (take("(")) {
      value = choice();
      take(")");
    } else {
      const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
      rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    }
    return value;
  }

  bool take(std::string_view sign) {
    rest_ = trim(rest_);
    const bool found = rest_.starts_with(sign);
    if (found) rest_.remove_prefix(sign.size());
    return found;
  }

  std::string_view rest_;
  std::int64_t count_;
};

}  // namespace

std::int64_t plural_form(std::string_view rule, std::int64_t count) { return PluralRule(rule, count).choice(); }

}  // namespace pathscope

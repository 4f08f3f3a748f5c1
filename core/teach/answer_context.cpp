#include "core/teach/answer_context.h"
#include "core/base/catalogue.h"
#include "core/teach/answer_words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pathscope {

AnswerContext::AnswerContext(const Space& space)
    : space_(&space),
      naming_(space.naming()),
      words_(space.words()),
      parts_(space.name_parts()),
      start_(words_.name(space.start())),
      goal_(space.only_goal() != NodeId::None ? words_.name(space.only_goal()) : "") {
  naming_.choices.resize(parts_.size());
  if (naming_.labellings.empty() && !has_proper_names()) naming_.labellings.push_back({parts_});
  if (naming_.all_names) learn_spellings();
}

void AnswerContext::learn_spellings() {
  const auto learn = [](auto& known, const std::string& spelling, const std::string& name) {
    if (const auto [entry, is_new] = known.emplace(spelling, name); !is_new && entry->second != name)
      entry->second.clear();
  };
  for (const std::string& name : naming_.all_names()) {
    const std::string spelling = spelling_of(name);
    learn(exact_, spelling, name);
    learn(loose_, lower_case(spelling), name);
    constexpr std::size_t kShortestFirstWord = 4;
    if (const std::size_t space = spelling.find(' '); space != std::string::npos && space >= kShortestFirstWord)
      learn(loose_, lower_case(spelling.substr(0, space)), name);
    numbered_ |= name.find_first_not_of("0123456789") == std::string::npos;
  }
}

std::optional<std::string> AnswerContext::name_spelt(const std::string& spelling, bool exact) const {
  const auto& known = exact ? exact_ : loose_;
  const auto found = known.find(exact ? spelling : lower_case(spelling));
  return found != known.end() && !found->second.empty() ? std::optional(found->second) : std::nullopt;
}

std::string AnswerContext::pattern() const {
  return has_proper_names() ? tr("its name") : fmt::format("({})", fmt::join(parts_, ","));
}

bool AnswerContext::is_goal(std::string_view name) const {
  const Result<NodeId> node = space_->node_named(name);
  return node && space_->is_goal(*node);
}

bool AnswerContext::in_bounds(std::string_view name) const {
  return naming_.in_bounds ? naming_.in_bounds(name) : space_->node_named(name).has_value();
}

bool AnswerContext::is_choice(std::string_view word) const {
  return std::ranges::any_of(naming_.choices, [&](std::span<const std::string_view> choices) {
    return !choices.empty() && parse_choice(word, choices).has_value();
  });
}

std::optional<std::string> AnswerContext::node_name(std::string_view text) const {
  const Result<NodeId> node = space_->node_named(text);
  return node ? std::optional(words_.name(*node)) : std::nullopt;
}

std::optional<std::string> AnswerContext::name_from(std::span<const std::string> parts,
                                                    const Labelling& labelling) const {
  constexpr int kLargestPart = 9999;
  std::vector<std::string> plain;
  for (const std::string& part : parts) {
    const std::span<const std::string_view> choices = naming_.choices[plain.size()];
    const Result<std::string> read =
        choices.empty()
            ? parse_integer(part, -kLargestPart, kLargestPart).map([](std::int64_t n) { return std::to_string(n); })
            : parse_choice(part, choices).map([&](std::size_t i) { return std::string(choices[i]); });
    // The space itself may know a longer form of name.
    if (!read) return node_name(join(parts, ","));
    plain.push_back(*read);
  }
  return labelling.convert ? labelling.convert(join(plain, ",")) : join(plain, ",");
}

}  // namespace pathscope

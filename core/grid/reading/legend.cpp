#include "core/grid/reading/legend.h"

#include <algorithm>

#include "core/base/catalogue.h"

namespace pathscope {
namespace {

/// U+2500 to U+257F, such as ─ and ┌.
bool is_box_drawing(std::string_view symbol) {
  return symbol.size() == 3 && (symbol.starts_with("\xE2\x94") || symbol.starts_with("\xE2\x95"));
}

Result<Meaning> parse_meaning(std::string_view text) {
  const std::string word = lower_case(text);
  if (word == "1") return Meaning::Free;
  if (word == "s") return Meaning::Start;
  if (word == "g" || word == "end") return Meaning::Goal;
  return parse_name<Meaning>(word).map_error([&](const std::string& /*choices*/) {
    return tr("{text} is not wall, free, start, goal or a cost from 1 to 9", {{"text", excerpt(text)}});
  });
}

}  // namespace

std::optional<Meaning> usual_meaning(std::string_view symbol) {
  const std::string lowered = lower_case(symbol);
  if (lowered == kBlankSymbol || lowered == "false") return Meaning::Free;
  if (lowered == "█" || lowered == "■" || lowered == "true" || is_box_drawing(lowered)) return Meaning::Wall;
  if (lowered == "起" || lowered == "终") return lowered == "起" ? Meaning::Start : Meaning::Goal;
  if (lowered == "墙") return Meaning::Wall;
  if (lowered.size() != 1) return std::nullopt;
  const char c = lowered.front();
  if (std::string_view("#@xw*%1+-|").find(c) != std::string_view::npos) return Meaning::Wall;
  if (std::string_view(".0o_").find(c) != std::string_view::npos) return Meaning::Free;
  if (c >= '2' && c <= '9') return static_cast<Meaning>(c - '0');
  if (c == 's') return Meaning::Start;
  if (c == 'g') return Meaning::Goal;
  return std::nullopt;
}

bool is_familiar(std::string_view symbol) {
  return usual_meaning(symbol) || (symbol.size() == 1 && symbol.find_first_of("ABEFabef") == 0);
}

Result<Legend> Legend::parse(std::string_view text) {
  Legend legend;
  for (std::string_view word : words(text, " \t\r\n")) {
    // The symbol may itself be = or a comma, so the sign is looked for after its first character.
    while (!word.empty()) {
      const std::size_t equals = word.find('=', 1);
      if (equals == std::string_view::npos)
        return refuse("{text} is not a symbol and its meaning, such as 0=wall", {{"text", excerpt(word)}});
      const std::size_t end = std::min(word.find_first_of(",;", equals), word.size());
      const Result<Meaning> meaning = parse_meaning(word.substr(equals + 1, end - equals - 1));
      if (!meaning) return error_of(meaning);
      const std::string_view symbol = word.substr(0, equals);
      legend.set(lower_case(symbol) == "empty" ? kBlankSymbol : symbol, *meaning);
      word.remove_prefix(std::min(end + 1, word.size()));
    }
  }
  return legend;
}

std::string Legend::to_text() const {
  std::vector<std::string> parts;
  parts.reserve(entries_.size());
  for (const Entry& entry : entries_) parts.push_back(fmt::format("{}={}", entry.symbol, name_of(entry.meaning)));
  return join(parts, " ");
}

void Legend::set(std::string_view symbol, Meaning meaning) {
  if (const auto entry = std::ranges::find(entries_, symbol, &Entry::symbol); entry != entries_.end()) {
    entry->meaning = meaning;
  } else {
    entries_.push_back({std::string(symbol), meaning});
  }
}

}  // namespace pathscope

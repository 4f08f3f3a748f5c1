#include "core/teach/answer_labels.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/formats/text_file.h"

namespace pathscope {
namespace {

// The words in this file are looked for in what students type, and are not translated.
constexpr std::string_view kJoiningWords =
    "then and next to at with is was are the a i we my it so first last finally step steps cell cells node nodes x y "
    "pose poses s g f h n answer final tie st nd rd th";

constexpr std::array<std::pair<ListLabel, std::string_view>, 8> kLabelWords{{
    {ListLabel::Order,
     "order expand expands expanded expanding expansion expansions visit visited explore explored sequence pop "
     "popped take took current trail"},
    {ListLabel::Path, "path paths route solution camino chemin pfad"},
    {ListLabel::Searched, "searched closed"},
    {ListLabel::Queue,
     "open frontier fringe queue stack neighbour neighbours neighbor neighbors successors children add adds added "
     "push pushed generate generated update updated"},
    {ListLabel::Parent, "parent via"},
    {ListLabel::Start, "start starting source"},
    {ListLabel::Goal, "goal target destination end"},
    {ListLabel::Walls, "wall walls obstacle obstacles blocked"},
}};

/// Chinese has no spaces, so its words are looked for inside what was cut as one.
constexpr std::array<std::pair<ListLabel, std::string_view>, 9> kLabelParts{{{ListLabel::Order, "顺序"},
                                                                             {ListLabel::Order, "扩展"},
                                                                             {ListLabel::Path, "路径"},
                                                                             {ListLabel::Searched, "关闭"},
                                                                             {ListLabel::Queue, "开放"},
                                                                             {ListLabel::Queue, "邻居"},
                                                                             {ListLabel::Parent, "父节点"},
                                                                             {ListLabel::Start, "起点"},
                                                                             {ListLabel::Goal, "终点"}}};

/// Such as 第一步 or 然后是.
bool joins_in_chinese(std::string_view word) {
  constexpr std::string_view kCharacters = "第一二三四五六七八九十步个首先然后再接着最是为到和的节点格子答案";
  for (std::size_t at = 0; at < word.size(); at += character_at(word, at).size()) {
    if (kCharacters.find(character_at(word, at)) == std::string_view::npos || character_at(word, at).size() < 3)
      return false;
  }
  return true;
}

ListLabel label_of(std::string_view word) {
  for (const auto& [label, list] : kLabelWords) {
    if (is_among(word, list)) return label;
  }
  for (const auto& [label, part] : kLabelParts) {
    if (word.find(part) != std::string_view::npos) return label;
  }
  return is_among(word, kJoiningWords) || joins_in_chinese(word) ? ListLabel::None : ListLabel::Unknown;
}

bool is_word(const AnswerToken& token) { return token.kind == AnswerToken::Kind::Word; }

}  // namespace

ListLabel label_in(std::span<const AnswerToken> gap) {
  ListLabel label = ListLabel::None;
  bool clause_told = false;
  for (const AnswerToken& token : gap) {
    if (token.is('.') || token.is(',') || token.is(';') || token.is('!') || token.is(':')) clause_told = false;
    if (!is_word(token)) continue;
    const ListLabel told = label_of(token.text);
    const bool telling = told > ListLabel::Unknown;
    // "Path: start (0,1) ..." is still a path.
    const bool only_an_end = (told == ListLabel::Start || told == ListLabel::Goal) &&
                             (label == ListLabel::Path || label == ListLabel::Order);
    if (telling ? !clause_told && !only_an_end : label == ListLabel::None) label = told;
    clause_told = clause_told || telling;
  }
  return label;
}

bool opens_as_remark(std::span<const AnswerToken> line) {
  if (line.empty() || line.front().is_meant_for_name()) return false;
  const std::string_view opening = line.front().text;
  return is_among(opening.substr(0, opening.find_first_of(" :=")), "cost total length final name");
}

bool is_heading(std::span<const AnswerToken> gap) {
  const auto last = std::ranges::find_if(gap.rbegin(), gap.rend(), [](const AnswerToken& token) {
    return token.kind != AnswerToken::Kind::Sign || token.is(':') || token.is('.') || token.is('!');
  });
  if (last == gap.rend()) return false;
  return last->is(':') || (is_word(*last) && (label_of(last->text) > ListLabel::Unknown ||
                                              is_among(last->text, "is was found taken list")));
}

bool hedges(std::span<const AnswerToken> gap) {
  return std::ranges::any_of(gap, [](const AnswerToken& token) {
    return token.is('?') || token.is('~') ||
           (is_word(token) && is_among(token.text,
                                       "or not maybe perhaps instead oops wrong ignore ignored skip "
                                       "skipped crossed delete either 或 或者 不是 也许 可能"));
  });
}

}  // namespace pathscope

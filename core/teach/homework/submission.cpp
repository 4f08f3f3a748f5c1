#include "core/teach/homework/submission.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/text_file.h"
#include "core/teach/answer_tokens.h"
#include "core/teach/homework/senders.h"
#include "core/teach/homework/sheet.h"

namespace pathscope {
namespace {

// Tags and entities are not translated.

/// What was typed into a platform's text box, with its lines and its table's columns kept.
std::string text_of_html(std::string_view html) {
  constexpr std::array<std::pair<std::string_view, char>, 5> kEntities{
      {{"&nbsp;", ' '}, {"&gt;", '>'}, {"&lt;", '<'}, {"&amp;", '&'}, {"&quot;", '"'}}};
  html.remove_prefix(std::min(html.size(), html.find("<body") == std::string_view::npos ? 0 : html.find("<body")));
  std::string text;
  bool in_row = false;
  while (!html.empty()) {
    const auto* entity = std::ranges::find_if(kEntities, [&](const auto& one) { return html.starts_with(one.first); });
    std::size_t used = 1;
    if (html.front() == '<') {
      used = std::min(html.size() - 1, html.find('>')) + 1;
      const std::string_view tag = html.substr(1, html.find_first_of(" >\n") - 1);
      in_row = is_among(tag, "tr") || (in_row && !is_among(tag, "/tr"));
      if (is_among(tag, "/td /th")) text += '\t';
      if (!in_row && is_among(tag, "br br/ /p /div /li /tr table /h1 /h2 /h3")) text += '\n';
    } else if (entity != kEntities.end()) {
      used = entity->first.size();
      text += entity->second;
    } else if (!in_row || (html.front() != '\n' && html.front() != '\r' && html.front() != '\t')) {
      text += html.front();
    }
    html.remove_prefix(used);
  }
  return text;
}

Result<Submission> typed_submission(std::string_view bytes, std::size_t number) {
  const std::string text = valid_utf8(bytes);
  const Result<std::vector<TextLine>> lines = text_lines(text, 20'000);
  if (!lines) return error_of(lines);
  std::map<std::size_t, std::string> parts;
  bool headed = false;
  for (const TextLine& line : *lines) {
    std::string_view rest = line.text;
    const std::size_t colon = std::min(rest.size(), rest.find(':'));
    // "Problem 2: (0,1) (1,1)", or "Search by hand: problem 2".
    std::optional<std::size_t> heading = problem_number_in(rest.substr(0, colon));
    const bool answer_follows = heading.has_value();
    if (!heading) heading = problem_number_in(rest);
    if (heading) {
      if (!std::exchange(headed, true)) parts.clear();  // What stands above is the student's name and the like.
      number = *heading;
      rest = answer_follows ? rest.substr(std::min(rest.size(), colon + 1)) : "";
    }
    if (!trim(rest).empty()) parts[number].append(rest).append("\n");
  }
  if (parts.empty()) return refuse("the answer is empty");
  return Submission{"", {parts.begin(), parts.end()}};
}

}  // namespace

Result<Submission> read_submission(const BundledFile& file) {
  if (!file.bytes) return error_of(file.bytes);
  const std::string_view bytes = without_mark(*file.bytes);
  const std::string name = lower_case(std::string_view(file.path).substr(file.path.rfind('/') + 1));
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf") ||
      bytes.find('\0') != std::string_view::npos)
    return refuse("it is neither a saved sheet nor plain UTF-8 text");
  if (trim(bytes).starts_with('{') && bytes.find("\"pathscope\"") != std::string_view::npos) {
    const Json scene = parse_shallow_json(bytes);
    if (!scene.is_object()) return refuse("it is damaged");
    if (!scene.contains("sheet")) return refuse("it is a scene, and has no answers in it");
    return read_sheet(scene["sheet"]).map([](const Sheet& sheet) {
      Submission submission{sheet.code};
      for (std::size_t i = 0; i < sheet.answers.size(); ++i) {
        Table table = sheet.answers[i];
        std::erase(table.rows, TableRow());
        if (table != Table()) submission.work.emplace(i + 1, std::move(table));
      }
      return submission;
    });
  }
  const bool html = name.ends_with(".html") || name.ends_with(".htm");
  return typed_submission(html ? text_of_html(bytes) : std::string(bytes), problem_number_in(name).value_or(0));
}

}  // namespace pathscope

#include "core/teach/homework/senders.h"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <optional>

#include "core/base/text.h"
#include "core/teach/answer_tokens.h"

namespace pathscope {
namespace {

// The words in this file are looked for in the names of files, and are not translated.

/// U+00C0 to U+017F without their accents, which platforms keep, drop or write apart as they please.
constexpr std::string_view kUnaccented =
    "aaaaaaaceeeeiiiidnooooo ouuuuyts"
    "aaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkkllllllllllnnnnnnnnnoooooooo"
    "rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(kUnaccented.size() == 0x180 - 0xC0);

bool is_all_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// In lower case, and cut at punctuation and wherever letters, digits and another script meet.
std::vector<std::string> name_parts(std::string_view text) {
  enum class Kind : std::uint8_t { Gap, Letter, Digit, Other };
  std::vector<std::string> parts;
  Kind last = Kind::Gap;
  std::string plain = lower_case(narrowed(valid_utf8(text)));
  // Chinese joins these to a name with no space: 李四的作业.
  for (const std::string_view word : {"的作业", "的答案", "作业", "答案"}) {
    const std::size_t at = plain.find(word);
    if (at != std::string::npos && at > 0 && (at < 3 || plain.substr(at - 3, 3) != "的"))
      plain.insert(at + word.size(), " ").insert(at, " ");
  }
  for (char32_t code : utf8::utf8to32(plain)) {
    if (code >= 0x300 && code < 0x370) continue;  // Combining accents.
    if (code >= 0xC0 && code < 0x180) code = static_cast<char32_t>(kUnaccented[code - 0xC0]);
    const Kind kind = code >= 'a' && code <= 'z'   ? Kind::Letter
                      : code >= '0' && code <= '9' ? Kind::Digit
                      : code >= 0x180              ? Kind::Other
                                                   : Kind::Gap;
    if (kind != Kind::Gap && kind != last) parts.emplace_back();
    if (kind != Kind::Gap) utf8::append(code, parts.back());
    last = kind;
  }
  return parts;
}

std::string name_key(std::string_view text) { return join(name_parts(text), ""); }

/// Who a learning platform says that a file is from.
struct Uploader {
  std::string name;
  std::string number;
};

/// Moodle's "Ann Lee_4711_assignsubmission_file_", or Canvas's "leeann_LATE_1001_5002_answers.txt".
std::optional<Uploader> uploader_in(std::string_view path) {
  for (const std::string_view part : words(without_extension(path), "/")) {
    const std::vector<std::string_view> fields = split(part, '_');
    const auto is_long_number = [](std::string_view field) { return field.size() >= 3 && is_all_digits(field); };
    std::vector<std::string> name{std::string(fields.front())};
    for (std::size_t i = 1; i + 1 < fields.size(); ++i) {
      const bool moodle = is_all_digits(fields[i]) && fields[i + 1] == "assignsubmission";
      const bool canvas = is_long_number(fields[i]) && (is_among(fields[i + 1], "text link") ||
                                                        (is_long_number(fields[i + 1]) && i + 2 < fields.size()));
      if (moodle || canvas) return Uploader{join(name, "_"), std::string(fields[i])};
      if (!is_among(fields[i], "late")) name.emplace_back(fields[i]);
    }
  }
  return std::nullopt;
}

/// Whether a part of a file's name is plainly not a part of a person's.
bool is_filler(const std::string& part) {
  return is_all_digits(part) ||
         is_among(part,
                  "hw homework answer answers problem assignment sheet worksheet final late copy v submission "
                  "pathscope search 作业 答案 的作业 的答案");
}

}  // namespace

std::string_view without_extension(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const bool known =
      dot != std::string_view::npos && is_among(path.substr(dot + 1),
                                                "txt text csv tsv md json pathscope html htm pdf doc docx rtf odt "
                                                "xls xlsx png jpg jpeg heic zip py log dat out ans");
  return known ? path.substr(0, dot) : path;
}

SenderIndex::SenderIndex(const Roster& roster) {
  for (std::size_t i = 0; i < roster.students.size(); ++i) {
    // The family name may come first or last, and be of any number of words.
    std::vector<std::string> parts = name_parts(roster.students[i].name);
    for (std::size_t turn = 0; turn < parts.size(); ++turn) {
      students_.emplace(join(parts, ""), i);
      std::rotate(parts.begin(), parts.begin() + 1, parts.end());
    }
    for (const std::string& id : roster.students[i].ids) {
      students_.emplace(name_key(id), i);
      students_.emplace(name_key(std::string_view(id).substr(0, id.find('@'))), i);
    }
  }
  students_.erase("");
}

std::set<std::size_t> SenderIndex::known_as(const std::string& key) const {
  std::set<std::size_t> found;
  for (auto [entry, end] = students_.equal_range(key); entry != end; ++entry) found.insert(entry->second);
  return found;
}

std::set<std::size_t> SenderIndex::senders_of(std::string_view path) const {
  if (const std::optional<Uploader> uploader = uploader_in(path)) {
    std::set<std::size_t> numbered = known_as(uploader->number);
    numbered.merge(known_as("participant" + uploader->number));
    std::set<std::size_t> named = known_as(name_key(uploader->name));
    if (named.empty()) return numbered;
    std::erase_if(numbered, [&](std::size_t student) { return !named.contains(student); });
    return numbered.empty() ? named : numbered;
  }
  constexpr std::size_t kMostParts = 24;
  constexpr std::size_t kShortestNumber = 5;
  std::set<std::size_t> best;
  for (const std::string_view component : words(without_extension(path), "/")) {
    const std::vector<std::string> parts = name_parts(component);
    const std::span<const std::string> all = std::span(parts).first(std::min(parts.size(), kMostParts));
    // The longest stretch that names someone counts, so that ann2 is not taken for ann.
    std::set<std::size_t> found;
    for (std::size_t count = all.size(); count > 0 && found.empty(); --count) {
      for (std::size_t first = 0; first + count <= all.size(); ++first) {
        const std::string key = join(all.subspan(first, count), "");
        const bool alone = std::ranges::all_of(all.first(first), is_filler) &&
                           std::ranges::all_of(all.subspan(first + count), is_filler);
        if (is_all_digits(key) ? count == all.size() || key.size() >= kShortestNumber : alone)
          found.merge(known_as(key));
      }
    }
    best.merge(found);
  }
  return best;
}

std::vector<std::string> sender_names(std::span<const std::string> paths) {
  const auto folder_of = [](std::string_view path) { return path.substr(0, path.rfind('/') + 1); };
  std::map<std::string_view, int> files_in;
  for (const std::string& path : paths) ++files_in[folder_of(path)];
  std::vector<std::string> senders;
  for (const std::string& path : paths) {
    const std::string_view folder = folder_of(path);
    const std::vector<std::string> parts = name_parts(without_extension(path).substr(folder.size()));
    if (const std::optional<Uploader> uploader = uploader_in(path)) {
      senders.push_back(fmt::format("{} ({})", uploader->name, uploader->number));
    } else if (!folder.empty() && (files_in[folder] == 1 || std::ranges::all_of(parts, is_filler)) &&
               !std::ranges::all_of(parts, is_all_digits)) {
      senders.emplace_back(folder.substr(0, folder.size() - 1));
    } else {
      senders.emplace_back(without_extension(path));
    }
  }
  return senders;
}

std::string name_slug(std::string_view name) {
  constexpr std::size_t kLongest = 40;
  return utf8::utf32to8(utf8::utf8to32(join(name_parts(name), "-")).substr(0, kLongest));
}

std::optional<std::size_t> problem_number_in(std::string_view text) {
  const std::vector<std::string> parts = name_parts(text);
  for (std::size_t i = 0; i + 1 < parts.size(); ++i) {
    const Result<std::int64_t> number = parse_integer(parts[i + 1], 1, 9999);
    if (number && is_among(parts[i], "problem question 第 题")) return static_cast<std::size_t>(*number);
  }
  return std::nullopt;
}

}  // namespace pathscope

#include "app/model/languages.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "app/model/embedded.h"
#include "app/model/plural_forms.h"
#include "core/base/json.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

/// What follows `name` in the header, up to a semicolon or the line's end, be that escaped or not.
std::string_view header_field(std::string_view file, std::string_view name) {
  const std::size_t at = file.find(name);
  if (at == std::string_view::npos) return {};
  const std::string_view rest = file.substr(at + name.size());
  return trim(rest.substr(0, rest.find_first_of(";\\\n")));
}

/// By context and English, joined as gettext joins them: the forms of the translation.
using Translations = std::map<std::string, std::vector<std::string>, std::less<>>;

std::string key_of_message(std::string_view context, std::string_view english) {
  return std::string(context).append("\x04").append(english);
}

Translations translations_in(std::string_view file) {
  struct Entry {
    std::string context;
    std::string english;
    std::string plural;
    std::vector<std::string> forms;
    bool fuzzy = false;
  } entry;
  Translations all;
  const auto finish = [&] {
    if (!entry.fuzzy && !entry.forms.empty()) all[key_of_message(entry.context, entry.english)] = entry.forms;
    entry = {};
  };
  std::string* text = &entry.english;
  for (const std::string_view whole : split(file, '\n')) {
    const std::string_view line = trim(whole);
    if (line.empty()) finish();
    entry.fuzzy |= line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos;
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with("msgctxt")) text = &entry.context;
    if (line.starts_with("msgid")) text = line.starts_with("msgid_plural") ? &entry.plural : &entry.english;
    if (line.starts_with("msgstr")) text = &entry.forms.emplace_back();
    // Its strings are escaped as JSON's are.
    *text += Json::parse(line.substr(line.find('"'))).get<std::string>();
  }
  finish();
  return all;
}

const Language*& used_language() {
  static const Language* used = &languages().front();
  return used;
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> all = [] {
    // A language's own name is not translated.
    std::vector<Language> found{{std::string(kEnglish), "English", ""}};
    for (const std::string_view name : words(embedded::translation(embedded::kListing))) {
      const std::string_view file = embedded::translation(name);
      found.push_back({std::string(name.substr(0, name.find('.'))), std::string(header_field(file, "X-Name:")), file});
    }
    return found;
  }();
  return all;
}

Result<const Language*> find_language(std::string_view tag) {
  std::vector<std::string_view> tags(languages().size());
  std::ranges::transform(languages(), tags.begin(), [](const Language& one) -> std::string_view { return one.tag; });
  return parse_choice(tag.substr(0, tag.find_first_of("-_.@")), tags).map([](std::size_t index) {
    return &languages()[index];
  });
}

const Language& first_language(std::string_view tags) {
  for (const std::string_view tag : words(tags, ",:")) {
    if (const Result<const Language*> found = find_language(tag)) return **found;
  }
  return languages().front();
}

const Language& system_language() { return first_language(os::preferred_languages()); }

void use_language(const Language& language) {
  if (std::exchange(used_language(), &language) != &language)
    use_translation(language.file.empty() ? Translation() : read_translation(language.file));
}

const Language& language_in_use() { return *used_language(); }

Translation read_translation(std::string_view file) {
  const auto all = std::make_shared<const Translations>(translations_in(file));
  const auto header = all->find(key_of_message("", ""));
  const std::string rule(header_field(header != all->end() ? header->second.front() : std::string_view(), "plural="));
  return [all, rule](const Message& message) {
    const auto found = all->find(key_of_message(message.context, message.english));
    const auto form = static_cast<std::size_t>(message.plural.empty() ? 0 : plural_form(rule, message.count));
    if (!message.english.empty() && found != all->end() && form < found->second.size() && !found->second[form].empty())
      return found->second[form];
    return std::string(message.count == 1 ? message.english : message.plural);
  };
}

}  // namespace pathscope

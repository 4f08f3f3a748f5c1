#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/base/catalogue.h"

namespace pathscope {

inline constexpr std::string_view kEnglish = "en";

/// English, or one of the files in po/.
struct Language {
  std::string tag;        ///< "zh"
  std::string name;       ///< In its own script.
  std::string_view file;  ///< Empty for English.
};

std::span<const Language> languages();
/// By a tag as a locale or a browser writes it: "zh", "zh-CN", "zh_CN.UTF-8".
Result<const Language*> find_language(std::string_view tag);
/// The first of some tags that there is a language for, and otherwise English. Commas or colons separate them.
const Language& first_language(std::string_view tags);
const Language& system_language();

/// For the whole program.
void use_language(const Language& language);
const Language& language_in_use();

/// From a gettext file. A message that it lacks, or has marked fuzzy, stays in English.
Translation read_translation(std::string_view file);

}  // namespace pathscope

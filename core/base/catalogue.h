#pragma once

// Everything that a person reads comes from these functions, as a whole sentence with named placeholders:
//
//   tr("{node} leaves {Start}.", {{"node", name}})
//
// The English is the key into the gettext catalogue, po/pathscope.pot, so it must be a literal here or in `tr_noop`.
// {Start} and {Searched} need no value: they are the queues' names in the words of the user's textbook.

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "core/base/names.h"
#include "core/base/result.h"

namespace pathscope {

/// What takes the place of `{name}`. It is inserted as it is, so a user's text may hold braces.
struct Placeholder {
  Placeholder(const char* key, std::string_view text);
  Placeholder(const char* key, std::int64_t number);
  template <std::integral Number>
  Placeholder(const char* key, Number number) : Placeholder(key, static_cast<std::int64_t>(number)) {}
  /// Write a character as a string, and a fraction with `decimal`.
  Placeholder(const char*, char) = delete;
  Placeholder(const char*, double) = delete;

  const char* name;
  std::string value;
};
using Placeholders = std::initializer_list<Placeholder>;

/// The result lasts as long as the program, so a view of it may be kept.
const std::string& tr(std::string_view english);
std::string tr(std::string_view english, Placeholders values);
/// The form that goes with `count`, which also fills `{count}`.
std::string tr_n(std::string_view one, std::string_view many, std::int64_t count, Placeholders values = {});
/// For a word that has several senses in English, such as "Open". `context` tells a translator which is meant.
const std::string& tr_in(std::string_view context, std::string_view english);
/// Puts an entry of a table in the catalogue. Pass it to `tr` when it is shown, since the wording may change.
constexpr std::string_view tr_noop(std::string_view english) { return english; }

/// Whole sentences, one after another. Empty ones are left out.
std::string paragraph(std::initializer_list<std::string_view> sentences);
std::string paragraph_of(std::span<const std::string> sentences);

/// An error from the catalogue.
tl::unexpected<std::string> refuse(std::string_view english, Placeholders values = {});

/// What a textbook calls the two queues.
enum class QueueNames : std::uint8_t { StartSearched, OpenClosed, FrontierExplored };
template <>
inline constexpr auto kNames<QueueNames> = names("start-searched", "open-closed", "frontier-explored");

/// An entry of the catalogue. `plural` is empty unless it depends on `count`.
struct Message {
  std::string_view context;
  std::string_view english;
  std::string_view plural;
  std::int64_t count = 1;
};
/// Gives a message in another language, with its placeholders still in it.
using Translation = std::function<std::string(const Message&)>;

/// These hold for the whole program, as gettext's language does. They change what is read and never a result.
void use_queue_names(QueueNames choice);
QueueNames queue_names();
/// An empty one brings back English.
void use_translation(Translation translation);
/// While one lives, its thread words everything in English: for what programs read.
class InEnglish {
 public:
  InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish(InEnglish&&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;
  InEnglish& operator=(InEnglish&&) = delete;
  ~InEnglish();
};
/// Changes with the queues' names and the translation, so that what keeps a sentence can tell when to word it again.
int wording_edition();

}  // namespace pathscope

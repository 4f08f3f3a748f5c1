#include "core/base/catalogue.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <map>
#include <mutex>

namespace pathscope {
namespace {

/// The autosave's thread words its errors too. Filling in a queue's name looks that up, so the lock is taken twice.
struct Wording {
  std::recursive_mutex lock;
  std::atomic<QueueNames> queues = QueueNames::StartSearched;
  std::atomic<int> edition = 0;
  Translation translation;
  /// By context and English, for the present choices.
  std::map<std::string, const std::string*, std::less<>> current;
  std::map<std::string, const std::string*, std::less<>> in_english;
  /// Never emptied, since callers keep views.
  std::deque<std::string> worded;
};

Wording& wording() {
  static Wording instance;
  return instance;
}

int& english_scopes() {
  thread_local int count = 0;
  return count;
}

/// A full-width stop has the space after it built in.
void add_sentence(std::string& text, std::string_view sentence) {
  const bool spaced =
      text.empty() || sentence.empty() || text.ends_with("。") || text.ends_with("？") || text.ends_with("！");
  text.append(spaced ? "" : " ").append(sentence);
}

std::string translated(const Message& message) {
  const std::lock_guard guard(wording().lock);
  if (wording().translation && english_scopes() == 0) return wording().translation(message);
  return std::string(message.count == 1 ? message.english : message.plural);
}

const std::string& queue_name(bool searched) {
  switch (queue_names()) {
    case QueueNames::StartSearched: break;
    case QueueNames::OpenClosed: return searched ? tr_in("queue", "Closed") : tr_in("queue", "Open");
    case QueueNames::FrontierExplored: return searched ? tr_in("queue", "Explored") : tr_in("queue", "Frontier");
  }
  return searched ? tr_in("queue", "Searched") : tr_in("queue", "Start");
}

const std::string* value_of(std::string_view name, Placeholders values, const Placeholder* count) {
  for (const Placeholder& given : values)
    if (name == given.name) return &given.value;
  if (count && name == count->name) return &count->value;
  // These are the placeholders' names, which are not translated.
  if (name == "Start" || name == "Searched") return &queue_name(name == "Searched");
  return nullptr;
}

/// Whether a character of three bytes begins there, from U+3000 on: a Chinese one, or one of its full-width signs.
bool is_wide_at(std::string_view text, std::size_t at) {
  return at < text.size() && text.size() - at >= 3 && (static_cast<unsigned char>(text[at]) & 0xF0U) == 0xE0 &&
         static_cast<unsigned char>(text[at]) >= 0xE3;
}

/// Braces around anything but a known name are left as they are.
std::string filled(std::string_view sentence, Placeholders values, const Placeholder* count = nullptr) {
  std::string text;
  for (std::size_t close = sentence.find('}'); close != std::string_view::npos; close = sentence.find('}')) {
    const std::size_t open = sentence.rfind('{', close);
    const std::string* value =
        open < close ? value_of(sentence.substr(open + 1, close - open - 1), values, count) : nullptr;
    std::string_view before = sentence.substr(0, value ? open : close + 1);
    sentence.remove_prefix(close + 1);
    // Chinese has a space beside a placeholder for the sake of Latin letters and digits, and none between its own
    // words.
    if (value && is_wide_at(*value, 0) && before.ends_with(' ') && is_wide_at(before, before.size() - 4))
      before.remove_suffix(1);
    if (value && is_wide_at(*value, value->size() - 3) && sentence.starts_with(' ') && is_wide_at(sentence, 1))
      sentence.remove_prefix(1);
    text.append(before);
    if (value) text.append(*value);
  }
  return text.append(sentence);
}

const std::string& kept(std::string_view key, const Message& message) {
  Wording& all = wording();
  const std::lock_guard guard(all.lock);
  auto& known = english_scopes() > 0 ? all.in_english : all.current;
  if (const auto found = known.find(key); found != known.end()) return *found->second;
  const std::string& text = all.worded.emplace_back(filled(translated(message), {}));
  known.emplace(key, &text);
  return text;
}

}  // namespace

Placeholder::Placeholder(const char* key, std::string_view text) : name(key), value(text) {}
Placeholder::Placeholder(const char* key, std::int64_t number) : name(key), value(std::to_string(number)) {}

const std::string& tr(std::string_view english) { return kept(english, {.english = english}); }

std::string tr(std::string_view english, Placeholders values) {
  return filled(translated({.english = english}), values);
}

std::string tr_n(std::string_view one, std::string_view many, std::int64_t count, Placeholders values) {
  const Placeholder number("count", count);
  return filled(translated({.english = one, .plural = many, .count = count}), values, &number);
}

const std::string& tr_in(std::string_view context, std::string_view english) {
  // gettext joins the two with this character as well.
  return kept(std::string(context).append("\x04").append(english), {.context = context, .english = english});
}

std::string paragraph(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) add_sentence(text, sentence);
  return text;
}

std::string paragraph_of(std::span<const std::string> sentences) {
  std::string text;
  for (const std::string& sentence : sentences) add_sentence(text, sentence);
  return text;
}

tl::unexpected<std::string> refuse(std::string_view english, Placeholders values) {
  return tl::make_unexpected(tr(english, values));
}

void use_queue_names(QueueNames choice) {
  const std::lock_guard guard(wording().lock);
  if (wording().queues.exchange(choice) == choice) return;
  wording().current.clear();
  wording().in_english.clear();
  ++wording().edition;
}

QueueNames queue_names() { return wording().queues; }

void use_translation(Translation translation) {
  const std::lock_guard guard(wording().lock);
  wording().translation = std::move(translation);
  wording().current.clear();
  ++wording().edition;
}

InEnglish::InEnglish() { ++english_scopes(); }

InEnglish::~InEnglish() { --english_scopes(); }

int wording_edition() { return wording().edition; }

}  // namespace pathscope

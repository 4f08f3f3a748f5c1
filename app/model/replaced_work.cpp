#include "app/model/replaced_work.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

#include "app/model/scene/scene_file.h"
#include "core/base/catalogue.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

constexpr std::string_view kWholeScene = "scene";

/// A name is "MILLISECONDS-PANE-BYTES-HASH".
std::optional<ReplacedWork::Entry> entry_named(const std::string& name) {
  const std::vector<std::string_view> parts = split(name, '-');
  if (parts.size() != 4) return std::nullopt;
  constexpr std::int64_t kYear3000 = 32'503'680'000'000;
  const Result<std::int64_t> time = parse_integer(parts[0], 0, kYear3000);
  const Result<Pane> pane = parse_name<Pane>(parts[1]);
  const Result<std::int64_t> bytes = parse_integer(parts[2], 0, std::numeric_limits<std::int32_t>::max());
  const Result<std::int64_t> hash = parse_integer(parts[3], 0, std::numeric_limits<std::uint32_t>::max());
  if (!time || !bytes || !hash || (!pane && parts[1] != kWholeScene)) return std::nullopt;
  return ReplacedWork::Entry{name, *time, pane ? std::optional(*pane) : std::nullopt, static_cast<std::size_t>(*bytes),
                             static_cast<std::uint64_t>(*hash)};
}

}  // namespace

std::string ReplacedWork::Entry::time() const {
  return fmt::format("{:%Y-%m-%d %H:%M:%S}", os::local_time(static_cast<std::time_t>(milliseconds / 1000)));
}

void ReplacedWork::use_store(RecoveryStore& store) {
  store_ = &store;
  refresh();
}

bool ReplacedWork::all_stored() const {
  return std::ranges::none_of(entries_, [](const Entry& entry) { return entry.held != nullptr; });
}

void ReplacedWork::refresh() {
  if (store_ == nullptr) return;
  std::erase_if(entries_, [](const Entry& entry) { return !entry.held; });
  for (const std::string& name : store_->replaced_names()) {
    if (std::optional<Entry> entry = entry_named(name)) entries_.push_back(std::move(*entry));
  }
  std::sort(entries_.begin(), entries_.end(),
            [](const Entry& one, const Entry& other) { return one.milliseconds > other.milliseconds; });
}

Result<void> ReplacedWork::add(Scene scene, std::optional<Pane> pane) {
  using namespace std::chrono;
  refresh();
  const Result<std::string> file = write_scene_file(scene);
  Entry entry{.milliseconds = duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count(),
              .pane = pane};
  // A clock that was put back must not make the newest the first to go.
  if (!entries_.empty()) entry.milliseconds = std::max(entry.milliseconds, entries_.front().milliseconds + 1);
  entry.bytes = file ? file->size() : 0;
  entry.hash = file ? static_cast<std::uint32_t>(std::hash<std::string>()(*file)) : 0;
  entry.name =
      fmt::format("{}-{}-{}-{}", entry.milliseconds, pane ? name_of(*pane) : kWholeScene, entry.bytes, entry.hash);

  Result<void> stored;
  if (store_ != nullptr && !file) {
    stored = error_of(file);
  } else if (store_ != nullptr && entry.bytes > store_->room_for_replaced()) {
    stored = refuse("it is too large");
  } else if (store_ != nullptr) {
    stored = store_->keep_replaced(entry.name, *file);
  }
  if (store_ == nullptr || !stored) entry.held = std::make_shared<const Scene>(std::move(scene));

  // Only now that the new one is safe does any other go. One that is the same makes way first.
  for (std::size_t i = entries_.size(); file && stored && i-- > 0;) {
    if (entries_[i].bytes == entry.bytes && entries_[i].hash == entry.hash && entries_[i].pane == pane) remove(i);
  }
  entries_.insert(entries_.begin(), std::move(entry));
  keep_within_limits();
  return stored;
}

Result<Scene> ReplacedWork::read(const Entry& entry) const {
  if (entry.held) return *entry.held;
  return store_->read_replaced(entry.name).and_then([](const std::string& bytes) { return read_scene(bytes); });
}

void ReplacedWork::remove(std::size_t index) {
  if (!entries_[index].held) store_->remove_replaced(entries_[index].name);
  entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(index));
}

void ReplacedWork::keep_within_limits() {
  std::uint64_t stored = 0;
  std::size_t kept = 0;
  for (; kept < std::min(entries_.size(), kMostKept); ++kept) {
    if (entries_[kept].held) continue;
    stored += entries_[kept].bytes;
    if (stored > store_->room_for_replaced()) break;
  }
  while (entries_.size() > kept) remove(entries_.size() - 1);
}

}  // namespace pathscope

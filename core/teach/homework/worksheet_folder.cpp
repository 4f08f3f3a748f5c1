#include "core/teach/homework/worksheet_folder.h"

#include <algorithm>
#include <memory>

#include "core/base/catalogue.h"
#include "core/base/text.h"
#include "core/formats/file.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

namespace fs = std::filesystem;

tl::unexpected<std::string> failed_at(const fs::path& path, std::string_view message, std::error_code error) {
  return fail("{}: {}", path.string(), tr(message, {{"cause", os::cause_of(error)}}));
}

/// The names of the set that a folder holds, its pages first.
Result<std::vector<std::string>> set_in(const fs::path& folder, bool (*is_of_a_set)(std::string_view)) {
  std::vector<std::string> found;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    // A folder of such a name is the user's own, and stays.
    std::error_code unknown;
    if (is_of_a_set(entry->path().filename().string()) && !entry->is_directory(unknown))
      found.push_back(entry->path().filename().string());
  }
  if (error) return failed_at(folder, tr_noop("cannot list it: {cause}"), error);
  std::ranges::sort(found, {}, [](const std::string& name) { return std::pair(!name.ends_with(".html"), name); });
  return found;
}

Result<fs::path> make_numbered_folder(const fs::path& parent, std::string_view name) {
  for (int number = 1;; ++number) {
    fs::path path = parent / fmt::format("{}-{}", name, number);
    std::error_code error;
    if (fs::create_directory(path, error)) return path;
    if (error && error != std::errc::file_exists)
      return failed_at(parent, tr_noop("cannot write in the folder: {cause}"), error);
  }
}

struct Rename {
  fs::path from;
  fs::path to;
};

/// If one fails, those before it are undone.
Result<void> rename_all(std::span<const Rename> renames) {
  for (std::size_t done = 0; done < renames.size(); ++done) {
    std::error_code error;
    fs::rename(renames[done].from, renames[done].to, error);
    if (!error) continue;
    std::string failure = failed_at(renames[done].to, tr_noop("cannot write it: {cause}"), error).value();
    while (done-- > 0) {
      fs::rename(renames[done].to, renames[done].from, error);
      if (error) failure += "; " + tr("{file} could not be put back", {{"file", renames[done].to.string()}});
    }
    return fail("{}", failure);
  }
  return {};
}

/// The pages leave first and arrive last, so that even a power cut leaves no key beside another set's problems.
Result<std::optional<fs::path>> swap_sets(const fs::path& folder, std::span<const std::string> earlier,
                                          const fs::path& draft, std::span<const NamedFile> files) {
  std::optional<fs::path> aside;
  std::vector<Rename> renames;
  if (!earlier.empty()) {
    const Result<fs::path> made = make_numbered_folder(folder, "earlier");
    if (!made) return error_of(made);
    for (const std::string& name : earlier) renames.push_back({folder / name, *made / name});
    aside = *made;
  }
  for (const NamedFile& file : files) renames.push_back({draft / file.name, folder / file.name});
  const Result<void> renamed = rename_all(renames);
  if (renamed) return aside;
  std::error_code not_empty;
  if (aside) fs::remove(*aside, not_empty);
  return error_of(renamed);
}

/// Removes what is left of a draft, and the folder too if that was made for nothing.
struct DraftSweeper {
  bool folder_is_new = false;

  void operator()(const fs::path* draft) const {
    std::error_code not_empty;
    fs::remove_all(*draft, not_empty);
    if (folder_is_new) fs::remove(draft->parent_path(), not_empty);
  }
};

}  // namespace

bool is_worksheet_file(std::string_view text) {
  const fs::path name(text);
  constexpr std::string_view kPrefix = "problem-";
  if (name == "worksheet.html" || name == "key.html" || name == "class.json" || name == "links.csv") return true;
  const std::string stem = name.stem().string();
  constexpr std::string_view kSheet = "sheet-";
  if (name.extension() == ".html" && stem.starts_with(kSheet))
    return stem.find_first_not_of("0123456789", kSheet.size()) >= kSheet.size() + 3;
  return (name.extension() == ".txt" || name.extension() == ".dot" || name.extension() == ".pathscope") &&
         stem.starts_with(kPrefix) && stem.size() >= kPrefix.size() + 2 &&
         stem.find_first_not_of("0123456789", kPrefix.size()) == std::string::npos;
}

Task<Result<MovedAside>> replace_set(fs::path folder, std::vector<NamedFile> files,
                                     bool (*is_of_a_set)(std::string_view)) {
  std::error_code error;
  const bool is_new = fs::create_directories(folder, error);
  if (error) co_return failed_at(folder, tr_noop("cannot make the folder: {cause}"), error);
  const Result<std::vector<std::string>> earlier = set_in(folder, is_of_a_set);
  if (!earlier) co_return error_of(earlier);
  const auto is_there = [&](const NamedFile& file) {
    return fs::is_regular_file(folder / file.name, error) && read_file(folder / file.name) == file.bytes;
  };
  if (earlier->size() == files.size() && std::ranges::all_of(files, is_there)) co_return MovedAside();

  const Result<fs::path> draft = make_numbered_folder(folder, ".pathscope-draft-set");
  if (!draft) co_return error_of(draft);
  const std::unique_ptr<const fs::path, DraftSweeper> sweeper(&*draft, {is_new});
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (const Result<void> written = write_file(*draft / files[i].name, files[i].bytes); !written)
      co_return fail("{}: {}", (folder / files[i].name).string(), written.error());
    co_yield fraction(i, files.size());
  }
  co_return swap_sets(folder, *earlier, *draft, files);
}

}  // namespace pathscope

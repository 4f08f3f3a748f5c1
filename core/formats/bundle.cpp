#include "core/formats/bundle.h"

#include <unzip.h>

#include <algorithm>
#include <fstream>
#include <memory>

#include "core/base/catalogue.h"
#include "core/formats/file.h"
#include "core/system/files.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

using Bundle = Result<std::vector<BundledFile>>;

tl::unexpected<std::string> too_large_to_bundle() {
  return refuse("it is over {most} MiB", {{"most", kMostBundledFileBytes >> 20U}});
}

/// Holds the files to the limits as they are read.
class BundleBuilder {
 public:
  /// Takes no note of a folder or of litter.
  template <class Read>
  Result<void> add(std::string path, std::uintmax_t size, Read read) {
    if (++entries_ > 2 * kMostBundledFiles || files_.size() == kMostBundledFiles)
      return refuse("it holds more than {most} files", {{"most", kMostBundledFiles}});
    if (path.empty() || path.ends_with('/') || std::ranges::any_of(words(path, "/"), is_litter)) return {};
    const bool fits = size <= kMostBundledFileBytes;
    bytes_ += fits ? size : 0;
    if (bytes_ > kMaxFileBytes) return refuse("its files come to over {most} MiB", {{"most", kMaxFileBytes >> 20U}});
    files_.push_back({std::move(path), fits ? read() : too_large_to_bundle()});
    return {};
  }

  std::vector<BundledFile> finish() && {
    std::ranges::sort(files_, {}, &BundledFile::path);
    if (files_.size() < 2) return std::move(files_);
    const std::string_view first = files_.front().path;
    const auto shared = std::ranges::mismatch(first, files_.back().path).in1 - first.begin();
    const std::size_t wrapper = first.substr(0, static_cast<std::size_t>(shared)).rfind('/') + 1;
    for (BundledFile& file : files_) file.path.erase(0, wrapper);
    return std::move(files_);
  }

 private:
  std::vector<BundledFile> files_;
  std::size_t entries_ = 0;
  std::uintmax_t bytes_ = 0;
};

Task<Bundle> read_folder(std::filesystem::path folder) {
  namespace fs = std::filesystem;
  BundleBuilder builder;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    std::error_code unknown;
    if (entry->is_directory(unknown)) continue;
    const bool regular = entry->is_regular_file(unknown);
    const fs::path path = entry->path();
    const Result<void> added =
        builder.add(path.lexically_relative(folder).generic_string(), regular ? entry->file_size(unknown) : 0,
                    [&] { return regular ? read_file(path) : refuse("it is not an ordinary file"); });
    if (!added) co_return error_of(added);
    co_yield 0;
  }
  if (error) co_return refuse("cannot list it: {cause}", {{"cause", os::cause_of(error)}});
  co_return std::move(builder).finish();
}

Result<std::string> read_zip_entry(unzFile zip, const unz_file_info64& entry) {
  if ((entry.flag & 1U) != 0) return refuse("it is locked with a password");
  std::string bytes(static_cast<std::size_t>(entry.uncompressed_size), '\0');
  if (unzOpenCurrentFile(zip) != UNZ_OK) return refuse("it is packed in an unusual way; unpack the ZIP first");
  const int read = unzReadCurrentFile(zip, bytes.data(), static_cast<unsigned>(bytes.size()));
  if (unzCloseCurrentFile(zip) != UNZ_OK || read != std::ssize(bytes)) return refuse("it is damaged");
  return bytes;
}

Task<Bundle> read_zip(std::filesystem::path path) {
  // MiniZip's own way of opening a file knows no wide paths.
  zlib_filefunc64_def access{};
  fill_fopen64_filefunc(&access);
  access.zopen64_file = [](void* /*opaque*/, const void* which, int /*mode*/) -> void* {
    return os::open_to_read(*static_cast<const std::filesystem::path*>(which));
  };
  const std::unique_ptr<std::remove_pointer_t<unzFile>, decltype(&unzClose)> zip(unzOpen2_64(&path, &access), unzClose);
  BundleBuilder builder;
  int status = zip ? unzGoToFirstFile(zip.get()) : UNZ_BADZIPFILE;
  for (; status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
    unz_file_info64 entry{};
    std::string name(1024, '\0');
    status = unzGetCurrentFileInfo64(zip.get(), &entry, name.data(), static_cast<uLong>(name.size()), nullptr, 0,
                                     nullptr, 0);
    if (status != UNZ_OK) break;
    name.resize(std::min<std::size_t>(name.size(), entry.size_filename));
    std::ranges::replace(name, '\\', '/');  // As some of Windows's own tools write them.
    const Result<void> added =
        builder.add(std::move(name), entry.uncompressed_size, [&] { return read_zip_entry(zip.get(), entry); });
    if (!added) co_return error_of(added);
    co_yield 0;
  }
  if (status != UNZ_END_OF_LIST_OF_FILE) co_return refuse("the ZIP is empty, damaged or cut short");
  co_return std::move(builder).finish();
}

Task<Bundle> read_lone_file(std::filesystem::path path) {
  Result<std::string> bytes = read_file(path);
  if (!bytes) co_return error_of(bytes);
  if (bytes->size() > kMostBundledFileBytes) co_return too_large_to_bundle();
  std::vector<BundledFile> files(1);
  files.front() = {path.filename().string(), std::move(bytes)};
  co_return files;
}

}  // namespace

Task<Bundle> read_bundle(std::filesystem::path path) {
  std::error_code missing;
  if (std::filesystem::is_directory(path, missing)) return read_folder(std::move(path));
  const bool is_zip =
      lower_case(path.extension().string()) == ".zip" && std::filesystem::is_regular_file(path, missing);
  return is_zip ? read_zip(std::move(path)) : read_lone_file(std::move(path));
}

bool is_litter(std::string_view name) {
  const std::string lower = lower_case(name);
  return (lower.starts_with('.') && lower != "." && lower != "..") || lower.starts_with("~$") || lower == "thumbs.db" ||
         lower == "desktop.ini" || lower == "__macosx";
}

}  // namespace pathscope

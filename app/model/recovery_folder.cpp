#include "app/model/recovery_folder.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <future>
#include <random>

#include "app/model/scene/scene_file.h"
#include "core/formats/file.h"
#include "core/system/files.h"
#include "core/system/system.h"

namespace pathscope {
namespace {

constexpr std::string_view kWindowPrefix = "window-";
constexpr std::string_view kNewestCopy = "unsaved.pathscope";
constexpr std::string_view kReplacedFolder = "replaced";
constexpr std::string_view kEarlierCopy = "earlier.pathscope";

/// A window's folder, locked for as long as this lives.
class Claim {
 public:
  explicit Claim(std::filesystem::path folder) : folder_(std::move(folder)), lock_(folder_) {}

  bool held() const { return lock_.held(); }
  std::filesystem::path file() const { return folder_ / kNewestCopy; }
  std::filesystem::path earlier_file() const { return folder_ / kEarlierCopy; }
  void remove() const {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

 private:
  std::filesystem::path folder_;
  os::FolderLock lock_;
};

/// A file that a window now gone has left.
struct LeftCopy {
  std::shared_ptr<Claim> claim;
  std::filesystem::path file;
  std::time_t written = 0;
};

/// Newest first.
std::vector<LeftCopy> left_copies(const std::filesystem::path& root) {
  std::vector<LeftCopy> copies;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(root, error); !error && entry != decltype(entry)();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with(kWindowPrefix)) continue;
    std::shared_ptr<Claim> claim;
    for (const std::filesystem::path& file : {entry->path() / kNewestCopy, entry->path() / kEarlierCopy}) {
      // A folder without a scene may be one that another window has only just made, so it is not even locked.
      const std::optional<std::time_t> written = os::time_written(file);
      if (!written) continue;
      if (!claim) claim = std::make_shared<Claim>(entry->path());
      if (!claim->held()) break;
      // A clock that was put back must not make a window's earlier copy seem the newer.
      const bool second = !copies.empty() && copies.back().claim == claim;
      copies.push_back({claim, file, second ? std::min(*written, copies.back().written) : *written});
    }
  }
  std::ranges::stable_sort(copies, std::greater(), &LeftCopy::written);
  return copies;
}

class RecoveryFolder final : public RecoveryStore {
 public:
  explicit RecoveryFolder(std::filesystem::path root) : root_(std::move(root)) {}

  void keep(Scene scene) override {
    // The largest map takes many frames to write, and a home folder may be on a slow network. The scene stays a member
    // so that its pages, which the window shares, are let go of on the window's thread.
    scene_ = std::move(scene);
    writing_ = std::async(std::launch::async, [this] { return write(); });
  }

  std::optional<Result<void>> outcome() override {
    if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
    scene_.reset();
    return writing_.get();
  }

  void clear() override {
    writing_ = {};  // Waits.
    if (own_) std::exchange(own_, nullptr)->remove();
  }

  std::optional<Leftover> find_leftover() override {
    leftover_ = {};
    const std::vector<LeftCopy> copies = left_copies(root_);
    std::optional<Leftover> chosen = choose_leftover([&](std::size_t index) -> std::optional<Source> {
      if (index == copies.size()) return std::nullopt;
      const LeftCopy& copy = copies[index];
      return Source{fmt::format("{:%Y-%m-%d %H:%M}", os::local_time(copy.written)), read_file(copy.file).value_or(""),
                    copy.file};
    });
    if (chosen) leftover_ = copies[chosen->index];
    return chosen;
  }

  void adopt_leftover() override {
    own_ = std::move(leftover_.claim);
    // If it is the earlier copy, it takes the damaged one's place, which would otherwise become the earlier one.
    std::error_code ignored;
    std::filesystem::rename(leftover_.file, own_->file(), ignored);
  }
  void discard_leftover() override {
    if (leftover_.claim) std::exchange(leftover_.claim, nullptr)->remove();
  }

  std::vector<std::string> replaced_names() override {
    std::vector<std::string> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(root_ / kReplacedFolder, error);
         !error && entry != decltype(entry)(); entry.increment(error)) {
      if (entry->path().extension() == ".pathscope") found.push_back(entry->path().stem().string());
    }
    return found;
  }
  Result<void> keep_replaced(const std::string& name, const std::string& scene) override {
    std::error_code told_by_writing;
    std::filesystem::create_directories(root_ / kReplacedFolder, told_by_writing);
    return write_file(replaced_file(name), scene).map_error([&](const std::string& cause) {
      return fmt::format("{}: {}", root_.string(), cause);
    });
  }
  Result<std::string> read_replaced(const std::string& name) override { return read_file(replaced_file(name)); }
  void remove_replaced(const std::string& name) override {
    std::error_code ignored;
    std::filesystem::remove(replaced_file(name), ignored);
  }
  std::size_t room_for_replaced() const override { return 2 * kMaxFileBytes; }

 private:
  std::filesystem::path replaced_file(const std::string& name) const {
    return root_ / kReplacedFolder / (name + ".pathscope");
  }

  Result<void> write() {
    std::error_code error;
    if (!own_ || !std::filesystem::exists(own_->file().parent_path(), error)) {
      std::filesystem::create_directories(root_, error);
      std::filesystem::path name;
      for (std::random_device random; !error;) {
        name = root_ / fmt::format("{}{:08x}", kWindowPrefix, random());
        if (std::filesystem::create_directory(name, error)) break;
      }
      // Unsaved work may be an exam's, so it is for its owner alone.
      std::error_code unsupported;
      std::filesystem::permissions(name, std::filesystem::perms::owner_all, unsupported);
      if (error) return fail("{}: {}", root_.string(), os::cause_of(error));
      own_ = std::make_shared<Claim>(name);
    }
    return write_scene_file(*scene_)
        .and_then([&](const std::string& bytes) {
          Draft draft(own_->file());
          return draft.append(bytes).and_then([&] {
            std::filesystem::rename(own_->file(), own_->earlier_file(), error);  // The first time, there is none.
            return draft.put_in_place();
          });
        })
        .map_error([&](const std::string& cause) { return fmt::format("{}: {}", root_.string(), cause); });
  }

  std::filesystem::path root_;
  std::shared_ptr<Claim> own_;
  LeftCopy leftover_;
  std::optional<Scene> scene_;
  std::future<Result<void>> writing_;  ///< Last, so that it is waited for before the rest goes.
};

}  // namespace

std::unique_ptr<RecoveryStore> recovery_folder(std::filesystem::path root) {
  return std::make_unique<RecoveryFolder>(std::move(root));
}

}  // namespace pathscope

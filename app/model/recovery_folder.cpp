#include "app/model/recovery_folder.h"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <future>

#include "app/model/scene/scene_file.h"
#include "core/formats/file.h"

namespace pathscope {
namespace {

constexpr std::string_view kWindowPrefix = "window-";

/// A window's folder, locked for as long as this lives.
class Claim {
 public:
  explicit Claim(std::filesystem::path folder)
      : folder_(std::move(folder)), descriptor_(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
    held_ = descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX | LOCK_NB) == 0;
  }
  Claim(const Claim&) = delete;
  Claim(Claim&&) = delete;
  Claim& operator=(const Claim&) = delete;
  Claim& operator=(Claim&&) = delete;
  ~Claim() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

  bool held() const { return held_; }
  std::filesystem::path file() const { return folder_ / "unsaved.pathscope"; }
  std::optional<std::time_t> written() const {
    struct stat status{};
    return ::stat(file().c_str(), &status) == 0 ? std::optional(status.st_mtime) : std::nullopt;
  }
  void remove() const {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

 private:
  std::filesystem::path folder_;
  int descriptor_;
  bool held_ = false;
};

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

  std::optional<Source> find_leftover() override {
    leftover_.reset();
    std::error_code error;
    for (std::filesystem::directory_iterator entry(root_, error); !error && entry != decltype(entry)();
         entry.increment(error)) {
      if (!entry->path().filename().string().starts_with(kWindowPrefix)) continue;
      // A folder without a scene may be one that another window has only just made, so it is not even locked.
      if (std::error_code unknown; !std::filesystem::exists(entry->path() / "unsaved.pathscope", unknown)) continue;
      auto claim = std::make_unique<Claim>(entry->path());
      if (claim->held() && (!leftover_ || claim->written() > leftover_->written())) leftover_ = std::move(claim);
    }
    if (!leftover_) return std::nullopt;
    return Source{fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(leftover_->written().value_or(0))),
                  read_file(leftover_->file()).value_or(""), leftover_->file()};
  }

  void adopt_leftover() override { own_ = std::move(leftover_); }
  void discard_leftover() override {
    if (leftover_) std::exchange(leftover_, nullptr)->remove();
  }

 private:
  Result<void> write() {
    std::error_code error;
    if (!own_ || !std::filesystem::exists(own_->file().parent_path(), error)) {
      std::filesystem::create_directories(root_, error);
      std::string name = (root_ / fmt::format("{}XXXXXX", kWindowPrefix)).string();
      if (!error && ::mkdtemp(name.data()) == nullptr) error = {errno, std::generic_category()};
      if (error) return fail("{}: {}", root_.string(), lower_case(error.message()));
      own_ = std::make_unique<Claim>(name);
    }
    return write_scene_file(*scene_)
        .and_then([&](const std::string& bytes) { return write_file(own_->file(), bytes); })
        .map_error([&](const std::string& cause) { return fmt::format("{}: {}", root_.string(), cause); });
  }

  std::filesystem::path root_;
  std::unique_ptr<Claim> own_;
  std::unique_ptr<Claim> leftover_;
  std::optional<Scene> scene_;
  std::future<Result<void>> writing_;  ///< Last, so that it is waited for before the rest goes.
};

}  // namespace

std::unique_ptr<RecoveryStore> recovery_folder(std::filesystem::path root) {
  return std::make_unique<RecoveryFolder>(std::move(root));
}

}  // namespace pathscope

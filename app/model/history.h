#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <utility>

#include "app/model/basics.h"

namespace pathscope {

/// Whether an edit stands alone, or is part of a drag that undo takes back as a whole.
enum class Edit : bool { Single, Drag };

/// A document with undo and redo. It keeps whole copies, which is cheap as they share what did not change:
/// `earlier.bytes_beside(later)` is what keeping one costs. The oldest steps go when there are too many or too large.
template <class Document>
class History {
 public:
  static constexpr std::size_t kMostSteps = 1000;
  static constexpr std::size_t kBudget = std::size_t{128} << 20U;

  explicit History(Document document, std::size_t budget = kBudget) : now_(std::move(document)), budget_(budget) {}

  const Document& now() const { return now_; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  /// `place` is where the run stood before the edit.
  void set(Document document, Edit edit, Place place = {}) {
    if (edit == Edit::Single || !dragging_) past_.push_back({std::move(now_), place});
    now_ = std::move(document);
    future_.clear();
    dragging_ = edit == Edit::Drag;

    past_.back().bytes = past_.back().document.bytes_beside(now_);
    std::size_t bytes = 0;
    for (const Kept& step : past_) bytes += step.bytes;
    for (; past_.size() > kMostSteps || (bytes > budget_ && past_.size() > 1); past_.pop_front())
      bytes -= past_.front().bytes;
  }
  /// Adds to the last edit, for what goes on by itself after it.
  void amend(Document document) {
    now_ = std::move(document);
    future_.clear();
  }
  void end_drag() { dragging_ = false; }

  /// These are given where the run stands, and return where it stood in the document that comes back, if any does.
  std::optional<Place> undo(Place place = {}) { return shift(past_, future_, place); }
  std::optional<Place> redo(Place place = {}) { return shift(future_, past_, place); }

 private:
  struct Kept {
    Document document;
    Place place;
    std::size_t bytes = 0;
  };

  std::optional<Place> shift(std::deque<Kept>& from, std::deque<Kept>& to, Place place) {
    if (from.empty()) return std::nullopt;
    const Place returned = from.back().place;
    to.push_back({std::exchange(now_, std::move(from.back().document)), place, from.back().bytes});
    from.pop_back();
    dragging_ = false;
    return returned;
  }

  Document now_;
  std::size_t budget_;
  std::deque<Kept> past_;
  std::deque<Kept> future_;
  bool dragging_ = false;
};

}  // namespace pathscope

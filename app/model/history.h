#pragma once

#include <deque>
#include <utility>

namespace pathscope {

/// Whether an edit stands alone, or is part of a drag that undo takes back as a whole.
enum class Edit : bool { Single, Drag };

/// A document with undo and redo. It keeps whole copies, which is cheap as they share what did not change.
template <class Document>
class History {
 public:
  static constexpr std::size_t kMostSteps = 200;

  explicit History(Document document) : now_(std::move(document)) {}

  const Document& now() const { return now_; }
  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }

  void set(Document document, Edit edit) {
    if (edit == Edit::Single || !dragging_) past_.push_back(std::move(now_));
    if (past_.size() > kMostSteps) past_.pop_front();
    now_ = std::move(document);
    future_.clear();
    dragging_ = edit == Edit::Drag;
  }
  void end_drag() { dragging_ = false; }

  /// These return whether there was anything to do.
  bool undo() { return shift(past_, future_); }
  bool redo() { return shift(future_, past_); }

 private:
  bool shift(std::deque<Document>& from, std::deque<Document>& to) {
    if (from.empty()) return false;
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    dragging_ = false;
    return true;
  }

  Document now_;
  std::deque<Document> past_;
  std::deque<Document> future_;
  bool dragging_ = false;
};

}  // namespace pathscope

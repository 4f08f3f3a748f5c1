#include "core/base/deferred_free.h"

namespace pathscope {
namespace {

DeferredFree*& thread_queue() {
  thread_local DeferredFree* deferred = nullptr;
  return deferred;
}

}  // namespace

DeferredFree::DeferredFree() { thread_queue() = this; }

DeferredFree::~DeferredFree() {
  if (thread_queue() == this) thread_queue() = nullptr;
}

void DeferredFree::discard(std::shared_ptr<const void> piece) {
  if (DeferredFree* deferred = thread_queue()) deferred->pieces_.push_back(std::move(piece));
}

bool DeferredFree::work() {
  if (empty()) return false;
  const std::shared_ptr<const void> piece = std::move(pieces_.back());
  pieces_.pop_back();
  return true;
}

}  // namespace pathscope
